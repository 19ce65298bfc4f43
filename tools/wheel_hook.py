"""Hatch's build hook: builds the site, and puts it into the wheel."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildSite(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = Path(mkdtemp())
        if version == "editable":
            return
        project, npm = Path(self.root), shutil.which("npm")
        if not npm or not shutil.which("node"):
            raise SystemExit("Please install Node 20 or newer, with npm, or use a built wheel.")
        stamp, lock = project / "node_modules/.installed", project / "package-lock.json"
        if not stamp.exists() or stamp.read_bytes() != lock.read_bytes():
            subprocess.run([npm, "ci", "--loglevel=error"], cwd=project, check=True)
        sys.path.insert(0, str(project / "py"))
        from snowday.site.build import build

        build(project, self._scratch / "site")
        build_data["force_include"][str(self._scratch / "site")] = "snowday/site/built"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._scratch)
