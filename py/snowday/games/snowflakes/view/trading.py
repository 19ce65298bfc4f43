"""Trading, a step at a time: an extra die and its use, or a symbol for a section."""

from dataclasses import replace

from snowday.core.errors import IllegalMove, require
from snowday.core.words import say
from snowday.draw.controls import icon, main_button, pill, signed
from snowday.draw.dice import die, die_button
from snowday.draw.markup import Child, Markup, h
from snowday.games.snowflakes.art.crystal import Lights
from snowday.games.snowflakes.rules.position import Phase, Snowflakes
from snowday.games.snowflakes.rules.score import EXTRA_DIE_COST
from snowday.games.snowflakes.rules.sections import SECTIONS, section_named
from snowday.games.snowflakes.rules.sheet import MOST_EXTRA_DICE, Sheet
from snowday.games.snowflakes.taps import (
    TapCancel,
    TapColumn,
    TapConfirm,
    TapDrop,
    TapExtra,
    TapHeld,
    TapSection,
    TapSketch,
    TapUse,
    TradingTap,
    tap,
)
from snowday.games.snowflakes.view import deals
from snowday.games.snowflakes.view.choices import Choice, Trading
from snowday.games.snowflakes.view.deals import TRADE, USES, Deal, suggest
from snowday.games.snowflakes.view.keys import trade_key
from snowday.games.snowflakes.view.parts import grow_button, newest
from snowday.games.snowflakes.view.places import draggable, empty_well, extra_places
from snowday.games.snowflakes.view.sky import Offer, sky
from snowday.games.view import Lesson, Moment, Reply, Scene, awaited_roll

# Translators: a verb: give up a symbol's die, to tick a section.
TRADE_LABEL = icon("swap"), say("Trade")
CANCEL = tap(TapCancel()), icon("close"), say("Cancel")
DRAW = tap(TapSketch()), icon("pencil"), say("Draw")
_PICK = say("Tap the dotted places where it should grow.")


def answer(
    position: Snowflakes, choice: Trading, tapped: TradingTap, has_helper: bool
) -> Reply[Choice]:
    mine, deal = position.sheet, deal_of(position, choice, has_helper)

    def offer(new: Deal) -> Reply[Choice]:
        return Reply(Trading(new.use, new.face, new.picks, choice.drawing))

    match tapped:
        case TapExtra():
            return Reply(moves=["extra"], then_roll=True)
        case TapHeld(face):
            return offer(deals.best_spend(mine, face) if has_helper else Deal(mine, "", face))
        case TapCancel():
            return Reply(Trading(drawing=choice.drawing))
        case TapColumn(column):
            require(len(mine.ticked) < len(SECTIONS), say("Your sheet is full: no need to trade."))
            position.play(suggest(mine, TRADE, column).move)  # for the rules to say why not
            return offer(Deal(mine, TRADE, column))
        case TapUse(use) if mine.held:
            return offer(Deal(mine, use, _in_hand(mine, choice)))
        case TapDrop(face, role):
            return offer(Deal(mine, USES[role], face))
        case TapSection(name) if deal:
            section = section_named(name)
            require(section not in mine.ticked, say("That section is ticked already."))
            require(section in deal.free, say("Used like this, the die cannot reach there."))
            return offer(replace(deal, picks=newest(deal.picks, section, deal.reach.most)))
        case TapConfirm() if deal:
            require(deal.is_whole, _PICK)
            return Reply(moves=[deal.move])
        case TapUse() | TapSection() | TapConfirm():
            raise IllegalMove(
                say("First put your dice in their places.")
                if mine.held
                else say("To grow more, take an extra die or trade.")
            )


def deal_of(position: Snowflakes, choice: Trading, has_helper: bool) -> Deal | None:
    """Gives the deal that is being chosen, if any.

    A helper fills in all that is not chosen. Otherwise only what has one answer is filled in.
    """
    if not choice.use:
        return deals.sensible(position.sheet) if has_helper and not position.awaits else None
    deal = Deal(position.sheet, choice.use, choice.face, choice.picks)
    is_filled_in = not deal.is_whole and (has_helper or len(deal.free) <= deal.reach.most)
    return suggest(deal.sheet, deal.use, deal.face) if is_filled_in else deal


