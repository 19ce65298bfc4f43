"""The parts of the site that come from npm, and our Python compiled for them."""

import json
import shutil
import subprocess
from pathlib import Path

import markupsafe

from snowday.site import wasm
from snowday.site.files import read, write

# PyScript fetches its error plugin even to switch it off.
_PYSCRIPT_CHUNKS = "core", "error"
_LINKING = "of Object.entries(GOT)){if(entry.value==0"
#: By the scripts and the words in them that it relies on, each patch that start-up makes.
_PATCHED = {
    ("pyodide/pyodide.asm.js", _LINKING): "_leave_out_opengl in site/runtime.py",
    ("pyodide/pyodide.asm.js", '"]=wasmExports["'): "site/wasm.py",
    ("pyodide/pyodide.js", "typeof _createPyodideModule"): "loadEmscripten in boot.js",
    ("pyodide/pyodide.js", "WebAssembly.instantiateStreaming"): "provide in python.js",
    ("pyodide/pyodide.js", "_loadSnapshot"): "the snapshot in python.js",
    ("pyodide/pyodide.asm.js", '"Suspending"'): "the deletion of Suspending in python.js",
    ("pyscript/core-*.js", "indexedDB.open"): "standInForIndexedDB in boot.js",
    ("pyscript/core-*.js", ".runAsync"): "the onReady hook in boot.js",
}


def install(project: Path, site: Path) -> list[str]:
    """Copies and trims the runtime, and lists the JavaScript modules that start-up imports."""
    npm = project / "node_modules"
    modules = {
        # Named .js, since some hosts serve .mjs with a type that browsers refuse.
        "pyodide/pyodide.js": npm / "pyodide/pyodide.mjs",
        "morphdom.js": npm / "morphdom/dist/morphdom-esm.js",
        **{f"pyscript/{file.name}": file for file in _pyscript_files(npm / "@pyscript/core/dist")},
    }
    fonts = npm / "@fontsource-variable/fredoka/files"
    others = {
        "pyodide/pyodide.asm.js": npm / "pyodide/pyodide.asm.js",
        "pen/perfect-freehand.js": npm / "perfect-freehand/dist/esm/index.mjs",
        "pen/simplify.js": npm / "simplify-js/simplify.js",
        "qr/index.js": npm / "qr/index.js",
        "qr/decode.js": npm / "qr/decode.js",
        "fonts/fredoka-latin.woff2": fonts / "fredoka-latin-wght-normal.woff2",
        "fonts/fredoka-latin-ext.woff2": fonts / "fredoka-latin-ext-wght-normal.woff2",
    }
    for name, source in (modules | others).items():
        (site / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(source, site / name)
    check_patches(site)
    _leave_out_opengl(site / "pyodide/pyodide.asm.js")
    used = wasm.names_used_by(" ".join(map(read, site.glob("pyodide/*.js"))))
    whole = (npm / "pyodide/pyodide.asm.wasm").read_bytes()
    (site / "pyodide/pyodide.asm.wasm").write_bytes(wasm.with_only(used, whole))
    lock = json.loads((npm / "pyodide/pyodide-lock.json").read_bytes())
    (site / "pyodide/pyodide-lock.json").write_text(json.dumps({**lock, "packages": {}}))
    _compile(project, site)
    return list(modules)


def check_patches(site: Path) -> None:
    """Fails the build if a new Pyodide or PyScript lacks something that start-up patches."""
    for (scripts, words), patch in _PATCHED.items():
        if not any(words in read(script) for script in site.glob(scripts)):
            raise SystemExit(f"{scripts} no longer has {words!r}. Mend or delete {patch}.")


def _leave_out_opengl(script: Path) -> None:
    """Keeps Emscripten from compiling a wrapper for each of 274 OpenGL functions at every start."""
    write(script, read(script).replace(_LINKING, _LINKING + "&&!/^emscripten_gl/.test(symName)"))


def _pyscript_files(dist: Path) -> list[Path]:
    chunks = [file for name in _PYSCRIPT_CHUNKS for file in dist.glob(f"{name}-*.js")]
    (core,) = dist.glob("core-*.js")
    source = core.read_text(encoding="utf-8")
    parsers = [file for file in dist.glob("toml-*.js") if file.name in source]
    return [dist / "core.js", *chunks, *parsers]


def _compile(project: Path, site: Path) -> None:
    """Compiles our Python with the pinned Pyodide, since bytecode belongs to one version."""
    folders = {
        "/ours/snowday": Path(__file__).parents[1],
        "/ours/markupsafe": Path(markupsafe.__file__).parent,
        "/theirs/pyscript": project / "node_modules/@pyscript/core/src/stdlib/pyscript",
        "/site": site,
    }
    mounts = json.dumps({inside: str(folder.resolve()) for inside, folder in folders.items()})
    driver = Path(__file__).with_name("in_pyodide.mjs")
    subprocess.run(["node", driver, project / "node_modules/pyodide", mounts], check=True)
