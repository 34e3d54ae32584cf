import copy
from html.parser import HTMLParser

from hypothesis import given, settings
from hypothesis import strategies as st

from flipside.markup import h
from flipside.ui.kit.diff import Changes

seeded = settings(derandomize=True, deadline=None, database=None)


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, attrs))

    def handle_data(self, data):
        self.text += data


@seeded
@given(st.text(st.sampled_from("<>&\"'/=; \nscriptamp#x😀é")))
def test_text_stays_text_in_content_and_attributes(text):
    parsed = Parsed(h("p", text, title=text).html())
    assert parsed.tags == [("p", [("title", text)])]
    assert parsed.text == text


def test_absent_children_and_attributes_are_left_out():
    node = h("p.a", None, False, "", [0, ["x"]], classes=[False, "b"], hidden=False, id=None)
    assert node.html() == '<p class="a b">0x</p>'


def test_aria_states_are_spelled_out():
    html = h("input", aria_pressed=False, disabled=True).html()
    assert html == '<input aria-pressed="false" disabled="">'


def element(children):
    return st.builds(
        lambda tag, key, title, inside: h(tag, inside, key=key, title=title),
        st.sampled_from(["p", "b.x"]),
        st.sampled_from([None, 1, 2]),
        st.sampled_from([None, "s", "t"]),
        st.lists(children, max_size=5),
    )


trees = st.recursive(st.sampled_from(["a", "b"]), element, max_leaves=15)
pages = st.lists(trees, max_size=5).map(lambda children: h("div", children))


def edited(page, edits):
    page = copy.deepcopy(page)
    for action, path, first, second in edits:
        node = page
        for index in path:
            node = node.children[index]
        if action == "attribute":
            node.attributes = {k: v for k, v in {**node.attributes, first: second}.items() if v}
        elif action == "text":
            node.children[first] = second
        elif action == "insert":
            node.children.insert(first, copy.deepcopy(second))
        elif action == "remove":
            del node.children[first]
        else:
            node.children.insert(second, node.children.pop(first))
    return page


@seeded
@given(pages, pages)
def test_the_edits_turn_one_drawing_into_the_other(old, new):
    assert edited(old, Changes(old, new).edits).html() == new.html()


def test_only_what_differs_is_edited():
    def page(*cards):
        return h("div", h("h1", "Verso"), h("div", (h("i", card, key=card) for card in cards)))

    assert Changes(page(1, 2, 3), page(1, 2, 3)).edits == []
    ((action, path, index, _),) = Changes(page(1, 2, 3), page(1, 3)).edits
    assert (action, path, index) == ("remove", (1,), 1)


def test_pieces_beside_a_gap_are_marked_as_shifted():
    def row(*cards):
        return h("div", (h("i", key=card, piece=card) for card in cards))

    shifted = Changes(row("a", "b"), row("b")).disturbed
    assert [node.attributes["data-piece"] for node in shifted] == ["b"]
