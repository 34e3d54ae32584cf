import pytest

from flipside.coach import daily
from flipside.coach.daily import daily_deal, daily_puzzle
from flipside.ui.library.backup import export_all
from flipside.ui.library.importing import import_text
from tests.ui.fake_page import FakePage
from tests.ui.progress import daily_scores


@pytest.fixture(autouse=True)
def quick_expert(monkeypatch):
    monkeypatch.setattr(daily, "expert_score", lambda day: 40)


def finish_deal(page):
    while page.table["data-mover"]:
        page.type_move(page.legal_moves()[0])
    page.settle()
    return page.stage.match.state.scores[0]


def solve(page, game, day):
    page.type_move(daily_puzzle(game, day).solutions[0])
    page.settle()


def streak_on(page):
    return page.app.storage.days.streak(page.date)


def test_the_end_of_the_deal_shows_the_expert_the_streak_and_share():
    page = FakePage("#daily&speed=instant")
    page.tap("Play Verso")
    score = finish_deal(page)
    assert "Expert scored 40. Your streak is 1 day." in page.text()
    page.tap("Share")
    bar = "🟦" * (score // 8) + "⬜" * (5 - score // 8)
    assert page.copied[0].splitlines()[:-1] == [
        "Flipside 2030-01-31",
        f"{bar} Verso {score}/40",
        "⬜ ViceVersi",
        "⬜ Sunrise Sunset",
        "🔥 Streak: 1 day",
    ]


def test_the_end_of_a_puzzle_shows_the_streak_and_share_even_after_a_miss():
    page = FakePage("#daily&speed=instant")
    page.tap("Play ViceVersi")
    solutions = daily_puzzle("viceversi", page.date).solutions
    page.type_move(next(move for move in page.legal_moves() if move not in solutions))
    assert "Your streak is 1 day." in page.text()
    page.tap("Share")
    assert "❌ ViceVersi" in page.copied[0]


def test_a_finished_day_keeps_the_experts_score_in_a_later_release_and_in_a_backup(monkeypatch):
    page = FakePage("#daily&speed=instant")
    page.tap("Play Verso")
    finish_deal(page)
    monkeypatch.setattr(daily, "expert_score", lambda day: 55)
    other = FakePage(date="2030-02-09")
    import_text(other.app.library, export_all(page.app.library))
    for later in (other, FakePage("", page.store, date="2030-02-09")):
        later.visit("#daily=2030-01-31")
        later.settle()
        assert "Expert scored 40." in later.text()


@pytest.mark.parametrize(
    ("today", "missed"), [("2030-01-31", "2030-01-30"), ("2026-12-27", "2026-12-26")]
)
def test_a_missed_day_is_played_from_the_calendar_and_mends_no_streak(today, missed):
    page = FakePage("#daily&speed=instant", date=today)
    page.tap(f"{page.write_date(missed, 'day')}: not played")
    page.tap("Play Sunrise Sunset")
    page = page.reloaded()
    solve(page, "sunrise", missed)
    page.tap("Done")
    assert "Solved at the first try" in page.text()
    page.tap("Play Verso")
    assert page.stage.match.steps == daily_deal(missed).steps
    score = finish_deal(page)
    assert "does not count for the streak" in page.text()
    assert daily_scores(page, late=True) == {missed: {"sunrise": 1, "verso": score}}
    page.visit("#daily")
    assert page.find(f"{page.write_date(missed, 'day')}: played late")
    assert streak_on(page) == 0


@pytest.mark.parametrize(("finished", "counts"), [("2030-02-01", True), ("2030-02-02", False)])
def test_a_deal_left_unfinished_counts_only_until_the_next_day(finished, counts):
    page = FakePage("#daily&speed=instant")
    page.tap("Play Verso")
    page.type_move("keep")
    later = FakePage(page.history[-1], page.store, date=finished)
    assert later.table["data-moves"] == "1"
    finish_deal(later)
    assert ("2030-01-31" in daily_scores(later)) == counts


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("#daily=2030-02-01", "not out yet"),
        (f"#puzzle=sunrise-{daily_puzzle('sunrise', '2030-02-01').number}", "not out yet"),
        ("#daily=soon", "Today’s three"),
        ("#daily=0001-01-01", "December"),
    ],
)
def test_a_link_opens_no_day_outside_the_calendar(fragment, words):
    assert words in FakePage(fragment).text()


def test_the_calendar_turns_back_but_not_past_today():
    page = FakePage("#daily", date="2027-01-05")
    assert "click" not in page.having("aria-label", "Next month")[0].handlers
    page.tap("Previous month")
    assert page.find(f"{page.write_date('2026-12-31', 'day')}: not played")
    assert "click" not in page.having("aria-label", "Previous month")[0].handlers


@pytest.mark.parametrize(
    ("day", "reloaded", "counts"),
    [
        ("2026-12-25", "2026-12-26", True),
        ("2030-01-31", "2030-02-01", True),
        ("2030-01-31", "2030-02-02", False),
    ],
)
def test_a_puzzle_reloaded_after_midnight_counts_until_the_next_day(day, reloaded, counts):
    page = FakePage("#daily&speed=instant", date=day)
    page.tap("Play ViceVersi")
    later = FakePage(page.history[-1], page.store, date=reloaded)
    solve(later, "viceversi", day)
    assert daily_scores(later, late=not counts) == {day: {"viceversi": 1}}
