import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "build.sh"


@pytest.mark.parametrize(
    ("present", "wanted"), [({}, "Python 3.11"), ({"python3": sys.executable}, "Node 20")]
)
def test_a_missing_prerequisite_gets_one_line(tmp_path, present, wanted):
    for name, program in {"dirname": shutil.which("dirname"), **present}.items():
        (tmp_path / name).symlink_to(program)
    run = subprocess.run(
        [shutil.which("bash"), SCRIPT], env={"PATH": tmp_path}, capture_output=True, text=True
    )
    (line,) = (run.stdout + run.stderr).splitlines()
    assert run.returncode == 1
    assert line.startswith(f"Please install {wanted}")
