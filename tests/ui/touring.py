"""Records what fake pages draw in one language, and takes them through games, menus and choices."""

import json
import random
import re
from contextlib import contextmanager
from datetime import date
from functools import cache
from typing import NamedTuple

import pytest
from babel.dates import format_date, format_skeleton

from flipside.core.language import _
from flipside.locale.speaking import speak
from flipside.markup import Node
from flipside.site.languages import languages
from flipside.ui.thinking import jobs
from tests.ui.fake_page import FakePage
from tests.ui.wandering import label, tappable
from tools.translations.catalogues import FOLDER

LANGUAGES = ["en", *sorted(path.stem for path in FOLDER.glob("*.po"))]
DATE_SKELETONS = {
    "day": "MMMd",
    "day and year": "yMMMd",
    "weekday": "E",
    "weekday and day": "MMMMEEEEd",
    "month": "yMMMM",
}
QUICK_THOUGHT = {"seconds": 0.001, "effort": 100}
WORDLESS_JOBS = {"move", "weigh", "luck", "daily-par", "ideas-missed", "book", "prove", "solve"}
RUN_JOB = jobs.run


class Drawing(NamedTuple):
    place: str
    root: Node


class Recording:
    """Keeps each different drawing. Of those that pass in play, it keeps any with new words."""

    def __init__(self):
        self.drawings, self.kinds = [], set()
        self._seen = set()

    def take(self, page, root):
        app, stage = page.app, getattr(page.app.screen, "stage", None)
        kinds = [type(it) for it in (app.screen, app.dialog) if it]
        if app.dialog:
            words = frozenset(placed_words(root.children[-1], kinds[-1]))
        else:
            table = stage and (stage.match.game.id, stage.match.players)
            words = frozenset(placed_words(root, (*kinds, table)))
        is_passing = stage and not (stage.can_move or app.dialog)
        if not (words if is_passing else {words}) <= self._seen:
            self._seen |= {words, *words}
            self.kinds.update(kinds)
            names = " ".join(kind.__name__ for kind in kinds)
            self.drawings.append(Drawing(f"{names} {page.history[-1][:24]}", root))


@cache
def shape_of(text):
    """One digit, or one square's name, takes the room of any other."""
    return re.sub(r"\d", "0", re.sub(r"[a-h](?=[1-8])", "b", text))


def placed_words(node, place):
    """Each text, with what it is in. A closed log only repeats what the status line said."""
    place = hash((place, node.attributes.get("class", node.tag).partition(" ")[0]))
    for child in node.children:
        if isinstance(child, str):
            yield place, shape_of(child)
        elif child.tag != "svg" and child.attributes.get("class") not in ("unseen", "side"):
            yield from placed_words(child, place)


@contextmanager
def recording(tag):
    """Every fake page speaks that language meanwhile. It still takes a control's English label."""
    spoken = languages({f"locale/{path.name}": path.read_bytes() for path in FOLDER.glob("*.po")})
    record, show, find = Recording(), FakePage.show, FakePage.find

    def show_and_record(page, root, title):
        show(page, root, title)
        record.take(page, root)

    def find_in_english(page, english):
        exact = [node for node in tappable(page) if label(node) == _(english)]
        return exact[-1] if exact else find(page, _(english))

    def write_date(_page, day, style):
        locale, when = "en_GB" if tag == "en" else tag, date.fromisoformat(day)
        if style == "weekday and day":
            return format_date(when, "full", locale=locale).replace(str(when.year), "")
        return format_skeleton(DATE_SKELETONS[style], when, locale=locale)

    def constant(value):
        return property(lambda _page: value, lambda _page, _value: None)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(FakePage, "show", show_and_record)
        patch.setattr(FakePage, "find", find_in_english)
        patch.setattr(FakePage, "write_date", write_date)
        patch.setattr(FakePage, "language_for", lambda _page, *_wanted: tag)
        patch.setattr(FakePage, "language", constant(tag), raising=False)
        names = {code: language.name for code, language in spoken.items()}
        patch.setattr(FakePage, "languages", constant(names), raising=False)
        patch.setattr(jobs, "run", think_quickly)
        # Deals, keys and aliases are the same every time.
        patch.setattr(random, "_urandom", random.Random(0).randbytes)
        speak(spoken[tag].everything)
        try:
            yield record
        finally:
            speak("")


def think_quickly(request):
    asked = json.loads(request)
    quick = json.dumps(asked | {name: it for name, it in QUICK_THOUGHT.items() if name in asked})
    return (_think_once if asked["job"] in WORDLESS_JOBS else RUN_JOB)(quick)


_think_once = cache(RUN_JOB)


def opened(link, store=None):
    page = FakePage(f"#{link}", store)
    page.settle()
    return page


def tap(page, *targets):
    for target in targets:
        page.tap(target)
        page.settle()


def play_to_the_end(page):
    for turn in range(1000):
        if page.having("data-handover"):
            tap(page, page.having("data-handover")[0])
        if not page.having("data-awaiting"):
            assert page.stage.match.is_over
            return
        moves = page.legal_moves()
        page.type_move(moves[turn * 7 % len(moves)])
        page.settle()


def try_each_choice(page, wait):
    """Every radio button on show, and any that one of them brings."""
    tried = set()

    def untried():
        radios = [node for node in tappable(page) if node.attributes.get("type") == "radio"]
        names = [radio.attributes["name"] for radio in radios]
        for place, (radio, name) in enumerate(zip(radios, names, strict=True)):
            if (key := (name, names[:place].count(name))) not in tried:
                yield key, radio

    while waiting := [*untried()]:
        key, radio = waiting[-1]
        tried.add(key)
        page.tap(radio)
        wait()


def try_each_menu_item(page, wait=None):
    """With every choice in the dialog that it opens, and back from any screen that it leads to."""
    wait, address = wait or page.settle, page.history[-1]
    page.tap("Menu")
    # The last is Settings, which is the same everywhere.
    for item in page.having("class", "menu")[0].children[:-1]:
        page.tap(item)
        wait()
        if page.app.dialog:
            try_each_choice(page, wait)
        if page.history[-1] != address:
            page.visit(address)
            wait()
        page.app.handler(page.app.close_dialog)()
