"""A visit to every screen and dialog, whose drawings `tests/browser/test_text_fits.py` measures.

To add a screen, write a function named `visit_…` that gets there on any fake page. It is run in
each language, and all that is drawn is kept. Tap controls by their whole English labels, by hooks,
or by `_("A label with a {name}", name=…)`.
"""

import flipside
from flipside.core.link import encode
from flipside.core.match import Match
from flipside.manifests import MANIFESTS
from flipside.studies.study import Study
from tests.matches import played
from tests.ui.clubs.test_club_screens import Members
from tests.ui.devices.test_devices_screen import accept, link_from
from tests.ui.online.conftest import Friends
from tests.ui.strangers.conftest import Strangers
from tests.ui.touring import opened, play_to_the_end, tap, try_each_choice, try_each_menu_item
from tools.memory_store import MemoryStore

TABLES = (("verso", 6), ("verso", 1), ("verso", 2), ("sunrise", 2), ("viceversi", 2))
CROWD = "human,matched,690,beginner,950,casual"


def visit_whole_games_their_reviews_and_the_library():
    store = MemoryStore()
    for game, players in TABLES:
        seats = ",".join(["human", *["matched"] * (players - 1)]) if players < 6 else CROWD
        speed = "instant" if (game, players) == ("verso", 2) else "normal"
        page = opened(f"game={game}&seats={seats}&seed=1&speed={speed}", store)
        tap(page, "Hint")
        play_to_the_end(page)
        tap(page, "Moves so far", "Moves so far")
        if players == 6:
            continue
        if game == "viceversi":
            try_each_menu_item(page)
        tap(page, "Review", "Findings")
        tap(page, "Close")
        for moment in page.having("class", "moment"):
            tap(page, moment)
            tap(page, *page.having("class", "moment played"))
        opened(f"puzzle={game}-practice", store)
    try_each_menu_item(page)
    tap(opened("puzzle=verso-practice", store), "Show the answer")
    for game in MANIFESTS:
        page = opened(f"game={game}&seats=human,matched&seed=2", store)
    try_each_menu_item(page)
    page = opened("library", store)
    tap(page, page.having("class", "icon-button")[-1], "Delete")
    for tab in ("library=statistics", "library=backup", "home"):
        try_each_choice(page := opened(tab, store), page.settle)


def visit_home_and_its_dialogs():
    for hook in ("settings", *(f"friend-{game}" for game in MANIFESTS)):
        page = Friends().open()
        tap(page, page.having("data-tap", hook)[0])
        if hook != "settings":
            try_each_choice(page, page.settle)
    opened("daily")
    opened("library")


def visit_the_rivals_and_lose_to_the_gentlest():
    for game in MANIFESTS:
        page = opened(f"rivals={game}")
        tap(page, page.having("data-tap", f"setup-{game}")[0])
        try_each_choice(page, page.settle)
    page = opened("home")
    for _loss in range(3):
        lost = Match("viceversi")
        lost.resign(0)
        saved = page.app.library.create(lost, ["human", "0"])
    opened(f"save={saved.id}", page.store)


def visit_the_tutorials():
    for game in MANIFESTS:
        page = opened(f"learn={game}")
        for _tap in range(100):
            (bar,) = [node for node in page.having("max") if node.tag == "progress"]
            if bar.attributes["value"] == bar.attributes["max"]:
                break
            tap(page, page.having("data-suggested")[0] if page.stage.can_move else "Next")


def visit_the_puzzles():
    for game in MANIFESTS:
        opened(f"puzzles={game}")
        opened(f"puzzles={game}&theme={flipside.course(game)[-1].id}")
        for puzzle in {it.goal: it for it in flipside.puzzles(game)}.values():
            page = opened(f"puzzle={game}-{puzzle.number}&speed=instant")
            page.type_move(next(it for it in page.legal_moves() if it not in puzzle.solutions))
            page.settle()
            tap(page, "Try again", "Show the answer")
            page.type_move(puzzle.solutions[0])
            page.settle()
    try_each_menu_item(page)


