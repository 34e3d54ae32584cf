"""How often people must open the page, to finish a game with only one of them there at a time."""

from itertools import groupby

from flipside import Match
from flipside.core.contract import CHANCE
from flipside.online.invitation import OPEN
from flipside.online.status import GamePhase
from tools.online.devices import HOST, NAMES, Device, ToyTable
from tools.online.network import Network, ToyTransport


def count_visits(game: str, people: int, seed: int) -> tuple[int, int]:
    """With the hidden deal, and for the same moves with an open one.

    Whoever is waited for comes next, and does all that they can. It ends once everyone has seen
    the result, with every card.
    """
    seats = [OPEN] * people
    seats[seed % people] = HOST
    table = ToyTable(game, seats, guests=0, network=Network(seed))
    host = last = table.people[0]
    _visit(table, host)
    for name in NAMES[1:people]:
        table.people.append(last := table.device())
        last.join(table.network.crypto.new_secret(), name)
        _visit(table, last)
    visits, by_seat = people, {each.status.seat: each for each in table.people}
    while unaware := [each for each in table.people if not _has_result(each)]:
        status = last.status
        wanted = sorted(status.awaited, key=lambda seat: (seat - (status.seat or 0)) % people)
        wanted += [] if status.mover is None else [status.mover]
        others = [by_seat[seat] for seat in wanted if by_seat[seat] is not last]
        last = next(
            iter([host] if status.awaits_host else others), min(unaware, key=lambda e: e is last)
        )
        _visit(table, last)
        visits += 1
    return visits, _visits_with_an_open_deal(host.match, seed % people)


def _has_result(device: Device) -> bool:
    return device.status.phase is GamePhase.OVER and device.status.is_opened


def _visit(table: ToyTable, device: Device) -> None:
    assert isinstance(device.transport, ToyTransport)
    device.transport.is_online = True
    device.pool.reconnect()
    table.wait()
    while device.status.is_my_turn:
        device.play(table.rng.choice(device.moves))
        table.wait()
    device.transport.go_offline()


def _visits_with_an_open_deal(match: Match, host: int) -> int:
    """Each person joins; a lone guest plays at once, while several wait for the host's device."""
    guests = [seat for seat in range(match.players) if seat != host]
    movers = [played.mover for played in match.history if played.mover != CHANCE]
    if len(guests) == 1:
        comings = [host, *movers] if movers[0] == host else [host, *guests, *movers]
    else:
        comings = [host, *guests, host, *movers]
    return len(list(groupby(comings))) + match.players - 1
