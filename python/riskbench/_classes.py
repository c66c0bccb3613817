"""Classes, which the harness knows by their places in a list of names."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from riskbench._values import Array


class Classes:
    """`labels` are whole numbers if every name is one, and otherwise the names."""

    def __init__(self, names: Sequence[str]) -> None:
        whole = all(name.removeprefix("-").isdecimal() and str(int(name)) == name for name in names)
        self.labels: NDArray[Any] = np.array([int(name) for name in names] if whole else names)
        self._places = {label: place for place, label in enumerate(self.labels.tolist())}

    def named(self, places: Array) -> NDArray[Any]:
        return np.asarray(self.labels[places.astype(int)])

    def placing(self, predict: Callable[[Array], Any]) -> Callable[[Array], Array]:
        def places(queries: Array) -> Array:
            labels = np.ravel(predict(queries)).tolist()
            if others := [label for label in labels if label not in self._places]:
                raise ValueError(f"a classifier predicted {others[0]!r}, which is no class")
            return np.array([self._places[label] for label in labels], float)

        return places


def is_classifier(model: object) -> bool:
    from sklearn import base, pipeline

    # A mixin that comes after BaseEstimator sets no tag, and a pipeline or a search passes that on.
    if isinstance(model, base.ClassifierMixin):
        return True
    if isinstance(model, pipeline.Pipeline):
        return is_classifier(model.steps[-1][1])
    if hasattr(model, "refit") and hasattr(model, "estimator"):
        return is_classifier(model.estimator)
    if hasattr(model, "__sklearn_tags__") and isinstance(model, base.BaseEstimator):
        return bool(base.is_classifier(model))
    return getattr(model, "_estimator_type", None) == "classifier"
