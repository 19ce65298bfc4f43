"""The layout of illustrated rules."""

from snowday.draw.markup import Child, Markup, h


def chapter(title: str, picture: Child, *text: Child) -> Markup:
    return h("section.chapter", h("div.figure", picture), h("h3", title), h("p", text))


def key(*entries: tuple[Child, Child]) -> Markup:
    return h("dl.key", [(h("dt", term), h("dd", meaning)) for term, meaning in entries])
