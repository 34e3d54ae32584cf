"""Play by link, between two browsers that share nothing."""

import re

import pytest
from playwright.sync_api import expect

from flipside import Match
from flipside.core.link import decode
from flipside.ui.library.arrival import code_for
from flipside.ui.library.game import GameDetails
from tests.browser.hooks import make_move
from tests.browser.saved_games import (
    PHONE,
    expect_alert,
    expect_moves,
    new_library,
    only_game,
    stored,
    tap,
    upload,
    visit,
)
from tests.matches import played

CLIPBOARD = ["clipboard-read", "clipboard-write"]
INSTANT = "&speed=instant"


@pytest.fixture
def page(new_page):
    return new_page(viewport=PHONE, permissions=CLIPBOARD)


def copy_link(page):
    tap(page, "Copy link")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def move_and_send(page):
    """Sunrise Sunset can give a player two moves running."""
    send = page.get_by_role("button", name="Send your move")
    while True:
        make_move(page)
        expect(send.or_(page.locator("[data-awaiting]"))).to_be_visible()
        if send.is_visible():
            send.click()
            return copy_link(page)


def link_to(site_url, match, seats=("human", "friend"), **options):
    game = new_library().create(match, seats, GameDetails(identity="one-game"))
    return f"{site_url}#record={code_for(game, **options)}"


def test_two_friends_exchange_moves_in_each_game(page, new_page, site_url):
    ada, bo = page, new_page(viewport=PHONE, permissions=CLIPBOARD)
    for number, game in enumerate(("verso", "viceversi", "sunrise"), 1):
        visit(ada, f"{site_url}#game={game}&seats=human,friend{INSTANT}")
        expect(ada.locator("[data-table]")).to_have_attribute("data-game", game)
        first = move_and_send(ada)
        assert re.fullmatch(re.escape(f"{site_url}{game}/") + "#record=[0-9a-z]+", first)
        expect(ada.get_by_text("played on trust")).to_have_count(int(game != "viceversi"))

        visit(bo, first + INSTANT)
        bo.locator("[data-handover]").click()
        expect_moves(bo, 1)
        expect(bo.locator("[role=log] p").first).to_be_attached()
        answer = move_and_send(bo)

        visit(ada, answer + INSTANT)
        expect_moves(ada, 2)
        here, there = (stored(page).saves() for page in (ada, bo))
        assert (len(here), len(there), here[0].steps) == (number, number, there[0].steps)


def test_a_link_shows_no_hand_until_its_reader_says_who_they_are(page, site_url):
    dealt = [step.split()[-1] for step in Match("sunrise", seed=7).steps]
    visit(page, f"{site_url}#game=sunrise&seats=human,friend&seed=7{INSTANT}")
    visit(page, move_and_send(page))
    expect(page.get_by_text("the link that you sent")).to_be_visible()

    def cards_on_show():
        markup = page.locator("#app").inner_html().lower()
        return [card for card in dealt if re.search(rf"\b{card}\b", markup)]

    assert cards_on_show() == []
    page.locator("[data-handover]").click()
    expect_moves(page, 1)
    assert set(dealt[:5]) <= set(cards_on_show())
    assert only_game(page).seats == ("human", "friend")


def test_an_old_link_never_rolls_back_and_a_rewritten_one_is_kept_apart(page, site_url):
    game = played("viceversi", moves=3)
    visit(page, link_to(site_url, game))
    page.locator("[data-handover]").click()
    expect_moves(page, 3)

    visit(page, link_to(site_url, game.until(1)))
    expect_alert(page, "gone on to move 3")
    page.locator("[data-handover]").click()
    expect_moves(page, 3)
    assert only_game(page).match.steps == game.steps

    rewritten = game.until(2)
    rewritten.play(next(move for move in rewritten.state.moves() if move != game.steps[2]))
    visit(page, link_to(site_url, rewritten))
    expect_alert(page, "rewrites your game from move 3")
    page.locator("[data-handover]").click()
    expect_moves(page, 3)
    kept = {tuple(save.steps) for save in stored(page).saves()}
    assert kept == {game.steps, rewritten.steps}


def test_a_link_survives_a_chat_app_or_says_that_it_was_cut_off(page, site_url):
    url = link_to(site_url, played("sunrise", moves=3, names=["<img src=x> 李"]))
    fragment = url.removeprefix(site_url)
    for mangled in (
        site_url + fragment.upper(),
        f"{url}.",
        f"{url}?utm_source=chat&fbclid=1",
        f"{url[:-30]}%0A{url[-30:]}",
    ):
        visit(page, url[:-9])
        expect_alert(page, "cut off")
        visit(page, mangled)
        expect(page.get_by_role("heading", name="<img src=x> 李 sent you a move")).to_be_visible()


def test_a_move_can_go_by_share_sheet_or_qr_code(page, site_url):
    page.add_init_script("navigator.share = async data => { window.shared = data.url; }")
    visit(page, f"{site_url}#game=viceversi&seats=human,friend{INSTANT}")
    make_move(page, "d4")
    tap(page, "Send your move")
    page.get_by_role("button", name="Send", exact=True).click()
    shared = page.wait_for_function("() => window.shared").json_value()
    assert decode(shared).match.steps == ("d4",)
    tap(page, "QR code")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()


def test_a_same_deal_link_gives_a_friend_the_same_cards_and_a_result_to_beat(page, site_url):
    library = new_library()
    game = library.create(played("verso", 1, names=["Ada"]), ["human"])
    score = game.match.state.scores[0]
    visit(page, site_url)
    upload(page, library)
    visit(page, f"{site_url}#save={game.id}")
    tap(page, "Share")
    page.get_by_label("Same deal").check()

    challenge = copy_link(page)
    page.evaluate("localStorage.clear()")
    visit(page, challenge + INSTANT)
    expect(page.get_by_text(f"Can you beat {score} points")).to_be_visible()
    tap(page, "Play the same deal")
    make_move(page, "flip")
    attempt, same_deal = only_game(page), game.match.until(0)
    same_deal.play("flip")
    assert attempt.match.steps == same_deal.steps
    assert (attempt.challenge.name, attempt.challenge.scores) == ("Ada", (score,))
