"""Each game to its end in other browsers. The script plays by the page's hooks, from inside it."""

import pytest

from tests.browser import drivers
from tests.browser.hooks import GAMES

PLAY = """async (game) => {
    const until = (selector) => new Promise(function look(found) {
        const element = document.querySelector(selector);
        element ? found(element) : setTimeout(look, 10, found);
    });
    const trouble = ".loader-failed, [role=alert] p";
    await until(`html[data-ready], ${trouble}`);
    location.hash = `game=${game}&seats=human,beginner&seed=3&speed=instant`;
    for (let turn = 0; ; turn++) {
        const table = `[data-table][data-game=${game}]:is([data-awaiting], [data-mover=""])`;
        await until(`${table}, ${trouble}`);
        if (document.querySelector(trouble)) return document.querySelector(trouble).textContent;
        if (document.querySelector(table).dataset.mover === "") return "finished";
        const field = document.querySelector("[data-move-input]");
        field.value = field.list.options[(turn * 7) % field.list.options.length].value;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }
}"""


def test_each_game_plays_to_its_end_in_playwrights_browser(page, site_url):
    page.goto(site_url)
    assert [page.evaluate(PLAY, game) for game in GAMES] == ["finished"] * len(GAMES)


@pytest.mark.parametrize("driver", [drivers.firefox, drivers.webkitgtk])
def test_each_game_plays_to_its_end_in(driver, site_url, tmp_path):
    with driver(site_url, tmp_path) as tab:
        assert [tab.call(PLAY, game) for game in GAMES] == ["finished"] * len(GAMES)
