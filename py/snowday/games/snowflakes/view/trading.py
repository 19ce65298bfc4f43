"""Trading: extra dice, and symbols for sections."""

from dataclasses import replace

from snowday.core.errors import IllegalMove, require
from snowday.draw.controls import button, icon, main_button, plural, signed
from snowday.draw.dice import die, die_button
from snowday.draw.markup import Child, Markup, h
from snowday.games.snowflakes.art.grid import grid
from snowday.games.snowflakes.art.sheet import sheet
from snowday.games.snowflakes.rules.best import best_score
from snowday.games.snowflakes.rules.position import Phase, Snowflakes
from snowday.games.snowflakes.rules.score import EXTRA_DIE_COST
from snowday.games.snowflakes.rules.sections import SECTIONS, section_named
from snowday.games.snowflakes.rules.sheet import MOST_EXTRA_DICE, Sheet
from snowday.games.snowflakes.taps import (
    TapCancel,
    TapColumn,
    TapConfirm,
    TapExtra,
    TapHeld,
    TapSection,
    TapSketch,
    TapUse,
    TradingTap,
    tap,
)
from snowday.games.snowflakes.view.choices import Choice, Trading
from snowday.games.snowflakes.view.deals import TRADE, USES, Deal, best_spend, suggest, trades
from snowday.games.snowflakes.view.keys import trade_key
from snowday.games.snowflakes.view.parts import newest, paper, slot
from snowday.games.view import Moment, Reply, Scene, awaited_roll


def answer(position: Snowflakes, choice: Trading, tapped: TradingTap) -> Reply[Choice]:
    mine, deal = position.sheet, _deal(position, choice)

    def offer(new: Deal) -> Reply[Choice]:
        return Reply(Trading(new.use, new.face, new.picks, choice.drawing))

    match tapped:
        case TapExtra():
            return Reply(moves=["extra"], then_roll=True)
        case TapHeld(face):
            return offer(best_spend(mine, face))
        case TapCancel():
            return Reply(Trading(drawing=choice.drawing))
        case TapColumn(column):
            require(len(mine.ticked) < len(SECTIONS), "Your sheet is full: no need to trade.")
            trade = suggest(mine, TRADE, column)
            position.play(trade.move)  # for the rules to say why not
            return offer(trade)
        case TapUse(use) if deal:
            return offer(suggest(mine, use, deal.face))
        case TapSection(name) if deal:
            section = section_named(name)
            require(section not in mine.ticked, "That section is ticked already.")
            require(section in deal.free, f"Used like this, it ticks {deal.reach.description}.")
            return offer(replace(deal, picks=newest(deal.picks, section, deal.reach.most)))
        case TapConfirm() if deal:
            return Reply(moves=[deal.move])
        case TapUse() | TapSection() | TapConfirm():
            raise IllegalMove("To tick more, take an extra die or tap a symbol to trade.")


def _deal(position: Snowflakes, choice: Trading) -> Deal | None:
    """Until another is picked, a die in hand is offered for its best use."""
    mine = position.sheet
    if choice.use:
        return Deal(mine, choice.use, choice.face, choice.picks)
    return best_spend(mine, mine.held[-1]) if mine.held and not position.awaits else None


def scene(moment: Moment[Snowflakes], choice: Trading) -> Scene:
    position = moment.position
    mine, deal = position.sheet, _deal(position, choice)
    after = deal.after if deal else mine
    is_rolling = position.phase is Phase.EXTRA_ROLL
    offers: dict[int, str] = (
        {}
        if is_rolling
        else {c: _effect(moment, t) or icon("swap") for c, t in trades(mine).items()}
    )
    if deal and deal.use == TRADE:
        offers[deal.face] = _effect(moment, deal) or icon("swap")
    stage = paper(
        sheet(mine.ticked, after.ticked, deal.free if deal else (), numbered=True),
        _uses(moment, deal) if deal and deal.use != TRADE else _worth(moment, after),
        grid(mine, after, offers),
    )
    if is_rolling:
        prompt, tray = awaited_roll(moment, "Roll your extra die.")
        return Scene(position.turn, "Trading", stage, prompt, tray, aside=trade_key())
    return Scene(
        position.turn,
        "Trading",
        stage,
        _advice(mine, deal),
        tray=(_held(moment, deal), mine.extra_dice < MOST_EXTRA_DICE and _extra_die(moment)),
        buttons=_buttons(moment, deal) if deal else _to_the_easel(choice),
        aside=trade_key(),
    )


