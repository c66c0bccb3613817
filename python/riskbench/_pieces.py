"""Targets and inputs written in Python: the two pieces that a problem is made of."""

import inspect
from collections.abc import Callable, Iterable
from numbers import Integral, Real
from typing import Any, TypeVar

import numpy as np

from riskbench import _core
from riskbench._fingerprint import fingerprint
from riskbench._values import Array, Value, of_many_points, to_array, to_value

_Function = TypeVar("_Function", bound=Callable[..., Any])

# What riskbench passes to each kind of function. Its other parameters are its options.
_ARGUMENTS = {"target": ("rng", "d"), "inputs": ("rng", "n", "d")}
_PROBLEM_KEYS = {"target", "inputs", "d", "m", "noise", "noise_sd"}
_BLOCK = 1024


class Piece:
    """What the extension module reads, in pieces.cpp."""

    def __init__(self, kind: str, name: str, function: Callable[..., Any]) -> None:
        self.kind = kind
        self.name = name.lower()
        self.function = function
        self.summary = (inspect.getdoc(function) or "written in Python").splitlines()[0]
        self.fingerprint = ""

        arguments = _ARGUMENTS[kind]
        parameters = list(inspect.signature(function).parameters.values())
        options = parameters[len(arguments) :]
        if len(parameters) < len(arguments) or any(o.default is o.empty for o in options):
            raise _core.InputError(
                f"the {kind} {name!r} must take ({', '.join(arguments)}), and then only options "
                "with defaults"
            )
        self._examples = {o.name: o.default for o in options if isinstance(o.default, Real | str)}
        if taken := _PROBLEM_KEYS & {key.lower() for key in self._examples}:
            raise _core.InputError(
                f"{name!r} has an option {taken.pop()!r}, which is a key of [problem]"
            )
        self.defaults = {key: to_value(value) for key, value in self._examples.items()}

    def draw_target(self, options: dict[str, Value], seed: int, d: int) -> Callable[[Array], Array]:
        drawn = self.function(np.random.default_rng(seed), d, **self._typed(options))
        if not callable(drawn):
            raise TypeError(f"the target {self.name!r} must return a function of x")
        return of_many_points(drawn)

    def draw_inputs(self, options: dict[str, Value], seed: int, n: int, d: int) -> Array:
        """In blocks of one size, so that a smaller sample is the top of a larger one."""
        blocks = []
        for block in range(max(-(-n // _BLOCK), 1)):
            rng = np.random.default_rng([seed, block])
            blocks.append(to_array(self.function(rng, _BLOCK, d, **self._typed(options))))
            if blocks[-1].shape != (_BLOCK, d):
                raise ValueError(
                    f"n = {_BLOCK} and d = {d} gave an array of shape {blocks[-1].shape}"
                )
        return np.vstack(blocks)[:n]

    def _typed(self, options: dict[str, Value]) -> dict[str, Any]:
        """A whole number is an int again, where its default was one."""
        return {
            key: int(value)
            if isinstance(self._examples[key], Integral)
            and isinstance(value, float)
            and value.is_integer()
            else value
            for key, value in options.items()
        }


# By kind and name: what @target and @inputs have been applied to in this process.
PIECES: dict[tuple[str, str], Piece] = {}


def _declarer(kind: str, name: str) -> Callable[[_Function], _Function]:
    if not isinstance(name, str):
        raise _core.InputError(f'@riskbench.{kind} needs a name, as in @riskbench.{kind}("mine")')

    def declare(function: _Function) -> _Function:
        PIECES[kind, name.lower()] = Piece(kind, name, function)
        return function

    return declare


def target(name: str) -> Callable[[_Function], _Function]:
    """Makes a function `(rng, d, option=default, ...)` usable in a study, as `target = name`.

    It is called for each replicate, and returns the target: a function from an (n, d) array to n
    values. Draw all that is random from `rng`, a NumPy generator that riskbench seeds.
    """
    return _declarer("target", name)


def inputs(name: str) -> Callable[[_Function], _Function]:
    """Makes a function `(rng, n, d, option=default, ...)` usable in a study, as `inputs = name`.

    It returns an (n, d) array of independent points, drawn from `rng`.
    """
    return _declarer("inputs", name)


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
        piece.fingerprint = fingerprint(piece.function)
    offer(PIECES.values())
    return list(PIECES.values())
