"""The random generators that a user's code may draw from, besides those that riskbench gives it."""

import contextlib
import copy
import copyreg
import random
import sys
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

GENERATORS = (np.random.Generator, np.random.RandomState, random.Random)


def _global_generator(module: str) -> Any:
    return sys.modules[module].random.__self__


def is_global(generator: object) -> bool:
    return any(generator is _global_generator(module) for module in ("random", "numpy.random"))


@contextlib.contextmanager
def sharing_global_generators() -> Iterator[None]:
    """Within this, to copy or pickle a global generator gives that generator, and not its state.

    Every SciPy distribution holds NumPy's, whose state differs from process to process.
    """

    def reduce(generator: Any) -> Any:
        module = "random" if isinstance(generator, random.Random) else "numpy.random"
        return (
            (_global_generator, (module,)) if is_global(generator) else generator.__reduce_ex__(4)
        )

    table: Any = copyreg.dispatch_table
    added = {np.random.RandomState, random.Random} - table.keys()
    table.update(dict.fromkeys(added, reduce))
    try:
        yield
    finally:
        for kind in added:
            del table[kind]


def seed_global_generators(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)


@contextlib.contextmanager
def keeping_global_generators() -> Iterator[None]:
    """What is drawn within this changes nothing that is drawn after it."""
    torch = sys.modules.get("torch")
    states = random.getstate(), np.random.get_state(), torch and torch.get_rng_state()
    try:
        yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])
        if torch:
            torch.set_rng_state(states[2])


def rewinder(generator: Any) -> Callable[[], None]:
    """A function that puts the generator back in the state that it has now."""
    then = copy.deepcopy(generator)
    if isinstance(generator, np.random.Generator):
        return lambda: setattr(generator.bit_generator, "state", then.bit_generator.state)
    if isinstance(generator, np.random.RandomState):
        return lambda: generator.set_state(then.get_state(legacy=False))
    return lambda: generator.setstate(then.getstate())
