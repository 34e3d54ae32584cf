"""No English reaches a player except through the language."""

import re

import pytest

from flipside import Match
from flipside.core import language
from flipside.core.errors import Refusal
from flipside.core.link import decode, encode
from flipside.core.starting import find_game
from flipside.core.words import Names
from flipside.games.sunrise.cards import CARDS
from flipside.manifests import MANIFESTS
from tests.matches import SETUPS, played

NAMES = "甲乙丙丁戊己"
# What was typed, the games' titles and ids, and notation.
NOT_WORDS = re.compile(
    r"'[^']*'|\"[^\"]*\"|(?i:verso|viceversi|sunrise( sunset)?)|\b(keep|swap maat|play \w+)\b"
    r"|must-flip|lone-joker|reform-square"
)


class Blots:
    """Translates every letter to a blot."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "▪", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, n):
        return self.gettext(plural)


@pytest.fixture(autouse=True)
def blots():
    language.use(Blots())
    yield
    language.use(None)


def english_in(text):
    return re.findall("[A-Za-z][a-z]+", NOT_WORDS.sub("", str(text)))


@pytest.mark.parametrize(("game", "players", "options"), SETUPS)
def test_every_event_is_told_in_the_readers_language(game, players, options):
    for seed in range(4):
        match = played(game, players, options, seed=seed, chooser=seed)
        for event, _ in (beat for step in match.history for beat in step.beats):
            for reader in (None, 0, players - 1):
                words = event.seen_by(reader).words(Names(NAMES[:players], reader))
                assert not english_in(words), words


@pytest.mark.parametrize(("game", "players", "options"), SETUPS)
def test_every_refused_step_is_explained_in_the_readers_language(game, players, options):
    match = played(game, players, options)
    steps = {"", "pass", "bank", "top x"} | {m for p in match.history for m in p.before.moves()[:9]}
    for state in [match.state, *(step.before for step in match.history[::4])]:
        for step in steps - set(state.moves()):
            with pytest.raises(Refusal) as refusal:
                state.play(step)
            assert not english_in(refusal.value), refusal.value


def test_damaged_records_and_links_are_refused_in_the_readers_language():
    match = played("verso", 2, ["must-flip"], moves=2, names=["Ada"])
    lines, code = match.dumps().splitlines(), encode(match)
    damaged = [(decode, text) for text in (code[:3], code[:-1], code[::-1], "a.example/#")]
    for at, line in enumerate(lines):
        for changed in ("zz", f"{line[:-1]}99"):
            damaged.append((Match.loads, "\n".join([*lines[:at], changed, *lines[at + 1 :]])))
    refusals = []
    for read, text in damaged:
        try:
            read(text)
        except Refusal as refusal:
            refusals.append(refusal)
    assert len(refusals) > 25
    assert not [refusal for refusal in refusals if english_in(refusal)]


def test_cards_and_seats_follow_a_change_of_language():
    def words():
        cards = [text for card in CARDS.values() for text in (card.name, card.text)]
        return [*cards, *(name for game in map(find_game, MANIFESTS) for name in game.seat_titles)]

    assert not any(map(english_in, words()))
    language.use(None)
    assert all(map(english_in, words()))


def test_a_person_called_you_is_not_taken_for_the_reader():
    language.use(None)
    (event, _), *_ = Match("viceversi").state.unfold("d4")
    assert event.words(Names(["Ada", "You"], reader=0)) == "You opened by flipping d4."
    language.use(Blots())
    assert english_in(event.words(Names(["You", "Ada"], reader=1))) == ["You"]
