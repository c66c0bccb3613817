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


def mixed(own: int, seed: int) -> int:
    """A fixed seed would give every replicate the same luck, so it is mixed with the cell's."""
    return int(np.random.SeedSequence([own % 2**64, seed]).generate_state(1)[0] >> 1)


def reseeder(generator: Any) -> Callable[[int], None]:
    """A function that seeds the generator from the state that it has now, and a cell's seed."""
    then = copy.deepcopy(generator)
    if isinstance(generator, random.Random):
        own = then.getrandbits(64)
        return lambda seed: generator.seed(mixed(own, seed))
    own = int.from_bytes(then.bytes(8))
    if isinstance(generator, np.random.RandomState):
        return lambda seed: generator.seed(mixed(own, seed))
    bits = generator.bit_generator
    return lambda seed: setattr(bits, "state", type(bits)(mixed(own, seed)).state)
