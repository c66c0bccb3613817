"""Targets and inputs written in Python: the two pieces that a problem is made of."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np

from riskbench import _core
from riskbench._functions import Decorated, Function, require_name
from riskbench._recorded import Recorded
from riskbench._values import Array, Value, of_many_points, to_array

_BLOCK = 1024


def _by_standard_draws(
    gradient: Callable[[Array, Array], Any], rng: Recorded, x: Array, weights: Array
) -> Array:
    slopes, scales = to_array(gradient(x, weights)).ravel(), rng.scales()
    return slopes * scales if len(slopes) == len(scales) else slopes  # C++ refuses a wrong length


class Piece(Function):
    """pieces.cpp calls the method for its kind."""

    def draw_target(
        self, options: dict[str, Value], seed: int, d: int, source: _core.Source | None
    ) -> Callable[[Array], Array]:
        rng = np.random.default_rng(seed) if source is None else Recorded(seed, source)
        drawn = self.call(options, rng, d)
        if not callable(drawn):
            raise TypeError(f"the target {self.name!r} must return a function of x")
        target = of_many_points(drawn)
        if isinstance(rng, Recorded) and hasattr(drawn, "gradient"):
            vars(target)["gradient"] = partial(_by_standard_draws, drawn.gradient, rng)
        return target

    def draw_inputs(self, options: dict[str, Value], seed: int, n: int, d: int) -> Array:
        """In blocks of one size, so that a smaller sample is the top of a larger one."""
        blocks = []
        for block in range(max(-(-n // _BLOCK), 1)):
            rng = np.random.default_rng([seed, block])
            blocks.append(to_array(self.call(options, rng, _BLOCK, d)))
            if blocks[-1].shape != (_BLOCK, d):
                raise ValueError(
                    f"n = {_BLOCK} and d = {d} gave an array of shape {blocks[-1].shape}"
                )
        return np.vstack(blocks)[:n]


# By kind and name: what @target and @inputs have been applied to in this process.
PIECES: dict[tuple[str, str], Piece] = {}


def _declarer(
    kind: str, name: str, arguments: str, version: str | int | None
) -> Callable[[Decorated], Decorated]:
    require_name(kind, name)

    def declare(function: Decorated) -> Decorated:
        piece = Piece(kind, name, function, version=version)
        piece.read_options(
            arguments, "target inputs d m noise noise_sd", "which is a key of [problem]"
        )
        PIECES[kind, piece.name] = piece
        return function

    return declare


def target(name: str, *, version: str | int | None = None) -> Callable[[Decorated], Decorated]:
    """Makes a function `(rng, d, option=default, ...)` usable in a study, as `target = name`.

    It is called for each replicate, and returns the target: a function from an (n, d) array to n
    values. Draw all that is random from `rng`, a NumPy generator that riskbench seeds.
    The target may have a `gradient(x, weights)`, which speeds the Bayes floor: the derivative of
    weights @ target(x) by each normal or uniform number that was drawn, in order.
    `version` is as for a `Contestant`.
    """
    return _declarer("target", name, "rng, d", version)


def inputs(name: str, *, version: str | int | None = None) -> Callable[[Decorated], Decorated]:
    """Makes a function `(rng, n, d, option=default, ...)` usable in a study, as `inputs = name`.

    It returns an (n, d) array of independent points, drawn from `rng`.
    """
    return _declarer("inputs", name, "rng, n, d", version)


def name_of_target(function: object) -> str | None:
    """The name that @target gave it, if any."""
    return next(
        (p.name for p in PIECES.values() if p.kind == "target" and p.function is function), None
    )


def offer(pieces: Iterable[Piece]) -> None:
    """Puts them in the catalogue."""
    for piece in pieces:
        (_core.add_target if piece.kind == "target" else _core.add_inputs)(piece)


def offer_declared() -> list[Piece]:
    """The same for all that were declared, as they are now: a global may have changed since."""
    for piece in PIECES.values():
        piece.update_fingerprint()
    offer(PIECES.values())
    return list(PIECES.values())