def scene(moment: Moment[Snowflakes], choice: Trading) -> Scene:
    position = moment.position
    mine, deal = position.sheet, deal_of(position, choice, has_helper=False)
    badges = dict.fromkeys(mine.tradeable, h("b.offer.poor", icon("swap")))
    scene = bare_scene(moment, deal, badges, has_helper=False)
    if position.awaits:
        return scene
    if deal and deal.use == TRADE:
        confirm = main_button(tap(TapConfirm()), TRADE_LABEL, ready=deal.is_whole)
        return scene._replace(buttons=(pill(*CANCEL, cls="stacked"), confirm))
    if mine.held:
        return _spending(scene, moment, deal, _in_hand(mine, choice))
    left = MOST_EXTRA_DICE - mine.extra_dice
    cost = moment.show_scores and h("b.offer.poor", signed(-EXTRA_DIE_COST))
    extra = tap(TapExtra()), icon("plus-die"), say("Extra die")
    prompt = say("Buy an extra die, trade a symbol, or draw.")
    return scene._replace(
        prompt=prompt if left else say("Trade a symbol for a section, or draw."),
        tray=h(
            "div.pool.for-sale", [h("span.well", icon("plus-die"), cost, data_do=extra[0])] * left
        ),
        buttons=h("div.either", left > 0 and pill(*extra, cls="even"), pill(*DRAW, cls="even")),
        lessons=[
            Lesson("own-extra", prompt, lambda: extra[0] if deals.should_buy(mine) else DRAW[0])
        ]
        * bool(left),
    )


def bare_scene(
    moment: Moment[Snowflakes], deal: Deal | None, badges: dict[int, Markup], has_helper: bool
) -> Scene:
    """Gives the sky, and the words of a roll or a trade. `badges` go on the columns to trade."""
    position, mine = moment.position, moment.position.sheet
    scene = Scene(position.turn, say("Extra dice"), None, "", (), aside=trade_key())
    if position.phase is Phase.EXTRA_ROLL:
        prompt, tray = awaited_roll(moment, say("Roll your extra die."))
        return scene._replace(stage=sky(moment, has_helper), prompt=prompt, tray=tray)
    offers = {
        # Translators: a symbol's die, for a section.
        column: Offer(tap(TapColumn(column)), say("Trade one"), badge)
        for column, badge in badges.items()
        if len(mine.ticked) < len(SECTIONS)
    }
    use = deal.use if deal else ""
    lights = Lights(
        open=frozenset(deal.free if deal else ()),
        ring=deal.face if deal and use == "ring" else 0,
        numbers="segments" if use == "segment" else "rings" if mine.held else "",
    )
    scene = scene._replace(
        stage=sky(moment, has_helper, deal.after if deal else mine, lights, offers)
    )
    if not (deal and use == TRADE):
        return scene
    return scene._replace(
        # Translators: the stage of the game for extra dice and trades.
        status=say("Trading"),
        prompt=say("Give up a {face} to grow one section anywhere.", face=deal.face),
        tray=h("p.odds", die(deal.face), icon("next"), icon("sparkle")),
    )


def held_die(moment: Moment[Snowflakes], place: int, is_chosen: bool, drags: bool) -> Markup:
    held = moment.position.sheet.held
    return die_button(
        die(held[place]),
        f"extra-{moment.rolls - len(held) + place}",
        tap(TapHeld(held[place])),
        say("Your extra {face}", face=held[place]),
        aria_pressed=is_chosen,
        data_field=draggable(held[place]) if drags else None,
        data_drags=drags,
    )


def another_die(mine: Sheet) -> Child:
    may_buy = mine.extra_dice < MOST_EXTRA_DICE
    return may_buy and pill(tap(TapExtra()), icon("plus-die"), say("Extra die"), cls="stacked")


def _in_hand(mine: Sheet, choice: Trading) -> int:
    return choice.face if choice.face in mine.held and choice.use != TRADE else mine.held[-1]


def _spending(scene: Scene, moment: Moment[Snowflakes], deal: Deal | None, face: int) -> Scene:
    """Builds the scene where an extra die goes into one of the three places, as the others did."""
    mine = moment.position.sheet
    chosen, role = mine.held.index(face), USES.index(deal.use) if deal else None
    dice = [held_die(moment, n, n == chosen, drags=True) for n in range(len(mine.held))]
    wells = [
        dice.pop(chosen) if n == role else empty_well(n, tap(TapUse(use)), is_next=not deal)
        for n, use in enumerate(USES)
    ]
    scene = scene._replace(tray=extra_places(wells, mine, face))
    loose = bool(dice) and h("div.pool.rolled", dice)
    if deal is None:
        prompt = say("Tap a place for your extra die.")
        lesson = Lesson("own-use", prompt, lambda: tap(TapUse(deals.best_spend(mine, face).use)))
        return scene._replace(prompt=prompt, buttons=(another_die(mine), loose), lessons=[lesson])
    return scene._replace(
        prompt=say("Happy with that? Then grow it!") if deal.is_whole else _PICK,
        buttons=(loose or another_die(mine), grow_button(ready=deal.is_whole)),
    )
