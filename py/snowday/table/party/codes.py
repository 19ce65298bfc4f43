"""A party's code: eight characters to say on the telephone. docs/record.md gives the format."""

import os
import re
import unicodedata

from snowday.core.errors import BadRecord
from snowday.core.words import nsay, say

#: No vowels, so that it spells no word. The checks need their number to be prime.
ALPHABET = "CFHJKMPRTVWXY0123456789"
LENGTH = 8
_FREE = 4
_LOOK_ALIKES = str.maketrans(
    "OQDILZSGBUN" + "\u041e\u0421\u041d\u041a\u041c\u0420\u0422\u0425\u0423",  # and Cyrillic's
    "000112568VM" + "0CHKMPTXY",
)


def fresh(kind: str, way: int = 0, ways: int = 1) -> str:
    places = kind, ALPHABET[way::ways], *[ALPHABET] * _FREE
    picks = zip(places, os.urandom(len(places)), strict=True)
    body = "".join(choices[byte % len(choices)] for choices, byte in picks)
    return body + _checks(body)


def read(typed: str) -> str:
    """Gives a typed code as it is stored. Raises BadRecord for one that is mistyped."""
    plain = unicodedata.normalize("NFKC", typed).upper()
    plain = re.sub(r"\d", lambda digit: str(int(digit[0])), plain)  # of any script
    code = re.sub(r"[\W_]", "", plain).translate(_LOOK_ALIKES)
    if len(code) != LENGTH:
        raise BadRecord(
            nsay(
                "A party’s code has {length} letters and numbers, and that has {count}.",
                "A party’s code has {length} letters and numbers, and that has {count}.",
                len(code),
                length=LENGTH,
            )
        )
    if not is_one(code):
        raise BadRecord(say("That code has a mistake in it. Check each letter and number."))
    return code


def is_one(text: str) -> bool:
    return len(text) == LENGTH and set(text) <= set(ALPHABET) and text[-2:] == _checks(text[:-2])


def way_of(code: str, ways: int) -> int:
    return ALPHABET.index(code[1]) % ways


def spaced(code: str) -> str:
    return f"{code[:4]} {code[4:]}"


def _checks(body: str) -> str:
    """Gives a code's two check characters.

    Any two codes then differ in three places, so one or two slips never make another.
    """
    values = list(enumerate(map(ALPHABET.index, body), 1))
    sums = (sum(value * place**power for place, value in values) for power in (1, 2))
    return "".join(ALPHABET[total % len(ALPHABET)] for total in sums)
