"""What the interpreter holds."""

import gc
from importlib import import_module


def objects_and_bytes() -> tuple[int, int]:
    gc.collect()
    return len(gc.get_objects()), import_module("pyodide_js")._module.HEAP8.length
