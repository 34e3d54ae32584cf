"""The Sunrise Sunset coach."""

from flipside.coach.sunrise.tutor import SunriseTutor

TUTOR = SunriseTutor()
