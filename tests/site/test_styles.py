import re
from pathlib import Path

GAMES = Path(__file__).parents[2] / "py/snowday/games"


def test_no_game_styles_a_bare_class_that_another_game_uses():
    """All stylesheets become one, so such a rule would reach into the other game."""
    sheets = {file.parent.name: file.read_text() for file in GAMES.rglob("*.css")}
    del sheets["race"]
    for game, css in sheets.items():
        bare = set(re.findall(r"(?m)^\.([a-z-]+) \{", css))
        for other in sheets.keys() - {game}:
            assert not bare & set(re.findall(r"\.([a-z-]+)", sheets[other])), (game, other)


def test_what_is_printed_is_not_sized_by_the_window():
    paper = (Path(__file__).parents[2] / "static/css/7-paper.css").read_text("utf-8")
    assert not re.search(r"\d[dsl]?v[hw]", paper)


def test_no_two_animations_share_a_name():
    sheets = [*(GAMES.parents[2] / "static/css").glob("*.css"), *GAMES.rglob("*.css")]
    names = re.findall(r"@keyframes ([\w-]+)", "".join(file.read_text("utf-8") for file in sheets))
    assert sorted(names) == sorted(set(names))
