"""The part of set-up where the seats are filled, and players pick their looks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from snowday.app.dialogs.dialog import dialog
from snowday.app.dialogs.seating import who_plays
from snowday.app.preferences import Preferences
from snowday.core.notation import write
from snowday.core.record import LONGEST_NAME
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import CHARACTERS, COLOURS, COMPUTERS, Player, face_of, portrait

_ADD = (
    button("pill", "add", icon("plus"), "Add a player"),
    button("pill", "add gentle", icon("plus"), "Computer", aria_label="Add a computer player"),
)


class RosterForm:
    def __init__(self, preferences: Preferences, most_players: int) -> None:
        self._preferences, self._most_players = preferences, most_players

    @property
    def _roster(self) -> list[Player]:
        return self._preferences.roster

    def act(self, words: Sequence[str]) -> None:
        preferences = self._preferences
        match words:
            case ["add", *skill] if preferences.playing < self._most_players:
                self._seat_with(preferences.playing, "".join(skill))
                preferences.playing += 1
            case ["seat", seat, *skill]:
                self._seat_with(int(seat), "".join(skill))
            case ["remove", seat] if preferences.playing > 1:
                preferences.playing -= 1
                self._roster.insert(preferences.playing, self._roster.pop(int(seat)))
            case ["wear", seat, "character" | "colour" as part, value]:
                self._wear(int(seat), part, value)

    def rename(self, seat: int, name: str) -> None:
        self._roster[seat] = replace(self._roster[seat], name=name)

    def mistakes(self) -> Iterator[str]:
        for seat, player in enumerate(self._preferences.players(self._preferences.playing), 1):
            if (length := len(player.name)) > LONGEST_NAME:
                yield f"Player {seat}’s name has {length} characters; {LONGEST_NAME} is the most."

    def render(self) -> Markup:
        playing = self._preferences.playing
        return h(
            "section.card",
            h("h2", "Who is playing?"),
            h("p.hint", "Tap a picture to pick your character and colour."),
            h("ul.roster", map(self._seat, range(playing))),
            playing < self._most_players and h("div.buttons", _ADD, data_key="add"),
        )

    def _seat_with(self, seat: int, computer: str) -> None:
        self._roster[seat] = replace(self._roster[seat], computer=computer)

    def _wear(self, seat: int, part: str, value: str) -> None:
        """Whoever had it gets the old one in exchange, so that no two look alike."""
        old = getattr(self._roster[seat], part)
        for other, player in enumerate(self._roster):
            if getattr(player, part) == value:
                self._roster[other] = replace(player, **{part: old})
        self._roster[seat] = replace(self._roster[seat], **{part: value})

    def _seat(self, seat: int) -> Markup:
        player, who = self._roster[seat], f"player {seat + 1}"
        if player.computer:
            return self._computer_seat(seat)
        look = f"Change the look of {who}: {player.colour} {player.character}"
        return h(
            "li",
            button("dress", write("dress", seat), face_of(player), icon("pencil"), aria_label=look),
            h(
                "input",
                type="text",
                value=player.name,
                placeholder=player.character.capitalize(),
                aria_label=f"Name of {who} (optional)",
                autocomplete="off",
                spellcheck="false",
                dir="auto",
                data_field=seat,
            ),
            self._remover(seat),
        )

    def _computer_seat(self, seat: int) -> Markup:
        player = self._preferences.players(seat + 1)[seat]
        skills = [
            switch(f"seat {seat} {skill}", skill == player.computer, name, h("small", about))
            for skill, (name, _, about) in COMPUTERS.items()
        ]
        look = f"Change player {seat + 1}: {player.name}"
        return h(
            "li.computer",
            button("dress", write("dress", seat), face_of(player), icon("pencil"), aria_label=look),
            h("div.choices", skills, role="group", aria_label=f"Computer player {seat + 1}"),
            self._remover(seat),
            data_key=f"computer-{seat}",
        )

    def _remover(self, seat: int) -> Child:
        remove = button(
            "bare", write("remove", seat), icon("close"), aria_label=f"Remove player {seat + 1}"
        )
        return self._preferences.playing > 1 and remove

    def wardrobe(self, seat: int) -> Markup:
        player = self._roster[seat]

        def offer(part: str, value: str, picture: Markup) -> Markup:
            worn = value == getattr(player, part)
            return switch(write("wear", seat, part, value), worn, picture, value.capitalize())

        characters = [offer("character", c, portrait(c, player.colour)) for c in CHARACTERS]
        colours = [offer("colour", c, h("span.swatch", data_tint=c)) for c in COLOURS]
        return dialog(
            "Pick your look",
            who_plays(seat, player.computer),
            not player.computer
            and h("div.wardrobe", characters, role="group", aria_label="Character"),
            h("div.wardrobe", colours, role="group", aria_label="Colour"),
            buttons=button("pill.main", "close", "Done"),
        )
