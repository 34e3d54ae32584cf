import zlib
from base64 import urlsafe_b64decode
from html.parser import HTMLParser

import pytest

from flipside import Match, diagram
from flipside.coach.puzzle import puzzles
from flipside.core.link import decode
from flipside.ui.dialogs.embed import EmbedDialog
from flipside.ui.dialogs.embedding import snippets
from flipside.ui.dialogs.embedding.offers import blog_titles
from flipside.ui.play.sight import Sight
from flipside.ui.shell.links import parse
from tests.ui.dialogs.embed_author import blog_menu, embed_dialog, snippets_for
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk
from tools.bench.browser.workloads import random_match


def elements(markup):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(markup)
    return found


def link_for(match, seats=("human", "casual"), **given):
    sight = Sight(match, seats, is_open=not match.is_over)
    page = FakePage()
    page.app.handler(page.app.open_dialog)(EmbedDialog(page.app, sight, **given))
    link = parse(page.having("class", "embed-preview")[0].attributes["src"].partition("#")[2])
    assert link.pop("embed") == "1"
    return link


def poster_in(link):
    return zlib.decompress(urlsafe_b64decode(link["picture"] + "==")).decode()


def test_a_new_game_keeps_its_seats_level_and_options_but_not_its_deal():
    match = Match("verso", 3, ["must-flip"], seed=7)
    link = link_for(match, seats=("friend", "human", "strong"))
    assert link.pop("id")
    assert link == {"game": "verso", "seats": "human,strong,strong", "options": "must-flip"}


def test_a_position_seats_the_reader_where_the_move_is_and_leaves_names_behind():
    match = Match("viceversi", names=["Ann", "Ben"])
    match.play(match.state.moves()[0])
    link = link_for(match)
    shown = decode(link["record"]).match
    assert (link["view"], link["seats"]) == ("play", "casual,human")
    assert (shown.steps, shown.names, match.names) == (match.steps, (), ("Ann", "Ben"))


def test_a_finished_game_is_a_replay():
    match = random_match("sunrise", 2, seed=1)
    link = link_for(match)
    assert (link["view"], decode(link["record"]).match.steps) == ("replay", match.steps)


def test_a_puzzle_goes_by_its_name():
    assert link_for(Match("verso"), puzzle=puzzles("verso")[2])["puzzle"] == "verso-3"


def test_each_embed_gets_an_id_of_its_own():
    assert link_for(Match("verso"))["id"] != link_for(Match("verso"))["id"]


def test_markup_in_a_value_stays_text_in_both_snippets():
    text, site = "\"><script>alert('名')</script>&amp;\n", "https://example.org/a/"
    link = {"game": "verso", "id": text}
    (tag, frame), remains = elements(snippets.frame_snippet(site, link, text))
    assert (tag, frame["title"], remains) == ("iframe", text, ("a", {"href": f"{site}#game=verso"}))
    assert parse(frame["src"].partition("#")[2])["id"] == text.strip()
    _block, script, game = elements(snippets.script_snippet(site, link))
    assert script[1]["src"] == f"{site}embed.js"
    assert game == ("flipside-game", {"site": site, **link})


@pytest.mark.parametrize("blog", blog_titles())
def test_wherever_the_post_lives_there_is_one_obvious_action(blog):
    page = embed_dialog()
    snippets_for(page, blog)
    [sheet] = [node for node in walk(page.root) if node.tag == "dialog"]
    primary = [n.text() for n in walk(sheet) if "primary" in n.attributes.get("class", "")]
    assert primary == ["Save PNG" if blog == "picture" else "Copy"]


def test_where_the_post_lives_is_remembered_on_the_next_visit():
    def chosen(page):
        return [o.text() for o in blog_menu(page).children if "selected" in o.attributes]

    page = embed_dialog()
    assert chosen(page) == ["HTML"]
    snippets_for(page, "hugo")
    later = embed_dialog("Another study", store=page.store)
    assert chosen(later) == ["Hugo"]
    assert "{{< flipside " in later.text()


def test_wordpress_gets_a_frame_with_nothing_that_it_would_take_for_a_shortcode():
    [snippet] = snippets_for(embed_dialog("[gallery]"), "wordpress")
    assert [tag for tag, _attributes in elements(snippet)] == ["iframe", "a"]
    assert "[" not in snippet


def test_the_poster_is_the_position_as_the_reader_will_see_it():
    match = Match("sunrise", seed=1)
    match.play("keep")
    link = link_for(match)
    assert (poster_in(link), link["seats"]) == (diagram(match.state.view(0)), "human,casual")


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_a_whole_games_poster_does_not_tell_who_won(game):
    match = random_match(game, 2, seed=1)
    assert poster_in(link_for(match)) == diagram(match.until(0).state.view(0))


def test_a_name_stays_text_in_a_picture_and_link():
    picture = diagram(Match("verso").state.view(0), names=['"><i>](x)'])
    link, image = elements(snippets.picture_html(picture, "a.png", "https://b/#c&d"))
    assert (link[1]["href"], image[1]["alt"]) == ("https://b/#c&d", picture.alt)
    markdown = snippets.picture_markdown(picture, "a (1).png", "https://b/")
    assert '"&#62;&#60;i&#62;&#93;(x)' in markdown
    assert markdown.endswith("](a%20%281%29.png)](https://b/)")
