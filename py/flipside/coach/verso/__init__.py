"""Verso's coach."""

from flipside.coach.verso.tutor import VersoTutor

TUTOR = VersoTutor()
