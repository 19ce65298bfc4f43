"""What `snowday replay` prints."""

import json
import sys

from bs4 import UnicodeDammit

from snowday.core.errors import BadRecord, IllegalMove
from snowday.core.record import Record
from snowday.core.words import listed
from snowday.games import GAMES
from snowday.games.replay import replay
from snowday.store import files

LEGAL, ILLEGAL, UNREADABLE = 0, 1, 2


def report(file: bytes) -> int:
    """Prints the report on a record, and returns the exit status."""
    try:
        files.check_size(file)
        text = UnicodeDammit(file, user_encodings=[json.detect_encoding(file), "windows-1252"])
        record = Record.read(data := files.data_in(text.unicode_markup or ""))
        end = replay(data)
    except BadRecord as error:
        print(_printable(f"That is not a game record. {error}"), file=sys.stderr)
        return UNREADABLE
    except IllegalMove as error:
        index = error.index or 0
        move = record.moves[index][:80]
        print(_printable(f'Move {index + 1} (index {index}), "{move}", is illegal: {error}'))
        return ILLEGAL
    names = [_printable(name) for name in record.players]
    print(f"{GAMES[record.game].title}, after {len(record.moves):,} moves")
    for name, score in zip(names, end.scores, strict=True):
        print(f"  {name}: {score}")
    if end.seat is not None:
        print(f"Not over: {names[end.seat]} is to {'roll' if end.awaits else 'decide'}.")
    else:
        print(f"Won by {listed([names[seat] for seat in end.winners]) or 'nobody'}.")
    return LEGAL


def _printable(text: str) -> str:
    """Escapes a player's text, which must not steer the terminal or fail in its encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    plain = "".join(c if c.isprintable() or c == "\u200d" else "?" for c in text)
    return plain.encode(encoding, "replace").decode(encoding)
