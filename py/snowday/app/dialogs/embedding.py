"""Putting a game into a blog post."""

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, Next, dialog, to_copy
from snowday.app.dialogs.saving import download
from snowday.app.host import Download
from snowday.app.parts import site_address, snippets
from snowday.app.parts.poster import poster
from snowday.app.parts.site_address import obstacle_to
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Child, Markup, h
from snowday.draw.words import rich, spaced
from snowday.games import GAMES
from snowday.store import links
from snowday.table.record import fresh_token

_NETLIFY_DROP = h("span", "https://app.netlify.com/drop", translate="no")
_WAYS = {
    "script": (
        say("With a poster"),
        say("Paste this into your post’s HTML. It shows a light poster until it is clicked."),
    ),
    "frame": (
        # Translators: the simplest kind of embed.
        say("Plain"),
        say("It needs no script, but each reader who scrolls near it downloads some megabytes."),
    ),
    "picture": (
        say("Just a link"),
        say("If your blog strips those out, post the picture and link it to this."),
    ),
}


class ChooseGame(Action):
    game: str = ""


class Way(Action):
    way: str


class ChooseDice(Action):
    dice: str


class TypeAddress(Action):
    text: str = ""


class Copy(Action):
    pass


class SavePoster(Action):
    pass


class SaveSite(Action):
    pass


EmbedAction = ChooseGame | ChooseDice | Way | TypeAddress | Copy | SavePoster | SaveSite
do = Actions(EmbedAction)


class EmbedDialog(Dialog[EmbedAction]):
    actions = do

    def __init__(self, context: Context, game: str = next(iter(GAMES))) -> None:
        self._context, self._game, self._way = context, game, "script"
        self._typed = ""  # the site's address, where readers cannot use this page's own
        self._slot, self._seed, self._dice = fresh_token()[:8], fresh_token()[:8], "fresh"

    def update(self, action: EmbedAction) -> Next:
        match action:
            case ChooseGame(game):
                self._game = game if game in GAMES else ""
                self._dice = self._dice if self._dice in self._kinds_of_dice() else "fresh"
            case ChooseDice(dice):
                self._dice = dice
            case Way(way):
                self._way = way
            case TypeAddress(text):
                self._typed = text
            case Copy():
                self._context.copy(self._snippet())
            case SavePoster():
                name = f"{self._game or snippets.COLLECTION}-poster.png"
                return download(self._context, Download(name, str(poster(self._game))))
            case SaveSite():
                return download(self._context, Download(snippets.SITE_ZIP))
        return None

    def render(self) -> Markup:
        title, obstacle = say("Embed in a blog"), obstacle_to(self._context.device.address)
        hosting = obstacle and self._hosting_first(obstacle)
        if obstacle_to(self._address):
            return dialog(title, hosting)
        buttons = (
            button("pill", do(SavePoster()), icon("download"), say("Poster PNG")),
            button("pill.main", do(Copy()), icon("copy"), say("Copy")),
        )
        return dialog(title, hosting, self._form(), buttons=buttons)

    @property
    def _address(self) -> str:
        return site_address.read(self._typed) if self._typed else self._context.device.address

    def _hosting_first(self, obstacle: str) -> Markup:
        steps = (
            h("li", button("link", do(SaveSite()), say("Download the site"))),
            h("li", spaced(say("Unzip it, and drag its folder onto Netlify Drop."), _NETLIFY_DROP)),
            h("li", say("Claim the site there with a free account, or it will be removed.")),
        )
        mistake = self._typed.strip() and obstacle_to(self._address)
        field = h(
            "input",
            type="url",
            value=self._typed,
            autocomplete="off",
            data_field=do(TypeAddress()),
            aria_invalid=bool(mistake),
        )
        return h(
            "div.callout",
            h("p", spaced(rich("*Snowday must be hosted first.*"), obstacle)),
            h("ol.steps", steps),
            h("label.field", say("Once it is online, paste its address here:"), field),
            mistake and h("p.wrong", mistake),
            data_key="hosting",
        )

    def _form(self) -> Child:
        titles = {"": say("All the games")} | {game.id: game.title for game in GAMES.values()}
        games = [
            h("option", t, value=game, selected=game == self._game) for game, t in titles.items()
        ]
        ways = [switch(do(Way(way)), way == self._way, label) for way, (label, _) in _WAYS.items()]
        kinds = self._kinds_of_dice().items()
        dice = [switch(do(ChooseDice(kind)), kind == self._dice, label) for kind, label in kinds]
        return (
            h(
                "select",
                games,
                data_field=do(ChooseGame()),
                aria_label=say("Game to embed"),
                data_key="game",
            ),
            h("div.choices", dice, role="group", aria_label=say("Dice"), data_key="dice")
            if dice
            else None,
            h("div.choices", ways, role="group", aria_label=say("Kind of embed"), data_key="ways"),
            h("p.lead", _WAYS[self._way][1]),
            # Translators: a piece of HTML.
            to_copy(say("Snippet"), self._snippet(), 4),
            self._way != "picture"
            and h(
                "p.hint", say("It carries a slot for readers’ saves. Get a new one for each post.")
            ),
            h("h3.spaced", say("Preview")),
            self._preview(),
        )

    def _kinds_of_dice(self) -> dict[str, str]:
        kinds = {"fresh": say("New dice each game"), "fixed": say("The same for all readers")}
        if self._game and GAMES[self._game].has("daily"):
            kinds["daily"] = say("A new puzzle each day")
        return kinds if self._game else {}

    def _query(self) -> dict[str, str]:
        return {"fixed": {"seed": self._seed}, "daily": {"daily": "1"}}.get(self._dice, {})

    def _snippet(self) -> str:
        address = self._address
        if self._way == "picture":
            return links.to_table(address, game=self._game, **self._query())
        snippet = snippets.plain if self._way == "frame" else snippets.with_poster
        return str(snippet(address, self._game, self._slot, **self._query()))

    def _preview(self) -> Markup:
        device, game = self._context.device, self._game
        if self._way != "frame":
            label, key = say("The poster"), f"poster-{game}"
            return h("div.poster", poster(game), role="img", aria_label=label, data_key=key)
        live = snippets.plain(
            device.address, game, "preview", **self._query(), lang=device.language
        )
        return h("div.preview", live, data_key=f"preview-{game}-{self._dice}")
