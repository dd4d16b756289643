"""Checks the C and C++ samples with three toolchains, and fails if any result differs.

Usage: compilers.py ROWPUZZLE OLD_GCC NEW_GCC CLANG [SAMPLE...], with the folder that each is installed in.
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent / "samples"


def result(rowpuzzle, toolchain, row, settings):
    """The verdict, the faults with their causes, and the mark."""
    flags = [] if row["flags"] == "-" else row["flags"].split()
    settings.write_text(f'kata = "{row["kata"]}"\n')
    command = [rowpuzzle, "check", SAMPLES / row["case"], "--settings", settings]
    output = subprocess.run(
        [*command, "--format", "json", *flags],
        env={**os.environ, **toolchain},
        stdout=subprocess.PIPE,
        check=False,
    )
    report = json.loads(output.stdout)
    faults = {
        f"{finding['fault']} {finding['cause']}"
        for finding in report["findings"]
        if finding["severity"] == "failure" or finding["fault"] == "unprotected"
    }
    return report["verdict"], sorted(faults), report["score"]


def main(rowpuzzle, old_gcc, new_gcc, clang, *chosen):
    toolchains = [
        {"CC": f"{old_gcc}/bin/gcc", "CXX": f"{old_gcc}/bin/g++"},
        {"CC": f"{new_gcc}/bin/gcc", "CXX": f"{new_gcc}/bin/g++"},
        {
            "CC": f"{clang}/bin/clang",
            "CXX": f"{clang}/bin/clang++ -stdlib=libc++ -Wl,-rpath,{clang}/lib",
        },
    ]
    with open(SAMPLES / "manifest.tsv", encoding="utf-8") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE))
    rows = [row for row in rows if row["case"].startswith(chosen or ("c-", "cpp-"))]
    differing = 0
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder) / "lab.toml"
        for row in rows:
            results = [result(rowpuzzle, one, row, settings) for one in toolchains]
            if results.count(results[0]) < 3 or results[0][0] != row["verdict"]:
                differing += 1
                print(row["case"], f"should {row['verdict']}", *results, sep="\n  ")
    print(f"{differing} of {len(rows)} samples differ")
    return 1 if differing or not rows else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
