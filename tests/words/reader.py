"""Finds the English in what the app shows, says and sends, when it speaks the pseudo-language."""

import re
from collections import defaultdict
from functools import cache

from snowday.table.party.codes import ALPHABET
from tests.player import unescaped

_TEXT = re.compile(r">([^<]+)")
_ATTRIBUTE = re.compile(
    r' (?:aria-(?:label|\w*description|valuetext)|alt|title|placeholder)="([^"]*)"'
)
_PICTURE = re.compile(r'"data:image/svg\+xml,([^"]*)"')
_SNIPPET = re.compile(r"(<textarea[^>]*>)(&lt;[^<]*)")
#: The last is the text of a file.
_NOT_SHOWN = re.compile(r"<style>.*?</style>|<kbd>.</kbd>|<textarea[^>]*>\{[^<]*", re.DOTALL)
_MOMENT = re.compile(r' class="(lesson|advice|refusal)"')
_CODE = f"[{ALPHABET}]{{4}} [{ALPHABET}]{{4}}"
_NOT_LANGUAGE = re.compile(rf"https?://\S+|\bSnowday\b|\b[A-Z]\w+Error\b|\b{_CODE}\b")


@cache
def english_in(text):
    return frozenset(re.findall("[A-Za-z]+", _NOT_LANGUAGE.sub("", text)))


def texts_in(markup):
    """With those of its pictures, and of the snippets that it offers."""
    markup = _SNIPPET.sub(lambda box: box[1] + unescaped(box[2]), _NOT_SHOWN.sub("", str(markup)))
    texts = set(map(unescaped, {*_TEXT.findall(f">{markup}"), *_ATTRIBUTE.findall(markup)}))
    return texts.union(*(texts_in(unescaped(picture)) for picture in _PICTURE.findall(markup)))


class Reader:
    def __init__(self):
        #: By word: where it first stood, and in which text.
        self.english = {}
        self._read = defaultdict(set)

    @property
    def places(self):
        return [place for place, markups in self._read.items() if markups]

    def read(self, place, *markups):
        for markup in set(map(str, markups)) - self._read[place]:
            self._read[place].add(markup)
            for text in texts_in(markup):
                for word in english_in(text):
                    self.english.setdefault(word, (place, text))

    def look_at(self, app):
        """At all that the last event brought."""
        host, name = app.context.host, type(app.dialog or app.screen).__name__
        self.read(name, *app.page)
        for moment in _MOMENT.findall(app.page.screen):
            self.read(moment, app.page.screen)
        self.read("the page's title", app.screen.title)
        self.read("the voice", *host.said[-1:])
        self.read("a shared message", *(text for _, text in host.requests[-1:] if text[:1] != "{"))
        pictures = (file for file in host.downloads[-1:] if file.name.endswith((".svg", ".png")))
        self.read("a saved picture", *(file.content for file in pictures))
