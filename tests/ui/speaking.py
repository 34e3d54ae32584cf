"""A change of language under an open page."""

import json
from contextlib import contextmanager

from flipside.core import language
from flipside.locale.compiled import key


@contextmanager
def speaking_polish(page, words):
    messages = {key(english): polish for english, polish in words.items()}
    page.languages["pl"] = "Polski"
    page.catalogues["pl"] = json.dumps({"forms": "0" * 200, "messages": messages})
    try:
        page.app.handler(page.app.change_setting)("language", "pl")
        page.wait(0.1)
        yield
    finally:
        language.use(None)
