"""Runs inside Pyodide at build time, and writes the two archives of bytecode.

The stock standard library is source, which is compiled anew at every launch. Ours holds only the
modules that importing everything really loads, compiled.
"""

import ast
import codecs
import gc
import importlib
import marshal
import sys
import traceback
import zipfile
import zipimport
import zlib
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER, source_hash
from io import BytesIO
from pathlib import Path
from types import CodeType

OURS, THEIRS, SITE = Path("/ours"), Path("/theirs"), Path("/site")
#: All that `json.detect_encoding` can name.
_OF_FILES = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "utf-32-le")
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def our_sources() -> dict[str, bytes]:
    files = (file for file in OURS.rglob("*.py") if OURS / "snowday/site" not in file.parents)
    return {str(file.relative_to(OURS)): file.read_bytes() for file in files}


def module_in(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def our_modules() -> list[str]:
    return sorted(map(module_in, our_sources()))


def pyscript_sources() -> dict[str, bytes]:
    """Reads PyScript's package, whose compiled copy it then finds before the one that it writes."""
    loaded = (file for file in THEIRS.rglob("*.py") if f"pyscript.{file.stem}" in sys.modules)
    files = [THEIRS / "pyscript/__init__.py", *loaded]
    return {str(file.relative_to(THEIRS)): file.read_bytes() for file in files}


def needed_standard_library() -> Iterator[tuple[str, bytes]]:
    sys.path += [str(OURS), str(THEIRS)]
    for module in our_modules():
        importlib.import_module(module)
    _provoke_late_imports()
    stock = next(path for path in sys.path if path.endswith(".zip"))
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = {spec.origin for spec in specs if spec}
    with zipfile.ZipFile(stock) as archive:
        for name in archive.namelist():
            if f"{stock}/{name}" in files and name.endswith(".py"):
                yield name, archive.read(name)


def with_stand_ins(library: dict[str, bytes]) -> dict[str, bytes]:
    names = {module_in(file): file for file in library}
    return library | {
        names[name]: code.encode() for name, code in _stand_ins().items() if name in names
    }


def check_stand_ins(files: Iterable[str]) -> None:
    if idle := _stand_ins().keys() - set(map(module_in, files)):
        raise SystemExit(f"Nothing imports {', '.join(sorted(idle))}. Take it out of stand_ins.py.")
    if "_get_data" not in zipimport.zipimporter.get_data.__code__.co_names:
        raise SystemExit("zipimport no longer calls _get_data. Mend its patch in stand_ins.py.")


def _stand_ins() -> dict[str, str]:
    stand_ins: dict[str, str] = importlib.import_module("snowday.site.stand_ins").STAND_INS
    return stand_ins


def _provoke_late_imports() -> None:
    """Imports the modules that only reporting an error, or decoding a file, would load."""
    for mistake in ("sys.pth", "'é' + (1, 2)[3]"):
        try:
            eval(mistake)
        except (AttributeError, IndexError):
            traceback.format_exc()
    for encoding in ("ascii", "cp437", "latin-1", *_OF_FILES):
        codecs.lookup(encoding)


def compiled(name: str, source: bytes) -> CodeType:
    if name.startswith(("pyodide/", "_pyodide/")):  # they read their docstrings and annotations
        return compile(source, name, "exec", dont_inherit=True)
    if not name.startswith("snowday/"):
        return compile(source, name, "exec", dont_inherit=True, optimize=2)
    tree = ast.parse(source)
    _drop_annotations(tree)
    return compile(tree, name, "exec", dont_inherit=True, optimize=2)


def _drop_annotations(node: ast.AST) -> None:
    """Removes functions' annotations, which would run at each import and add 1% to the download."""
    if isinstance(node, ast.arg):
        node.annotation = None
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        node.returns = None
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):  # most nodes are, and none of them holds an annotation
            _drop_annotations(child)


def write_archive(target: Path, sources: dict[str, bytes]) -> None:
    """Writes a zip that is deflated as a whole, which beats file by file. boot.js inflates it."""
    whole = BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for name, source in sorted(sources.items()):
            code = compiled(name, source)
            bytecode = MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)
            # ZipInfo's fixed date keeps the archive the same from build to build.
            archive.writestr(zipfile.ZipInfo(f"{name}c"), bytecode)
    target.write_bytes(zlib.compress(whole.getvalue(), 9))


if __name__ == "__main__":
    gc.disable()  # the process is short, and makes little that only the collector could free
    library = dict(needed_standard_library()) | {"sitecustomize.py": b""}
    check_stand_ins([*library, *pyscript_sources()])
    write_archive(SITE / "pyodide/python_stdlib.bin", with_stand_ins(library))
    contents = {"contents.py": f"MODULES = {our_modules()}".encode()}  # for the snapshot
    write_archive(SITE / "app.bin", our_sources() | with_stand_ins(pyscript_sources()) | contents)
