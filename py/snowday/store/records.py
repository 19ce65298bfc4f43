"""A full record, to and from JSON."""

import re
from collections.abc import Mapping, Sequence

from snowday.core.errors import BadRecord
from snowday.core.record import FORMAT, LONGEST_NAME, MOST_MOVES, Json, Record
from snowday.core.words import say
from snowday.draw import ink
from snowday.draw.players import CHARACTERS, COLOURS, COMPUTERS
from snowday.store import budget, safe_json
from snowday.store.fields import Fields, without_blanks
from snowday.store.migrations.records import SKILLS_BY_CHARACTER, settled_in, with_owners
from snowday.table.record import (
    MOST_CHANGES,
    FullRecord,
    Leg,
    Option,
    RedoStep,
    Reseating,
    Span,
    digest,
    line_up_of,
)
from snowday.table.seats import BY_NAME, LONGEST_GREETING, NO_UNKNOWN, Seat, Unknown

#: The key under which a record that is sent carries the other results of its party.
WALL = "wall"

_RULES_OWN = ("format", "game", "players", "options", "moves", "app")
_is_an_entry = re.compile(r"(?i)\s*score\s+[0-9]{1,6}\s*").fullmatch


def read(data: object) -> FullRecord:
    """Reads a record without playing its moves. Raises BadRecord if its shape is wrong."""
    record, fields = Record.read(data), Fields(data)
    is_bare, app = "app" not in fields, fields.inner("app")
    # A record written by hand gets an id and dice, the same whenever it is opened.
    given_id = app.maybe("id", str) or app.maybe("id", int)
    token = digest(safe_json.dump(data)) if given_id is None else ""
    is_guest, moves = app.flag("guest"), len(record.moves)
    received = _spans(app.each("received", int), moves)
    is_posted, is_joined = app.flag("posted"), app.flag("joined") or is_guest
    earlier, uncounted = _legs(record.game, app.inners("earlier")), app.each("uncounted", int)
    earlier_moves = sum(len(leg.moves) for leg in earlier)
    if earlier_moves + moves > MOST_MOVES:
        raise BadRecord(say("A record holds at most {most} moves.", most=MOST_MOVES))
    settled = app.maybe("settled", int)
    return FullRecord(
        id=token or str(given_id),
        game=record.game,
        seats=with_owners(read_seats(record.players, app.inners("seats"))),
        options=record.options,
        seed=token if is_bare else app.maybe("seed", str),
        line_up=app.text("line_up") or line_up_of(record.players),
        moves=record.moves,
        earlier=earlier,
        uncounted=tuple(
            (step, points)
            for step, points in zip(uncounted[::2], uncounted[1::2], strict=False)
            if 0 <= step < earlier_moves + len(earlier) + moves and points > 0
        ),
        unreached=tuple(
            later
            for later in map(read_step, app.inners("unreached"))
            if not isinstance(later.step, str) or _is_an_entry(later.step)
        ),
        saved=app.number("saved"),
        played=app.number("played"),
        paused=app.number("paused"),
        styled=app.number("styled"),
        is_posted=is_posted,
        is_repeat=app.flag("repeat"),
        party=party_in(app),
        is_house_rules=app.flag("house_rules"),
        is_late=app.flag("late"),
        zone=zone_in(app, "zone"),
        is_extra=app.flag("extra"),
        is_restart=app.flag("restart"),
        is_joined=is_joined,
        is_guest=is_guest,
        received=received or _spans([0, moves] * is_guest, moves),
        settled=settled_in(earlier, is_posted or is_joined) if settled is None else max(settled, 0),
        unknown=Unknown({key: v for key, v in fields.rest.items() if key not in _RULES_OWN}),
        unknown_in_app=app.rest,
    )


