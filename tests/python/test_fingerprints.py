"""Objects that behave differently never share a fingerprint, and equal ones always do."""

import collections
import dataclasses
import enum
import functools
import itertools
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from riskbench._fingerprint import fingerprint


@dataclasses.dataclass(slots=True)
class Slotted:
    inner: object

    def __call__(self, x):
        return self.inner(x)


class Forgetful:
    """Leaves out of its pickle what it uses."""

    def __init__(self, inner):
        self.inner = inner

    def __getstate__(self):
        return {}

    def __call__(self, x):
        return self.inner(x)


class Tagged(list):
    def __call__(self, x):
        return self.inner(x)


def tagged(inner):
    result = Tagged()
    result.inner = inner
    return result


def in_an_attribute(inner):
    def call(x):
        return call.inner(x)

    call.inner = inner
    return call


def in_a_class(inner):
    return type("Holder", (), {"call": staticmethod(inner)}).call


def in_a_global(inner):
    scope = {"inner": inner}
    exec("def call(x): return [inner(v) for v in [x]][0]", scope)
    return scope["call"]


def in_a_container(make, take):
    def hide(inner):
        held = make(inner)
        return lambda x: take(held)(x)

    return hide


Pair = collections.namedtuple("Pair", "first second")

# Each hides a function somewhere, and gives one that behaves the same.
HIDING_PLACES = [
    Slotted,
    Forgetful,
    tagged,
    in_an_attribute,
    in_a_class,
    in_a_global,
    functools.partial,
    functools.cache,
    lambda inner: Slotted(inner).__call__,
    lambda inner: lambda x, *, call=inner: call(x),
    lambda inner: functools.wraps(np.sin)(lambda x: inner(x)),
    lambda inner: np.vectorize(lambda x: inner(x), otypes=[float]),
    in_a_container(
        lambda f: collections.defaultdict(lambda: f), lambda held: held.default_factory()
    ),
    in_a_container(lambda f: collections.deque([f]), lambda held: held[0]),
    in_a_container(lambda f: Pair(0, f), lambda held: held.second),
    in_a_container(lambda f: np.array([None, f], object), lambda held: held[1]),
    in_a_container(lambda f: {(lambda: f)}, lambda held: next(iter(held))()),
    in_a_container(lambda f: enum.Enum("Kind", {"ONLY": [f]}).ONLY, lambda held: held.value[0]),
]


def scaled(factor):
    return lambda x: factor * x


def build(places, leaf):
    return functools.reduce(lambda inner, place: place(inner), places, leaf)


def test_a_difference_is_found_wherever_it_is_hidden():
    chance = random.Random(1)
    nestings = [[place] for place in HIDING_PLACES]
    nestings += [chance.choices(HIDING_PLACES, k=chance.randint(2, 4)) for _ in range(150)]
    for places in nestings:
        leaves = [scaled(2), scaled(3), lambda x: x + 3, lambda x: x - 3, np.sin, np.cos]
        built = [build(places, leaf) for leaf in leaves]
        prints = [fingerprint(function) for function in built]
        assert len(set(prints)) == len(leaves), places
        assert fingerprint(build(places, scaled(2))) == prints[0], places
        assert len({float(function(0.5)) for function in built}) == len(leaves)


def test_the_order_and_nesting_of_repeated_parts_count():
    f, g = scaled(2), scaled(3)
    values = [list(row) for row in itertools.product([f, g], repeat=3)]
    values += [[[f], g], [[f, g]], [f, [g]], [[], f, g], (f, g), [1], [1.0], [True], ["1"]]
    values += [np.zeros(5000), np.eye(1, 5000, 2500)[0], np.zeros((2, 2500))]
    values += [lambda a, b: a, lambda b, a: b]
    assert len(set(map(fingerprint, values))) == len(values)


def test_what_cannot_be_read_is_marked():
    for value in [(i for i in range(3)), lambda x: eval("x"), lambda x: globals()["k"]]:
        with pytest.warns(UserWarning, match="fitted again at every run"):
            assert fingerprint(value).endswith("?")


def test_a_fingerprint_is_the_same_in_every_process_and_follows_a_late_import():
    code = """
import numpy as np
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVR
from riskbench._fingerprint import fingerprint
words = {"a", "b", "c", "d"}
def call(x):
    from helper import scale
    return scale(np.sin(x)) * len(words)
print(fingerprint([call, make_pipeline(SVR())]))
"""

    def in_a_process(helper):
        Path("helper.py").write_text(helper)
        return subprocess.check_output([sys.executable, "-B", "-c", code], text=True)

    first = in_a_process("def scale(x): return 2 * x")
    assert "?" not in first
    assert in_a_process("# a comment\ndef scale(x):\n    return 2*x") == first
    assert in_a_process("def scale(x): return 3 * x") != first
