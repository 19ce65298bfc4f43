"""What surrounds every game's scene: whose turn it is, the prompt, the dice and the buttons."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from snowday.app.parts import tools
from snowday.app.parts.bars import table_key
from snowday.app.parts.standings import standings
from snowday.core.position import Position
from snowday.core.words import say
from snowday.draw.actions import withdrawn
from snowday.draw.controls import button, icon, roll_button
from snowday.draw.dice import die
from snowday.draw.markup import Child, Markup, classes, h, join, steady
from snowday.draw.players import Player, face_of, helper_badge, name_of
from snowday.draw.svg import svg
from snowday.draw.words import rich
from snowday.games.view import Lesson, Moment, Scene
from snowday.table.changes import Ready, Roll, TypeDie, control
from snowday.table.table import Table

# Translators: a verb, on the big button.
_ROLL = roll_button(control(Roll()), say("Roll"))


class News(NamedTuple):
    """What the last action did. It is shown until the next, and a reload forgets it."""

    taps: int = 0  # so that the same refusal twice is seen twice
    played: int = 0  # moves
    has_rolled: bool = False
    refusal: str = ""


class State(NamedTuple):
    tools: tuple[Markup, Markup]  # before the name, and after it
    show_scores: bool
    ribbon: Child = None
    news: News = News()
    hands_over: bool = False
    is_for_show: bool = False  # the sheet and the dice take no taps
    speaker: Child = None
    beside_the_prompt: Child = None
    lesson: Lesson | None = None
    is_untouched: bool = False


def render(table: Table, position: Position, scene: Scene, state: State) -> Markup:
    players = table.players
    is_shared, player = len(players) > 1, None if scene.seat is None else players[scene.seat]
    hands_over = state.hands_over and not position.over and not state.is_for_show
    has_ended = table.has_ended and not (state.is_for_show or scene.delays_ending)
    stage = join(
        scene.stage,
        scene.corners,
        state.is_untouched and _goal(table),
        hands_over and player and scene.hand_over != "own" and _hand_over(player, scene, table),
    )
    seats = (
        is_shared
        and not scene.lists_players
        and standings(table, position, state.show_scores, scene.seat)
    )
    return h(
        "main.table",
        _bar(table.game.title, player, scene.status, state.tools, position.over),
        h(
            "aside.side",
            seats and steady(h("div.card.seats", seats, data_key="seats")),
            scene.aside,
        ),
        h(
            "section.stage",
            withdrawn(stage) if state.is_for_show else stage,
            inert=state.is_for_show,
        ),
        state.ribbon and h("p.ribbon", state.ribbon, data_key="ribbon"),
        _dock(scene, state, has_ended),
        state.lesson and _pointer(state.lesson),
        has_ended and bool(position.winners) and _confetti(),
        cls=classes(
            ended=has_ended,
            tumbling=state.news.has_rolled,
            ribboned=state.ribbon,
            shared=is_shared,
            crowded=len(players) > 4,
        ),
        data_key=table_key(table.record.id),
        data_game=table.game.id,
    )


def exhibit(
    table: Table, index: int, moves: Sequence[str], status: str, buttons: Child, state: State
) -> Markup:
    """Draws the table after `index` moves, for show only, with `moves` about to be played."""
    position, view, choice = table.history[index], table.game.view, None
    moment = moment_at(table, index, state.show_scores)
    prompt: Child = say("This is as far as the game has got.")
    if moves:
        who = name_of(table.players[position.seat or 0])
        prompt = rich("{name} is about to roll.", name=who)
        if not position.awaits:
            choice, words = view.preview(position, moves)
            prompt = rich("{name}: {move}", name=who, move=words)
    scene = view.scene(moment, choice)
    if position.over:
        prompt = say("To keep a picture, tap Table.") if table.pictures else scene.prompt
    scene = scene._replace(status=status, prompt=prompt, buttons=buttons)
    return render(table, position, scene, state._replace(is_for_show=True))


def moment_at(table: Table, index: int, show_scores: bool) -> Moment[Position]:
    history = table.history[: index + 1]
    return table.moment(show_scores)._replace(
        position=history[-1], rolls=index, typed=None, history=history, takes_taps=False
    )


def rolling(table: Table) -> Child:
    """Draws the Roll button, or the keys for real dice, if a roll is due."""
    if not (awaited := table.position.awaits):
        return None
    return (
        _keys(awaited[1], len(table.hand.typed) + 1 == awaited[0]) if table.has_real_dice else _ROLL
    )


@lru_cache(maxsize=16)
def _bar(
    title: str, player: Player | None, status: str, tools: tuple[Markup, Markup], is_over: bool
) -> Markup:
    who = h("span", player and h("b", name_of(player)), h("small" if player else "b", status))
    bar = h(
        "header.bar",
        h("h1.unseen", title),
        tools[0],
        h(
            "div.who",
            face_of(player) if player else None,
            who,
            is_over and player and player.had_helper and helper_badge(),
            data_tint=player.colour if player else None,
        ),
        tools[1],
        data_key="bar",
    )
    return steady(bar)


def _dock(scene: Scene, state: State, has_ended: bool) -> Markup:
    news, tray = state.news, withdrawn(join(scene.tray)) if state.is_for_show else scene.tray
    refusal = news.refusal and h("span.refusal", news.refusal, data_key=f"no-{news.taps}")
    words = refusal or h("span", scene.prompt, cls=state.lesson and "lesson")
    # At the end the focus rests on the prompt, so that a key pressed once too often does nothing.
    prompt = h("p.prompt", words, tabindex=has_ended and -1)
    return h(
        "section.dock",
        h("div.talk", state.speaker, prompt, state.lesson and tools.SKIP, state.beside_the_prompt),
        scene.tray is not None and h("div.tray", tray, data_key="tray", inert=state.is_for_show),
        h("div.buttons", scene.buttons, data_key="next-steps" if has_ended else "buttons"),
    )


def _pointer(lesson: Lesson) -> Markup:
    """Draws a lesson's hand, which the page then puts on its control."""
    hand = svg("0 0 24 24", h("use", href="#icon-hand"))
    return h("i.pointer", hand, data_at=str(lesson.at or ""), data_key="pointer")


