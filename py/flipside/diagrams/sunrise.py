"""Sunrise Sunset's three lanes, from one seat: its own cards below, and the enemy's above."""

import re
from collections.abc import Sequence

from flipside.art.emblems import CARD_BACK, EMBLEMS, GOLD, INK, IVORY, LAPIS, RED
from flipside.art.printing import printed
from flipside.core.language import _, ngettext
from flipside.core.words import listed
from flipside.diagrams.artist import Area, Artist, Drawing
from flipside.diagrams.svg import SERIF, at, label, panel, path, shortened
from flipside.games.sunrise.aids import Forecast, forecast
from flipside.games.sunrise.board import LANES, SLOTS, Placed
from flipside.games.sunrise.cards import CARDS
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import DAMAGE_TO_WIN, SunriseTableau
from flipside.markup import Child, h

WIDTH, HEIGHT, HORIZON, RIVER = 500, 604, 238, 434
CARD_WIDTH, CARD_HEIGHT, LANE_WIDTH = 70, 98, 160
SEAT_INKS = (LAPIS, RED)
DAY = ("#f4ae79", "#f9c78c", "#fddfa6", "#ec7444", "#f0d6a0", "#1b7c78", "#eeb055", "#cf8637")
NIGHT = ("#232456", "#2c2b68", "#37357a", "#f1ecd8", "#4d4a86", "#22356f", "#d2cfee", "#a39ed0")
BURST = "M12 0l3 6 6-3-2 7 5 3-6 3 1 7-6-4-5 5-1-7-7-1 5-5-3-6 7 1z"