def _legs(game: str, stored: Sequence[Fields]) -> tuple[Leg, ...]:
    def leg(fields: Fields) -> Leg:
        _, names, options, moves = Record.read({**fields.rest, "format": FORMAT, "game": game})
        seats = with_owners(read_seats(names, fields.inners("seats")))
        return Leg(seats, options, moves, fields.maybe("place", int) or 0)

    if len(stored) > MOST_CHANGES:
        raise BadRecord(say("The players of one game can change {most} times.", most=MOST_CHANGES))
    return tuple(map(leg, stored))


def _data_of_leg(leg: Leg) -> Json:
    players, seats = [seat.name for seat in leg.seats], [write_seat(seat) for seat in leg.seats]
    return {**leg._asdict(), "players": players, "seats": seats}


def read_step(fields: Fields) -> RedoStep:
    names = [name[:LONGEST_NAME] for name in fields.each("joins", str)[:1] if name]
    seats = read_seats(names, [fields.inner("as")])
    place, total, seat = (int(fields.number(name)) for name in ("place", "total", "seat"))
    change = Reseating(
        place,
        seats[0] if seats else None,
        None if fields.flag("returns") else total,
        fields.flag("totals_only"),
    )
    return RedoStep(
        fields.text("move") or change, seat, fields.flag("turn"), fields.flag("computer")
    )


def write_step(later: RedoStep) -> Json:
    where = without_blanks(seat=later.seat, turn=later.begins_a_turn, computer=later.by_computer)
    if isinstance(later.step, str):
        return {"move": later.step, **where}
    place, newcomer, total, is_totals_only = later.step
    who = {"joins": [newcomer.name], "as": write_seat(newcomer)} if newcomer else {}
    how = without_blanks(total=total, returns=total is None, totals_only=is_totals_only)
    return {"place": place, **who, **how, **where}


def party_in(app: Fields) -> str:
    return app.matching("party", "[0-9A-Za-z]{1,24}")


def zone_in(fields: Fields, name: str) -> int | None:
    minutes = fields.maybe(name, int)
    return minutes if minutes is not None and abs(minutes) < 24 * 60 else None


def write(record: FullRecord) -> str:
    return safe_json.dump(_data_of(record))


def write_rules(game: str, options: Mapping[str, Option]) -> str:
    """Writes house rules as a game that nobody has begun."""
    start = {"format": FORMAT, "game": game, "players": ["?"], "options": options}
    return safe_json.dump({**start, "app": {"house_rules": True}})


def write_for_sending(record: FullRecord, wall: Sequence[FullRecord] = ()) -> str:
    """Writes a record to send, with the rest of its party's `wall` if that is to go too.

    Keys that others wrote stay behind if the receiver would refuse the record for them.
    """
    text = safe_json.dump(_to_send(record, wall))
    if _would_open(text, [record, *wall]):
        return text
    return safe_json.dump(_to_send(_known_part(record), [*map(_known_part, wall)]))


def _would_open(text: str, games: Sequence[FullRecord]) -> bool:
    receivers = budget.Budget()
    try:
        safe_json.parse(text)
        for game in games:
            receivers.spend(game, len(write(game)))
    except BadRecord:
        return False
    return len(text) <= budget.MOST_CHARACTERS


def _to_send(record: FullRecord, wall: Sequence[FullRecord]) -> Json:
    """Gives a record's data without what is true of this device alone, as short as it can be."""
    # With several seats, a missing line-up would mean that the first release placed the colours.
    is_as_begun = record.line_up == line_up_of([record.seats[0].name]) and not record.earlier
    data = _data_of(record.as_sent()._replace(line_up="" if is_as_begun else record.line_up))
    for key in ("settled", WALL) if record.party else ("settled",):
        data["app"].pop(key, None)
    data["app"] |= without_blanks(**{WALL: [_to_send(other, ()) for other in wall]})
    return data


def _known_part(record: FullRecord) -> FullRecord:
    record = record.with_each_seat(lambda seat: seat._replace(unknown=NO_UNKNOWN))
    return record._replace(unknown=NO_UNKNOWN, unknown_in_app=NO_UNKNOWN)


