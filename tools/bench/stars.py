"""How often players of each kind earn one, two and three stars at a day's snowflake."""

import re
from collections import Counter
from datetime import date, timedelta
from multiprocessing import Pool
from random import Random

from snowday.core.jobs import finish
from snowday.draw.markup import join
from snowday.games.snowflakes.rules.position import Phase
from snowday.table.changes import Change, Tap
from snowday.table.daily import par
from snowday.table.table import Table
from tools.bench.main_button import Player, main_button, played, santa, with_a_helper

DAYS = [str(date(2027, 1, 1) + timedelta(number)) for number in range(365)]
#: The share of rounds in which each kind of player picks any way, not the top-scoring one.
_WHIMS = {"careless": 1, "careless in one round of three": 1 / 3, "thoughtful": 0}
_WAY = re.compile(r'data-do="(tap-way [^"]*)"')


def _player(whim: float, chance: Random) -> Player:
    rounds = set[int]()

    def decide(table: Table) -> Change:
        view = table.view
        ways = _WAY.findall(join(view.scene(table.moment(), table.hand.choice).tray))
        is_new = ways and table.rolls not in rounds
        rounds.add(table.rolls)
        tap = view.taps.read(chance.choice(ways)) if is_new and chance.random() < whim else None
        return Tap(tap) if tap else main_button(table)

    return decide


def _stars(day: str) -> list[int]:
    start = with_a_helper(day)
    his = finish(par.santas_game(day)).position.scores[0]
    players = [*(_player(whim, Random(day)) for whim in _WHIMS.values()), santa]
    ends = (played(start, player, Phase.OVER) for player in players)
    return [par.stars(end.position.scores[0], his) for end in ends]


def report() -> None:
    print(f"\nSnowflakes: % of {len(DAYS)} days with one, two and three stars")
    with Pool() as pool:
        by_player = zip(*pool.map(_stars, DAYS), strict=True)
        for name, earned in zip([*_WHIMS, "Santa"], by_player, strict=True):
            shares = (f"{100 * Counter(earned)[count] / len(DAYS):4.0f}" for count in (1, 2, 3))
            print(f"  {name:32}{''.join(shares)}")
