"""Records what fake pages draw in one language, and takes them through games, menus and choices."""

import gc
import json
import random
import re
from collections import Counter
from contextlib import contextmanager, nullcontext
from datetime import date
from functools import cache
from typing import NamedTuple

import pytest
from babel.dates import format_date, format_skeleton

from flipside.coach import luck
from flipside.core.language import _
from flipside.locale.speaking import speak
from flipside.markup import Node
from flipside.site.languages import languages
from flipside.ui.shell.app import App
from flipside.ui.thinking import jobs
from tests.ui import fake_page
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
BEATS_OF_A_KIND = 8
FRAME_PARTS = ("frame", "bar", "status", "study")
RUN_JOB = jobs.run


class Drawing(NamedTuple):
    place: str
    root: Node


class Recording:
    """Keeps each drawing that has new words, or at a table, the longest yet in some place.

    With `keeps_every_turn` it also keeps each position that waits for a move.
    """

    def __init__(self, keeps_every_turn):
        self.drawings, self.kinds = [], set()
        self._keeps_every_turn = keeps_every_turn
        self._seen, self._longest, self._beats = set(), Counter(), Counter()

    def is_weary_of(self, app):
        """Whether an event is playing out whose like has been drawn often enough."""
        stage = getattr(app.screen, "stage", None)
        if not stage or stage.playback.is_at_rest:
            return False
        beat = type(app.screen), stage.match.players, type(stage.playback.event)
        self._beats[beat] += 1
        return self._beats[beat] > BEATS_OF_A_KIND

    def take(self, page, root):
        app, stage = page.app, getattr(page.app.screen, "stage", None)
        kinds = [type(it) for it in (app.screen, app.dialog) if it]
        if app.dialog:
            words, stage = placed_words(root.children[-1], kinds[-1]), None
        else:
            table = stage and (stage.match.game.id, stage.match.players)
            words = placed_words(root, (*kinds, table))
        if not stage:
            is_new = not words <= self._seen
        elif stage.can_move and self._keeps_every_turn:
            is_new = words not in self._seen
        else:
            is_new = any(len(text) > self._longest[place] for place, text in words)
        if is_new:
            self._seen |= {words, *words}
            for place, text in words:
                self._longest[place] = max(self._longest[place], len(text))
            self.kinds.update(kinds)
            names = " ".join(kind.__name__ for kind in kinds)
            self.drawings.append(Drawing(f"{names} {page.history[-1][:24]}", root))


@cache
def shape_of(text):
    """One digit, or one square's name, takes the room of any other."""
    return re.sub(r"\d", "0", re.sub(r"[a-h](?=[1-8])", "b", text))


def placed_words(root, scope):
    """Each text, with what it is in. A closed log only repeats what the status line said."""
    found, waiting = [], [(root, scope)]
    for node, outer in waiting:
        kind = node.attributes.get("class", node.tag)
        if node.children and node.tag != "svg" and kind not in ("unseen", "side"):
            # A later class is mostly a piece's state, but the frame's share out the room.
            place = hash((outer, kind if kind.startswith(FRAME_PARTS) else kind.partition(" ")[0]))
            for child in node.children:
                if isinstance(child, str):
                    found.append((place, shape_of(child)))
                else:
                    waiting.append((child, place))
    return frozenset(found)


@contextmanager
def recording(tag):
    """Every fake page speaks that language meanwhile. It still takes a control's English label."""
    spoken = languages({f"locale/{path.name}": path.read_bytes() for path in FOLDER.glob("*.po")})
    record = Recording(keeps_every_turn=tag == "en")
    show, find, redraw = FakePage.show, FakePage.find, App._redraw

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
        patch.setattr(App, "_redraw", lambda app: record.is_weary_of(app) or redraw(app))
        patch.setattr(FakePage, "find", find_in_english)
        patch.setattr(FakePage, "type_move", type_in_one_go)
        patch.setattr(FakePage, "write_date", write_date)
        patch.setattr(FakePage, "language_for", lambda _page, *_wanted: tag)
        patch.setattr(FakePage, "language", constant(tag), raising=False)
        names = {code: language.name for code, language in spoken.items()}
        patch.setattr(FakePage, "languages", constant(names), raising=False)
        # Other tests hold the page to its packs, and the coach to its figures.
        patch.setattr(fake_page, "only_from", lambda _packs: nullcontext())
        patch.setattr(jobs, "run", think_quickly)
        patch.setattr(luck, "WORLDS", 1)
        # Deals, keys and aliases are the same every time.
        patch.setattr(random, "_urandom", random.Random(0).randbytes)
        speak(spoken[tag].everything)
        gc.disable()  # It would walk all the drawings again and again.
        try:
            yield record
        finally:
            gc.enable()
            speak("")


def type_in_one_go(page, move):
    """With no drawing between the letters and Enter."""
    page.stage.typed = move
    page.app.handler(page.stage.submit_typed)()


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
