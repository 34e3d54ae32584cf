"""How the three tables fit small screens."""

SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll('.felt *')]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => each.dataset.value || [...each.childNodes].some((n) => n.data?.trim()))
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
TABLES = {
    "verso": "#game=verso&seats=human,human,human,human,human,human&options=must-flip&seed=3",
    "viceversi": "#learn=viceversi",
    "sunrise": "#puzzle=sunrise-1",
}


def test_no_text_on_a_table_is_under_12_pixels(page, site_url):
    for game, link in TABLES.items():
        page.goto(f"{site_url}{link}&speed=instant")
        page.wait_for_selector(f"[data-table][data-game={game}] [data-spot]")
        for width, height in [(360, 640), (375, 553), (390, 844), (568, 320), (1280, 760)]:
            page.set_viewport_size({"width": width, "height": height})
            smallest = page.evaluate(SMALLEST_TEXT)
            assert 12 <= smallest < 20, (game, width, height)
