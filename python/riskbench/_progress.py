"""One line of progress, where a person is watching."""

import sys


def in_notebook() -> bool:
    return type(sys.stderr).__module__.startswith("ipykernel")


def show(text: str) -> None:
    """Replaces the last line, in a terminal or a notebook. Empty text clears it."""
    if in_notebook() or (sys.stderr is not None and sys.stderr.isatty()):
        print(f"\r{text:79.79}", end="" if text else "\r", file=sys.stderr, flush=True)