class SunriseArtist(Artist[SunriseView]):
    spot_pattern = "|".join(["lane[1-3]", "[01]:[1-3][ab]", *CARDS])

    def draw(self, view: SunriseView, names: Sequence[str]) -> Drawing:
        table = view.table
        forecasts = [forecast(table, lane) for lane in LANES]
        powers = {each.slot: each.power for lane in forecasts for each in lane.fight.fighters}
        spots = {f"lane{lane + 1}": Area(50 + lane * LANE_WIDTH, 212, 80, 80) for lane in LANES}
        shapes = [_scenery(table), [_pyramid(view, lane, forecasts[lane]) for lane in LANES]]
        for slot in SLOTS:
            x = 18 + slot.lane * LANE_WIDTH + slot.place * (CARD_WIDTH + 4)
            y = 316 if slot.seat == view.seat else 66
            spots[str(slot)] = _around(x, y)
            shapes.append(at(x, y, _slot(table.board.at(slot), powers.get(slot))))
        hand = _held(view)
        for place, card in enumerate(hand):
            pitch = min(CARD_WIDTH + 6, (WIDTH - 10) // len(hand))
            x = (WIDTH - pitch * (len(hand) - 1) - CARD_WIDTH) // 2 + place * pitch
            spots[card] = _around(x, 448)
            shapes.append(at(x, 448, _face(card, _formula(card))))
        backs = range(view.enemy_hand_size)
        shapes += [
            at(12, 12, _plate(view, 1 - view.seat, names)),
            [at(460 - 13 * place, 12, printed(CARD_BACK), scale=0.54) for place in backs],
            at(12, 556, _plate(view, view.seat, names)),
            label(WIDTH - 16, 580, _("Round {number}", number=table.round), 17, IVORY, "end"),
        ]
        frame = h("clipPath", panel(0, 0, WIDTH, HEIGHT, INK, 20), id="sunrise-frame")
        return Drawing(
            WIDTH, HEIGHT, [frame, h("g", shapes, clip_path="url(#sunrise-frame)")], spots
        )

    def describe(self, view: SunriseView, names: Sequence[str]) -> list[str]:
        table = view.table
        words = [
            _("{name} has dealt {damage} damage.", name=name, damage=damage)
            for name, damage in zip(names, table.scores, strict=True)
        ]
        for lane in LANES:
            value = forecast(table, lane).fight.value
            words.append(_("Lane {number} is worth {value}.", number=lane + 1, value=value))
            if (holder := table.control[lane]) is not None:
                words.append(_("{name} controls it.", name=names[holder]))
            for seat, name in enumerate(names):
                cards = [_card_words(p) for slot, p in table.board.cards(lane) if slot.seat == seat]
                if cards:
                    words.append(_("{name}: {cards}.", name=name, cards=listed(cards)))
        if hand := [CARDS[card].name for card in _held(view)]:
            words.append(_("{name} holds: {cards}.", name=names[view.seat], cards=listed(hand)))
        held, enemy = view.enemy_hand_size, names[1 - view.seat]
        return [
            *words,
            ngettext("{name} holds {n} card.", "{name} holds {n} cards.", held, name=enemy),
        ]

    def spot_name(self, spot: str, names: Sequence[str]) -> str:
        if spot in CARDS:
            return CARDS[spot].name
        if spot.startswith("lane"):
            return _("Lane {number}", number=spot[-1])
        return f"{_('Lane {number}', number=spot[2:])} ({names[int(spot[0])]})"


def _held(view: SunriseView) -> tuple[str, ...]:
    return (*view.hand, view.drawn) if view.drawn else view.hand


def _card_words(placed: Placed) -> str:
    if placed.card is None:
        return _("a face-down card")
    name = CARDS[placed.card].name
    if placed.face_down:
        return _("{card} (face down)", card=name)
    return _("{card} (silenced)", card=name) if placed.silenced else name


def _around(x: int, y: int) -> Area:
    return Area(x - 5, y - 5, CARD_WIDTH + 10, CARD_HEIGHT + 10)


def _formula(card: str) -> str:
    """As on the table, a pyramid stands for the lane's value."""
    return re.sub(r"(?<=\d)V", "×V", CARDS[card].formula).replace("V", "▲")


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


def _scenery(table: SunriseTableau) -> Child:
    sky, far, near, sun, sand, river = (DAY if table.is_day else NIGHT)[:6]
    glows = ((far, 270), (near, 180), (sun, 62))
    return [
        path(f"M0 0h{WIDTH}v{HEIGHT}H0z", sky),
        [h("circle", cx=WIDTH / 2, cy=HORIZON, r=radius, fill=ink) for ink, radius in glows],
        path(f"M0 {HORIZON}h{WIDTH}V{HEIGHT}H0z", sand),
        path(f"M0 {RIVER}{'l10-6 10 6' * (WIDTH // 20)}V{HEIGHT}H0z", river),
    ]


def _pyramid(view: SunriseView, lane: int, standing: Forecast) -> Child:
    """In the colour of whoever controls the lane, with each side's total beside it."""
    holder, fight = view.table.control[lane], standing.fight
    stone, shade = (DAY if view.table.is_day else NIGHT)[6:]
    ink = INK
    if holder is not None:
        stone, shade, ink = SEAT_INKS[holder], ("#1a3a75", "#872818")[holder], IVORY
    totals = []
    if fight.fighters or standing.hidden:
        theirs = _signed(fight.totals[1 - view.seat]) + "+?" * bool(standing.hidden)
        totals = [
            _total(174, theirs, fight.winner == 1 - view.seat),
            _total(282, _signed(fight.totals[view.seat]), fight.winner == view.seat),
        ]
    return at(
        10 + lane * LANE_WIDTH,
        0,
        path("M80 172l74 134H6z", stone),
        path("M80 172l74 134h-20z", shade),
        label(76, 272, _signed(fight.value), 30, ink, font_family=SERIF),
        label(72, 296, _("Lane {number}", number=lane + 1), 13, ink),
        totals,
    )


def _total(y: int, total: str, is_ahead: bool) -> Child:
    width = 16 + 11 * len(total)
    ground, ink = (INK, GOLD) if is_ahead else (IVORY, INK)
    return panel(154 - width, y, width, 26, ground, 9), label(
        154 - width / 2, y + 19, total, 16, ink
    )


def _slot(placed: Placed | None, power: int | None) -> Child:
    if placed is None:
        return panel(0, 0, CARD_WIDTH, CARD_HEIGHT, "#8a7f9e", 6, opacity=0.3)
    if placed.card is None:
        return at(0, 0, printed(CARD_BACK), scale=CARD_WIDTH / 50)
    shown = _formula(placed.card) if power is None else _signed(power)
    face = _face(placed.card, shown, is_hidden=placed.face_down)
    if not (placed.face_down or placed.silenced):
        return face
    ribbon = _("hidden") if placed.face_down else _("silenced")
    return face, panel(0, 66, CARD_WIDTH, 16, "#5b55a8", 0), label(35, 78, ribbon, 11, IVORY)


def _face(card: str, power: str, is_hidden: bool = False) -> Child:
    ground, emblem = EMBLEMS[card]
    paper, ink = (INK, IVORY) if is_hidden else (IVORY, INK)
    art = panel(0, 0, 48, 48, ground, 0), printed(emblem)
    return [
        panel(0, 0, CARD_WIDTH, CARD_HEIGHT, paper, 6, stroke="#1d1f3d55"),
        label(6, 17, power, 16, ink, "start"),
        h("svg", art, x=5, y=22, width=60, height=60, viewBox="0 0 48 48"),
        label(35, 94, CARDS[card].name, 11.5, ink),
    ]


def _plate(view: SunriseView, seat: int, names: Sequence[str]) -> Child:
    is_moving, dealt = view.mover == seat, view.scores[seat]
    return [
        panel(0, 0, 270, 38, SEAT_INKS[seat], 19, stroke=IVORY, stroke_width=2),
        path("M14 11l13 8-13 8z", GOLD) if is_moving else None,
        label(34 if is_moving else 16, 25, shortened(names[seat], 13), 17, IVORY, "start"),
        [
            at(182 + 26 * hit, 7, path(BURST, GOLD if hit < dealt else "#ffffff40"))
            for hit in range(DAMAGE_TO_WIN)
        ],
    ]


ARTIST = SunriseArtist()
