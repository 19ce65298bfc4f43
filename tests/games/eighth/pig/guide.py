from snowday.draw.dice import die, scene_die
from snowday.draw.rulebook import chapter
from snowday.draw.svg import document
from snowday.games.guide import Guide, Result

GUIDE = Guide(
    cover=lambda: document("0 0 500 300", scene_die(1, 250, 150, 200)),
    how_to_play=lambda position: chapter("Pig", die(1), "Roll on or hold. A 1 loses the pot."),
    result=lambda history, seat: Result((-len(history),), f"{history[-1].scores[seat]} points"),
)
