"""Runs what `make dist` wrote, as far as one Linux computer can."""

import json
import re
import sys
import zipfile

import pytest
from support import ROOT, assert_does_the_main_job, assert_solves, follow_page, run

DIST = ROOT / "dist"
JAR = DIST / "rowpuzzle.jar"
TOOLS = ROOT / "target/tools"
CASES = ROOT / "crates/core/tests/cases.tsv"
C_TESTS = sorted((ROOT / "crates/c/tests/c").glob("*.c"))
MINGW = f"{TOOLS}/mingw/bin/x86_64-w64-mingw32"
WINDOWS_JDK = TOOLS / "jdk-windows/Library/lib/jvm/bin"
PLATFORMS = {
    "linux-x86_64",
    "linux-aarch64",
    "windows-x86_64",
    "macos-aarch64",
    "macos-x86_64",
}


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """Each platform's archive, unpacked, with the jar's library for it added as `jni`."""
    folders = {}
    for platform in PLATFORMS:
        folder = tmp_path_factory.mktemp(platform)
        (archive,) = DIST.glob(f"rowpuzzle-*-{platform}.*")
        run(
            *(["jar", "xf"] if archive.suffix == ".zip" else ["tar", "xf"]),
            archive,
            cwd=folder,
        )
        (folders[platform],) = folder.iterdir()
        (library,) = zipfile.Path(JAR, f"rowpuzzle/native/{platform}/").iterdir()
        (folders[platform] / "jni").write_bytes(library.read_bytes())
    return folders


@pytest.fixture(scope="module")
def wine():
    """The words that start a Windows program, with Java, Python and gcc on its PATH."""
    gcc = TOOLS / "gcc-windows/Library/mingw-w64/bin"
    path = ";".join(map(on_windows, [WINDOWS_JDK, TOOLS / "python-windows", gcc]))
    words = ["env", f"WINEPREFIX={TOOLS}/wine", f"WINEPATH={path}", "WINEDEBUG=-all"]
    yield [*words, "WINEDLLOVERRIDES=mscoree,mshtml=", "wine"]
    run(*words, "wineserver", "--wait")


def assert_java_tests_pass(java, spell=str, separator=":"):
    parts = [JAR, ROOT / "target/java-tests", *(TOOLS / "junit").glob("*.jar")]
    class_path = separator.join(map(spell, parts))
    options = ["-XX:+IgnoreUnrecognizedVMOptions", "--enable-native-access=ALL-UNNAMED"]
    assert " 0 failed" in run(
        *java, *options, "-cp", class_path, "rowpuzzle.RunTests", spell(CASES)
    )


def test_every_file_has_its_checksum():
    checked = run("sha256sum", "--check", "SHA256SUMS", cwd=DIST).splitlines()
    assert len(checked) == len(list(DIST.iterdir())) - 1


def test_the_jar_has_its_companions():
    assert zipfile.Path(
        DIST / "rowpuzzle-sources.jar", "rowpuzzle/RowPuzzle.java"
    ).exists()
    javadoc = zipfile.Path(DIST / "rowpuzzle-javadoc.jar", "rowpuzzle/RowPuzzle.html")
    assert "assertAgrees" in javadoc.read_text()
    version = re.search("<version>.*</version>", (DIST / "rowpuzzle.pom").read_text())[
        0
    ]
    assert version in (ROOT / "docs/java.md").read_text()


@pytest.mark.parametrize("platform", ["linux-x86_64", "linux-aarch64"])
@pytest.mark.parametrize("name", ["jni", "lib/librowpuzzle.so", "bin/rowpuzzle"])
def test_linux_files_need_nothing_newer_than_glibc_2_17(unpacked, platform, name):
    needs = run("readelf", "--version-info", unpacked[platform] / name)
    assert max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", needs)) <= 17


@pytest.mark.parametrize("name", ["jni", "bin/rowpuzzle.dll", "bin/rowpuzzle.exe"])
def test_windows_files_import_only_system_libraries(unpacked, name):
    headers = run(f"{MINGW}-objdump", "-p", unpacked["windows-x86_64"] / name)
    imported = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
    system = {"kernel32", "ntdll", "advapi32", "userenv", "ws2_32", "psapi"}
    system |= {"pdh", "powrprof", "shell32", "oleaut32"}
    assert "kernel32" in imported
    assert {name for name in imported if not name.startswith("api-ms-win-")} <= system


@pytest.mark.parametrize(
    ("platform", "cpu"), [("macos-aarch64", 12), ("macos-x86_64", 7)]
)
def test_macos_files_are_for_their_processor_and_name_themselves(
    unpacked, platform, cpu
):
    for name in ["jni", "lib/librowpuzzle.dylib", "bin/rowpuzzle"]:
        header = (unpacked[platform] / name).read_bytes()[:8]
        assert header == b"\xcf\xfa\xed\xfe" + bytes([cpu, 0, 0, 1])
    library = (unpacked[platform] / "lib/librowpuzzle.dylib").read_bytes()
    assert b"@rpath/librowpuzzle.0.dylib" in library


