"""Teaches Flutter By's networks by solo self-play, with temporal differences."""

import math
from collections.abc import Sequence
from functools import lru_cache
from multiprocessing import Pool
from random import Random

from snowday.core import tables
from snowday.core.network import Network
from snowday.core.notation import write
from snowday.core.options import Options
from snowday.core.thinking import finish
from snowday.games.flutter_by.bot import Odds, features, flower_after, judge_for, table_for
from snowday.games.flutter_by.bot.search import Search
from snowday.games.flutter_by.rules.cards import HOLLY_BLUE, MONARCH
from snowday.games.flutter_by.rules.position import DICE, FlutterBy
from tools.solvers.learning import Learner

_CARDS = ("Monarch", "Monarch", "Holly Blue", "Tiger Swallowtail")
_GAMES, _GENERATIONS_REMEMBERED = 1_000, 6
_TRUST_IN_THE_OUTCOME = 0.5  # TD's lambda
_CURIOSITY = 0.08

#: What was seen after a turn, and the target for its value.
Lesson = tuple[features.Counts, float]


def solve() -> None:
    shared = _teach(table_for(MONARCH, 6), _CARDS, 6, generations=11, weights=[])
    _teach(table_for(MONARCH, 8), _CARDS, 8, generations=7, weights=[])
    _teach(table_for(HOLLY_BLUE, 6), [HOLLY_BLUE.name], 6, generations=8, weights=shared)


def _teach(
    name: str, cards: Sequence[str], sides: int, generations: int, weights: list[int]
) -> list[int]:
    """`weights`, if any, play the first generation's games."""
    learner = Learner(features.sizes(sides), width=24, is_chance=True)
    memory: list[list[Lesson]] = []
    for generation in range(generations):
        batches = [(cards, sides, weights, 1000 * generation + n) for n in range(_GAMES // 50)]
        with Pool() as pool:
            results = pool.starmap(_play_games, batches)
        memory.append([lesson for lessons, _ in results for lesson in lessons])
        recent = memory[-min(_GENERATIONS_REMEMBERED, 1 + generation // 2) :]
        counts, targets = zip(*(lesson for lessons in recent for lesson in lessons), strict=True)
        error = learner.fit(counts, targets, steps=6_000, rate=0.002, decay=1e-4)
        weights, wins = learner.stored(), sum(wins for _, wins in results) / _GAMES
        print(f"{name}, generation {generation}: {wins:.1%} won, error {error:.3f}", flush=True)
    tables.write(name, weights)
    return weights


def _play_games(
    cards: Sequence[str], sides: int, weights: list[int], seed: int
) -> tuple[list[Lesson], int]:
    chance, lessons, wins = Random(seed), [], 0
    odds: Odds = _rule_of_thumb(sides)
    if weights:
        odds = lru_cache(maxsize=50_000)(Network(features.sizes(sides), iter(weights)))
    for _ in range(50):
        level = 1 if sides == 6 else chance.choice([2, 6])
        options = {"card": chance.choice(cards), "level": level, "flowers": [chance.randint(1, 6)]}
        taught, has_won = _play(FlutterBy.start(1, Options(options)), odds, chance, bool(weights))
        lessons += taught
        wins += has_won
    return lessons, wins


def _play(
    game: FlutterBy, odds: Odds, chance: Random, has_learnt: bool
) -> tuple[list[Lesson], bool]:
    layout, sides = features.layout_of(game.card), game.level.sides
    trail = []  # what was seen, the best that the next roll allowed, and whether that was played
    while not game.over:
        flower = flower_after(game, 0, petals=0, rounds=0)
        seen = features.count(layout, layout.wants(game.butterflies[0]), sides, flower)
        game = game.play(write("roll", *chance.choices(range(1, sides + 1), k=DICE)))
        lines = finish(Search(game.situation, judge_for(game, 0, odds), breadth=6).run())
        if not lines:
            trail.append((seen, 0.0, True))
            break
        is_curious = has_learnt and chance.random() < _CURIOSITY
        line = chance.choice(lines[: 1 + len(lines) // 4]) if is_curious else lines[0]
        trail.append((seen, 1 / (1 + math.exp(-lines[0].value)), not is_curious))
        game = game.play(game.situation.write(line.uses))
    lessons, target = [], float(bool(game.winners))
    for seen, best, was_played in reversed(trail):
        trust = _TRUST_IN_THE_OUTCOME * was_played if has_learnt else 1
        target = trust * target + (1 - trust) * best
        lessons.append((seen, target))
    return lessons, bool(game.winners)


def _rule_of_thumb(sides: int) -> Odds:
    """To begin with: keep petals and small groups, spread the numbers, leave no square alone."""

    def odds(counts: features.Counts) -> float:
        needs, (petals, _, single, double, _, lonely, *_) = counts[: sides - 1], counts[sides - 1 :]
        spread = sum(2 * (need > 0) - 0.1 * need**2 for need in needs)
        return (4 * petals + 6 * single + 2 * double - 2 * lonely + spread) / 10

    return odds
