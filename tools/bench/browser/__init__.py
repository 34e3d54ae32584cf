"""The page, measured in Chromium: start-up, memory, taps, reviews, and the engine under Pyodide."""

from tools.bench.browser.analysis import analysis, study_keys
from tools.bench.browser.engine import clock, speed
from tools.bench.browser.library import library
from tools.bench.browser.memory import memory, search_memory
from tools.bench.browser.online import latency
from tools.bench.browser.open_tables import open_tables
from tools.bench.browser.returning import language, warm, warm_on_a_slow_phone
from tools.bench.browser.review import review, review_after_playing
from tools.bench.browser.screens import screens
from tools.bench.browser.startup import cold, weight
from tools.bench.browser.taps import taps
from tools.bench.row import Row

ROWS: dict[str, Row] = {
    "weight": weight,
    "warm": warm,
    "warm-slow": warm_on_a_slow_phone,
    "language": language,
    "cold": cold,
    "memory": memory,
    "taps": taps,
    "screens": screens,
    "review": review,
    "review-played": review_after_playing,
    "library": library,
    "analysis": analysis,
    "study-keys": study_keys,
    "online": latency,
    "tables": open_tables,
    "speed": speed,
    "clock": clock,
    "search-memory": search_memory,
}
