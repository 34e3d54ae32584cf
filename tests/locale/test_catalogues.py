"""Every language says all that the source says, and nothing that it no longer does."""

import gzip
import json
from gettext import c2py
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from flipside.locale.compiled import Compiled
from flipside.site.errors import SiteError
from flipside.site.languages import languages
from flipside.site.packs import WORDY, with_needs
from flipside.ui.shell.thinker import JOB_PACKS
from tools.translations.catalogues import FOLDER, TEMPLATE, names_in, problems, read, update
from tools.translations.extraction import Found, Untranslatable, in_python, in_script, template

CATALOGUES = sorted(FOLDER.glob("*.po"))
UPDATE = "Run `make translations`, and translate what it lists."
POLISH_RULE = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
POLISH = f"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=({POLISH_RULE});\\n"

#: py/flipside/ui/a.py
msgid "{{n}} card"
msgid_plural "{{n}} cards"
msgstr[0] "karta"
msgstr[1] "{{n}} karty"
msgstr[2] "{{n}} kart"

#: py/flipside/ui/a.py
msgctxt "verb"
msgid "Bank {{card}}"
msgstr "Odłóż {{card}}"

#: py/flipside/ui/tables/verso/rules.py
msgid "A rule."
msgstr "Zasada."

#: web/loader.js
msgid "Try again"
msgstr "Ponów"
"""


@pytest.fixture(scope="module")
def messages():
    return template()


def test_the_template_holds_the_sources_messages(messages):
    assert names_in(read(TEMPLATE)).keys() == names_in(messages).keys(), UPDATE


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_language_is_whole_and_up_to_date(path, messages):
    assert not list(problems(read(path), messages)), UPDATE


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_language_adds_under_40_kb_compressed_to_the_start(path):
    (_, language) = languages({f"locale/{path.name}": path.read_bytes()}).values()
    shipped = language.messages + json.dumps(language.words, ensure_ascii=False)
    assert len(gzip.compress(shipped.encode())) < 40_000


def test_the_worker_loads_no_pack_whose_messages_it_would_lack():
    loaded = {pack for packs in JOB_PACKS.values() for name in packs for pack in with_needs(name)}
    assert loaded and loaded.isdisjoint(WORDY)


def parsed(text):
    return read_po(BytesIO(text.encode()), "pl")


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ('"Zasada."', '""', "missing"),
        ('msgid "A rule."', '#, fuzzy\nmsgid "A rule."', "stale"),
        ('msgid "A rule."', 'msgid "An old rule."', "no longer in the source"),
        ("Odłóż {card}", "Odłóż {karta}", "needs the placeholders"),
        ("Odłóż {card}", "Odłóż", "needs the placeholders"),
        ("Odłóż {card}", "Odłóż {card", "brace"),
        ('"{n} kart"', '"karty"', "needs the placeholders"),
        ('"{n} karty"', '""', "needs 3 plural forms"),
        ("web/loader.js", "py/flipside/ui/a.py", "moved"),
    ],
)
def test_each_kind_of_slip_is_named(right, wrong, problem):
    assert not list(problems(parsed(POLISH), parsed(POLISH)))
    assert problem in "".join(problems(parsed(POLISH.replace(right, wrong)), parsed(POLISH)))


def test_a_reworded_message_keeps_its_old_translation_marked_stale(tmp_path):
    (path := tmp_path / "pl.po").write_text(POLISH, "utf-8")
    reworded = parsed(POLISH.replace('"A rule."', '"A rule!"'))
    update(path, reworded)
    assert read(path)["A rule!"].string == "Zasada."
    assert list(problems(read(path), reworded)) == ["stale, and marked fuzzy: 'A rule!'"]


def test_compiled_plurals_follow_the_languages_own_rule():
    polish = Compiled(languages({"locale/pl.po": POLISH.encode()})["pl"].messages)
    forms, rule = ("karta", "{n} karty", "{n} kart"), c2py(POLISH_RULE)
    for n in range(1200):
        assert polish.ngettext("{n} card", "{n} cards", n) == forms[rule(n)]
    assert polish.pgettext("verb", "Bank {card}") == "Odłóż {card}"
    assert polish.gettext("Bank {card}") == "Bank {card}"


def test_each_message_ships_only_where_it_is_used():
    polish = languages({"locale/pl.po": POLISH.encode()})["pl"]
    assert (polish.name, polish.words) == ("Polski", {"Try again": "Ponów"})
    assert Compiled(polish.everything).gettext("A rule.") == "Zasada."
    assert Compiled(polish.messages).gettext("A rule.") == "A rule."


def test_a_catalogue_that_cannot_be_read_is_named():
    with pytest.raises(SiteError, match=r"pl\.po cannot be read"):
        languages({"locale/pl.po": b'msgid "a"\nnonsense'})


def test_extraction_finds_nested_calls_constants_and_notes():
    source = """
A = N_("Constant")
# Translators: a card's
# name.
b = _("Outer {x}", x=ngettext("{n} a", "{n} as", n, y=pgettext("c", "Inner")))
c = f"{_('One' if b else 'Other')} {_(A)}"
"""
    assert list(in_python(source, "")) == [
        Found("Constant"),
        Found("Outer {x}", note="a card's name."),
        Found("{n} a", "{n} as"),
        Found("Inner", context="c"),
        Found("One"),
        Found("Other"),
    ]
    assert list(in_script('f(_("A \\"b\\"", { c: _("D") }))')) == [Found('A "b"'), Found("D")]


def test_a_message_that_is_glued_together_is_refused():
    with pytest.raises(Untranslatable, match=r"a\.py, line 1"):
        list(in_python('_(f"Hello {name}")', "a.py"))
