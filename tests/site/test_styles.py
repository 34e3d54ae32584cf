import re
from collections import Counter

from flipside.site.sources import page_files

# These adjust what other sheets define.
ADJUSTERS = ("styles/print.css", "styles/tables/common.css")


def test_no_two_stylesheets_claim_one_class():
    claims = Counter(
        name
        for path, sheet in page_files().items()
        if path.endswith(".css") and path not in ADJUSTERS
        for name in set(re.findall(r"^\.([\w-]+) \{", sheet.decode(), re.MULTILINE))
    )
    assert claims["button"] == 1
    assert [name for name, count in claims.items() if count > 1] == []
