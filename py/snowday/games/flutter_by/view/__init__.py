"""Flutter By on screen: picks the scene for a position, and routes taps to it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from snowday.core.dice import seeded
from snowday.core.errors import require
from snowday.draw.controls import plural
from snowday.draw.markup import Markup
from snowday.games.flutter_by.art import board, garden
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import WILT
from snowday.games.flutter_by.view import admiring, building, playing
from snowday.games.flutter_by.view.admiring import Looking
from snowday.games.flutter_by.view.building import Building, turn_so_far
from snowday.games.flutter_by.view.how_to_play import SETTINGS, how_to_play
from snowday.games.flutter_by.view.words import turn_in_words
from snowday.games.view import Moment, Preview, Reply, Result, Scene, Setting, View

Choice = Building | Looking


class FlutterByView(View[FlutterBy, Choice]):
    keepsake = "butterfly"
    colourways: ClassVar[Mapping[str, str]] = {n: way.title for n, way in garden.COLOURWAYS.items()}

    def scene(self, moment: Moment[FlutterBy], choice: Choice | None) -> Scene:
        position = moment.position
        if position.over:
            return admiring.end_scene(moment, choice if isinstance(choice, Looking) else None)
        if isinstance(choice, Looking):
            return admiring.looking_scene(moment, choice)
        if position.awaits:
            return playing.roll_scene(moment, choice or Building())
        if _is_stuck(position):
            return playing.stuck_scene(moment, choice or Building())
        return playing.turn_scene(moment, choice or Building())

    def tap(
        self, position: FlutterBy, choice: Choice | None, words: Sequence[str]
    ) -> Reply[Choice]:
        turn = _turn_in(choice)
        match words:
            case ["look", seat] if int(seat) != position.seat:
                return Reply(Looking(int(seat), turn))
            case ["look" | "back", *_]:
                return Reply(turn)
            case _ if position.over or isinstance(choice, Looking):
                return Reply(choice)
            case ["square", square] if position.awaits or _is_stuck(position):
                return Reply(Building(square=int(square)))
            case ["out"]:
                return Reply(moves=["out"])
        require(not position.awaits, "Roll the dice first.")
        require(not _is_stuck(position), "No petal can save this turn.")
        so_far = turn_so_far(position.situation, turn.uses)
        if words[0] != "confirm" or not so_far.is_whole:
            return Reply(building.answer(position.situation, turn, words))
        move = position.situation.write(so_far.draft.uses)
        return Reply(_finished_butterfly(position, so_far.draft, move), [move])

    def preview(self, position: FlutterBy, moves: Sequence[str]) -> Preview[Choice]:
        situation, (_, *written) = position.situation, moves[0].lower().split()
        uses = situation.read(written)
        chosen = tuple(use for use in uses if use.fate != WILT or situation.passing)
        return Preview(Building(chosen), turn_in_words(situation, uses))

    def result(self, history: Sequence[FlutterBy], seat: int) -> Result:
        end = history[-1]
        left, petals = end.butterflies[seat].empty.bit_count(), end.flowers[seat].crossed
        contest = f"{end.card.name}, level {end.level.number}"
        if left:
            return Result(
                -100 - left, f"{end.scores[seat]} of {len(end.card.spots)} squares", contest
            )
        return Result(-petals, f"a full butterfly with {plural(petals, 'petal')}", contest)

    def is_a_step(self, before: Choice | None, after: Choice | None) -> bool:
        return _turn_in(before).uses != _turn_in(after).uses

    def how_to_play(self, position: FlutterBy) -> Markup:
        return how_to_play(position)

    def cover(self) -> Markup:
        return garden.cover()

    def settings(self, players: int) -> Sequence[Setting]:
        return SETTINGS

    def deal(self, players: int, seed: str) -> dict[str, object]:
        """A link with a seed relies on this exact shuffle."""
        wilds = list(range(1, 7))
        draws = (seeded(f"{seed}:flowers", seat, 1, 6 - seat)[0] for seat in range(players))
        return {"flowers": [wilds.pop(draw - 1) for draw in draws]}

    def sprites(self) -> Markup:
        return board.definitions()

    def glance(self, position: FlutterBy, seat: int) -> Markup:
        return board.thumbnail(position.butterflies[seat])

    def keepsakes(self, position: FlutterBy) -> tuple[int, ...]:
        return tuple(position.finished)

    def picture(self, position: FlutterBy, seat: int, colourway: str, title: str) -> Markup:
        return garden.picture(position.butterflies[seat], colourway, title)


def _turn_in(choice: Choice | None) -> Building:
    return (
        replace(choice.turn, square=None) if isinstance(choice, Looking) else choice or Building()
    )


def _is_stuck(position: FlutterBy) -> bool:
    return not Draft.start(position.situation).completes()


def _finished_butterfly(position: FlutterBy, draft: Draft, move: str) -> Looking | None:
    """To be admired, wherever it is after the move."""
    if not draft.butterfly.is_finished:
        return None
    return Looking(position.play(move).butterflies.index(draft.butterfly), Building())


VIEW = FlutterByView()
