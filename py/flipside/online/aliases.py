"""What a stranger is called. It follows from their key, so nothing of it is theirs to write."""

from flipside.core.language import N_, _

ANIMALS = (
    *(N_("Otter"), N_("Panda"), N_("Koala"), N_("Dolphin"), N_("Penguin"), N_("Tiger")),
    *(N_("Lion"), N_("Falcon"), N_("Eagle"), N_("Owl"), N_("Hedgehog"), N_("Squirrel")),
    *(N_("Lynx"), N_("Zebra"), N_("Kangaroo"), N_("Swan"), N_("Toucan"), N_("Jaguar")),
)
NUMBERS = range(21, 60)
"""Anyone can try keys until they like their name, so no number here is a rude one."""


def alias_of(key: str) -> str:
    number, animal = divmod(int(key, 16), len(ANIMALS))
    return f"{_(ANIMALS[animal])} {NUMBERS[number % len(NUMBERS)]}"
