"""Drives a page, or a frame, by its public hooks alone."""

GAMES = ("verso", "viceversi", "sunrise")


def wait_for(page, selector):
    page.wait_for_selector(selector, state="attached")


def moves_made(page):
    return int(page.locator("[data-table]").get_attribute("data-moves"))


def type_move(page, move=None):
    """Types a move, by default the first legal one. Returns how many had been made before it."""
    wait_for(page, "[data-table][data-awaiting]")
    before = moves_made(page)
    field = page.locator("[data-move-input]")
    field.fill(move or page.locator("datalist option").first.get_attribute("value"))
    field.press("Enter")
    return before


def make_move(page, move=None):
    """Types a move, and waits until the table has it."""
    wait_for(page, f"[data-table]:not([data-moves='{type_move(page, move)}'])")


def take_turn(page):
    """Types the first legal move, and waits until a person is to move again."""
    before = type_move(page)
    wait_for(
        page, f"[data-table]:not([data-moves='{before}']):is([data-awaiting], [data-mover=''])"
    )


def play_until_the_computer_has_moved(page):
    typed = 0
    while typed == 0 or moves_made(page) == typed:
        take_turn(page)
        typed += 1


def alerts(page):
    return "".join(page.get_by_role("alert").all_inner_texts()).strip()


def hold_back(page, pattern):
    """Requests wait until the function that this returns is called."""
    held = []
    page.route(pattern, lambda route: held.append(route))

    def let_through():
        for route in held:
            route.continue_()
        page.unroute(pattern)

    return let_through
