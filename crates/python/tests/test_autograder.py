"""After `pip install` the running program is Python, which an autograder must not carry."""

import json
import platform
import subprocess
import sys
import zipfile
from pathlib import Path

RIGHT = Path(__file__).parents[2] / "cli/tests/fixtures/solutions/right.py"


def test_the_autograder_carries_the_module_or_asks_for_a_binary(tmp_path):
    archive = tmp_path / "autograder.zip"
    command = [sys.executable, "-m", "rowpuzzle", "gradescope", "--kata", "row-puzzle"]
    made = subprocess.run(
        [*command, "--output", archive], capture_output=True, check=False
    )
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        assert (made.returncode, b"--binary" in made.stderr) == (2, True)
        return
    assert made.returncode == 0, made.stderr
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(tmp_path / "source")
    (tmp_path / "submission").mkdir()
    (tmp_path / "submission/row_puzzle.py").write_text(RIGHT.read_text())
    subprocess.run(["bash", tmp_path / "source/run_autograder"], check=True)
    assert json.loads((tmp_path / "results/results.json").read_text())["score"] == 100
