"""A move's name, and one sentence of facts that speak for it."""

from flipside.core.words import counted, listed
from flipside.games.verso import aids
from flipside.games.verso.cards import COLOUR_NAMES, JOKER
from flipside.games.verso.sequences import Run
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import RIVAL_STRIKES_ON, SQUARE_POINTS

FEW_CARDS = 4


def name(view: VersoView, move: str) -> str:
    return f"Bank {_bank(view, move).run.name}" if move.startswith("bank") else move.capitalize()


def reason(view: VersoView, move: str) -> str:
    if move == "keep":
        return _for_keeping(view)
    if move == "flip":
        return _for_flipping(view)
    if move == "pass":
        return "you have no sequence to bank."
    return _for_banking(view, _bank(view, move))


def _bank(view: VersoView, move: str) -> aids.Bank:
    return next(bank for bank in aids.banks(view) if bank.step == move)


def _for_keeping(view: VersoView) -> str:
    kept = aids.if_kept(view, view.seat)
    assert kept
    card, colour = f"the {kept.face.name}", COLOUR_NAMES[kept.face.colour]
    if kept.duplicate:
        return f"{card} is a duplicate, so your rows stay just as they are."
    if kept.square:
        return f"{card} completes your square, for {SQUARE_POINTS} points."
    if kept.run:
        return f"{card} gives you {kept.run.name}, worth {kept.run.points} points."
    if kept.face.value == JOKER:
        return f"{card} will make a sequence with any {colour} number."
    backs = aids.if_flipped(view, view.seat)
    if duplicates := sum(back.duplicate for back in backs):
        return f"{card} fits your rows, and {_share(duplicates, len(backs))} would be discarded."
    missing = aids.square(view, view.seat).missing
    worth = f"{card} is worth {counted(kept.face.points, 'point')}"
    if missing[kept.face.colour]:
        return f"{worth}, and leaves you {counted(sum(missing) - 1, 'card')} short of a square."
    return f"{worth}, and your {colour} row has room for it."


def _for_flipping(view: VersoView) -> str:
    kept, backs = aids.if_kept(view, view.seat), aids.if_flipped(view, view.seat)
    assert kept
    if squares := sum(back.square for back in backs):
        return f"{_share(squares, len(backs))} would complete your square."
    fitting = sum(not back.duplicate for back in backs)
    if not fitting:
        return "every possible back is a duplicate, so your rows stay just as they are."
    points = [back.run.points for back in backs if back.run]
    if points:
        worth = f"{max(points)}" if len(set(points)) == 1 else f"up to {max(points)}"
        gain = f"{_share(len(points), len(backs))} would make a sequence worth {worth} points"
    else:
        gain = f"{_share(fitting, len(backs))} would fit your rows"
    if kept.duplicate:
        return f"you already have the {kept.face.name}, and {gain}."
    if not points and backs[0].face.points > kept.face.points:
        return f"the back is worth {backs[0].face.points} points, and {gain}."
    return f"{gain}."


def _for_banking(view: VersoView, bank: aids.Bank) -> str:
    table = view.table
    facts = [f"scores {bank.run.points} points"]
    if table.top is None:
        most = bank.points == aids.banks(view)[0].points
        return f"it {facts[0]}{', the most that your last turn can' if most else ''}."
    if bank.square:
        facts.append(f"renews your square for {SQUARE_POINTS} more")
    if bank.flips and not table.solo:
        cards = [f"the {card.face.name}" for _, card in bank.flips]
        victims = "an opponent" if len(cards) == 1 else "your neighbours"
        facts.append(f"makes {victims} flip {listed(cards)}")
    if left := _next_sequence(view, bank):
        facts.append(f"leaves you {left.name} to bank")
    if len(facts) == 1 and table.solo and table.top.face.points != RIVAL_STRIKES_ON:
        facts.append("leaves the rival a card that flips nothing")
    if len(facts) == 1 and table.pile <= FEW_CARDS:
        return f"it {facts[0]}, with only {counted(table.pile, 'card')} left."
    return f"it {listed(facts)}."


def _next_sequence(view: VersoView, bank: aids.Bank) -> Run | None:
    """The best sequence still held after the bank, and after any flip by the solo rival."""
    after = view.table.without(view.seat, *bank.run.discarded)
    for seat, card in bank.flips:
        after = after.without(seat, card)
    return max(after.runs(view.seat), key=lambda run: run.points, default=None)


def _share(some: int, backs: int) -> str:
    if backs == 1:
        return "the only possible back"
    if some == backs:
        return "both possible backs" if backs == 2 else f"all {backs} possible backs"
    return f"{some} of the {backs} possible backs"
