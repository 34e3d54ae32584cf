"""The site's example post, and other posts, served from a second origin."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flipside.site.server import Server, ServerHabits, SiteHandler
from tests.browser.hooks import (
    alerts,
    moves_made,
    play_until_the_computer_has_moved,
    take_turn,
    wait_for,
)
from tests.ui.dialogs.embed_author import embed_dialog, snippets_for

HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>A post</title>'
LINK = "#game=viceversi&seats=human,beginner&speed=instant&embed=1"
BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
    Object.defineProperty(window, name, {
        configurable: true,
        get() { throw new DOMException("Access is denied", "SecurityError"); },
    });
delete Navigator.prototype.serviceWorker;"""


class Counting(SiteHandler):
    def send_body(self, body):
        self.server.sent.append(len(body))
        super().send_body(body)


@pytest.fixture
def publish(faults):
    """Puts a post on a host of its own, and returns its address."""
    with Server({}) as blog:
        url = blog.url.replace("127.0.0.1", "localhost")
        faults.allow_origin(url)

        def publish(html, **files):
            blog.files.update(files)
            blog.files["index.html"] = html.encode()
            return url

        yield publish


def example_post(site_url):
    """The first release's example post, which must go on working."""
    return (
        (Path(__file__).parents[1] / "fixtures" / "post-1.html")
        .read_text("utf-8")
        .replace('"../', f'"{site_url}')
    )


def embed(page, selector):
    element = page.locator(selector)
    element.scroll_into_view_if_needed()
    return element.element_handle().content_frame()


def started(page, selector):
    frame = embed(page, selector)
    frame.click("[data-start]")
    wait_for(frame, "html[data-ready] [data-table]")
    return frame


def test_five_embeds_cost_under_100_kb_even_with_no_gzip_or_cache(
    page, site_files, publish, faults
):
    with Server(site_files, habits=ServerHabits(cache_control=None), handler=Counting) as host:
        host.sent = []
        faults.allow_origin(host.url)
        page.goto(publish(example_post(host.url)))
        expect(page.locator("iframe")).to_have_count(5)
        for index in range(5):
            frame = embed(page, f"iframe >> nth={index}")
            wait_for(frame, ".poster svg")
            expect(frame.locator("[data-start]")).to_be_visible()
        assert sum(host.sent) < 100_000


def test_every_kind_of_embed_in_the_example_post_plays(page, site_url, publish):
    page.goto(publish(example_post(site_url)))
    history = page.evaluate("history.length")
    for name in ("solo", "position"):
        frame = started(page, f"#{name} iframe")
        assert (moves_made(frame) > 0) == (name == "position")
        take_turn(frame)
    wait_for(started(page, "#puzzle iframe"), "[data-awaiting]")
    replay = started(page, "iframe[src*='view=replay']")
    lines = replay.locator("[role=log] p")
    shown = lines.count()
    replay.get_by_role("button", name="Next move").click()
    expect(lines).not_to_have_count(shown)
    assert page.evaluate("history.length") == history


def test_an_embed_leaves_the_readers_focus_and_place_alone(page, site_url, publish):
    link = LINK.replace("human,beginner", "beginner,human")
    post = (
        f'{HEAD}<iframe src="{site_url}{link}" height=600></iframe><p style="height:200vh"><input>'
    )
    page.goto(publish(post))
    frame = embed(page, "iframe")
    frame.click("[data-start]")
    page.locator("input").focus()
    place = "[scrollY, document.activeElement.localName, history.length]"
    before = page.evaluate(place)
    wait_for(frame, "[data-awaiting][data-moves='1']")
    assert page.evaluate(place) == before
    assert frame.locator("a[target=_blank]").first.get_attribute("href").startswith(f"{site_url}#")


def test_embeds_keep_separate_saves_and_leave_the_readers_own_alone(page, site_files, faults):
    game = '<flipside-game game="viceversi" seats="human,human" speed="instant"></flipside-game>'
    post = f'{HEAD}<script src="embed.js"></script>{game}{game}'
    # On the site's own origin, the embeds and the reader's games share one storage.
    with Server(site_files | {"post.html": post.encode()}) as host:
        faults.allow_origin(host.url)
        page.goto(f"{host.url}post.html")
        take_turn(started(page, "iframe >> nth=0"))
        page.reload()
        assert [moves_made(started(page, f"iframe >> nth={n}")) for n in (0, 1)] == [1, 0]
        keys = page.evaluate("Object.keys(localStorage)")
        assert keys
        assert all(":embed:" in key for key in keys)


