"""The source and the catalogue, read without running them. This reaches what no tour does."""

import ast
import re
from functools import cache
from string import Formatter

import pytest

from snowday.games.flutter_by.rules.cards import CARDS
from tests.pseudo import messages_in
from tools.words import KEYWORDS, SOURCE, TEMPLATE, extracted

#: They look like words, but are names: ours, stored ones, and the browser's.
NAMES = {
    "Instagram",
    "Key",
    "Digit",
    "Snowday",
    *CARDS,
    "Enter",
    "Tab",
    "Arrow",
    "Macintosh",
    "Safari",
    "Chrom",
    "Firefox",
}
NAMES |= {"one to six", "four and a pair"}  # of Farkle's combinations
#: Their strings are for the machine.
CODE_CALLS = {"cast", "NewType", "compile", "match", "search", "sub", "findall", "fullmatch"}
CODE_CALLS |= {"closest", "matches", "querySelector", "querySelectorAll"}
CODE_KEYWORDS = {"cls", "style", "command", "preserveAspectRatio"}
#: The text of any other error is for developers.
SHOWN_ERRORS = {"IllegalMove", "BadRecord", "StorageError"}

_WORD = r"[a-z’']{2,}"
_LIKE_CODE = re.compile(r"[][|=]|sans-serif")
_LIKE_A_SENTENCE = re.compile(
    rf"(^|[.!?:] )[A-Z][a-z’']+([.!?:,…]? [^A-Z]|[.!?:…]?$)"  # a capital: "Roll", "Bank {}"
    rf"|(^| )({_WORD}[:,]? (an? )?){{2}}{_WORD}"  # three words; two may be classes, or a move
    rf"|((^| ){_WORD}[.!?…]|\{{}}(’s| {_WORD}))( |$)"  # an ending: "{} wins!", "{}’s {}"
)


@cache
def trees():
    files = sorted(SOURCE.rglob("*.py"))
    return {f.relative_to(SOURCE).as_posix(): ast.parse(f.read_bytes()) for f in files}


def called(node):
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", None) or getattr(function, "attr", None)


def texts_of(call):
    """The arguments that go into the catalogue."""
    return call.args[: len(KEYWORDS[called(call)] or (1,))]


def is_message(node):
    return called(node) in KEYWORDS and isinstance(node.func, ast.Name)


def calls_in(tree):
    return filter(is_message, ast.walk(tree))


def fault_of(call):
    if not all(isinstance(text, ast.Constant) for text in texts_of(call)):
        return "is no literal"
    texts = [text.value for text in texts_of(call)][called(call) == "psay" :]
    given, free = {word.arg for word in call.keywords}, {"count"} if len(texts) == 2 else set()
    for text in texts:
        fields = [field for field in Formatter().parse(text) if field[1] is not None]
        if any(spec or conversion for _, _, spec, conversion in fields):
            return "formats a placeholder"
        if {name for _, name, _, _ in fields} - free != given:
            return "has other placeholders than values"
    return None


def is_code(node):
    """Whether nothing within it is for a player."""
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert():
            return True
        case ast.Raise(exc=error):
            return called(error) not in SHOWN_ERRORS
        case ast.keyword(arg=name):
            return name in CODE_KEYWORDS
        case ast.Assign(targets=[ast.Name(id="__all__")]):
            return True
    return called(node) in CODE_CALLS


def literals_in(node):
    """With {} for each value of an f-string, and without the catalogue's messages."""
    if is_code(node):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.lineno, node.value
    skipped = [getattr(node, "annotation", None), getattr(node, "returns", None)]
    if isinstance(node, ast.JoinedStr):
        skipped = [part for part in node.values if isinstance(part, ast.Constant)]
        yield node.lineno, "".join(p.value if p in skipped else "{}" for p in node.values)
    elif is_message(node):
        skipped = texts_of(node)
    elif isinstance(node, ast.Subscript):  # a key, or a type's name
        skipped = [node.slice]
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from literals_in(child)


def sentences_in(tree):
    return [
        (line, text)
        for line, text in literals_in(tree)
        if _LIKE_A_SENTENCE.search(text) and text not in NAMES and not _LIKE_CODE.search(text)
    ]


def test_the_template_is_current():
    assert TEMPLATE.read_text("utf-8") == extracted(), "Run ./build.sh words"


def test_babel_finds_every_message_and_nothing_else():
    written = {
        (texts[0].value if called(call) == "psay" else None, text.value)
        for tree in trees().values()
        for call in calls_in(tree)
        if not fault_of(call) and (texts := texts_of(call))
        for text in texts[called(call) == "psay" :]
    }
    assert set(messages_in(TEMPLATE.read_text("utf-8"))) == written


def test_every_message_is_a_literal_with_a_value_for_each_placeholder():
    faults = [
        f"{file}:{call.lineno}: the message {fault}"
        for file, tree in trees().items()
        for call in calls_in(tree)
        if (fault := fault_of(call))
    ]
    assert not faults, "\n".join(faults)


def test_no_sentence_bypasses_the_catalogue():
    strays = [
        f"{file}:{line}: {text!r}"
        for file, tree in trees().items()
        if not file.startswith("site/") or file == "site/words.py"
        for line, text in sentences_in(tree)
    ]
    assert not strays, "\n".join(strays)


@pytest.mark.parametrize(
    "source",
    [
        'require(ok, "That die is used.")',
        'raise IllegalMove(f"Ring {ring} is full.")',
        'h("p", f"{name} wins!")',
        'button("pill", action, "Roll")',
        'say("Seen {when}", when="not long ago")',
        'h("i", aria_label=f"{count} squares to go")',
    ],
)
def test_a_planted_sentence_is_caught(source):
    assert len(sentences_in(ast.parse(source))) == 1


@pytest.mark.parametrize(
    "source",
    [
        'say(f"Bank {points}")',
        "rich(message)",
        'say("Bank {points}")',
        'say("Bank {points:,}", points=1)',
        'psay("dice", "Roll", count=1)',
        'nsay("{name}: a die", "{count} dice", 2, name=name)',
    ],
)
def test_a_planted_faulty_message_is_caught(source):
    (call,) = calls_in(ast.parse(source))
    assert fault_of(call)
