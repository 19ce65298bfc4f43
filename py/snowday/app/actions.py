"""The actions that any screen, dialog or notice may offer. `App` answers them."""

from snowday.app.places import ScreenName
from snowday.draw.actions import Action, Actions
from snowday.store.preferences import Switch


class Go(Action):
    screen: ScreenName
    game: str = ""
    save: str = ""
    page: str = ""
    party: str = ""
    month: str = ""


class Close(Action):
    """Closes the dialog."""


class Dismiss(Action):
    """Dismisses the notice."""


class Toggle(Action):
    switch: Switch


class Delete(Action):
    save: str


class Undelete(Action):
    names: str  # in the bin, with spaces between


class EmptyBin(Action):
    pass


class Separate(Action):
    """Undoes a merge of two people."""

    person: str


class Share(Action):
    """Shares the game or wall on show, or else a game that could not be saved."""


class Dare(Action):
    """Sends the result on show to a friend, to beat with the same dice."""


class OwnTab(Action):
    """Leaves an embed, or an app's own browser, for a tab that shows the same."""

    save: str = ""  # a game to open there in place of what is on show


class BackUp(Action):
    """Downloads a backup of everything."""


class Install(Action):
    """Installs Snowday as an app, or else shows how to."""


class ChooseLanguage(Action):
    pass


class Update(Action):
    """Reloads the page, into a new version if one is waiting."""


#: The actions that `commands.py` answers.
Command = Undelete | EmptyBin | Share | Dare | OwnTab | BackUp | Install
Common = Go | Close | Dismiss | Toggle | Delete | Separate | ChooseLanguage | Update | Command
common = Actions(Common)
