"""Placing three dice as Ring, Segment and Symbol."""

from collections.abc import Iterator
from dataclasses import replace

from snowday.core.errors import IllegalMove, require
from snowday.draw.controls import main_button, plural, switch
from snowday.draw.dice import die, die_button
from snowday.draw.markup import Child, Markup, h
from snowday.games.snowflakes.art.grid import grid
from snowday.games.snowflakes.art.icons import pattern_icon, symbol_icon
from snowday.games.snowflakes.art.sheet import sheet
from snowday.games.snowflakes.art.symbols import name_of
from snowday.games.snowflakes.rules.position import HAND, Snowflakes
from snowday.games.snowflakes.rules.sections import (
    CENTRE,
    PATTERNS,
    SECTIONS,
    in_ring,
    section_named,
)
from snowday.games.snowflakes.rules.sheet import COLUMNS, ROWS, Sheet, Symbol
from snowday.games.snowflakes.taps import (
    PlacingTap,
    TapColumn,
    TapConfirm,
    TapDie,
    TapOnes,
    TapSection,
    tap,
)
from snowday.games.snowflakes.view.choices import Choice, Placing
from snowday.games.snowflakes.view.keys import pattern_key
from snowday.games.snowflakes.view.parts import SLOTS, paper, round_of, slot
from snowday.games.snowflakes.view.placement import FullPlacement
from snowday.games.view import Moment, Reply, Scene


def start(position: Snowflakes) -> Placing:
    return Placing() if position.pending else _placed(position, ())


def answer(position: Snowflakes, choice: Placing, tapped: PlacingTap) -> Reply[Choice]:
    if isinstance(tapped, TapDie):
        return Reply(_moved(position, choice, tapped.place))
    if not _is_whole(position, choice):
        raise IllegalMove(f"First tap a die for the {SLOTS[len(choice.order)]}.")
    placement = FullPlacement(position, choice)
    match tapped:
        case TapSection(name):
            return Reply(placement.pick(section_named(name)))
        case TapOnes(count):
            return Reply(replace(choice, wild_ones=count, wilds=()))
        case TapColumn():
            raise IllegalMove("Your Symbol die picks the symbol. Tap a die to change it.")
        case TapConfirm():
            require(not placement.wilds_missing, "Your 1 is wild: first tap a section for it.")
            return Reply(moves=list(placement.moves()))


def _moved(position: Snowflakes, choice: Placing, place: int) -> Placing:
    """A loose die goes into the next slot, and a placed one is taken back."""
    if place not in choice.order:
        return _placed(position, (*choice.order, place))
    # The last die has nowhere else to go, so taking it back frees the Segment die too.
    freed = _placed(position, choice.order[: min(choice.order.index(place), 1)])
    if freed.order == choice.order:
        freed = start(position)
    require(len(freed.order) < HAND, "All three dice are alike, so they can stay.")
    return freed


def scene(moment: Moment[Snowflakes], choice: Placing) -> Scene:
    position = moment.position
    if _is_whole(position, choice):
        return _preview(moment, FullPlacement(position, choice))
    hand, mine = position.hands[position.turn], position.sheet
    loose = [
        _die(moment, place, f"as the {SLOTS[len(choice.order)]}", _promise(position, choice, place))
        if place not in choice.order
        else h("span.gap")
        for place in range(HAND)
    ]
    prompt, open_ = "Tap a die to be your Ring.", set()
    if choice.order:
        ring = hand[choice.order[0]]
        prompt = "Now tap a die to be your Segment. It picks the pattern."
        if ring == 1:
            prompt = "A wild Ring needs no pattern. Which die can you spare as the Segment?"
        open_ = set(SECTIONS if ring == 1 else in_ring(ring)) - mine.ticked
    return Scene(
        position.turn,
        round_of(position),
        paper(
            sheet(mine.ticked, open_=open_, can_pick=False),
            _slots(moment, choice),
            grid(mine, mine),
        ),
        prompt,
        tray=loose,
        buttons=main_button(tap(TapConfirm()), "Place your dice", ready=False),
        aside=pattern_key(),
    )


