"""A month of the daily three: what was played, and a way into each day that was missed."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from flipside.coach.daily import FIRST_MONTH
from flipside.core.language import _
from flipside.markup import Node, h
from flipside.ui.kit.widgets import icon_button
from flipside.ui.screens.day import Day
from flipside.ui.shell.app import App

WEEK = 7


def month_of(day: str) -> date:
    return date.fromisoformat(day).replace(day=1)


def draw_calendar(app: App, month: date, chosen: str, turn_to: Callable[[date], None]) -> Node:
    earlier = (month - timedelta(days=1)).replace(day=1)
    later = (month + timedelta(days=31)).replace(day=1)
    monday = month - timedelta(days=month.weekday())
    days = [(monday + timedelta(days=n)).isoformat() for n in range((later - monday).days)]
    back = partial(turn_to, earlier) if earlier >= FIRST_MONTH else None
    on = partial(turn_to, later) if later.isoformat() <= app.today else None
    return h(
        "section.box.calendar",
        h(
            "header",
            icon_button("back", _("Previous month"), back),
            h("h2", app.host.write_date(month.isoformat(), "month"), aria_live="polite"),
            icon_button("next", _("Next month"), on),
        ),
        h(
            "div.calendar-days",
            (h("small", app.host.write_date(d, "weekday"), aria_hidden=True) for d in days[:WEEK]),
            (h("span") for _day in days[: month.weekday()]),
            (_draw_day(app, day, chosen) for day in days[month.weekday() :]),
        ),
        h("p.small", _("Tap a missed day to play it. That does not mend a streak.")),
    )


def _draw_day(app: App, day: str, chosen: str) -> Node:
    number = date.fromisoformat(day).day
    if day > app.today:
        return h("span.calendar-day", number, aria_hidden=True)
    when = app.host.write_date(day, "day")
    tasks = app.storage.days.tasks(day)
    if any(not task.is_late for task in tasks.values()):
        kind, label = "played", _("{date}: played", date=when)
    elif Day(app, day).can_still_count:
        kind, label = "played", _("{date}: begun", date=when)
    elif tasks:
        kind, label = "late", _("{date}: played late", date=when)
    else:
        kind, label = "", _("{date}: not played", date=when)
    return h(
        "button.calendar-day",
        number,
        h("span.calendar-pips", (h("i") for _game in tasks)),
        classes=[kind],
        type="button",
        aria_label=label,
        aria_current="date" if day == chosen else None,
        on_click=partial(app.go, {"daily": "" if day == app.today else day}, replace=True),
    )