def visit_the_courses():
    for game in MANIFESTS:
        opened(f"course={game}")
        for chapter in flipside.course(game):
            opened(f"course={game}&chapter={chapter.id}&speed=instant")
        page = opened(f"course={game}&chapter=first&speed=instant")
        while not page.stage.can_move:
            tap(page, "Next")
        page.type_move(flipside.course(game)[0].positions[1].continuations[1].steps[0])
        tap(page, "Try again", "Show the answer")


def visit_the_analysis_board_and_a_study():
    for game in MANIFESTS:
        page = opened(f"analyse={game}&seed=1&speed=instant")
        page.type_move(page.legal_moves()[0])
        tap(page, "Engine", "Engine", "Write notes", "Write notes")
        try_each_menu_item(page)
    study = Study(played("viceversi", moves=4), title="Five ways to save a corner")
    try_each_menu_item(opened(f"study={study.code()}"))


def visit_games_by_link_and_at_one_table():
    tap(page := opened("game=sunrise&seats=human,human"), "Menu", "Close")
    tap(page, page.having("data-handover")[0], "Menu", "Resign")
    opened(f"record={encode(played('sunrise', moves=3), sender=0)}")
    opened(f"record={encode(played('verso', 1), challenge=True)}")
    page = opened("game=viceversi&seats=human,friend&speed=instant")
    page.type_move("d4")
    tap(page, "Send your move")


def visit_the_troubles():
    opened("puzzle=verso-0")
    page = opened("home")
    page.is_offline = page.expects_crash = True
    page.visit("#library")
    page.app.handler(lambda: 1 / 0)()


def visit_each_game_online_with_a_clock():
    for game in MANIFESTS:
        friends = Friends()
        ann, bob = friends.pair(game, clock="60+0")
        friends.move(2)
        if game == "viceversi":
            friends.close(ann)
            friends.wait(100, step=50)
            friends.tap(bob, bob.having("data-claim")[0])
        else:
            friends.resign(bob)
    friends.tap(ann, "Rematch")
    friends.home_of(bob)


def visit_an_online_games_requests_and_menu():
    friends = Friends()
    ann, bob = friends.pair()
    friends.move(3)
    friends.close(friends.watch())
    friends.tap(ann, "Say something", "Nice move!", "Ask to take back")
    friends.tap(bob, "Refuse")
    try_each_menu_item(bob, friends.wait)
    friends.resign(bob)


def visit_an_online_game_that_has_lost_its_relay_and_then_its_key():
    friends = Friends()
    ann, _bob = friends.pair()
    friends.cut_off(ann)
    friends.move()
    friends.wait(60, step=5)
    ann.app.storage.online.close(id := ann.screen.followed.id)
    friends.open(f"#save={id}", ann.store)


def visit_a_club_and_its_round_robin():
    club = Members()
    club.tap(club.open(), "Play together")
    ann, bob, cleo = club.gather("Bob", "Cleo")
    club.tap(ann, "Open a table")
    try_each_choice(ann, club.wait)
    club.tap(ann, "Open a table")
    club.to_club(ann)
    club.start_robin(ann)
    club.home_of(cleo)
    club.tap(ann, "Show on a TV")
    club.to_club(bob)
    club.tap(bob, bob.having("data-member")[-1].children[-1])
    (anns,), (cleos,) = (page.app.clubs.clubs.values() for page in (ann, cleo))
    anns.say({"table:won": f"won0 me,{cleos.key[:16]}"})
    cleos.say({"table:won": f"won0 {anns.key[:16]},me"})
    club.wait(5)


def visit_open_tables():
    strangers = Strangers()
    strangers.seek()
    page = strangers.open("#tables")
    strangers.wait(2)
    strangers.tap(page, page.having("data-open-table")[0])
    strangers.tap(page, page.having("data-join")[0])
    strangers.wait(3)
    try_each_menu_item(page, strangers.wait)


def visit_paired_devices():
    friends = Friends()
    laptop = accept(friends, link_from(friends, friends.open()))
    friends.tap(laptop, "Unpair this device")


VISITS = [visit for name, visit in globals().items() if name.startswith("visit_")]
