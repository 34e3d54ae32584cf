"""Nothing is lost: not to a reload, a second tab, failing storage, damage or a fault of ours."""

import re

import pytest
from playwright.sync_api import expect

from flipside import Match
from flipside.ui.library.game import GameDetails
from flipside.ui.library.importing import import_text
from flipside.ui.players.marks import UNDO, Mark
from flipside.ui.players.rivals import rival_name
from tests.browser.hooks import make_move
from tests.browser.saved_games import (
    PHONE,
    downloaded,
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

SOLO = "#game=verso&seats=human&seed=7"
INSTANT = "&speed=instant"

FILL_STORAGE = """() => {
  // These would give way.
  for (const key of Object.keys(localStorage))
    if (/:(still|lookup):/.test(key)) localStorage.removeItem(key);
  for (let size = 1 << 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(`neighbour${key}`, "x".repeat(size)); key++; } catch { size >>= 1; }
  }
  try { for (;;) localStorage.neighbour0 += "x"; } catch {}
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
COUNT_REQUESTS_TO_PERSIST = """
  window.asked = 0;
  navigator.storage.persist = async () => Boolean(++window.asked);
"""
FAIL_THE_NEXT_DRAWING = """() => {
  const real = Document.prototype.createElement;
  Document.prototype.createElement = () => {
    Document.prototype.createElement = real;
    throw new Error("a staged fault");
  };
}"""


@pytest.fixture
def page(new_page):
    return new_page(viewport=PHONE)


def solo(*moves):
    match = Match("verso", 1, seed=7)
    for move in moves:
        match.play(move)
    return match


def games_in(backup):
    library = new_library()
    import_text(library, backup.read_bytes())
    return [library.open(save.summary.id) for save in library.saves()]


def test_a_reload_in_mid_animation_resumes_with_the_same_cards_to_come(page, site_url):
    visit(page, site_url + SOLO)
    make_move(page, "flip")
    page.reload()
    expect_moves(page, 1)
    make_move(page, "flip")
    assert only_game(page).match.steps == solo("flip", "flip").steps


def test_a_tab_closed_in_mid_thought_resumes_and_the_computer_answers(page, site_url):
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    visit(page, f"{site_url}#game=viceversi&seats=human,beginner{INSTANT}")
    make_move(page, "d4")
    expect(page.locator("[data-table]")).to_contain_text("is thinking")
    reopened = page.context.new_page()
    page.close()
    visit(reopened, site_url)
    reopened.get_by_role("link", name=rival_name("viceversi", "beginner")).click()
    expect_moves(reopened, 2)
    assert only_game(reopened).match.steps[0] == "d4"


def test_a_resumed_two_person_game_shows_no_hand_until_asked(page, site_url):
    visit(page, f"{site_url}#game=sunrise&seats=human,human&seed=7{INSTANT}")
    hand = [step.split()[-1] for step in Match("sunrise", seed=7).steps[5:]]
    page.locator("[data-handover]").click()
    make_move(page, "keep")
    page.locator("[data-handover]").click()
    page.wait_for_selector("[data-awaiting]")
    page.reload()
    expect(page.locator("[data-handover]")).to_be_visible()
    hidden = page.locator("#app").inner_html()
    page.locator("[data-handover]").click()
    page.wait_for_selector("[data-awaiting]")
    shown = page.locator("#app").inner_html()
    assert [(card in hidden.lower(), card in shown) for card in hand] == [(False, True)] * 5


def test_two_tabs_follow_each_other_and_a_tab_that_missed_a_move_overwrites_none(page, site_url):
    visit(page, site_url + SOLO + INSTANT)
    other = page.context.new_page()
    other.add_init_script(
        "addEventListener('storage', e => window.deaf && e.stopImmediatePropagation(), true)"
    )
    visit(other, page.url)
    make_move(page, "flip")
    expect_moves(other, 1)
    make_move(other, "keep")
    expect_moves(page, 2)

    other.evaluate("window.deaf = true")
    make_move(page, "flip")
    expect_moves(page, 3)
    key = f"flipside:game:{only_game(page).id}"
    other.wait_for_function(
        "([key, text]) => localStorage[key] === text",
        arg=[key, stored(page).storage.store.get(key)],
    )
    make_move(other, "keep")
    expect_alert(other, "went on elsewhere")
    assert only_game(other).match.steps == solo("flip", "keep", "flip").steps


def test_with_storage_full_play_goes_on_and_no_game_is_dropped(page, site_url):
    library = new_library()
    old = library.create(played("viceversi"), ["human", "expert"])
    visit(page, site_url + SOLO + INSTANT)
    upload(page, library)
    page.evaluate(FILL_STORAGE)
    make_move(page, "flip")
    make_move(page, "keep")
    expect_alert(page, "not being saved")
    exported = [game.match.steps for game in games_in(downloaded(page, "Export"))]
    assert exported == [solo("flip", "keep").steps, old.match.steps]
    assert stored(page).open(old.id).match.steps == old.match.steps

    page.evaluate("localStorage.removeItem('neighbour0')")
    make_move(page, "keep")
    expect(page.get_by_text("not being saved")).to_have_count(0)
    assert stored(page).in_progress(1)[0].move_count == 3


def test_with_storage_blocked_play_goes_on_and_offers_an_export(page, site_url):
    page.add_init_script(BLOCK_STORAGE)
    visit(page, site_url + SOLO + INSTANT)
    make_move(page, "flip")
    expect_alert(page, "nothing is being saved")
    (game,) = games_in(downloaded(page, "Export"))
    assert game.match.steps == solo("flip").steps


def test_a_damaged_save_is_set_aside_and_a_newer_one_left_untouched(page, site_url):
    library = new_library()
    for id in ("good", "hurt", "next"):
        library.create(solo("flip"), ["human"], GameDetails(id=id))
    values = library.storage.store.values
    hurt = values["flipside:game:hurt"] = values["flipside:game:hurt"][:99]
    newer = re.sub(r'"format":\d+', '"format":99', values["flipside:game:next"])
    values["flipside:game:next"] = newer
    visit(page, site_url)
    upload(page, library)

    visit(page, f"{site_url}#save=hurt")
    expect_alert(page, "set aside")
    visit(page, f"{site_url}#save=next")
    expect_alert(page, "newer version")
    visit(page, f"{site_url}#save=good")
    expect_moves(page, 1)
    visit(page, f"{site_url}#library")
    import_text(restored := new_library(), downloaded(page, "Export").read_bytes())
    assert restored.storage.set_aside() == [("game:hurt", hurt)]
    assert page.evaluate("localStorage['flipside:game:next']") == newer


def test_an_unexpected_error_shows_a_calm_message_and_the_record(page, site_url, faults):
    faults.expect("a staged fault")
    visit(page, site_url + SOLO + INSTANT)
    make_move(page, "flip")
    page.evaluate(FAIL_THE_NEXT_DRAWING)
    tap(page, "Menu")
    expect_alert(page, "our fault")
    page.evaluate("void (navigator.clipboard.writeText = async (text) => (window.copied = text))")
    tap(page, "Copy the record")
    assert page.evaluate("copied") == solo("flip").dumps()
    tap(page, "Try again")
    make_move(page, "keep")


def test_an_undo_across_a_revealed_card_deals_it_again_and_sets_no_record(page, site_url):
    whole = played("verso", 1)
    moves = [step.step for step in whole.history if step.mover == 0]
    last_card = max(at for at, move in enumerate(moves) if move in ("keep", "flip"))
    library = new_library()
    game = library.create(solo(*moves[: last_card - 1]), ["human"])
    visit(page, site_url)
    upload(page, library)
    visit(page, f"{site_url}#save={game.id}{INSTANT}")
    make_move(page, "flip")
    tap(page, "Undo")
    expect_moves(page, last_card - 1)
    for move in moves[last_card - 1 :]:
        make_move(page, move)
    assert (only_game(page).match.steps, only_game(page).marks) == (whole.steps, {Mark(UNDO, 0)})
    assert stored(page).best_solo("verso") is None


def test_eviction_is_guarded_against_by_asking_to_persist_and_by_a_backup(page, site_url):
    page.add_init_script(COUNT_REQUESTS_TO_PERSIST)
    library = new_library()
    for game in ("verso", "viceversi", "sunrise"):
        library.create(played(game, names=["<img src=x>\n🎲"]), ["friend", "human"])
    library.storage.store.values["flipside:settings"] = '{"format":1,"theme":"dark"}'
    visit(page, f"{site_url}#library=backup")
    upload(page, library)
    page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    expect(page.get_by_text("keeps 3 games")).to_be_visible()
    backup = downloaded(page, "Export everything").read_text().encode("utf-16")
    page.evaluate("localStorage.clear(), dispatchEvent(new StorageEvent('storage'))")
    expect(page.get_by_text("keeps 0 games")).to_be_visible()

    for outcome in ("3 games added", "3 games were already here"):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
        page.get_by_label("Choose a file").set_input_files(file)
        expect(page.locator(".notice")).to_contain_text(outcome)
    assert stored(page).saves() == library.saves()
    page.wait_for_function("() => window.asked === 1")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_label("Games", exact=True).check()
    expect(page.get_by_role("link", name="With <img src=x> 🎲")).to_have_count(3)
