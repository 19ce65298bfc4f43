"""Puts the site together."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from string import Template

from markupsafe import escape

from snowday.app.parts import snippets
from snowday.core import bot_data
from snowday.draw.markup import Markup, h, join
from snowday.draw.sprites import sprites
from snowday.draw.svg import FONT
from snowday.games import GAMES
from snowday.site import fonts, languages, notices, offline, prerendered, runtime, words
from snowday.site.files import download, give_address, integrity, read, versioned, write
from snowday.site.languages import Language

# What PyScript and Pyodide would fetch one after another. boot.js takes the first for the wasm.
_DOWNLOADS = (
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.bin",
    "pyodide/pyodide-lock.json",
    "app.bin",
    "main.py",
    "pyscript.toml",
)


def build(project: Path, site: Path, address: str = "") -> None:
    """Builds the site. Link previews need its future `address` to find their picture."""
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(project / "static", site, ignore=shutil.ignore_patterns("css", "sw.js"))
    shutil.copy(project / "py/main.py", site)
    shutil.copytree(bot_data.FOLDER, site / "bot_data")
    modules, others = _install_languages(project, site)
    config, ours = read(project / "pyscript.toml"), ("python.js", "morph.js")
    for module in ours:
        config = config.replace(module, versioned(site, module))
    write(site / "pyscript.toml", config)
    write(site / "style.css", _stylesheet(project) + _font_of_names(project, site, others))
    for game in GAMES.values():
        # An <img> cannot use our font, and searching for it would slow start-up.
        write(site / f"covers/{game.id}.svg", str(game.guide.cover()).replace(FONT, "sans-serif"))
        for specimen in game.collection.specimens if game.has("collection") else ():
            write(site / specimen.file, specimen.draw())
    write(site / "holiday-post.html", _example_post(site))
    tags = json.dumps(["en", *sorted(folder.name for folder in site.glob("posters/*/"))])
    write(site / "embed.js", read(site / "embed.js").replace('["en"]', tags))
    write(site / "licences.txt", notices.gather(project))
    page = _page(project, site, [*(versioned(site, module) for module in ours), *modules], others)
    build_id = offline.build_id(site, page)
    write(site / "index.html", page.replace("$build", build_id))
    give_address(site, address)
    write(site / "sw.js", offline.service_worker(project, site, build_id))


def _stylesheet(project: Path) -> str:
    shared = sorted((project / "static/css").glob("*.css"))
    of_games = sorted((project / "py/snowday/games").rglob("*.css"))
    return "\n".join(map(read, shared + of_games))


def _font_of_names(project: Path, site: Path, others: list[Language]) -> str:
    """Writes a font with the letters of the languages' own names, and gives its CSS."""
    letters = sorted(fonts.lacking(project, "".join(other["name"] for other in others)))
    (site / "fonts/names.woff2").write_bytes(fonts.cut(project, letters))
    codes = ",".join(f"U+{ord(letter):X}" for letter in letters)
    face = f"font-weight:300 700;src:url(fonts/names.woff2);unicode-range:{codes}"
    return f"@font-face{{font-family:Fredoka;{face}}}" if letters else ""


def _install_languages(project: Path, site: Path) -> tuple[list[str], list[Language]]:
    """Installs the runtime and the languages side by side. Gives the runtime's modules too."""
    with ThreadPoolExecutor() as pool:
        modules = pool.submit(runtime.install, project, site)
        others = pool.map(partial(languages.install, project, site), languages.tags_in(project))
        return modules.result(), list(others)


def _page(project: Path, site: Path, modules: list[str], others: list[Language]) -> str:
    english = prerendered.write_all(site, "en")
    names = {language["tag"]: language["name"] for language in (english, *others)}
    english |= {"names": names, "downloads": [], "fonts": {}}
    scripts = {other["tag"]: versioned(site, f"words/{other['tag']}/page.js") for other in others}
    downloads = [download(site, path) for path in _DOWNLOADS]
    return Template(read(project / "index.html")).safe_substitute(
        {name: escape(text) for name, text in words.PAGE.items()},
        # With no script, nothing can tell which language is wanted.
        no_scripts=join(h("p", one["page"]["no_script"], lang=one["tag"]) for one in others),
        language=versioned(site, "language.js"),
        english=escape(json.dumps(english, ensure_ascii=False)),
        scripts=escape(json.dumps(scripts)),
        style=versioned(site, "style.css"),
        check=versioned(site, "check.js"),
        text_size=versioned(site, "text-size.js"),
        stills=versioned(site, "stills.js"),
        boot=versioned(site, "boot.js"),
        interpreter=versioned(site, "python.js"),
        downloads=escape(json.dumps(downloads)),
        preloads=join(h("link", rel="modulepreload", href=module) for module in modules),
        bot_data=join(_bot_file(site, file) for file in sorted(site.glob("bot_data/*"))),
        sprites=sprites(),
        home=prerendered.home(),
    )


def _bot_file(site: Path, file: Path) -> Markup:
    path = f"bot_data/{file.name}"
    where = f"{versioned(site, path)} {integrity(site, path)}"
    return h("meta", name=f"snowday-bot-data-{file.stem}", content=where)


def _example_post(site: Path) -> str:
    return Template(read(site / "holiday-post.html")).substitute(
        plain=snippets.plain("./", "snowflakes", "0"),
        with_poster=snippets.with_poster("./", "mouse", "snowed-in"),
        collection=snippets.with_poster("./", "", "snowed-in"),
    )
