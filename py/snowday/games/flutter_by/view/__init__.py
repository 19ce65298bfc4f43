"""Flutter By on screen: picks the scene for a position, and routes taps to it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from snowday.core.errors import require
from snowday.core.jobs import Job
from snowday.core.words import say
from snowday.draw.markup import Child, Markup, join
from snowday.games.flutter_by import taps
from snowday.games.flutter_by.art import board, colouring, signs, wings
from snowday.games.flutter_by.rules.cards import CARDS
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.losing import is_fatal
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import MARK, WILT, Use
from snowday.games.flutter_by.taps import BuildingTap, FlutterTap, TapBack, TapLook, TapOut
from snowday.games.flutter_by.view import admiring, building, playing
from snowday.games.flutter_by.view.admiring import Looking
from snowday.games.flutter_by.view.building import Building, turn_so_far
from snowday.games.flutter_by.view.words import turn_in_words
from snowday.games.view import Moment, Preview, Reply, Scene, Sound, View

Choice = Building | Looking


class FlutterByView(View[FlutterBy, Choice, FlutterTap]):
    taps = taps.tap
    choices = Building, Looking

    def restored(self, choice: Choice) -> Choice:
        if isinstance(choice, Looking):
            return choice
        return replace(choice, uses=tuple(map(Use._make, choice.uses)))

    def scene(self, moment: Moment[FlutterBy], choice: Choice | None) -> Scene:
        position = moment.position
        if position.over:
            return admiring.end_scene(moment, choice if isinstance(choice, Looking) else None)
        if isinstance(choice, Looking):
            return admiring.looking_scene(moment, choice)
        if position.awaits:
            return playing.roll_scene(moment, choice or Building())
        if position.is_stuck:
            return playing.stuck_scene(moment, choice or Building())
        return playing.turn_scene(moment, choice or Building(), self.has_helper)

    def tap(self, position: FlutterBy, choice: Choice | None, tap: FlutterTap) -> Reply[Choice]:
        match tap:
            case TapLook(seat) if seat != position.seat:
                return Reply(Looking(seat, _turn_in(choice)))
            case TapLook() | TapBack():
                return Reply(_turn_in(choice))
            case TapOut():
                return Reply(moves=["out"])
            case _ if position.over or isinstance(choice, Looking):
                return Reply(choice)
            case _:
                return _build(position, _turn_in(choice), tap, self.has_helper)

    def preview(self, position: FlutterBy, moves: Sequence[str]) -> Preview[Choice]:
        situation, (_, *written) = position.situation, moves[0].lower().split()
        uses = situation.read(written)
        chosen = tuple(use for use in uses if use.fate != WILT or situation.passing)
        return Preview(Building(chosen), turn_in_words(situation, uses))

    def illustration(self, position: FlutterBy, moves: Sequence[str]) -> Child:
        situation = position.situation
        uses = situation.read(moves[0].lower().split()[1:])
        order = [use.square for use in uses if use.fate == MARK]
        after = situation.judge(uses) if uses else situation.butterfly
        return board.after_a_turn(after, situation.sides, order)

    def undo_step(self, choice: Choice | None) -> Choice | None:
        uses = _turn_in(choice).uses
        return Building(uses) if uses else None

    def sound(self, before: FlutterBy, after: FlutterBy) -> Sound | None:
        if before.awaits or not after.played:
            return Sound.MISS if after.dice and after.is_stuck else None
        if after.finishers != before.finishers:
            return Sound.CHIME
        return Sound.SCORE if any(use.fate == MARK for use in after.played.uses) else Sound.MISS

    def thumbnail_of(self, position: FlutterBy, seat: int) -> Markup:
        return colouring.thumbnail(position.butterflies[seat])

    def warm_up(self, position: FlutterBy) -> Job[None]:
        if not (position.over or position.awaits):
            yield from building.search_die_by_die(position.situation)

    def sprites(self, options: Mapping[str, object]) -> Markup:
        return _sprites(tuple(name for name in CARDS if options.get("card", name) == name))


@lru_cache(maxsize=2)
def _sprites(cards: tuple[str, ...]) -> Markup:
    return join([wings.definitions(CARDS[name]) for name in cards], signs.ICONS)


def _turn_in(choice: Choice | None) -> Building:
    return (
        replace(choice.turn, square=None) if isinstance(choice, Looking) else choice or Building()
    )


def _build(
    position: FlutterBy, turn: Building, tap: BuildingTap, has_helper: bool
) -> Reply[Choice]:
    if isinstance(tap, taps.TapSquare) and (position.awaits or position.is_stuck):
        return Reply(Building(square=tap.square))
    require(not position.awaits, say("Roll the dice first."))
    require(not position.is_stuck, say("Not even a petal can help now."))
    situation = position.situation
    so_far = turn_so_far(situation, turn.uses, has_helper)
    if not (isinstance(tap, taps.TapConfirm) and so_far.is_whole):
        return Reply(building.answer(so_far, replace(turn, is_queried=False), tap))
    move = situation.write(so_far.draft.uses)
    if not turn.is_queried and is_fatal(position, move):
        return Reply(Building(turn.uses, is_queried=True))
    return Reply(_finished_butterfly(position, so_far.draft, move), [move])


def _finished_butterfly(position: FlutterBy, draft: Draft, move: str) -> Looking | None:
    """Gives the choice that shows a butterfly which the move finishes, wherever it then is."""
    if not draft.butterfly.is_finished:
        return None
    return Looking(position.play(move).butterflies.index(draft.butterfly), Building())


VIEW = FlutterByView()
