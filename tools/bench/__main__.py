"""Runs the benchmark's rows and prints a line for each figure."""

import argparse
import os
from importlib import import_module

from tools.bench.row import Row, Run, Skipped

# Each of these modules has ROWS, a dictionary from a row's name to its function.
GROUPS = (
    "verso",
    "viceversi",
    "sunrise",
    "ratings",
    "coach",
    "online",
    "devices",
    "clubs",
    "speed",
    "browser",
)
VERDICTS = {True: "met", False: "MISSED", None: ""}


def rows_of(group: str) -> dict[str, Row]:
    rows: dict[str, Row] = import_module(f"tools.bench.{group}").ROWS
    return {f"{group}.{name}": row for name, row in rows.items()}


def chosen_rows(names: list[str]) -> dict[str, Row]:
    chosen: dict[str, Row] = {}
    for name in names or GROUPS:
        group = name.partition(".")[0]
        rows = rows_of(group) if group in GROUPS else {}
        if name != group and name in rows:
            rows = {name: rows[name]}
        elif name not in GROUPS:
            raise SystemExit(f"There is no row {name!r}. Choose from: {', '.join(rows or GROUPS)}")
        chosen |= rows
    return chosen


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("rows", nargs="*", help="groups or rows, as in verso or verso.solo")
    parser.add_argument("--quick", action="store_true", help="fewer games: about five minutes")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to use")
    parser.add_argument("--list", action="store_true", help="name the rows, and run none")
    arguments = parser.parse_args()
    run = Run(arguments.quick, arguments.jobs)
    for name, row in chosen_rows(arguments.rows).items():
        print(name, flush=True)
        try:
            for figure in () if arguments.list else row(run):
                target = f"target {figure.target} {VERDICTS[figure.met]}" if figure.target else ""
                print(f"  {figure.label:<52} {figure.measured:<40} {target}".rstrip(), flush=True)
        except Skipped as reason:
            print(f"  skipped: {reason}")


if __name__ == "__main__":
    main()
