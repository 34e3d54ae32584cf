"""Models of what public relays refuse, after the default settings of the programs that they run."""

import json
from collections import Counter, defaultdict
from typing import Any

MOST_SECONDS_AHEAD = 900
MOST_BYTES = 65_536


class Policy:
    """strfry's, which the others add to. Each answer is the reason for a refusal, or ""."""

    stores = True

    def judge_request(self, subscriptions: int, filters: int) -> str:
        return ""

    def judge_write(self, address: object, event: dict[str, Any], now: float) -> str:
        if len(json.dumps(event)) > MOST_BYTES:
            return "invalid: event too large"
        if event["created_at"] > now + MOST_SECONDS_AHEAD:
            return "invalid: created_at too late"
        return "invalid: event expired" if int(event["tags"][2][1]) <= now else ""


class Forgetful(Policy):
    """It says OK, and passes the event on to whoever is listening, but keeps nothing."""

    stores = False


class Noteguard(Policy):
    """8 events a minute for each address, then one every 15 s. Ten refusals running earn a ban."""

    def __init__(self) -> None:
        self.banned_until: dict[object, float] = {}
        self.longest_run = 0
        self._buckets: dict[object, tuple[int, float]] = {}
        self._runs: Counter[object] = Counter()

    def judge_write(self, address: object, event: dict[str, Any], now: float) -> str:
        if now < self.banned_until.get(address, 0):
            return "banned: too many rate-limit violations, try again later"
        tokens, last_taken = self._buckets.get(address, (8, now))
        tokens = min(max(tokens + int(min(now - last_taken, 60) * 8 / 60) - 1, 0), 7)
        self._buckets[address] = tokens, now if tokens else last_taken
        if tokens:
            self._runs[address] = 0
            return super().judge_write(address, event, now)
        self._runs[address] += 1
        self.longest_run = max(self.longest_run, self._runs[address])
        if self._runs[address] >= 10:
            self.banned_until[address] = now + 3600
        return "rate-limited: you are noting too much"


class Nostream(Policy):
    """24 events a minute for each key, counting those refused, and 10 subscriptions."""

    def __init__(self) -> None:
        self._tries: defaultdict[str, list[float]] = defaultdict(list)

    def judge_request(self, subscriptions: int, filters: int) -> str:
        return "error: too many subscriptions" if subscriptions >= 10 or filters > 10 else ""

    def judge_write(self, address: object, event: dict[str, Any], now: float) -> str:
        tries = self._tries[event["pubkey"]]
        tries[:] = [*(each for each in tries if each > now - 60), now]
        if len(tries) > 24:
            return "rate-limited: slow down"
        if event["created_at"] > now + MOST_SECONDS_AHEAD:
            return "rejected: created_at is more than 900 seconds in the future"
        return super().judge_write(address, event, now)


class Khatru(Policy):
    """10 events for each address, then 2 every three minutes."""

    def __init__(self) -> None:
        self._spent: dict[object, tuple[int, int]] = {}

    def judge_write(self, address: object, event: dict[str, Any], now: float) -> str:
        period = int(now // 180)
        spent, then = self._spent.get(address, (0, period))
        spent = max(spent - 2 * (period - then), 0)
        self._spent[address] = min(spent + 1, 10), period
        if spent >= 10:
            return "rate-limited: slow down, please"
        return super().judge_write(address, event, now)
