package rowpuzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarInputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Loading the real library, in the conditions that labs and IDEs bring. */
class LoaderTest {
    private static final URL JAR = RowPuzzle.class.getProtectionDomain().getCodeSource().getLocation();

    /** Windows keeps one copy for all runs; other systems keep none. */
    private static final int KEPT_COPIES = Platform.current().isWindows() ? 1 : 0;

    @TempDir Path temporary;
    @TempDir Path home;

    private Jvm jvm(String... options) {
        return new Jvm(options).confinedTo(temporary, home);
    }

    private long filesLeft() throws IOException {
        try (Stream<Path> paths = Stream.concat(Files.walk(temporary), Files.walk(home))) {
            return paths.filter(Files::isRegularFile).count();
        }
    }

    private static void assertSays(String message, String... words) {
        for (String word : words) {
            assertTrue(message.contains(word), message);
        }
    }

    @Test
    void manyJvmsStartAtOnce() throws Exception {
        List<Process> processes = new ArrayList<>();
        for (int count = 0; count < 8; count++) {
            processes.add(jvm().start("solve"));
        }
        for (Process process : processes) {
            assertEquals("true", Jvm.finish(process));
        }
        assertEquals(KEPT_COPIES, filesLeft());
    }

    /** Twice, since Windows writes its copy on the first run and reads it on the second. */
    @Test
    void anInterruptedThreadLoadsItAndStaysInterrupted() throws Exception {
        for (int run = 0; run < 2; run++) {
            assertEquals("true\ntrue", jvm().run("solve-interrupted"));
        }
    }

    @Test
    void killedJvmsLeaveNoLitter() throws Exception {
        for (int run = 0; run < 2; run++) {
            Process process = jvm().start("solve-and-wait");
            assertEquals("true", Jvm.output(process).readLine());
            process.destroyForcibly().waitFor();
            assertEquals(KEPT_COPIES, filesLeft());
        }
    }

    @Test
    void eachClassLoaderGetsACopyOfItsOwn() throws Exception {
        URL[] jar = {JAR};
        try (URLClassLoader first = new URLClassLoader(jar, null);
                URLClassLoader second = new URLClassLoader(jar, null)) {
            for (ClassLoader loader : new ClassLoader[] {first, second, first}) {
                Class<?> puzzle = loader.loadClass(RowPuzzle.class.getName());
                assertEquals("9, 1, 4", puzzle.getMethod("squares", int.class).invoke(null, 3));
            }
        }
    }

    /** A file in the folder's place, since no permission stops root from writing. */
    @Test
    void anUnwritableTemporaryFolderNeedsNoFlag() throws Exception {
        Path blocked = Files.createFile(temporary.resolve("blocked"));
        assertSays(new Jvm().confinedTo(blocked, home).run("solve"), "true");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNoexecTemporaryFolderNeedsNoFlag() throws Exception {
        String[] noexec = {
            "unshare", "--map-root-user", "--mount", "sh", "-c",
            "mount -t tmpfs -o noexec tmpfs \"$0\" && exec \"${@:-true}\"", temporary.toString(),
        };
        assumeTrue(new ProcessBuilder(noexec).start().waitFor() == 0, "this user may not mount");
        assertEquals("true", jvm().under(noexec).run("solve"));
        assertTrue(Files.isDirectory(home.resolve(".cache")));

        String refusal = new Jvm().confinedTo(temporary, temporary).under(noexec).run("solve");
        assertSays(refusal, "failed to map segment", "noexec", "-Drowpuzzle.tmpdir=");
        Jvm advised = new Jvm("-Drowpuzzle.tmpdir=" + home).confinedTo(temporary, temporary);
        assertEquals("true", advised.under(noexec).run("solve"));
        assertEquals(0, filesLeft());
    }

    @Test
    void aRefusalKeepsTheLinkersWordsAndLeavesNothing() throws IOException {
        List<Folder> folders = Collections.singletonList(new Folder(temporary.toString(), ""));
        UnsatisfiedLinkError error =
                assertThrows(
                        UnsatisfiedLinkError.class,
                        () ->
                                Loader.loadFromJar(
                                        Platform.current(),
                                        folders,
                                        file -> {
                                            throw new UnsatisfiedLinkError("no ld-linux here");
                                        }));
        assertSays(error.getMessage(), temporary.toString(), "no ld-linux here");
        assertEquals(Platform.current().isLinux(), error.getMessage().contains("musl"));
        assertEquals(KEPT_COPIES, filesLeft());
    }

    @Test
    void aNamedLibraryIsLoadedOnAnyPlatformWithNothingUnpacked() throws Exception {
        Platform platform = Platform.current();
        Path library = home.resolve(platform.libraryName());
        String name = "native/" + platform + "/" + platform.libraryName();
        try (InputStream bundled = Loader.class.getResourceAsStream(name)) {
            Files.copy(bundled, library);
        }
        assertEquals("true", jvm("-Dos.arch=pdp11", "-Drowpuzzle.library=" + library).run("solve"));
        assertEquals(1, filesLeft());
    }

    @Test
    void aNamedLibraryThatIsMissingNeverFallsBack() throws Exception {
        String message = jvm("-Drowpuzzle.library=missing.so").run("solve");
        assertSays(message, "missing.so", "leave the property out");
    }

    @Test
    void anUnknownPlatformIsExplainedOnEveryCall() throws Exception {
        String twice = jvm("-Dos.arch=pdp11").run("solve-twice");
        assertSays(twice, "pdp11", Platform.current().toString(), "make jar", "-Drowpuzzle.library=");
        assertEquals(twice.substring(0, twice.length() / 2), twice.substring(twice.length() / 2 + 1));
    }

    @Test
    void platformsAreKnownByAllTheirNames() {
        String[][] table = {
            {"Linux", "amd64", "linux-x86_64"},
            {"Linux", "x86-64", "linux-x86_64"},
            {"Linux", "aarch_64", "linux-aarch64"},
            {"LINUX", "ARM64", "linux-aarch64"},
            {"Mac OS X", "aarch64", "macos-aarch64"},
            {"macOS", "x86_64", "macos-x86_64"},
            {"Darwin", "arm64", "macos-aarch64"},
            {"Windows 11", "amd64", "windows-x86_64"},
            {"Windows Server 2022", "x64", "windows-x86_64"},
            {"Windows 10", "i386", "windows-x86"},
            {"FreeBSD", "riscv64", "freebsd-riscv64"},
        };
        for (String[] row : table) {
            assertEquals(row[2], new Platform(row[0], row[1]).toString());
        }
    }

    @Test
    void theManifestAsksForNativeAccess() throws IOException {
        try (JarInputStream jar = new JarInputStream(JAR.openStream())) {
            Attributes manifest = jar.getManifest().getMainAttributes();
            assertEquals("ALL-UNNAMED", manifest.getValue("Enable-Native-Access"));
        }
    }
}
