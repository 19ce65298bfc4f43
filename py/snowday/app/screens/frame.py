"""What surrounds every game's scene: whose turn it is, the prompt, the dice and the buttons."""

from functools import cache, lru_cache
from typing import NamedTuple

from snowday.app.screens.standings import standings
from snowday.app.table import Table
from snowday.core.notation import write
from snowday.core.position import Position
from snowday.draw.controls import button, icon, main_button
from snowday.draw.dice import die
from snowday.draw.markup import Child, Markup, classes, h, join, steady
from snowday.draw.players import Player, face_of, name_of
from snowday.games.view import Moment, Scene


class State(NamedTuple):
    tools: tuple[Markup, Markup]  # before the name, and after it
    show_scores: bool
    refusal: str = ""
    taps: int = 0
    typed: int = 0
    just_rolled: bool = False
    just_handed_over: bool = False
    is_for_show: bool = False  # the sheet and the dice take no taps


def render(table: Table, moment: Moment[Position], scene: Scene, state: State) -> Markup:
    position, is_shared = moment.position, len(table.players) > 1
    player = None if scene.seat is None else table.players[scene.seat]
    hands_over = (
        is_shared and state.just_handed_over and not position.over and scene.hand_over != "own"
    )
    return h(
        "main.table",
        _bar(table.game.title, player, scene.status, state.tools),
        h(
            "aside.side",
            is_shared
            and not scene.lists_players
            and steady(
                h(
                    "div.card.seats",
                    standings(table, position, state.show_scores, scene.seat),
                    data_key="seats",
                )
            ),
            scene.aside,
        ),
        h(
            "section.stage",
            scene.stage,
            hands_over and player is not None and _hand_over(player, scene, state.taps),
            inert=state.is_for_show,
        ),
        _dock(table, scene, state),
        bool(position.winners) and not state.is_for_show and _confetti(),
        cls=classes(tumbling=state.just_rolled, shared=is_shared, crowded=len(table.players) > 4),
        data_key=f"table-{table.key}",
        data_game=table.game.id,
    )


@lru_cache(maxsize=16)
def _bar(title: str, player: Player | None, status: str, tools: tuple[Markup, Markup]) -> Markup:
    who = h("span.text", h("b", name_of(player) if player else title), h("small", status))
    bar = h(
        "header.bar",
        h("h1.unseen", title),
        tools[0],
        h(
            "div.who",
            face_of(player) if player else None,
            who,
            data_tint=player.colour if player else None,
        ),
        tools[1],
        data_key="bar",
    )
    return steady(bar)


def _dock(table: Table, scene: Scene, state: State) -> Markup:
    buttons = scene.buttons
    if buttons is None and (awaited := table.position.awaits):
        is_last_die = state.typed + 1 == awaited[0]
        buttons = _keys(awaited[1], is_last_die) if table.seed is None else _roll_button(table)
    # A new key restarts the animation, so that the same refusal twice is seen twice.
    refusal = state.refusal and h("span.refusal", state.refusal, data_key=f"no-{state.taps}")
    return h(
        "section.dock",
        h("p.prompt", refusal or h("span", scene.prompt)),
        scene.tray is not None
        and h("div.tray", scene.tray, data_key="tray", inert=state.is_for_show),
        h("div.buttons", buttons, data_key="buttons"),
    )


def _roll_button(table: Table) -> Child:
    is_open_to_more = not table.moves and len(table.players) == 1
    invite = is_open_to_more and button("pill", "invite", icon("players"), "Add players")
    return invite, main_button("roll", icon("dice"), "Roll")


@cache
def _keys(sides: int, is_last_die: bool) -> Markup:
    keys = [
        button(
            "die-button",
            write("type", face),
            die(face, sides=sides),
            aria_label=f"I rolled a {face}",
            data_once=is_last_die,
        )
        for face in range(1, sides + 1)
    ]
    return h("div.pool", keys, data_key="keys", data_count=sides)


def _hand_over(player: Player, scene: Scene, taps: int) -> Markup:
    brisk = scene.hand_over == "brisk"
    return h(
        "div.hand-over",
        h(
            "div",
            not brisk and h("span.unseen", "Go on: "),
            scene.recap is not None and h("div.recap", scene.recap),
            face_of(player),
            h("p", name_of(player), "’s turn"),
            not brisk and h("small", "Tap to go on"),
        ),
        cls=classes(brisk=brisk),
        data_do=None if brisk else "ready",
        role=not brisk and "button",
        tabindex=None if brisk else 0,
        data_key=f"hand-over-{taps}",
        data_tint=player.colour,
    )


@cache
def _confetti() -> Markup:
    bits = join(h("i", style=f"--x:{n * 37 % 100};--n:{n * 7 % 12}") for n in range(28))
    return h("div.confetti", bits, aria_hidden=True, data_key="confetti")
