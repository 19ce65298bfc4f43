"""How long a notice stays, and where."""

from tests.party import finished, result_of
from tests.player import Sitting


def let_time_pass(sitting):
    while sitting.host.timers:
        sitting.app.run(sitting.host.timers.pop(0)[1])
    return sitting


def test_good_news_goes_by_itself_but_takes_no_later_problem_with_it():
    sitting = Sitting().open_link(result_of(finished("Ana"))).tap_first("go party")
    assert "is on the wall" in sitting.open_link(result_of(finished("Ben"))).text
    assert "is on the wall" not in let_time_pass(sitting).text
    sitting.open_link(result_of(finished("Cy"))).open_link("#record=broken")
    assert "cannot be opened" in let_time_pass(sitting).text


def test_a_problem_stays_with_its_screen_and_follows_into_no_dialog():
    sitting = Sitting().open_link("#record=broken")
    assert "cannot be opened" not in sitting.tap("open").text
    assert "cannot be opened" in sitting.tap("close").text
    assert "cannot be opened" not in sitting.tap("go gallery").text


def test_a_problem_in_a_dialog_goes_with_it():
    sitting = Sitting().paste("#record=broken")
    assert "cannot be opened" in sitting.page.dialog
    assert "cannot be opened" not in sitting.tap("close").text + sitting.tap("embed").text
