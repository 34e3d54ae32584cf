"""What the page must not import before it is wanted."""

import subprocess
import sys
from pathlib import Path

HOME = """
import sys
from tests.ui.fake_page import FakePage

assert "Pip" in FakePage("").text()
print([name for name in sys.modules if name.startswith("flipside.games.")])
"""


def test_a_newcomers_home_screen_imports_no_games_rules():
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", HOME], cwd=root, text=True) == "[]\n"