def _preview(moment: Moment[Snowflakes], placement: FullPlacement) -> Scene:
    position = moment.position
    mine = position.sheet
    gained = placement.after.ticked - mine.ticked
    count = len(gained) + placement.wilds_missing
    label = f"Tick {plural(count, 'section')}" if count else "Take the symbol"
    return Scene(
        position.turn,
        round_of(position),
        paper(
            sheet(mine.ticked, gained, placement.open_sections),
            _slots(moment, placement.choice),
            grid(mine, placement.after),
        ),
        _advice(placement, len(gained)),
        tray=_uses_of_ones(placement) if placement.ones else list(_earnings(mine, placement.after)),
        buttons=main_button(tap(TapConfirm()), label, ready=not placement.wilds_missing),
        aside=pattern_key(),
    )


def _advice(placement: FullPlacement, gained: int) -> str:
    if placement.wilds_missing:
        wanted = ("section", "two sections", "three sections")[placement.wilds_missing - 1]
        return f"A 1 is wild! Tap any {wanted}."
    if not gained:
        return "Those sections are ticked already. Tap a die to try another way."
    if placement.pattern:
        what = f"{PATTERNS[placement.pattern.pattern].description} of ring {placement.pattern.ring}"
        change = "Tap a dotted one to move them." if placement.pattern_can_change else ""
        return f"{what.capitalize()}. {change}"
    if placement.dice[:1] == [1] and CENTRE in placement.after.ticked and not placement.wilds:
        return "The centre! Your other two dice both earn symbols."
    return "Happy with that? Tap a die to change it."


def _is_whole(position: Snowflakes, choice: Placing) -> bool:
    return bool(position.pending) or len(choice.order) == HAND


def _placed(position: Snowflakes, order: tuple[int, ...]) -> Placing:
    """Where their order makes no difference, dice go into the remaining slots by themselves."""
    hand = position.hands[position.turn]
    loose = [place for place in range(HAND) if place not in order]
    ticks_centre = order and hand[order[0]] == 1 and CENTRE not in position.sheet.ticked
    is_forced = ticks_centre or len({hand[place] for place in loose}) == 1
    return Placing((*order, *loose) if is_forced else order)


def _promise(position: Snowflakes, choice: Placing, place: int) -> Child:
    """What a loose die would bring in the next slot."""
    face = position.hands[position.turn][place]
    if not choice.order:
        if face != 1:
            return f"Ring {face}"
        return "Wild" if CENTRE in position.sheet.ticked else "Centre"
    placement = FullPlacement(position, _placed(position, (*choice.order, place)))
    if not placement.pattern:
        return "Wild" if face == 1 else "Lost"
    return pattern_icon(face), f"tick {len(placement.after.ticked - position.sheet.ticked)}"


def _die(moment: Moment[Snowflakes], place: int, role: str, promise: Child = None) -> Markup:
    position = moment.position
    face = position.hands[position.turn][place]
    key = f"hand-{moment.rolls}-{position.turn}-{place}"
    caption = promise and h("span.caption", promise)
    return die_button(die(face), key, tap(TapDie(place)), f"Die {face} {role}", caption)


def _slots(moment: Moment[Snowflakes], choice: Placing) -> list[Markup]:
    order = choice.order
    return [
        slot(title, _die(moment, order[n], f"is the {title}: take it back"))
        if n < len(order)
        else slot(title, is_next=n == len(order) and not moment.position.pending)
        for n, title in enumerate(SLOTS)
    ]


def _earnings(before: Sheet, after: Sheet) -> Iterator[Markup]:
    for column in COLUMNS:
        if (depth := after.depth(column)) > before.depth(column):
            symbol = Symbol(column, min(depth, ROWS))
            what = name_of(symbol) if depth <= ROWS else "a spare die"
            yield h("div.earning", symbol_icon(symbol), h("span", h("small", "You earn"), what))


def _uses_of_ones(placement: FullPlacement) -> Markup:
    has_centre = CENTRE in placement.after.ticked
    upgrade = "Upgrade the centre", not has_centre and h("small", "counts once it is ticked")
    uses: list[Child] = [upgrade, *["One of each"] * (placement.ones - 1), "Tick any section"]
    return h(
        "div.uses",
        h("small", "Your Symbol 1 can" if placement.ones == 1 else "Your two Symbol 1s can"),
        h(
            "div.choices",
            [
                switch(tap(TapOnes(n)), n == placement.choice.wild_ones, use)
                for n, use in enumerate(uses)
            ],
        ),
    )
