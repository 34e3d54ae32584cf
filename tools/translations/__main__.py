"""Extracts the messages, brings .po files up to date, and lists what is left to translate."""

import argparse
import sys

from babel import Locale, UnknownLocaleError

from tools.translations.catalogues import FOLDER, TEMPLATE, problems, read, update, write
from tools.translations.extraction import Untranslatable, template

MOST_SHOWN = 40


def locale_name(text: str) -> str:
    try:
        return str(Locale.parse(text.replace("-", "_")))
    except (ValueError, UnknownLocaleError) as error:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a language, as es or pt_BR is"
        ) from error


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument(
        "languages",
        nargs="*",
        type=locale_name,
        help="only these, adding any that is new (default: the template and every language)",
    )
    chosen = parser.parse_args().languages
    try:
        messages = template()
    except Untranslatable as error:
        sys.exit(str(error))
    if not chosen:
        write(messages, TEMPLATE)
    unfinished = False
    for path in [FOLDER / f"{name}.po" for name in chosen] or sorted(FOLDER.glob("*.po")):
        update(path, messages)
        left = list(problems(read(path), messages))
        unfinished |= bool(left)
        print(f"{path.name}: {len(messages)} messages, {len(left)} to do")
        for problem in left[:MOST_SHOWN]:
            print(f"  {problem}")
    sys.exit(unfinished)


if __name__ == "__main__":
    main()
