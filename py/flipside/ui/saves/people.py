from flipside.ui.players.people import HUMAN as HUMAN
