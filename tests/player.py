"""Drives the app as a player does, through the controls that it draws, with no browser."""

import json
import random
import re
from functools import lru_cache
from itertools import pairwise

from snowday.app.loop import App
from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place, ScreenName
from snowday.draw.actions import is_offered
from snowday.store import records, starting
from snowday.store.preferences import LessonProgress
from snowday.table.table import Table

_EVEN = re.compile(r'class="pill even"[^>]* data-do="([^"]*)"')
_PLACED_DIE = re.compile(r'data-do="(tap-die \d)" aria-label="Die \d: ')


def unescaped(text):
    """The page's Python has no `html` module."""
    if "&" not in text:
        return text
    for entity, character in {"lt": "<", "gt": ">", "#34": '"', "#39": "'", "amp": "&"}.items():
        text = text.replace(f"&{entity};", character)
    return text


@lru_cache(maxsize=8)
def _controls_in(markup):
    """Each control's action, and whether it is a button. Tests ask this several times a tap."""
    controls = []
    for before, after in pairwise(markup.split(' data-do="')):
        action, _, rest = after[: after.find(">")].partition('"')
        tag = before[before.rfind("<") :] + rest
        controls.append((unescaped(action), tag[:8] == "<button " or 'role="button"' in tag))
    return controls


def new_table(game, moves=(), players=1, options=None, seed=None):
    names = [f"Player {n}" for n in range(players)] if isinstance(players, int) else players
    table = Table.new(game, records.read_seats(names, []), options or {}, seed)
    return Table.of(table.record._replace(moves=tuple(moves)))


def json_of(table):
    return json.loads(records.write(table.record))


