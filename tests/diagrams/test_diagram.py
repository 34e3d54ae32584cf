import re
from random import Random
from xml.etree import ElementTree

import pytest

import flipside
from flipside.diagrams.diagram import diagram
from tests.matches import SETUPS, played

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize("setup", SETUPS)
def test_every_view_of_a_game_is_a_self_contained_svg_with_its_alt_text(setup):
    match = played(*setup)
    for state in [*(each.before for each in match.history[::7]), match.state]:
        picture = diagram(state.view(0))
        root = ElementTree.fromstring(picture._repr_svg_())
        assert root.find(f"{SVG}desc").text == picture.alt
        ids = {element.get("id") for element in root.iter()}
        assert {found[1:] for found in re.findall(r'(?:href="|url\()([^")]*)', picture)} <= ids


def test_it_shows_nothing_that_the_seat_cannot_see():
    state = played("sunrise", moves=1).state
    view, theirs = state.view(0), state.view(1).hand
    picture = diagram(view, rings=theirs, arrows=[(theirs[0], "lane1")])
    assert picture == diagram(view.sample(Random(3)).view(0))
    assert not [card for card in theirs if card != "seth" and card in picture.lower()]
    assert all(card in picture.alt.lower() for card in view.hand)


def test_arrows_and_rings_are_drawn_and_told():
    view = flipside.start("viceversi").view(0)
    picture = diagram(view, arrows=[("A1", "c3")], rings=["h8"])
    assert picture.alt.endswith("Arrow from a1 to c3. Ringed: h8.")
    assert picture.count("<path") == diagram(view).count("<path") + 3
    with pytest.raises(ValueError, match="no place 'i9'"):
        diagram(view, rings=["i9"])


def test_names_and_titles_stay_text():
    words = '</text><script>"\x00\ud800'
    root = ElementTree.fromstring(
        diagram(played(moves=2).state.view(0), names=[words], title=words)
    )
    assert root.find(f"{SVG}title").text.startswith("</text><script>")
    assert not list(root.iter(f"{SVG}script"))


def test_a_whole_state_is_refused():
    with pytest.raises(ValueError, match="view"):
        diagram(flipside.start("sunrise"))