def _data_of(record: FullRecord) -> Json:
    is_shared = record.earlier and (record.is_posted or record.is_joined)
    app = {
        **record.unknown_in_app,
        "id": record.id,
        **without_blanks(line_up=record.line_up),
        "seats": [write_seat(seat) for seat in record.seats],
        **({} if record.seed is None else {"seed": record.seed}),
        **({} if record.zone is None else {"zone": record.zone}),
        **({"settled": record.settled} if record.settled or is_shared else {}),
        **without_blanks(
            earlier=[_data_of_leg(leg) for leg in record.earlier],
            uncounted=[number for entry in record.uncounted for number in entry],
            unreached=[write_step(later) for later in record.unreached],
            saved=record.saved,
            played=record.played,
            paused=record.paused,
            styled=record.styled,
            posted=record.is_posted,
            repeat=record.is_repeat,
            party=record.party,
            house_rules=record.is_house_rules,
            late=record.is_late,
            extra=record.is_extra,
            restart=record.is_restart,
            joined=record.is_joined,
            guest=record.is_guest,
            received=[number for span in record.received for number in span],
        ),
    }
    return {
        "format": FORMAT,
        "game": record.game,
        "players": [seat.name for seat in record.seats],
        "options": record.options,
        **record.unknown,
        "app": app,
        "moves": record.moves,
    }


def read_seats(names: Sequence[str], stored: Sequence[Fields]) -> tuple[Seat, ...]:
    """Reads one seat a name. One whose look is missing or unknown gets its place's usual one."""

    def seat(place: int, name: str) -> Seat:
        fields = stored[place] if place < len(stored) else Fields(None)
        character, colour = fields.text("character"), fields.text("colour")
        is_known = character in CHARACTERS or character in SKILLS_BY_CHARACTER
        return Seat(
            name,
            character if is_known else CHARACTERS[place % len(CHARACTERS)],
            colour if colour in COLOURS else COLOURS[place % len(COLOURS)],
            person=fields.text("person"),
            own_computer=_skill(fields.text("own_computer")),
            computer=_skill(fields.text("computer")),
            swaps=tuple(sorted(fields.each("swaps", int))),
            hinted=fields.flag("hinted"),
            has_helper=fields.flag("has_helper"),
            had_helper=fields.flag("had_helper"),
            colourway=fields.text("colourway"),
            greeting=fields.text("greeting")[:LONGEST_GREETING],
            ink=_ink_in(fields),
            redrawn=int(fields.number("redrawn")),
            renamed=fields.number("renamed"),
            renamed_elsewhere=fields.flag("renamed_elsewhere"),
            unknown=fields.rest,
        )

    return tuple(seat(place, name) for place, name in enumerate(names))


def write_seat(seat: Seat) -> Json:
    known = seat._asdict() | {"ink": [ink.numbers_of(stroke) for stroke in seat.ink]}
    del known["name"], known["unknown"]
    if seat.person.startswith(BY_NAME):
        del known["person"]
    return seat.unknown | without_blanks(**known)


def _ink_in(seat: Fields) -> ink.Ink:
    """Reads a seat's strokes. Anything else under that key is not ours, and is never drawn."""
    stored = seat.rest.get("ink")
    found = [ink.stroke_from(numbers) for numbers in stored] if isinstance(stored, list) else []
    strokes = tuple([stroke for stroke in found if stroke])
    if not strokes or len(strokes) < len(found):
        return ()
    if ink.size(strokes) > ink.MOST_POINTS:
        raise BadRecord(say("A drawing may have {most} points at most.", most=ink.MOST_POINTS))
    seat.maybe("ink", list)  # so that it is not kept among the unknown keys too
    return strokes


def _skill(text: str) -> str:
    return text if text in COMPUTERS else ""


def _spans(numbers: Sequence[int], moves: int) -> tuple[Span, ...]:
    pairs = zip(numbers[::2], numbers[1::2], strict=False)
    return tuple((start, min(end, moves)) for start, end in pairs if 0 <= start < min(end, moves))
