"""The whole app as a state machine: two devices, one with two tabs, and whatever people do."""

import json
import os
import re
from functools import lru_cache
from itertools import count
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from snowday.app.memory_host import MemoryHost
from snowday.app.places import ScreenName
from snowday.games import GAMES
from snowday.store import records
from snowday.store.save import describe
from tests.player import Sitting, unescaped

DEVICE_OF_TAB = 0, 0, 1
TABS = st.sampled_from(range(len(DEVICE_OF_TAB)))
LUCK = st.integers(0, 10**6)
TEXTS = st.sampled_from(["Nora", "nora", "Sam", "", "3", "40", "mouse", "<b>Jo</b> 100%"])
BY_THE_PAGE = {"tap-drop": "1", "scrub": "3", "camera-failed": "busy"}
QUICK = {"farkle": "400", "three-or-more": "6", "run-for-it": "25", "north-pole": "25"}
TAKING_BACK = (
    "undo",
    "take-back",
    "open-turn",
    "play-from-here",
    "check",
    "confirm",
    "no-points",
    "yes",
)
#: What the last tap did, or a hint, is not on the table. Nor is the time of day.
FLEETING = re.compile(r'class="(refusal|advice|thinking)"')
UNLIKE = re.compile(r" tumbling|just now|\d+ \w+ ago")


