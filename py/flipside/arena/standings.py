"""What a tournament's results come to, as a table and as JSON."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Any, NamedTuple

from flipside.arena.entrants import Entrant
from flipside.arena.estimates import Interval, Shares, elo, mean_score, share_of_wins
from flipside.arena.tournament import Result, Tournament


class Placing(NamedTuple):
    name: str
    games: int
    score: Interval
    """The share of games won or, in solo, the mean of the points."""
    elo: Interval | None
    forfeits: int
    seconds_per_game: float


class Standings:
    def __init__(self, tournament: Tournament, results: Iterable[Result] = ()) -> None:
        self.tournament = tournament
        self.forfeits: list[dict[str, Any]] = []
        self._games: list[Shares] = []
        self._values: dict[int, list[float]] = defaultdict(list)
        self._seconds: dict[int, list[float]] = defaultdict(list)
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        shares = [(each, result.value(seat)) for seat, each in enumerate(result.seating)]
        self._games.append(shares)
        for each in set(result.seating):
            # One that holds several seats still played one game.
            seats = [seat for seat, held_by in enumerate(result.seating) if held_by == each]
            self._values[each].append(fmean(map(result.value, seats)))
            self._seconds[each].append(fmean(result.seconds[seat] for seat in seats))
        if result.forfeit:
            seat, reason = result.forfeit
            name = self.tournament.entrants[result.seating[seat]].name
            game, move = result.number + 1, result.match.move_count + 1
            message = f"Game {game}, move {move}: {name} {reason}"
            self.forfeits.append({"entrant": name, "game": game, "move": move, "message": message})

    @property
    def games(self) -> int:
        return len(self._games)

    @property
    def _rated(self) -> list[Entrant]:
        """Those who have played enough to have a score. They join in the order of the list."""
        fewest = 2 if self.tournament.players == 1 else 1
        entrants = enumerate(self.tournament.entrants)
        return [each for place, each in entrants if len(self._values[place]) >= fewest]

    @property
    def _known(self) -> dict[int, float]:
        """The site's scale is measured with two seats and no options."""
        if self.tournament.players != 2 or self.tournament.options:
            return {}
        entrants = enumerate(self._rated)
        return {place: each.rating for place, each in entrants if each.rating is not None}

    def rows(self) -> list[Placing]:
        """In the entrants' order."""
        entrants, is_solo = self._rated, self.tournament.players == 1
        ratings = [] if is_solo or not entrants else elo(len(entrants), self._games, self._known)
        return [
            Placing(
                entrant.name,
                len(self._values[place]),
                (mean_score if is_solo else share_of_wins)(self._values[place]),
                None if is_solo else ratings[place],
                sum(forfeit["entrant"] == entrant.name for forfeit in self.forfeits),
                fmean(self._seconds[place]),
            )
            for place, entrant in enumerate(entrants)
        ]

    def as_json(self) -> dict[str, Any]:
        tournament = self.tournament
        return {
            "game": tournament.game,
            "players": tournament.players,
            "options": list(tournament.options),
            "games": self.games,
            "seed": tournament.seed,
            "scale": None if tournament.players == 1 else "site" if self._known else "relative",
            "entrants": [
                {
                    "name": row.name,
                    "games": row.games,
                    "score": round(row.score.value, 4),
                    "score_interval": [round(end, 4) for end in row.score[1:]],
                    "elo": row.elo and round(row.elo.value),
                    "elo_interval": row.elo and [round(end) for end in row.elo[1:]],
                    "forfeits": row.forfeits,
                    "seconds_per_game": round(row.seconds_per_game, 4),
                }
                for row in self.rows()
            ],
            "forfeits": self.forfeits,
        }

    def as_text(self) -> str:
        rows = sorted(self.rows(), key=lambda row: -(row.elo or row.score).value)
        is_solo = self.tournament.players == 1
        cells = [("Entrant", "Games", "Score", "" if is_solo else "Elo", "Forfeits", "Time a game")]
        for row in rows:
            score = _ranged(row.score, ".1f" if is_solo else ".1%")
            rating = _ranged(row.elo, "z.0f") if row.elo else ""
            time = f"{row.seconds_per_game:.2f} s"
            cells.append((row.name, str(row.games), score, rating, str(row.forfeits), time))
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in cells]
        scale = "is on this site's own scale" if self._known else "averages 0 here"
        note = "Intervals are 95%." if is_solo else f"Intervals are 95%. Elo {scale}."
        return "\n".join([*lines, "", note])


def _ranged(estimate: Interval, form: str) -> str:
    value, low, high = (format(number, form) for number in estimate)
    return value if low == high else f"{value} ({low} to {high})"
