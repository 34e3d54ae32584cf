from flipside.markup import h
from flipside.ui.tables.contract import Box

BOX = Box("Hare and Tortoise", "Plod or leap.", "2 players", "A toy.", "Steps", lambda: h("svg"))
