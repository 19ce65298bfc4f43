"""How long Flutter By takes to light the squares for all three dice, on its largest card."""

import random
import time

from snowday.core.notation import write
from snowday.core.options import Options
from snowday.games.flutter_by.rules.cards import each
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import MARK, PASS, PETAL, WILT, Use
from snowday.games.flutter_by.view.building import TurnSoFar


def milliseconds(count: int) -> list[float]:
    chance, times = random.Random(1), list[float]()
    while len(times) < count:
        options = Options({"card": "Tiger Swallowtail", "level": chance.randint(1, 6)})
        game, uses = FlutterBy.start(2, options), tuple[Use, ...]()
        while not game.over:
            if game.awaits:
                game = game.play(write("roll", *chance.choices(range(1, game.awaits[1] + 1), k=3)))
            start = time.perf_counter()
            so_far = TurnSoFar(game.situation, uses, has_helper=False)
            times.append(1000 * (time.perf_counter() - start))
            if steps := _steps(so_far):
                uses += (chance.choice(steps),)
            else:
                move = game.situation.write(so_far.draft.uses) if so_far.is_whole else "out"
                game, uses = game.play(move), ()
    return times[:count]


def _steps(so_far: TurnSoFar) -> list[Use]:
    lit = so_far.free if any(so_far.free.values()) else so_far.squares
    marks = [
        Use(d, MARK, square, so_far.values(d, square)[0]) for d in lit for square in each(lit[d])
    ]
    return marks or [
        Use(d, f) for d in lit for f in (PETAL, WILT, PASS) if so_far.draft.allows(d, f)
    ]