@cache
def _keys(sides: int, is_last_die: bool) -> Markup:
    keys = [
        button(
            "die-button",
            control(TypeDie(face)),
            die(face, sides=sides),
            aria_label=say("I rolled a {face}", face=face),
            data_once=is_last_die,
        )
        for face in range(1, sides + 1)
    ]
    return h("div.pool", keys, data_key="keys", data_count=sides)


def _goal(table: Table) -> Markup:
    """Draws the game's aim. Only an embed shows it, but a game's first screen is built for all."""
    game = table.game
    picture = h("img", src=f"covers/{game.id}.svg", alt="", width=500, height=300, loading="lazy")
    line = game.guide.goal(table.position) or game.pitch
    return h("div.goal", picture, h("h2", game.title), h("p", line), data_key="goal")


def _hand_over(player: Player, scene: Scene, table: Table) -> Markup:
    brisk = scene.hand_over == "brisk"
    return h(
        "div.hand-over",
        h(
            "div",
            not brisk and h("span.unseen", say("Go on."), " "),
            scene.recap is not None and h("div.recap", scene.recap),
            face_of(player),
            h("p", rich("{name}’s turn", name=name_of(player))),
            not brisk and h("small", h("i", icon("hand"), data_aim=True), say("Tap to go on")),
        ),
        cls=classes(brisk=brisk),
        data_do=None if brisk else control(Ready()),
        role=not brisk and "button",
        tabindex=None if brisk else 0,
        data_key=f"hand-over-{len(table.moves)}",
        data_tint=player.colour,
    )


@cache
def _confetti() -> Markup:
    bits = join(h("i", style=f"--x:{n * 37 % 100};--n:{n * 7 % 12}") for n in range(28))
    return h("div.confetti", bits, aria_hidden=True, data_key="confetti")