def _advice(mine: Sheet, deal: Deal | None) -> str:
    if deal is None:
        ways = ["take an extra die"] * (mine.extra_dice < MOST_EXTRA_DICE)
        ways += ["tap a symbol to trade it for a section"] * bool(trades(mine))
        return f"Before you draw, you may {', or '.join(ways)}." if ways else "Time to draw!"
    if deal.use == TRADE:
        return f"Give up a {deal.face} to tick one section. Tap the one you want."
    if deal.use == "symbol":
        return f"As a Symbol, it counts as two {deal.face}s. Or try Ring or Segment."
    if not deal.free:
        return "Those sections are ticked already. Try another use."
    return f"It ticks {deal.reach.description}. Or tap another use."


def _effect(moment: Moment[Snowflakes], deal: Deal) -> str:
    return signed(deal.effect) if moment.show_scores else ""


def _uses(moment: Moment[Snowflakes], deal: Deal) -> list[Markup]:
    def use_button(use: str) -> Markup:
        chosen = use == deal.use
        effect = _effect(moment, deal if chosen else suggest(deal.sheet, use, deal.face))
        content = die(deal.face), effect and h("b.offer", effect)
        label = f"Use it as {use} {effect}"
        return button("use", tap(TapUse(use)), content, aria_pressed=chosen, aria_label=label)

    return [slot(use.capitalize(), use_button(use)) for use in USES]


def _worth(moment: Moment[Snowflakes], after: Sheet) -> list[Markup]:
    tallies = [slot("Ticked", h("b.tally", len(after.ticked), h("small", f"of {len(SECTIONS)}")))]
    if moment.show_scores:
        tallies.append(slot("Worth", h("b.tally", best_score(after), h("small", "points"))))
    return tallies


def _held(moment: Moment[Snowflakes], deal: Deal | None) -> list[Markup]:
    held = moment.position.sheet.held
    return [
        die_button(
            die(face),
            f"extra-{moment.rolls - len(held) + place}",
            tap(TapHeld(face)),
            f"Extra die {face}",
            aria_pressed=bool(deal and deal.use != TRADE and deal.face == face),
        )
        for place, face in enumerate(held)
    ]


def _extra_die(moment: Moment[Snowflakes]) -> Markup:
    left = MOST_EXTRA_DICE - moment.position.sheet.extra_dice
    cost = f"{signed(-EXTRA_DIE_COST)} points, " if moment.show_scores else ""
    label = h("span", "Extra die", h("small", f"{cost}{left} left"))
    return button("pill", tap(TapExtra()), icon("dice"), label, data_key="extra")


def _to_the_easel(choice: Trading) -> Markup:
    label = "Back to my drawing" if choice.drawing else "Draw my snowflake"
    return main_button(tap(TapSketch()), icon("pencil"), label)


def _buttons(moment: Moment[Snowflakes], deal: Deal) -> Child:
    effect = moment.show_scores and f" ({signed(deal.effect)})"
    if deal.use == TRADE:
        return button("pill", tap(TapCancel()), "Cancel"), main_button(
            tap(TapConfirm()), "Trade", effect
        )
    what = "Upgrade" if deal.use == "symbol" else f"Tick {plural(len(deal.picks), 'section')}"
    return main_button(tap(TapConfirm()), what, effect)
