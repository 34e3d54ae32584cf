import re
from pathlib import Path

import nbformat
from nbclient import execute

NOTEBOOK = Path(__file__).parents[2] / "docs" / "first_bot.ipynb"


def test_the_starter_notebook_goes_from_pictures_to_a_rating(tmp_path):
    ran = execute(nbformat.read(NOTEBOOK, as_version=4), cwd=tmp_path, timeout=300)
    outputs = [output for cell in ran.cells for output in cell.get("outputs", ())]
    first, last = (output.data["text/html"] for output in outputs if "data" in output)
    assert "Rival to move" in first
    assert "Won by" in last
    printed = "".join(output.get("text", "") for output in outputs)
    assert "/#view=replay&record=" in printed
    assert re.search(r"^careful.py +8 .*\) +\d+ \(\d+ to \d+\) +0 ", printed, re.MULTILINE)
    assert "on this site's own scale" in printed
