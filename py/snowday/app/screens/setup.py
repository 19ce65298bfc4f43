"""Set-up: who plays, with which dice, and under which options."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from snowday.app.context import Context
from snowday.app.dialogs.dialog import dialog
from snowday.app.places import Place
from snowday.app.screens.home import resume_button
from snowday.app.screens.menu import who_plays
from snowday.app.screens.options import OptionsForm, question
from snowday.app.screens.screen import Screen, title_bar, tool
from snowday.app.table import Table, fresh_token
from snowday.core.notation import write
from snowday.core.record import LONGEST_NAME
from snowday.draw.controls import button, icon, main_button, switch
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import CHARACTERS, COLOURS, COMPUTERS, Player, face_of, portrait
from snowday.games import GAMES

_ADD = (
    button("pill", "add", icon("plus"), "Add a player"),
    button("pill", "add gentle", icon("plus"), "Computer", aria_label="Add a computer player"),
)


class Setup(Screen):
    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context)
        game, seed = GAMES[place.game], place.seed
        self.title = f"{game.title} · Snowday"
        self._game, self._seed = game, seed
        self._preferences = context.preferences
        self.catch_up()
        self._options = OptionsForm(game, self._preferences)

    @property
    def _roster(self) -> list[Player]:
        return self._preferences.roster

    def act(self, words: Sequence[str]) -> Place | None:
        preferences = self._preferences
        match words:
            case ["add", *skill] if preferences.playing < self._game.most_players:
                self._seat_with(preferences.playing, "".join(skill))
                preferences.playing += 1
            case ["seat", seat, *skill]:
                self._seat_with(int(seat), "".join(skill))
            case ["remove", seat] if preferences.playing > 1:
                preferences.playing -= 1
                self._roster.insert(preferences.playing, self._roster.pop(int(seat)))
            case ["dress", seat]:
                self.dialog = partial(self._wardrobe, int(seat))
            case ["wear", seat, "character" | "colour" as part, value]:
                self._wear(int(seat), part, value)
            case ["dice", kind]:
                preferences.set("real_dice", kind == "real")
            case ["rules"]:
                self.dialog = self._rules
            case ["start"]:
                return self._start()
            case _:
                playing = preferences.playing
                self._options.act(words)
                if preferences.playing > playing:
                    self.context.tell(
                        f"That needs two players, so {preferences.players(2)[1].name} has joined."
                    )
        preferences.store()
        return None

    def catch_up(self) -> bool:
        self._preferences.playing = min(self._preferences.playing, self._game.most_players)
        return False

    def type(self, field: str, text: str) -> None:
        if field.isdigit():
            self._roster[int(field)] = replace(self._roster[int(field)], name=text)
        else:
            self._options.type(field, text)
        self._preferences.store()

    def sprites(self) -> Markup:
        return self._game.view.sprites()

    def render(self) -> Markup:
        playing, real = self._preferences.playing, self._preferences.is_on("real_dice")
        saves, game = self.context.saves, self._game
        dice = (
            switch("dice app", not real, "Dice on the screen", h("small", "Tap to roll")),
            switch("dice real", real, "We have real dice", h("small", "Tap in what you roll")),
        )
        save = saves.unfinished(game.id)
        return h(
            "main.setup",
            title_bar(game.title, tool("rules", "rules", "Rules")),
            h(
                "div.forms",
                h(
                    "section.card",
                    h("h2", "Who is playing?"),
                    h("p.hint", "Tap a picture to pick your character and colour."),
                    h("ul.roster", map(self._seat, range(playing))),
                    playing < game.most_players and h("div.buttons", _ADD, data_key="add"),
                ),
                h(
                    "section.card",
                    question("Dice", dice),
                    self._options.render(),
                ),
                save
                and h(
                    "section.card.unfinished",
                    h("h2", "Or carry on with"),
                    resume_button(saves, save, game.id),
                ),
            ),
            h("footer.buttons", main_button("start", "Start")),
            data_key="setup",
            data_game=game.id,
        )

    def _table(self) -> Table:
        preferences = self._preferences
        seed = None if preferences.is_on("real_dice") else self._seed or fresh_token()
        players = preferences.players(preferences.playing)
        short = [replace(player, name=player.name[:LONGEST_NAME]) for player in players]
        return Table.new(self._game.id, short, self._options.chosen(), seed)

    def _mistakes(self) -> Iterator[str]:
        for seat, player in enumerate(self._preferences.players(self._preferences.playing), 1):
            if (length := len(player.name)) > LONGEST_NAME:
                yield f"Player {seat}’s name has {length} characters; {LONGEST_NAME} is the most."
        yield from self._options.mistakes()

    def _start(self) -> Place | None:
        self.context.notice = None
        for mistake in self._mistakes():
            self.context.warn(mistake)
            return None
        table = self.context.with_chosen_seed(self._table()) if self._seed else self._table()
        self.context.save(table)
        return Place("table", self._game.id, self._seed if table.seed else "", table.key)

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

    def _wardrobe(self, seat: int) -> Markup:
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

    def _rules(self) -> Markup:
        return dialog("How to play", self._game.view.how_to_play(self._table().position))