class Family(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        chance = Random(0)
        self.patches = [
            patch("snowday.table.record.os", SimpleNamespace(urandom=chance.randbytes)),
            patch("snowday.table.party.codes.os", SimpleNamespace(urandom=chance.randbytes)),
            # Long work gets the same slices however busy the machine is.
            patch("snowday.app.work.perf_counter", count(0, 0.0005).__next__),
            patch.dict("snowday.table.daily.par._played", clear=True),
            patch("snowday.app.parts.advice.Random", lambda: Random(chance.random())),
        ]
        for each in self.patches:
            each.start()
        self.storages, self.clock = ({}, {}), MemoryHost()
        self.tabs = [Sitting(self.host_on(self.storages[device])) for device in DEVICE_OF_TAB]
        self.links, self.backups, self.last = [], [], 0
        #: By device, each (game's id, moves) that has been on a table there.
        self.played = set(), set()

    def teardown(self):
        for each in self.patches:
            each.stop()

    def host_on(self, items):
        host = MemoryHost()
        host.items, host.now = items, self.clock.now
        return host

    def tabs_on(self, device):
        return [tab for n, tab in enumerate(self.tabs) if DEVICE_OF_TAB[n] == device]

    def do(self, number, step, is_undo=False, may_lose=False):
        """One event in one tab. It notes the moves on show, and those that were given up."""
        tab, played = self.tabs[number], self.played[DEVICE_OF_TAB[number]]
        before = tab.app.screen.save and tab.table
        step(tab)
        self.last, tab = number, self.tabs[number]
        after = tab.app.screen.save and tab.table
        if is_undo and before and after and after.record.is_version_of(before.record):
            old, new = before.record.steps, after.record.steps
            undone = (old[:n] for n in range(len(old) + 1) if old[:n] != new[:n])
            played -= {(before.record.id, steps) for steps in undone}
        if may_lose:
            played &= self.still_kept(DEVICE_OF_TAB[number])
        if after and after.record.steps:
            played.add((after.record.id, after.record.steps))

    def tap(self, number, action):
        self.do(
            number,
            lambda tab: tab.tap(action),
            action.startswith(TAKING_BACK),
            "for-good" in action or action == "yes",
        )

    def still_kept(self, device):
        texts = [
            text.partition("\n")[2] or text
            for key, text in self.storages[device].items()
            if key.startswith(("game:", "deleted:"))
        ]
        for saves in (tab.app.context.saves for tab in self.tabs_on(device)):
            texts += [
                *map(saves.text, saves.unsaved),
                *(d.text for d in saves.bin.unstored.values()),
            ]
        kept = [(record.id, record.steps) for record in map(read, texts)]
        return {
            (id, moves)
            for id, moves in self.played[device]
            if any((id, moves) == (other, longer[: len(moves)]) for other, longer in kept)
        }

    @initialize(game=st.sampled_from(list(GAMES)), players=st.integers(1, 3), luck=LUCK)
    def begin_in_both_tabs(self, game, players, luck):
        self.new_game(0, game, players, luck)
        self.same_game_in_the_other_tab(0)

    @rule(number=TABS, game=st.sampled_from(list(GAMES)), players=st.integers(1, 8), luck=LUCK)
    def new_game(self, number, game, players, luck):
        chance, tab = Random(luck), self.tabs[number].go("setup", game)
        tab.tap("app-dice")
        while "remove 1" in tab.actions():
            tab.tap("remove 1")
        for _ in range(min(players, GAMES[game].most_players) - 1):
            tab.tap(
                chance.choice(["add", "add", "add gentle" if GAMES[game].has("bot") else "add"])
            )
        tab.tap(
            chance.choice(["app-dice", *tab.starting_with(("app-dice", "real-dice", "score-only"))])
        )
        if game in QUICK:
            tab.tap(*["fold"] * ("type-number" not in tab.markup))
            tab.type("type-number target", QUICK[game])
        self.tap(number, "start")

    @rule(number=TABS, taps=st.sampled_from([1, 2, 3, 5, 12, 60]), luck=LUCK)
    def play(self, number, taps, luck):
        chance, tab = Random(luck), self.tabs[number]
        if tab.app.dialog:
            self.tap(number, "close")
        for _ in range(taps):
            ways = [a for a in tab.actions(True) if a.startswith(("tap-", "roll", "type-die"))]
            if tab.app.pause() is not None:
                self.do(number, lambda tab: tab.app.tick())
            elif "undo" in tab.actions() and chance.random() < 0.1:
                self.tap(number, "undo")
            elif "redo" in tab.actions() and chance.random() < 0.3:
                self.tap(number, "redo")
            elif ways:
                is_main = tab.main_action in ways and chance.random() < 0.6
                self.tap(number, tab.main_action if is_main else chance.choice(ways))

    @rule(number=TABS, lucks=st.lists(LUCK, min_size=1, max_size=4))
    def tap_anything(self, number, lucks):
        for chance in map(Random, lucks):
            actions = self.tabs[number].actions()
            kind = chance.choice(sorted({action.split()[0] for action in actions}))
            self.tap(number, chance.choice([a for a in actions if a.split()[0] == kind]))

    @rule(number=TABS, luck=LUCK)
    def mend_or_change_players(self, number, luck):
        chance, tab = Random(luck), self.tabs[number]
        ways = (
            ("menu", "more", "earlier", "open-turn", "no-points", "confirm"),
            ("menu", "seats", ("come", "leave"), "arrive"),
        )
        for words in chance.choice(ways):
            if offered := tab.starting_with(words):
                self.tap(number, chance.choice(offered))

    @rule(number=TABS, text=TEXTS, luck=LUCK)
    def type_anything(self, number, text, luck):
        if fields := re.findall(r' data-field="([^"]*)"', self.tabs[number].markup):
            field = unescaped(Random(luck).choice(fields))
            self.do(number, lambda tab: tab.type(field, BY_THE_PAGE.get(field.split()[0], text)))

    @rule(number=TABS)
    def delete(self, number):
        if "menu" in self.tabs[number].actions():
            self.tap(number, "menu")
        for action in self.tabs[number].starting_with(("delete ", "undelete"))[:1]:
            self.tap(number, action)

    @rule(number=TABS)
    def wait(self, number):
        for _ in range(12):
            if self.tabs[number].app.pause() is not None:
                self.do(number, lambda tab: tab.app.tick())

    @rule(number=TABS)
    def reload(self, number):
        context = self.tabs[number].app.context
        was_warned = context.store.problem or context.saves.bin.unstored
        self.do(
            number, lambda tab: self.tabs.__setitem__(number, tab.reloaded()), may_lose=was_warned
        )

    @rule(number=TABS, luck=LUCK)
    def back(self, number, luck):
        self.do(number, lambda tab: tab.app.arrive(Random(luck).choice(tab.host.history)))

    @rule(number=st.sampled_from([0, 1]))
    def same_game_in_the_other_tab(self, number):
        self.do(1 - number, lambda tab: tab.app.arrive(self.tabs[number].app.screen.place))

    @rule(number=TABS)
    def hear_from_other_tabs(self, number):
        self.do(number, lambda tab: tab.app.follow_other_tabs())

    @rule(number=TABS, to=TABS)
    def send_a_link(self, number, to):
        self.hear_from_other_tabs(number)
        if "menu" in self.tabs[number].actions() and not self.tabs[number].table.record.party:
            self.do(number, lambda tab: self.links.append(tab.link()))
            self.open_a_link(to, len(self.links) - 1)

    @precondition(lambda self: self.links)
    @rule(number=TABS, which=LUCK)
    def open_a_link(self, number, which):
        link = self.links[which % len(self.links)]
        self.do(number, lambda tab: tab.open_link(link))
        sent = Sitting().open_link(link).table.record
        assert sent.leads_to(self.tabs[number].table.record)

    @rule(number=TABS)
    def back_up(self, number):
        self.do(number, lambda tab: self.backups.append(tab.backup()))

    @precondition(lambda self: self.backups)
    @rule(number=TABS, which=LUCK, is_watched=st.booleans())
    def restore(self, number, which, is_watched):
        backup, tab = self.backups[which % len(self.backups)], self.tabs[number]
        self.do(number, lambda tab: tab.wait(pauses=False).open_file(backup))
        if is_watched and "Not all" not in tab.wait().text:
            games = [read(text) for text in json.loads(backup)["games"]]
            self.played[DEVICE_OF_TAB[number]].update((game.id, game.steps) for game in games)
            assert all(is_stored(tab, game) for game in games)

    @rule(device=st.sampled_from([0, 1]), spare=st.sampled_from([None, None, 0, 30, 400]))
    def fill_or_empty_the_storage(self, device, spare):
        for tab in self.tabs_on(device):
            tab.host.room = None if spare is None else tab.host.used + spare

    @invariant()
    def drawing_changes_nothing(self):
        tab = self.tabs[self.last]
        stored = dict(tab.host.items)
        assert tab.app.render() == tab.app.render() == tab.page
        assert tab.host.items == stored

    @invariant()
    def whatever_is_called_saved_is_in_storage(self):
        tab = self.tabs[self.last]
        save, store = tab.app.screen.save, tab.app.context.store
        if save and save.table.moves and (not store.problem or "saved for later" in tab.text):
            assert json.loads(tab.host.items[f"game:{save.key}"])["moves"] == tab.moves

    @invariant()
    def no_move_vanishes(self):
        assert tuple(map(self.still_kept, (0, 1))) == self.played

    @invariant()
    def a_reload_shows_what_was_there(self):
        tab = self.tabs[self.last]
        store, place = tab.app.context.store, tab.app.screen.place
        if store.problem or store.people.problem or store.preferences.problem:
            return
        again = Sitting(self.host_on(dict(tab.host.items)), place)
        listed = dict(again.app.context.saves.newest_first())
        saves = {key[5:]: text for key, text in tab.host.items.items() if key.startswith("game:")}
        assert listed == {key: describe(text) for key, text in saves.items()}
        if tab.app.screen.save and tab.app.screen.save.is_draft:
            return  # nothing has been done there, and another game may have become the latest
        assert again.app.screen.place == place
        if place.screen is ScreenName.TABLE:
            assert again.table[1:] == tab.table[1:]  # all but the record, whose names may lag
        if 'class="duel"' in tab.page.screen and tab.app.pause() is None:
            again.wait()  # for Santa's par
        is_alike = place.screen in (ScreenName.TABLE, ScreenName.PAPER, ScreenName.CALLER)
        if place.screen is ScreenName.TABLE and tab.table.computer_to_move:
            return  # the move that it announces is drawn by chance
        if is_alike and not (FLEETING.search(tab.page.screen) or tab.app.context.restoring):
            assert UNLIKE.sub("", again.page.screen) == UNLIKE.sub("", tab.page.screen)


@lru_cache(maxsize=256)
def read(text):
    return records.read(json.loads(text))


def is_stored(tab, game):
    saved = (read(text) for key, text in tab.host.items.items() if key.startswith("game:"))
    return any(map(game.leads_to, saved))


EXAMPLES = int(os.environ.get("SNOWDAY_EXAMPLES", "60"))
pytestmark = [pytest.mark.slow, pytest.mark.timeout(5 * EXAMPLES)]
TestFamily = Family.TestCase
TestFamily.settings = settings(
    max_examples=EXAMPLES,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
