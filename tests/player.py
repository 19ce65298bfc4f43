"""Drives the app as a player does, through the controls that it draws, with no browser."""

import html
import json
import random
import re

from snowday.app.app import App
from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place
from snowday.app.seats import read_players
from snowday.app.table import Table

_CONTROL = re.compile(r'<(\w+)[^>]* data-do="([^"]*)"[^>]*>')


class Sitting:
    def __init__(self, host=None, place=None):
        self.host = host or MemoryHost()
        self.app = App(self.host)
        self.app.arrive(place or Place())
        self.page = self.app.render()

    @classmethod
    def at(cls, game, moves=(), players=1, options=None, seed=None):
        """At the table after these moves; with real dice unless there is a seed."""
        names = [f"Player {n}" for n in range(players)] if isinstance(players, int) else players
        table = Table.new(game, read_players(names, None), options or {}, seed)
        table = Table({**table.record(), "moves": list(moves)})
        host = MemoryHost()
        App(host).context.save(table)
        return cls(host, Place("table", game, save=table.id))

    def reloaded(self):
        return Sitting(self.host, self.host.history[-1])

    @property
    def table(self):
        return self.app.screen.shown

    @property
    def position(self):
        return self.table.position

    @property
    def markup(self):
        return str(self.page.dialog or self.page.screen) + str(self.page.notice)

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.markup)).split())

    def actions(self, buttons_only=False):
        return [
            html.unescape(found[2])
            for found in _CONTROL.finditer(self.markup)
            if " disabled" not in found[0]
            and (not buttons_only or found[1] == "button" or 'role="button"' in found[0])
        ]

    @property
    def main_action(self):
        found = re.search(r'<button class="pill main"[^>]* data-do="([^"]*)"', self.markup)
        return found and found[1]

    def tap(self, *actions):
        for action in actions:
            assert action in self.actions(), f"{action!r} is not on the screen: {self.text}"
            self.app.act(action)
            self.page = self.app.render()
        return self

    def open_link(self, link):
        self.app.open_link(link)
        return self.redrawn()

    def open_file(self, file):
        self.app.open_file(file)
        return self.redrawn()

    def saved_moves(self):
        saves = (text for key, text in self.host.items.items() if key.startswith("game:"))
        return sorted(json.loads(text)["moves"] for text in saves)

    def roll(self, *faces):
        return self.tap(*(f"type {face}" for face in faces))

    def wait(self, most_ticks=100_000):
        """Until the computer has nothing more to do."""
        for _ in range(most_ticks):
            if self.app.pause() is None:
                break
            self.app.tick()
            self.redrawn()
        return self

    def redrawn(self):
        self.page = self.app.render()
        return self

    def type(self, field, text):
        self.app.type(str(field), text)
        self.page = self.app.render()

    def play_at_random(self, seed):
        for _ in self.taps_at_random(seed):
            pass
        return self

    def taps_at_random(self, seed, most_taps=20_000):
        """Mostly presses on, but also taps what is refused, and undoes."""
        chance = random.Random(seed)
        for _ in range(most_taps):
            if self.position.over:
                return
            luck, main = chance.random(), self.main_action
            choices = [
                action
                for action in self.actions(buttons_only=luck > 0.1)
                if action.split()[0] in ("tap", "roll", "type") or (action == "undo" and luck < 0.3)
            ]
            self.tap(main if main in choices and luck > 0.5 else chance.choice(choices))
            yield
        raise AssertionError(f"The game did not end: {self.table.moves[-10:]}")
