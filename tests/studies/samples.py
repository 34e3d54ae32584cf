"""Studies grown at random, with every kind of note."""

from random import Random

from flipside.diagrams.artist import artist_for
from flipside.studies.notes import MARKS
from flipside.studies.redeal import draws, redeal
from flipside.studies.study import Study
from tests.matches import played

NAMES = "ABCDEF"


def stops(study):
    return [node for node in study.root.walk() if node.is_stop]


def grown(game, players=2, options=(), *, moves=12, variations=8, seed=0):
    """Its words survive any change that a chat app makes to quotes, dashes or digits."""
    study = Study(played(game, players, options, moves=moves, seed=seed), "Zoë's {best} game")
    rng = Random(seed)
    study.annotate(study.start, comment="To begin (with care).\nA second paragraph.")
    for _ in range(variations):
        stop = rng.choice([each for each in stops(study) if each.state.moves()])
        if (cards := draws(study, stop, NAMES)) and rng.random() < 0.4:
            stop = redeal(study, stop, rng.choice(rng.choice(cards).others))
        for _ in range(rng.randint(1, 3)):
            if stop.state.moves():
                stop = study.play(stop, rng.choice(stop.state.moves()))
        spots = list(artist_for(game).draw(stop.state.view(0), NAMES).spots)
        study.mark(stop, rng.choice(MARKS))
        study.annotate(
            stop,
            comment="Better than <b>this</b>, for a [long] while! " * rng.randint(0, 3),
            arrows=[rng.sample(spots, 2)],
            rings=rng.sample(spots, rng.randint(0, 2)),
            answers=stop.state.moves()[: rng.randint(0, 2)],
            question="What now [really]?",
        )
    return study


def essence(study):
    nodes = [(n.step, n.mark, n.notes, len(n.children), n.state) for n in study.root.walk()]
    return study.setup, study.title, nodes
