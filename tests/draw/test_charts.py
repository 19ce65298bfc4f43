import re

from snowday.draw.charts import line_chart
from snowday.draw.players import CHARACTERS, COLOURS, Player


def test_eight_lines_are_told_apart_without_their_colours():
    players = [Player(f"Name {n}", CHARACTERS[n], COLOURS[n]) for n in range(8)]
    rows = [[1 / 8] * 8] * 30 + [[1] + [0] * 7]  # so that all the lines lie on one another
    drawing, legend = str(line_chart(rows, players, {0: "0", 1: "1"}, "Chances")).split("<ul>")
    dashes = [re.findall(r'stroke-dasharray="([^"]*)"', part) for part in (drawing, legend)]
    assert dashes[0] == dashes[1]
    assert len(set(dashes[0])) == 7  # and one is solid
    assert re.findall(r"Name \d", legend) == [player.name for player in players]
    assert len(set(re.findall(r"translate\([^)]*\)", drawing))) == 8
