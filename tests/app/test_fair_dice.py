"""“Are the dice fair?”"""

from random import Random

import pytest

from snowday.core.dice import seeded
from snowday.store.tallies import Tallies, fairness
from tests.party import finished
from tests.player import Sitting


def faces(host):
    tallies = Tallies(Sitting(host).app.context.saves)
    list(tallies.fill())
    return tallies.faces


def test_a_partys_dice_count_once_however_many_played_them():
    first = finished("Ana")
    goes = [first, *(finished(name, host=first.host) for name in ("Ben", "Cy", "Dee"))]
    rolls = [[move.split()[1:] for move in go.moves if move.startswith("roll")] for go in goes]
    longest = [max((go[n] for go in rolls if go[n:]), key=len) for n in range(max(map(len, rolls)))]
    dice = [int(face) for roll in longest for face in roll]
    assert faces(first.host) == {(False, 6): [dice.count(face) for face in range(1, 7)]}


@pytest.mark.slow
def test_parties_of_four_raise_no_more_false_alarms_than_it_says():
    alarms = 0
    for party in range(100):
        rolls = [" ".join(map(str, ["roll", *seeded(f"p{party}", n, 3, 6)])) for n in range(20)]
        moves, host = [move for roll in rolls for move in (roll, "stop")], None
        for _ in range(4):
            host = Sitting.at("north-pole", moves, 1, {"target": 999}, f"p{party}", host).host
        alarms += "Uneven" in fairness(faces(host)[False, 6])
    assert alarms <= 10


def test_the_verdict_is_wrong_about_fair_dice_as_often_as_it_says():
    chance = Random(0)
    for sides in (6, 8):
        throws = (chance.choices(range(sides), k=120) for _ in range(5_000))
        verdicts = [fairness([throw.count(face) for face in range(sides)]) for throw in throws]
        assert 0.04 < sum("Uneven" in verdict for verdict in verdicts) / 5_000 < 0.06
        assert sum("a thousand" in verdict for verdict in verdicts) / 5_000 < 0.003
