"""What every registered game promises, at tables large and small."""

import copy
import random
import re
from dataclasses import is_dataclass
from xml.etree import ElementTree

import pytest

import snowday
from snowday.draw.markup import join
from snowday.games import GAMES
from snowday.games.view import Moment
from snowday.store import hands
from tests.player import Sitting, json_of

#: The games take the sizes between three and the largest in turn.
TABLES = [
    (game.id, players)
    for n, game in enumerate(GAMES.values())
    for players in sorted({1, 2, 3, 4 + n % 4, game.most_players})
    if players <= game.most_players
]


def random_options(game, players, chance):
    settings = GAMES[game].guide.settings(players)
    options = {
        s.option: chance.choice(
            [v for v, _, _ in s.choices if players > 1 or v not in s.for_company]
        )
        for s in settings
    }
    if "target" in options and players > 1:
        options["target"] //= 4  # long games try nothing that short ones do not
    if "card" in options and players > 3:
        options["card"] = "Holly Blue"
    return options


def with_types(value):
    """Gives a value that compares equal only if its types do: a named tuple equals a plain one."""
    parts = tuple(vars(value).values()) if is_dataclass(value) else value
    return type(value), [*map(with_types, parts)] if isinstance(parts, tuple) else parts


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_game_played_at_random(game, players):
    seed = f"{game} {players}"
    options = random_options(game, players, random.Random(seed))
    sitting = Sitting.at(game, players=players, options=options, seed=seed if players % 3 else None)
    for _ in sitting.taps_at_random(seed):
        if (choice := sitting.table.hand.choice) is not None:
            stored = hands.read(sitting.table, hands.write(sitting.table)).hand.choice
            assert with_types(stored) == with_types(choice)
    table = sitting.table

    end = table.position
    assert end.over
    assert (end.seat, end.awaits, len(end.scores)) == (None, None, players)
    assert list(end.winners) == sorted(set(end.winners))
    with pytest.raises(snowday.IllegalMove):
        end.play(table.moves[-1])
    assert snowday.replay(json_of(table)) == end
    assert sitting.reloaded().position == end

    for position, move, after in zip(table.history, table.moves, table.history[1:], strict=False):
        before = copy.deepcopy(position)
        assert position.play(move) == after
        assert position == before
        assert hash(position) == hash(before)  # so nothing in it is mutable
        assert position.winners == ()
        assert (position.awaits is not None) == move.startswith("roll")

    for position in table.history:
        scene = table.game.view.scene(Moment(position, table.players, history=[position]), None)
        assert join(scene.stage)
        assert join(scene.prompt)
        assert position.awaits or "<button" in join(scene.stage, scene.buttons)
        assert not re.search(r'aria-label="Roll|<button[^>]*>Roll', join(scene.stage, scene.tray))

    replay = sitting.from_menu("go replay")
    for step in range(0, len(table.decision_starts()), players):
        replay.type("scrub", str(step))
        assert f"Replay · {step} of" in replay.text


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_game_has_a_cover_and_illustrated_rules(game):
    assert ElementTree.fromstring(game.guide.cover()).tag == "{http://www.w3.org/2000/svg}svg"
    rules = Sitting.at(game.id).tap("menu", "rules")
    assert "How to play" in rules.text
    assert 'class="figure"' in rules.markup