def test_the_element_grows_and_shrinks_with_its_contents(page, site_url, publish):
    page.set_viewport_size({"width": 400, "height": 800})
    game = '<flipside-game game="verso" seats="human"></flipside-game>'
    page.goto(publish(f'{HEAD}<script src="{site_url}embed.js"></script>{game}'))
    frame = started(page, "iframe")
    expect(page.locator("iframe")).to_have_attribute("height", "600")
    assert frame.evaluate("document.documentElement.scrollHeight") == 600
    frame.evaluate("""() => {
        window.tall = document.createElement("div");
        tall.style.height = "400px";
        document.querySelector("[data-table]").append(tall);
    }""")
    frame.wait_for_function("innerHeight > 600 && document.body.scrollHeight <= innerHeight")
    frame.evaluate("tall.remove()")
    expect(page.locator("iframe")).to_have_attribute("height", "600")


def test_it_plays_in_a_sandbox_with_storage_blocked_and_no_service_worker(page, site_url, publish):
    page.add_init_script(BLOCK_STORAGE)
    sandbox = 'sandbox="allow-scripts allow-same-origin"'
    page.goto(publish(f'{HEAD}<iframe {sandbox} src="{site_url}{LINK}" height=600></iframe>'))
    frame = started(page, "iframe")
    play_until_the_computer_has_moved(frame)
    assert "computer" not in alerts(frame)


@pytest.mark.parametrize(("given", "lacking"), [("allow-scripts", "same-origin"), ("", "scripts")])
def test_a_stricter_sandbox_is_told_what_it_lacks(page, site_url, publish, faults, given, lacking):
    faults.expect("sandboxed")
    page.goto(publish(f'{HEAD}<iframe sandbox="{given}" src="{site_url}{LINK}"></iframe>'))
    frame = embed(page, "iframe")
    assert f"allow-{lacking}" in frame.locator("body").inner_text()


def test_both_snippets_from_the_dialog_show_the_position(page, site_url, publish):
    page.goto(f"{site_url}#game=viceversi&seats=human,human&speed=instant")
    take_turn(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Embed").click()
    expect(page.frame_locator(".embed-preview").locator("[data-start]")).to_be_visible()
    snippets = page.locator(".embed-snippet code").all_text_contents()
    page.goto(publish(HEAD + "".join(snippets)))
    assert [moves_made(started(page, f"iframe >> nth={n}")) for n in (0, 1)] == [1, 1]


@pytest.mark.parametrize("how", ["copied", "inlined"])
def test_the_element_finds_its_site_when_an_optimiser_has_moved_the_script(
    page, site_url, site_files, publish, how
):
    script = site_files["embed.js"]
    moved = {"copied": '<script src="all.js">', "inlined": f"<script>{script.decode()}"}[how]
    snippet = snippets_for(embed_dialog(site=site_url), "html")[0]
    by_hand = f'<flipside-game site="{site_url[:-1]}" game="verso"></flipside-game>'
    post = HEAD + re.sub("<script.*defer>", lambda _tag: moved, snippet) + by_hand
    page.goto(publish(post, **{"all.js": script}))
    for index in (0, 1):
        frame = embed(page, f"iframe >> nth={index}")
        expect(frame.locator("[data-start]")).to_be_visible()
        assert frame.url.startswith(f"{site_url}#")


def test_no_snippet_makes_a_post_scroll_sideways_on_a_phone(page, site_url, publish):
    page.set_viewport_size({"width": 320, "height": 640})
    author = embed_dialog(site=site_url)
    pasted = [*snippets_for(author, "html"), snippets_for(author, "picture")[1]]
    page.goto(publish(HEAD + "".join(pasted)))
    assert page.locator("img").evaluate("image => image.naturalWidth") > 320
    assert page.evaluate("document.documentElement.scrollWidth") == 320
