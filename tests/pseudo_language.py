"""A made-up language, filed as Esperanto: every message of the source, between ⟦ and ⟧."""

from functools import cache
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tools.translations.extraction import template

TAG = "eo"


@cache
def pseudo_catalogue():
    catalogue = Catalog(TAG, fuzzy=False)
    for message in template():
        if message.id:
            forms = message.id if message.pluralizable else [message.id]
            marked = tuple(f"⟦{form}⟧" for form in forms)
            string = marked if message.pluralizable else marked[0]
            catalogue.add(message.id, string, message.locations, context=message.context)
    written = BytesIO()
    write_po(written, catalogue)
    return {f"locale/{TAG}.po": written.getvalue()}
