"""A club as a pure function of what its members have said, and of the games that were checked."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Container, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from flipside.clubs.entries import (
    FOUNDERS_BYTES,
    MAX_MEMBERS,
    MEMBERS_BYTES,
    Entries,
    Topic,
    about,
    fit_for_a_post,
    text_of,
)
from flipside.clubs.link import short_name
from flipside.clubs.robin import RobinGame, RobinRow, read_robin, standings, with_forfeit
from flipside.clubs.tables import (
    OWN_SEAT,
    SHORT_KEY_DIGITS,
    TableReport,
    TableResult,
    TableState,
    admitted,
    read_report,
)
from flipside.core.clock import DAY
from flipside.core.errors import Refusal
from flipside.online.invitation import OPEN, Invitation, read_invitation
from flipside.relays.reading import is_key

IN, OUT = "in", "out"
HELP = "help"
SCORE = re.compile(r"([a-z]{1,20})=(-?\d{1,3})", re.ASCII)
TABLES_OF_EACH = 6
"""The most that one member can have on the list."""


class ClubTable(NamedTuple):
    id: str
    invitation: Invitation
    state: TableState
    players: Mapping[str, TableReport]
    """The members who say that they are at it."""
    when: int


class DayScores(NamedTuple):
    scores: Mapping[str, int]
    had_help: bool


class ClubView:
    def __init__(
        self,
        founder: str,
        key: str,
        said: Mapping[str, Entries],
        checked: Mapping[str, TableResult],
    ) -> None:
        """`key` is the reader's. `checked` has results that were read from the signed games."""
        self.founder, self.key, self.said, self._checked = founder, key, said, checked
        self.charter = said.get(founder, {})
        self.title = short_name(text_of(self.charter, Topic.TITLE))
        self.robin = read_robin(text_of(self.charter, Topic.ROBIN))

    # Members

    @cached_property
    def listed(self) -> set[str]:
        """The founder, and those whom the founder's device has seen join."""
        roll = about(self.charter, Topic.MEMBER).items()
        return {self.founder, *(k for k, each in roll if is_key(k) and each.text.startswith(IN))}

    @cached_property
    def candidates(self) -> list[str]:
        """Those who are listed, and then whoever came first."""
        here = {key: each[Topic.HERE] for key, each in self.said.items() if Topic.HERE in each}

        def order(key: str) -> tuple[bool, bool, int, str]:
            since = here[key].when if key in here else 0
            return key != self.founder, key not in self.listed, since, key

        return sorted({*self.listed, *here} - {k for k in here if not here[k].text}, key=order)

    @cached_property
    def members(self) -> list[str]:
        return self.candidates[:MAX_MEMBERS]

    def name_of(self, key: str) -> str:
        """It may be empty. The founder remembers those who have gone, or have yet to follow."""
        if key in self.said:
            return short_name(text_of(self.said[key], Topic.NAME))
        return short_name(text_of(self.charter, f"{Topic.MEMBER}:{key}").partition(" ")[2])

    def scores_on(self, day: str) -> dict[str, DayScores]:
        found = {}
        for key in self.members:
            for entry in about(self.said.get(key, {}), Topic.DAY).values():
                date, *words = entry.text.split(" ")
                scores = {e[1]: int(e[2]) for e in map(SCORE.fullmatch, words) if e}
                if date == day and scores:
                    found[key] = DayScores(scores, HELP in words)
        return found

    # Tables

    @cached_property
    def reports(self) -> dict[str, dict[str, TableReport]]:
        """By game, and then by whose report it is."""
        found: defaultdict[str, dict[str, TableReport]] = defaultdict(dict)
        for key, entries in self.said.items():
            for id, entry in about(entries, Topic.TABLE).items():
                if report := read_report(entry.text):
                    found[id][key] = report
        return dict(found)

    @cached_property
    def tables(self) -> dict[str, ClubTable]:
        """Those outside the round robin that have not ended, or are disputed. The latest first."""
        found: dict[str, ClubTable] = {}
        for key in self.members:
            entries = sorted(about(self.said.get(key, {}), Topic.TABLE).items(), key=_latest)
            live = [(id, e.when) for id, e in entries if (r := self._report(id, key)) and r.code]
            for id, when in live[:TABLES_OF_EACH]:
                invitation = _invitation(self.reports[id][key].code, id)
                players = {k: each for k in self.members if (each := self._report(id, k))}
                states = {self._ruled(id, each.result).state for each in players.values()}
                state = max(states, key=list(TableState).index)
                if invitation and state not in ENDED:
                    found.setdefault(id, ClubTable(id, invitation, state, players, when))
        return dict(sorted(found.items(), key=lambda each: (-each[1].when, each[0])))

    def tables_at(self, now: float) -> list[ClubTable]:
        """Without those that were abandoned, or that wait for a rematch and have no free seat."""

        def is_of_use(table: ClubTable) -> bool:
            if table.state is TableState.OPEN:
                return OPEN in table.invitation.seats and now - table.when < 7 * DAY
            return now - table.when < 90 * DAY

        return list(filter(is_of_use, self.tables.values()))

    @cached_property
    def last_stirred(self) -> int:
        """When someone last joined, began or ended a game, or started a round robin."""
        topics = Topic.HERE, Topic.TABLE, Topic.ROBIN
        said = (each for entries in self.said.values() for each in entries.items())
        return max((entry.when for name, entry in said if name.startswith(topics)), default=0)

    def _report(self, id: str, key: str) -> TableReport | None:
        return self.reports.get(id, {}).get(key)

    def _ruled(self, id: str, result: TableResult) -> TableResult:
        return result.ruled(text_of(self.charter, f"{Topic.RULING}:{id}"))

    def record_against(self, other: str, key: str = "") -> tuple[int, int, int]:
        """Wins, draws and losses of `key`, or of the reader, whose devices read the signed games.

        Between others it has only the recent games that both of them tell alike.
        """
        pair = key or self.key, other[:SHORT_KEY_DIGITS]
        return self._tally[*pair, 1], self._tally[*pair, 0], self._tally[*pair, -1]

    @cached_property
    def _tally(self) -> Counter[tuple[str, str, int]]:
        tally = Counter[tuple[str, str, int]]()
        for id, reports in self.reports.items():
            told = {key[:SHORT_KEY_DIGITS]: each.result for key, each in reports.items()}
            for key, own in reports.items():
                state, winners = self._ruled(id, own.result)
                if OWN_SEAT not in own.sitters or state is TableState.CALLED_OFF:
                    continue
                has_won = own.sitters.index(OWN_SEAT) in winners
                for seat, sitter in enumerate(own.sitters):
                    is_sure = key == self.key or told.get(sitter) == own.result
                    if is_sure and (has_won or seat in winners):
                        tally[key, sitter, has_won - (seat in winners)] += 1
        return tally

    @cached_property
    def own_post(self) -> Entries:
        """As much as fits, and first the games that others are waiting to hear of."""
        first = {f"{Topic.TABLE}:{id}" for id in (*self.tables, *(game.id for game in self.games))}
        size = FOUNDERS_BYTES if self.key == self.founder else MEMBERS_BYTES
        return fit_for_a_post(self.said[self.key], size, first)

    # The round robin

    @property
    def games(self) -> tuple[RobinGame, ...]:
        return self.robin.games if self.robin else ()

    def is_robin_game(self, id: str) -> bool:
        return any(game.id == id for game in self.games)

    @cached_property
    def out(self) -> frozenset[str]:
        """The players who have left the round robin, or the club."""
        if not (robin := self.robin):
            return frozenset()
        return frozenset(
            key
            for key in robin.players
            for author in (key, self.founder)
            if key not in self.members
            or text_of(self.said.get(author, {}), f"{Topic.OUT}:{key}") == robin.secret
        )

    def claims(self, game: RobinGame) -> list[TableResult | None]:
        """What each seat says."""
        return [
            report and report.result for report in (self._report(game.id, k) for k in game.players)
        ]

    @cached_property
    def played(self) -> dict[str, TableResult]:
        """A result counts if its loser has signed it, or else once this device has read it."""
        found = {}
        for game in self.games:
            claims = self.claims(game)
            own = dict(zip(game.players, claims, strict=True)).get(self.key)
            known = own if own and own.is_final else self._checked.get(game.id)
            if result := admitted(*claims) or known:
                found[game.id] = result
        return found

    @cached_property
    def results(self) -> dict[str, TableResult]:
        found = {g.id: with_forfeit(g, self.played.get(g.id), self.out) for g in self.games}
        return {id: self._ruled(id, result) for id, result in found.items() if result}

    @cached_property
    def standings(self) -> list[RobinRow]:
        return standings(self.robin, self.results) if self.robin else []

    def games_left(self, key: str) -> list[RobinGame]:
        """In the order of the rounds, so that nobody waits in a circle."""
        return [game for game in self.games if key in game.players and game.id not in self.results]

    def next_of_the_evening(self, sat_at: Container[str]) -> RobinGame | None:
        """Where the reader may sit down, going by what is known, and start nobody's second clock.

        Whoever is kept waiting may go ahead, to an opponent who is waiting too.
        """
        left = self.games_left(self.key)
        is_waiting = any(game.id in sat_at for game in left)
        for game in (each for each in left if each.id not in sat_at):
            other = game.opponent_of(self.key)
            awaited, is_free = self._games_at(other, TableState.OPEN), self._is_free(other)
            if game in awaited:
                later = awaited[awaited.index(game) + 1 :]
                if is_free and not any(self._is_free(each.opponent_of(other)) for each in later):
                    return game
            elif not is_waiting or (is_free and awaited):
                return game
            is_waiting = True
        return None

    def _games_at(self, key: str, state: TableState) -> list[RobinGame]:
        reports = ((game, self._report(game.id, key)) for game in self.games_left(key))
        return [game for game, report in reports if report and report.result.state is state]

    def _is_free(self, key: str) -> bool:
        return not self._games_at(key, TableState.PLAYING)

    @property
    def is_decided(self) -> bool:
        states = [result.state for result in self.results.values()]
        return len(states) == len(self.games) and TableState.DISPUTED not in states

    @cached_property
    def doubts(self) -> dict[str, tuple[Invitation, str]]:
        """The games that only their signed moves can settle, each with what is said of it."""
        found = {}
        for game in self.games:
            claims = self.claims(game)
            # After a change of the secret, a player's word is missing until they have followed.
            is_unheard = not self.said.keys() >= set(game.players)
            if not admitted(*claims) and (is_unheard or any(c and c.is_final for c in claims)):
                found[game.id] = game.invitation, " ".join(map(str, claims))
        for id, reports in self.reports.items():
            own = reports.get(self.key)
            ends = sorted({str(each.result) for each in reports.values() if each.result.is_final})
            is_behind = own and ends and not own.result.is_final
            if own and is_behind and (invitation := _invitation(own.code, id)):
                found[id] = invitation, " ".join(ends)
        return found


ENDED = (TableState.WON, TableState.CALLED_OFF)


def _latest(item: tuple[str, tuple[int, str]]) -> tuple[int, str]:
    return -item[1][0], item[0]


@lru_cache(maxsize=256)
def _invitation(code: str, id: str) -> Invitation | None:
    with suppress(Refusal):
        if (invitation := read_invitation(code)).identity == id:
            return invitation
    return None
