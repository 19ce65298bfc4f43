"""Parsing JSON that anyone may have written."""

import json
import re

from snowday.core.errors import BadRecord
from snowday.core.words import say

# Deep nesting overflows Pyodide's stack, which kills it beyond the reach of `except`.
DEEPEST = 20


def parse(text: str) -> object:
    if text.count("[") + text.count("{") > DEEPEST and _depth(text) > DEEPEST:
        raise BadRecord(say("Its data is nested too deeply."))
    try:
        return json.loads(text)
    except ValueError:
        raise BadRecord(say("Its data is damaged or cut short.")) from None


def dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _depth(text: str) -> int:
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    depth = deepest = 0
    for bracket in re.findall(r"[][{}]", "".join(outside_strings)):
        depth += 1 if bracket in "[{" else -1
        deepest = max(deepest, depth)
    return deepest