@pytest.mark.parametrize("jdk", ["jdk8", "jdk17", "jdk25"])
def test_the_jar_on_linux(jdk):
    assert_java_tests_pass([TOOLS / jdk / "bin/java"])


def test_the_jar_under_wine(wine):
    assert_java_tests_pass([*wine, WINDOWS_JDK / "java.exe"], on_windows, ";")


def test_the_linux_archive():
    run("sh", ".ci/test-release.sh", "linux-x86_64", cwd=ROOT)


def test_the_manual_against_the_linux_archive(unpacked, tmp_path):
    prefix = unpacked["linux-x86_64"]
    follow_page("java.md", prefix, tmp_path)
    follow_page("c.md", prefix, tmp_path)


def test_the_aarch64_archive_under_qemu(unpacked, tmp_path):
    prefix = unpacked["linux-aarch64"]
    cc = [
        TOOLS / "cross-python/bin/python",
        "-m",
        "ziglang",
        "cc",
        "-target",
        "aarch64-linux-gnu.2.17",
        # The sanitizer that zig adds by default takes 256 KB of every thread's stack.
        "-fno-sanitize=undefined",
    ]
    program = tmp_path / "tests"
    run(
        *cc,
        f"-I{prefix}/include",
        *C_TESTS,
        f"-L{prefix}/lib",
        "-lrowpuzzle",
        "-o",
        program,
    )
    sysroot = TOOLS / "aarch64-sysroot/aarch64-conda-linux-gnu/sysroot"
    qemu = ["qemu-aarch64", "-L", sysroot, "-E", f"LD_LIBRARY_PATH={prefix}/lib"]
    assert " 0 failed" in run(*qemu, program, CASES)
    assert_solves([*qemu, prefix / "bin/rowpuzzle"], tmp_path)


@pytest.mark.parametrize("library", ["librowpuzzle.dll.a", "librowpuzzle.a"])
def test_the_windows_c_library_under_wine(unpacked, wine, library):
    prefix = unpacked["windows-x86_64"]
    flags = run(
        "pkg-config",
        "--static",
        "--libs-only-l",
        prefix / "lib/pkgconfig/rowpuzzle.pc",
        PKG_CONFIG_PATH=prefix / "lib/pkgconfig",
    )
    system = [flag for flag in flags.split() if flag != "-lrowpuzzle"]
    program = prefix / "bin/tests.exe"
    inputs = [*C_TESTS, prefix / "lib" / library, *system, "-static", "-pthread"]
    run(f"{MINGW}-gcc", f"-I{prefix}/include", *inputs, "-o", program)
    assert " 0 failed" in run(*wine, program, on_windows(CASES))


def test_the_windows_command_under_wine(unpacked, wine, tmp_path):
    command = [*wine, unpacked["windows-x86_64"] / "bin/rowpuzzle.exe"]
    assert_solves(command, tmp_path)


@pytest.mark.parametrize(
    ("file", "causes"),
    [
        ("java/examples/Mine.java", ["skips-square-zero"]),
        (".make/tests/fixtures/right_only.c", ["right-only"]),
        (".make/tests/fixtures/marking.cpp", []),
        (".make/tests/fixtures/row_puzzle.py", []),
    ],
)
def test_check_under_wine(unpacked, wine, file, causes, tmp_path):
    # Wine is slow to start programs and to write files.
    (tmp_path / "slow.toml").write_text("[limits]\nseconds = 300\n")
    command = [*wine, unpacked["windows-x86_64"] / "bin/rowpuzzle.exe", "check"]
    options = ["--settings", "slow.toml", "--format", "json", on_windows(ROOT / file)]
    report = run(*command, *options, cwd=tmp_path, status=1 if causes else 0)
    findings = json.loads(report)["findings"]
    assert [it["cause"] for it in findings if it["severity"] == "failure"] == causes


def test_the_wheel(tmp_path):
    (wheel,) = DIST.glob("*manylinux*2_17*.whl")
    run(sys.executable, "-m", "venv", tmp_path)
    run(tmp_path / "bin/pip", "install", "--no-index", wheel)
    assert_does_the_main_job([tmp_path / "bin/rowpuzzle"], tmp_path)


def test_cargo_install_from_git(tmp_path):
    source = [
        "--git",
        ROOT.as_uri(),
        "--rev",
        run("git", "rev-parse", "HEAD", cwd=ROOT).strip(),
    ]
    run(
        "cargo",
        "install",
        "--locked",
        *source,
        "--root",
        tmp_path,
        "rowpuzzle-cli",
        cwd=tmp_path,
    )
    assert_does_the_main_job([tmp_path / "bin/rowpuzzle"], tmp_path)
