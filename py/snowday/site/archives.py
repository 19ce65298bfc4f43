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
import zlib
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, source_hash
from io import BytesIO
from pathlib import Path
from types import CodeType

OURS, THEIRS, SITE = Path("/ours"), Path("/theirs"), Path("/site")
#: All that `json.detect_encoding` can name.
_OF_FILES = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "utf-32-le")
_SAME_LINE = 0b1_1101_000  # in a line table, plus the instructions covered, less one
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def our_sources() -> dict[str, bytes]:
    files = (file for file in OURS.rglob("*.py") if OURS / "snowday/site" not in file.parents)
    return {str(file.relative_to(OURS)): file.read_bytes() for file in files}


def module_in(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def our_modules() -> list[str]:
    return sorted(map(module_in, our_sources()))


def pyscript_sources() -> dict[str, bytes]:
    """PyScript writes its package out as source at each launch, but finds this copy first."""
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
    stand_ins = importlib.import_module("snowday.site.stand_ins").STAND_INS
    names = {module_in(file): file for file in library}
    return library | {names[name]: stand_ins[name].encode() for name in names if name in stand_ins}


def _provoke_late_imports() -> None:
    """Reporting an error, and decoding a file, import modules that nothing else does."""
    for mistake in ("sys.pth", "'é' + (1, 2)[3]"):
        try:
            eval(mistake)
        except (AttributeError, IndexError):
            traceback.format_exc()
    for encoding in ("ascii", "cp437", "latin-1", *_OF_FILES):
        codecs.lookup(encoding)


def compiled(name: str, source: bytes) -> CodeType:
    if name.startswith(("pyodide/", "_pyodide/")):  # they read their docstrings and annotations
        return _without_lines(compile(source, name, "exec", dont_inherit=True))
    if not name.startswith("snowday/"):
        return _without_lines(compile(source, name, "exec", dont_inherit=True, optimize=2))
    _drop_annotations(tree := ast.parse(source))
    return compile(tree, name, "exec", dont_inherit=True, optimize=2)


def _drop_annotations(node: ast.AST) -> None:
    """A function's annotations are code that runs at each import, for nothing."""
    if isinstance(node, ast.arg):
        node.annotation = None
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        node.returns = None
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):  # most nodes are, and none of them holds an annotation
            _drop_annotations(child)


def _without_lines(code: CodeType) -> CodeType:
    """A traceback through a library then gives each function's first line, which will do."""
    eights, rest = divmod(len(code.co_code) // 2, 8)
    table = bytes([_SAME_LINE + 7, 0] * eights + [_SAME_LINE + rest - 1, 0] * bool(rest))
    inner = (_without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def write_archive(target: Path, sources: dict[str, bytes]) -> None:
    """A zip that is deflated as a whole, which beats file by file. boot.js inflates it."""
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
    write_archive(SITE / "pyodide/python_stdlib.bin", with_stand_ins(library))
    contents = {"contents.py": f"MODULES = {our_modules()}".encode()}  # for the snapshot
    write_archive(SITE / "app.bin", our_sources() | with_stand_ins(pyscript_sources()) | contents)
