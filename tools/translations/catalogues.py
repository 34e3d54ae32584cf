"""Reads, updates and checks the `.po` files."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from tools.translations.extraction import ROOT

FOLDER = ROOT / "py" / "flipside" / "locale"
TEMPLATE = FOLDER / "flipside.pot"
CREDIT = "Made by a model, and not checked by a native speaker"


def read(path: Path) -> Catalog:
    locale = path.stem if path.suffix == ".po" else None
    return read_po(BytesIO(path.read_bytes()), locale, abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    """Without line numbers or today's date, so that the file changes only when its words do."""
    if path.exists():
        catalogue.creation_date = read(path).creation_date
    for message in catalogue:
        message.flags.discard("python-format")
    written = BytesIO()
    write_po(written, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    path.write_bytes(written.getvalue().rstrip() + b"\n")


def update(path: Path, template: Catalog) -> None:
    """A reworded message keeps its nearest old translation, marked fuzzy until it is checked."""
    if path.exists():
        catalogue = read(path)
    else:
        catalogue = Catalog(
            path.stem,
            header_comment=template.header_comment,
            project=template.project,
            version=template.version,
            last_translator=CREDIT,
            fuzzy=False,
        )
    catalogue.update(template)
    write(catalogue, path)


def names_in(catalogue: Catalog) -> dict[tuple[str | None, object], Message]:
    return {(message.context, message.id): message for message in catalogue if message.id}


def problems(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    wanted, present = names_in(template), names_in(catalogue)
    for name, message in wanted.items():
        found = present.get(name)
        if problem := problem_with(found, catalogue.num_plurals) if found else "missing":
            yield f"{problem}: {message.id!r}"
        elif places(present[name]) != places(message):
            yield f"moved in the source: {message.id!r}"
    for name in present.keys() - wanted.keys():
        yield f"no longer in the source: {name[1]!r}"


def places(message: Message) -> set[str]:
    """The build goes by these, to ship each message only where it is used."""
    return {place for place, _line in message.locations}


def problem_with(message: Message, plural_forms: int) -> str | None:
    english = [message.id] if isinstance(message.id, str) else message.id
    forms = [message.string] if isinstance(message.string, str) else message.string or []
    if not any(forms):
        return "missing"
    if message.fuzzy:
        return "stale, and marked fuzzy"
    if message.pluralizable and (len(forms) != plural_forms or not all(forms)):
        return f"needs {plural_forms} plural forms"
    allowed = set().union(*map(placeholders, english))
    needed = set.intersection(*map(placeholders, english))
    # "A card" may do for "{n} card", but the last form has to serve for many numbers.
    spared = {"n"} if message.pluralizable else set()
    try:
        found = [placeholders(form) for form in forms]
    except ValueError:
        return "a brace is not matched"
    if not all(needed - spared <= names <= allowed | spared for names in found) or not (
        placeholders(english[-1]) <= found[-1]
    ):
        return f"needs the placeholders {sorted(allowed)}"
    return None


def placeholders(text: str) -> set[str]:
    return {name for _text, name, _spec, _kind in Formatter().parse(text) if name is not None}
