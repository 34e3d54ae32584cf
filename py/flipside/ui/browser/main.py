"""Starts the page."""

import js

from flipside.ui import routes
from flipside.ui.browser.dom import Dom
from flipside.ui.browser.host import BrowserHost, take_fragment
from flipside.ui.browser.listeners import Listeners
from flipside.ui.browser.stills import Stills
from flipside.ui.shell.app import App


def start() -> None:
    page, root = js.document.documentElement, js.document.getElementById("app")
    fragment = take_fragment()
    had_still = bool(root.querySelector("[data-still]")) and root.dataset.stillOf == (
        fragment or "#"
    )
    dom = Dom(root)
    host = BrowserHost(dom)
    app = App(host, routes)
    app.start(fragment)
    if had_still:
        dom.skip_entrances()
    # A tap that waited while Python started counts only if it lands on what the player saw.
    is_as_shown = had_still or not root.querySelector("[data-table]")
    Listeners(app, dom, host).attach(early_taps=int(is_as_shown))
    Stills(app, host).attach()
    page.setAttribute("data-ready", "")
    if tapped := page.getAttribute("data-pending-tap"):
        page.removeAttribute("data-pending-tap")
        if button := root.querySelector(f'[data-tap="{tapped}"]'):
            button.click()
