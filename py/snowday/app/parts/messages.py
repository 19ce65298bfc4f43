"""What is sent to someone else: some words and a link."""

from collections.abc import Mapping
from typing import NamedTuple

from snowday.app.context import Context
from snowday.app.parts import qr_code
from snowday.core.words import say
from snowday.draw import ink
from snowday.draw.markup import Child
from snowday.games import Game
from snowday.store import links, records
from snowday.table.record import FullRecord, Option
from snowday.table.table import Table

_SHORT_LINK = 600  # a stamped snowflake's always is, so its QR code is easy to scan
_LONGEST_LINK = 1_999  # of a drawn one; some browsers and messengers cut a longer link
_POINTS_A_STEP, _FEWEST_POINTS = 20, 80  # for simplifying a drawing: the step, and the floor


class Message(NamedTuple):
    label: Child
    about: str
    text: str
    record: str  # for a file
    to_scan: str = ""  # the link, if it is to be shown as a QR code


def of_a_game(context: Context, table: Table) -> Message:
    record = table.record
    about = say("Whoever opens this link can play on from here, and send you a new one back.")
    if table.position.over:
        about = say("Whoever opens this link can step through the whole game.")
    sent, link, _ = packed(context, record)
    return Message(say("This game"), about, greeted(record, link), sent)


def of_rules(context: Context, game: Game, rules: Mapping[str, Option]) -> Message:
    sent = records.write_rules(game.id, rules)
    link = link_to(context, sent)
    about = say("Whoever scans or opens this can make these rules their own.")
    text = say("Our house rules for {game}: {link}", game=game.title, link=link)
    return Message(say("House rules"), about, text, sent, link)


def link_to(context: Context, record: str) -> str:
    return links.to_game(context.device.address, record)


class Packed(NamedTuple):
    file: str
    link: str
    to_scan: str


def packed(context: Context, record: FullRecord) -> Packed:
    """Gives a game as a file, a link, and a link to scan.

    The link of a game for one leaves out what it can, if that keeps it short.
    """
    forms = [record]
    if len(record.seats) == 1:
        by_name = record.seats[0]._replace(person="")
        plain = record._replace(seats=(by_name._replace(greeting=""),))
        forms += [record._replace(seats=(by_name,)), plain, plain._replace(saved=0, styled=0)]
    sent = [records.write_for_sending(form) for form in forms]
    tried = (link for text in sent if len(link := link_to(context, text)) < _SHORT_LINK)
    if short := next(tried, ""):
        return Packed(sent[0], short, short)
    link, to_scan = (_within(context, record, most) for most in (_LONGEST_LINK, qr_code.LONGEST))
    return Packed(sent[0], link, to_scan)


def _within(context: Context, record: FullRecord, longest: int) -> str:
    """Gives a link no longer than this, if simplifying its drawings can make one."""

    def link_with(points: int) -> str:
        simpler = record.with_each_seat(
            lambda seat: seat._replace(ink=ink.fitted(seat.ink, points))
        )
        return link_to(context, records.write_for_sending(simpler))

    whole, most = link_with(ink.MOST_POINTS), max(ink.size(seat.ink) for seat in record.seats)
    if len(whole) <= longest or most <= _FEWEST_POINTS or len(link_with(_FEWEST_POINTS)) > longest:
        return whole
    sizes = *range(most - _POINTS_A_STEP, _FEWEST_POINTS, -_POINTS_A_STEP), _FEWEST_POINTS
    return next(link for link in map(link_with, sizes) if len(link) <= longest)


def greeted(record: FullRecord, text: str) -> str:
    greeting = record.seats[0].greeting.strip() if len(record.seats) == 1 else ""
    return f"{greeting}\n{text}" if greeting else text
