"""Trading with a helper, whose main button makes each deal that gains."""

from snowday.core.words import say
from snowday.draw.controls import icon, main_button, pill, signed
from snowday.draw.markup import Child, Markup, h
from snowday.games.snowflakes.rules.position import Snowflakes
from snowday.games.snowflakes.rules.score import EXTRA_DIE_COST
from snowday.games.snowflakes.rules.sheet import Sheet
from snowday.games.snowflakes.taps import TapConfirm, TapExtra, TapUse, tap
from snowday.games.snowflakes.view import deals, trading
from snowday.games.snowflakes.view.choices import Trading
from snowday.games.snowflakes.view.deals import TRADE, USES, Deal, suggest
from snowday.games.snowflakes.view.keys import ROLES
from snowday.games.snowflakes.view.parts import grow_button, way, worth
from snowday.games.snowflakes.view.trading import CANCEL, DRAW, TRADE_LABEL, another_die
from snowday.games.view import Lesson, Moment, Scene


def scene(moment: Moment[Snowflakes], choice: Trading) -> Scene:
    position, scored = moment.position, moment.show_scores
    mine, deal = position.sheet, trading.deal_of(position, choice, has_helper=True)
    trades = deals.trades(mine) | ({deal.face: deal} if deal and deal.use == TRADE else {})
    prices = {column: _price(trade, scored) for column, trade in trades.items()}
    scene = trading.bare_scene(moment, deal, prices, has_helper=True)
    if position.awaits:
        return scene
    if deal is None:
        return _between_deals(scene, mine, scored)
    if deal.use == TRADE:
        return scene._replace(buttons=_trading(deal, bool(choice.use), scored))
    return _spending(scene, moment, deal)


def _between_deals(scene: Scene, mine: Sheet, scored: bool) -> Scene:
    if not deals.should_buy(mine):
        return scene._replace(
            status=say("Trading"),
            prompt=say("Your snowflake is grown. Time to draw it!"),
            buttons=(another_die(mine), main_button(*DRAW)),
        )
    gain = round(deals.worth_of_a_die(mine))
    likely = h("p.odds", icon("plus-die"), "≈ ", h("b.offer", signed(gain + EXTRA_DIE_COST)))
    label = icon("plus-die"), say("Extra die"), scored and (" ", h("b.gain", f"≈ {signed(gain)}"))
    lesson = Lesson("extra", say("An extra die costs 2 points, and usually wins more."))
    return scene._replace(
        prompt=say("Take an extra die to grow some more!"),
        tray=scored and (likely, h("p.odds", icon("star"), h("b", signed(-EXTRA_DIE_COST)))),
        buttons=(pill(*DRAW, cls="stacked"), main_button(tap(TapExtra()), label)),
        lessons=[lesson],
    )


def _spending(scene: Scene, moment: Moment[Snowflakes], deal: Deal) -> Scene:
    mine, scored = deal.sheet, moment.show_scores
    uses = [deal if use == deal.use else suggest(mine, use, deal.face) for use in USES]
    ways = [
        # Translators: {job} is Ring, Segment or Symbol: how the extra die is used.
        way(tap(TapUse(use)), say("As {job}.", job=role), mine, shown.after, shown is deal, scored)
        for use, role, shown in zip(USES, ROLES, uses, strict=True)
    ]
    held = [
        trading.held_die(moment, place, face == deal.face, drags=False)
        for place, face in enumerate(mine.held)
    ]
    best = tap(TapUse(deals.best_spend(mine, deal.face).use))
    return scene._replace(
        prompt=say("Pick a little snowflake. Then grow it!"),
        tray=h("div.ways", h("div.pool.rolled", held), ways, data_key=f"uses-{mine.extra_dice}"),
        buttons=(
            another_die(mine),
            grow_button(deal.effect if scored else None),
        ),
        lessons=[Lesson("uses", say("An extra die has three uses. Tap to compare."), best)],
    )


def _trading(deal: Deal, is_picked: bool, scored: bool) -> Child:
    picture, label = TRADE_LABEL[0], (TRADE_LABEL[1], worth(deal.effect, scored))
    if deal.effect < 0:
        return main_button(*CANCEL), pill(tap(TapConfirm()), picture, label)
    others = another_die(deal.sheet), pill(*DRAW, cls="stacked")
    confirm = main_button(tap(TapConfirm()), picture, label)
    return pill(*CANCEL, cls="stacked") if is_picked else others, confirm


def _price(trade: Deal, scored: bool) -> Markup:
    label = signed(trade.effect) if scored else icon("swap")
    return h("b.offer", label, cls=trade.effect <= 0 and "poor")