class Sitting:
    def __init__(self, host=None, place=None):
        self.host = host or MemoryHost()
        self.app = App(self.host)
        place = place or Place()
        self.app.arrive(place._replace(screen=ScreenName(place.screen)))

    @classmethod
    def at(cls, game, moves=(), players=1, options=None, seed=None, host=None, taught=False):
        """At the table after these moves; with real dice unless there is a seed."""
        host, table = host or MemoryHost(), new_table(game, moves, players, options, seed)
        store = App(host).context.store
        if not taught:  # a lesson takes the place of the prompt
            store.preferences.edit(
                lambda now: now.with_lesson_progress(game, LessonProgress(is_wanted=False))
            )
        save = starting.begin(store, table)
        return cls(host, Place(ScreenName.TABLE, game, save=save.key))

    def reloaded(self):
        return Sitting(self.host, self.app.screen.place)

    @property
    def page(self):
        return self.app.page

    @property
    def key(self):
        return self.app.screen.save.key

    @property
    def table(self):
        return self.app.screen.save.table

    @property
    def moves(self):
        return list(self.table.moves)

    @property
    def names(self):
        return [player.name for player in self.table.players]

    @property
    def position(self):
        return self.table.position

    @property
    def markup(self):
        return str(self.page.live)

    @property
    def text(self):
        return " ".join(unescaped(re.sub(r"<[^>]*>", " ", self.markup)).split())

    def actions(self, buttons_only=False):
        controls = _controls_in(self.markup)
        return [action for action, is_button in controls if is_button or not buttons_only]

    @property
    def main_action(self):
        found = re.search(r'<button class="pill main"[^>]* data-do="([^"]*)"', self.markup)
        return found and found[1]

    def tap(self, *actions):
        for action in actions:
            assert is_offered(action, self.markup), f"{action!r} is not on the screen: {self.text}"
            self.app.act(action)
        return self

    def open_link(self, link):
        self.app.open_link(link)
        return self

    def open_file(self, file):
        self.app.open_file(file)
        return self

    def saved_moves(self):
        saves = (text for key, text in self.host.items.items() if key.startswith("game:"))
        return sorted(json.loads(text)["moves"] for text in saves)

    def roll(self, *faces):
        """A part of a mouse that is waiting to be drawn is stamped."""
        for face in faces:
            if self.tap(f"type-die {face}").table.drawing:
                self.tap("tap-done")
        return self

    def draw(self, part, *lines):
        """Each line is its points' numbers, as the pen gives them."""
        for line in lines:
            self.type("add-stroke", " ".join(map(str, [part, *line])))
        return self

    def wait(self, most_ticks=100_000, pauses=True):
        """Until nothing more happens by itself, or with no `pauses` until it would take a while."""
        for _ in range(most_ticks):
            if (pause := self.app.pause()) is None or (pause and not pauses):
                break
            self.app.tick()
        return self

    def type(self, field, text):
        assert f'data-field="{field}"' in self.markup, f"No field {field!r}: {self.text}"
        self.app.type(field, text)
        return self

    def starting_with(self, words):
        return [action for action in dict.fromkeys(self.actions()) if action.startswith(words)]

    def tap_first(self, words):
        return self.tap(self.starting_with(words)[0])

    def go(self, screen, game="", save=""):
        """As by the browser's Back or Forward."""
        self.app.dialog = None
        self.app.arrive(Place(ScreenName(screen), game, save=save))
        return self.wait()

    def score(self, *turns):
        """On the score pad, by its keys. 0 is a farkle."""
        for points in turns:
            self.tap(*(f"tap-digit {digit}" for digit in str(points)))
            self.tap("tap-bank" if points else "tap-farkle")
        return self

    def seat(self, *skills):
        """Hand the first seats to these computers, or with no skill to a person."""
        self.tap("menu", "seats")
        return self.tap(*(f"give {n} {skill}".strip() for n, skill in enumerate(skills)), "close")

    @classmethod
    def helped(cls, *arguments, **more):
        """As `at`, with a helper for everyone."""
        sitting = cls.at(*arguments, **more)
        for seat in sitting.table.record.seats:
            sitting.app.context.store.people.set_helper(seat, True)
        return sitting.reloaded()

    def from_menu(self, words):
        """Opens the menu, and its second page if need be, and taps this item."""
        self.tap("menu")
        return (self if self.starting_with(words) else self.tap("more")).tap_first(words)

    def copied(self, *taps):
        return self.tap(*taps, "copy").host.requests[-1][1]

    def link(self):
        """Of the game on show."""
        messages = self.tap("share") if "share" in self.actions() else self.tap("menu", "share")
        link = self.copied(*messages.starting_with("choose")[-1:])
        self.tap("close")
        return link

    def paste(self, text):
        return self.tap("open").type("paste", text).tap("open-pasted")

    def backup(self):
        return self.go("home").tap("back-up").host.downloads[-1].content.encode()

    def play_at_random(self, seed):
        for _ in self.taps_at_random(seed):
            pass
        return self

    def finish(self, seed):
        """As `play_at_random`, but it always presses on, for a test that only needs the end."""
        for _ in self.taps_at_random(seed, is_hurried=True):
            pass
        return self

    def taps_at_random(self, seed, most_taps=20_000, is_hurried=False):
        """Mostly presses on, but also taps what is refused or gets nowhere, and undoes."""
        chance = random.Random(seed)
        for _ in range(most_taps):
            if self.wait().table.has_ended:
                return
            # Only luck of a half or less leads to an idle tap, or an undo.
            luck, main = chance.uniform(0.5 if is_hurried else 0, 1), self.main_action
            if main == "tap-afresh":  # trying again at random until no petal is wasted takes long
                main = "tap-confirm"
            if is_hurried and luck > 0.8 and "tap-finish" in self.actions():
                main = "tap-finish"
            if not main and (even := _EVEN.findall(self.markup)):
                main = chance.choice(even)
            choices = [
                action
                for action in self.actions(buttons_only=luck > 0.1)
                if action.startswith(("tap-", "roll", "type-die"))
                or (action == "undo" and luck < 0.3)
            ]
            if luck > 0.1:
                idle = ("tap-look", "tap-place", "tap-cancel", *_PLACED_DIE.findall(self.markup))
                choices = [action for action in choices if not action.startswith(idle)] or choices
            self.tap(main if main in choices and luck > 0.5 else chance.choice(choices))
            yield
        raise AssertionError(f"The game did not end: {self.table.moves[-10:]}")
