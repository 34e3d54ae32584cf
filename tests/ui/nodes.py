def walk(node):
    """A node and every node within it, in document order."""
    yield node
    for child in node.children:
        if not isinstance(child, str):
            yield from walk(child)
