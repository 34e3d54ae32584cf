"""The ViceVersi coach."""

from flipside.coach.viceversi.tutor import ViceVersiTutor

TUTOR = ViceVersiTutor()
