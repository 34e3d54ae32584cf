"""The table in sentences, for screen readers and for previews."""

from flipside.core.language import _, ngettext, pgettext
from flipside.core.words import listed, sentences
from flipside.games.verso import GAME, aids
from flipside.games.verso.cards import COLOURS, JOKER, Card, Row, colour_title
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import SQUARE_POINTS
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.verso.choice import Choice
from flipside.ui.tables.verso.faces import face_words
from flipside.ui.tables.worded import cached_by_language, noted


def prompt(view: VersoView) -> str:
    top, moves = view.table.top, view.moves()
    if top is None:
        return _("Nothing to bank, so pass") if "pass" in moves else _("Make your last bank")
    card, may_bank = top.face.name, any(move.startswith("bank") for move in moves)
    if "keep" not in moves:
        return (
            _("Flip the {card}, or bank?", card=card)
            if may_bank
            else _("Flip the {card}", card=card)
        )
    if may_bank:
        return _("Keep the {card}, flip, or bank?", card=card)
    return _("Keep the {card}, or flip it?", card=card)


def position(scene: Scene[VersoView]) -> list[str]:
    view, table = scene.view, scene.view.table
    told = [pile_sentence(scene)]
    advises = scene.aids and not scene.is_onlooker
    if advises and table.top:
        backs = map(fit_words, aids.if_flipped(view, view.seat))
        told.append(sentences([_("Under it is one of these, all equally likely."), *backs]))
    for step in range(table.players):
        told.append(seat_sentence(scene, (view.seat + step) % table.players))
    if advises:
        told.append(_square_sentence(aids.square(view, view.seat)))
        if banks := aids.banks(view):
            told.append(_("The best bank: {outcome}", outcome=bank_sentence(scene, banks[0])))
    if table.solo:
        told.append(sentences([own_best(scene.best), record_note()]))
    if table.options:
        told.append(options_in_force(table.options))
    return told


def options_in_force(options: tuple[str, ...]) -> str:
    titles = [_(option.title) for option in GAME.options if option.id in options]
    return _("Options: {options}", options=noted(*titles))


def own_best(best: int | None) -> str:
    return "" if best is None else _("Your best: {points}.", points=best)


def record_note() -> str:
    return _(
        "The designers set {points} under the printed rules, which may differ.",
        points=aids.DESIGNERS_BEST,
    )


def pile_sentence(scene: Scene[VersoView]) -> str:
    table = scene.view.table
    if not table.pile:
        return _("The pile is empty.")
    top = table.top and _("The top card is the {card}.", card=face_words(table.top.face))
    left = ngettext("{n} card left.", "{n} cards left.", table.pile) if scene.aids else ""
    return sentences([top or _("Dealing"), left])


def seat_sentence(scene: Scene[VersoView], seat: int) -> str:
    table = scene.view.table
    name, score = scene.names[seat], table.scores[seat]
    if seat in table.neighbours(scene.view.seat) and not scene.is_onlooker:
        name = noted(name, _("your neighbour"))
    rows = (_row_sentence(colour, table.rows[seat][colour]) for colour in COLOURS[::-1])
    return sentences(
        [ngettext("{name}: {n} point.", "{name}: {n} points.", score, name=name), *rows]
    )


def card_words(card: Card) -> str:
    under = _("with the {card} under it", card=card.back.name) if card.back else ""
    return noted(face_words(card.face), under)


def fit_words(fit: aids.Fit) -> str:
    card = face_words(fit.face)
    if fit.duplicate:
        return _("The {card}: a duplicate.", card=card)
    if fit.run is None:
        fits = _("The {card}: a new card.", card=card)
    else:
        run, points = fit.run.name, fit.run.points
        fits = _("The {card}: makes {run}, worth {points}.", card=card, run=run, points=points)
    return sentences([fits, _square_scores() if fit.square else ""])


def choice_sentence(scene: Scene[VersoView], choice: Choice) -> str:
    if choice.bank:
        return bank_sentence(scene, choice.bank)
    names = [card.face.name for card in sorted(choice.cards, key=lambda card: card.face)]
    return _("Chosen: {cards}. That is not a sequence yet.", cards=listed(names))


def bank_sentence(scene: Scene[VersoView], bank: aids.Bank) -> str:
    run = bank.run
    if not scene.aids:
        return _("Chosen: {run}.", run=run.name)
    return sentences(
        [
            _("Banking {run} scores {points}.", run=run.name, points=run.points),
            _square_scores() if bank.square else "",
            _("Discards: {cards}.", cards=listed([card.face.name for card in run.discarded])),
            *(forced_flip(scene, seat, card.face.name) for seat, card in bank.flips),
        ]
    )


def forced_flip(scene: Scene[VersoView], seat: int, card: str) -> str:
    if seat == scene.view.seat:
        return _("You flip the {card}.", card=card)
    return _("{name} flips the {card}.", name=scene.names[seat], card=card)


def value_name(card: Card) -> str:
    """For where its colour goes without saying."""
    return pgettext("card", "joker") if card.face.value == JOKER else card.face.symbol


def _square_scores() -> str:
    return _("The square scores {points}.", points=SQUARE_POINTS)


@cached_by_language
def _row_sentence(colour: int, row: Row) -> str:
    if not row:
        return _("{colour}: none.", colour=colour_title(colour))
    cards = (_("{value} worth {points}", value=value_name(c), points=c.face.points) for c in row)
    return _("{colour}: {cards}.", colour=colour_title(colour), cards=noted(*cards))


def _square_sentence(square: aids.Square) -> str:
    if square.spent:
        return _("You have scored the square.")
    needs = [
        _("{colour}: {count}", colour=colour_title(colour), count=count)
        for colour, count in enumerate(square.missing)
        if count
    ]
    if not needs:
        return _("You hold a square.")
    return _("Cards still needed for the square. {needs}.", needs=noted(*needs))
