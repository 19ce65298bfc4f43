"""A patch to Pyodide or PyScript fails the build once it no longer applies."""

import shutil
import zipimport

import pytest

from snowday.site import archives, runtime
from snowday.site.stand_ins import STAND_INS

ALL_STOOD_IN_FOR = [f"{name.replace('.', '/')}.py" for name in STAND_INS]


@pytest.mark.parametrize(("scripts", "words"), runtime._PATCHED)
def test_a_script_that_has_lost_what_a_patch_relies_on(site, tmp_path, scripts, words):
    for folder in ("pyodide", "pyscript"):
        shutil.copytree(site / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.wasm"))
    runtime.check_patches(tmp_path)
    for script in tmp_path.glob(scripts):
        script.write_bytes(script.read_bytes().replace(words.encode(), b""))
    with pytest.raises(SystemExit, match="no longer has"):
        runtime.check_patches(tmp_path)


def test_a_stand_in_for_a_module_that_nothing_imports():
    archives.check_stand_ins(ALL_STOOD_IN_FOR)
    with pytest.raises(SystemExit, match="Nothing imports socket"):
        archives.check_stand_ins(set(ALL_STOOD_IN_FOR) - {"socket.py"})


def test_a_zipimport_that_reads_its_files_another_way(monkeypatch):
    monkeypatch.setattr(zipimport.zipimporter, "get_data", lambda *_: b"")
    with pytest.raises(SystemExit, match="zipimport no longer"):
        archives.check_stand_ins(ALL_STOOD_IN_FOR)
