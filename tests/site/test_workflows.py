import subprocess
import sys
from pathlib import Path

WORKFLOWS = sorted((Path(__file__).parents[2] / ".github/workflows").glob("*.yml"))


def test_the_workflows_follow_githubs_schema():
    command = sys.executable, "-m", "check_jsonschema", "--builtin-schema", "github-workflows"
    run = subprocess.run([*command, *WORKFLOWS], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
