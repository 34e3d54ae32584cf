"""The Sunrise Sunset opponent: a learned network, and a search over information sets."""

from flipside.ai.sunrise.player import SunrisePlayer

PLAYER = SunrisePlayer()
