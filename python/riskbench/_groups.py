"""Gives a data set's groups to every search within a contestant."""

import inspect
import warnings
from numbers import Integral
from typing import Any

import numpy as np

from riskbench._classes import is_classifier


def fit_with_groups(model: Any, x: Any, y: Any, groups: list[int]) -> None:
    """Each `cv` becomes folds of whole groups. scikit-learn's metadata routing brings the groups
    there, or else the folds look them up. It warns of a `cv` that has no such folds."""
    if not groups:
        model.fit(x, y)
        return
    from sklearn import config_context

    with config_context(enable_metadata_routing=True):
        parts = _parts(model)
        # A stack routes nothing to its `cv`, and gives its last estimator whatever it was given.
        in_stacks = {id(one) for part in parts if _is_stack(part) for one in _parts(part)}
        for part in parts:
            if _names_groups(part) and hasattr(part, "set_fit_request"):
                part.set_fit_request(groups=True)
        searches = [part for part in parts if hasattr(part, "cv") and not _names_groups(part)]
        before = [search.cv for search in searches]
        for search in searches:
            search.cv = _by_groups(search, len(set(groups)))
        for search, cv in zip(searches, before, strict=True):
            name = type(search).__name__
            if not _consumes(search.cv, "split"):
                if not isinstance(cv, str):  # as "prefit"
                    _warn(name)
            elif id(search) in in_stacks or not (_is_reached(model) and _consumes(search, "fit")):
                search.cv = _LookedUpFolds(search.cv, name, x, y, np.array(groups))
        if _is_reached(model):
            model.fit(x, y, groups=np.array(groups))
            return
    model.fit(x, y)


class _LookedUpFolds:
    """For a search that routing does not reach. It finds the rows that it is asked to split in the
    sample: by their labels' order if they are all there, or else by their inputs or labels."""

    def __init__(self, folds: Any, name: str, x: Any, y: Any, groups: Any) -> None:
        self.folds, self.name, self.x, self.y, self.groups = folds, name, x, y, groups

    def __deepcopy__(self, memo: object) -> "_LookedUpFolds":
        return self

    def get_n_splits(self, x: Any = None, y: Any = None, groups: Any = None) -> int:
        return int(self.folds.n_splits)

    def split(self, x: Any, y: Any = None, groups: Any = None) -> Any:
        return self.folds.split(x, y, self._groups_of(x, y))

    def _groups_of(self, x: Any, y: Any) -> Any:
        if y is not None and np.array_equal(_ranks(y), _ranks(self.y)):
            return self.groups
        for given, known in [(x, self.x), (y, self.y)]:
            pairs = set(zip(_rows(known), self.groups, strict=True))
            group_of, rows = dict(pairs), _rows(given)
            if len(group_of) == len(pairs) and group_of.keys() >= set(rows):
                return [group_of[row] for row in rows]
        _warn(self.name)
        return np.arange(np.shape(x)[0])


def _ranks(labels: Any) -> Any:
    return np.unique(np.ravel(labels), return_inverse=True)[1]


def _rows(values: Any) -> list[bytes]:
    return [row.tobytes() for row in np.atleast_1d(values)[:, None]]


def _warn(search: str) -> None:
    warnings.warn(
        f"the cross-validation of its {search} splits the groups. Give its values as tune, or "
        "search with GridSearchCV",
        stacklevel=2,
    )


def _parts(model: Any) -> list[Any]:
    values = model.get_params().values() if hasattr(model, "get_params") else []
    return [model, *(one for one in values if hasattr(one, "fit") and not isinstance(one, type))]


def _is_stack(part: Any) -> bool:
    return hasattr(part, "final_estimator")


def _names_groups(part: Any) -> bool:
    return "groups" in inspect.signature(part.fit).parameters


def _consumes(part: Any, method: str) -> bool:
    from sklearn.utils.metadata_routing import get_routing_for_object

    try:
        return bool(get_routing_for_object(part).consumes(method, ["groups"]))
    except NotImplementedError:  # some of scikit-learn's estimators have no routing
        return False


def _is_reached(part: Any) -> bool:
    return _names_groups(part) or _consumes(part, "fit")


def _by_groups(search: Any, groups: int) -> Any:
    """The nearest splitter to its own that holds out whole groups; or its own, if there is none."""
    from sklearn import model_selection as splitters

    cv = search.cv
    if isinstance(cv, splitters.ShuffleSplit | splitters.StratifiedShuffleSplit):
        share = cv.test_size if isinstance(cv.test_size, float) else None
        return splitters.GroupShuffleSplit(cv.n_splits, test_size=share, random_state=0)
    if isinstance(cv, splitters.KFold | splitters.StratifiedKFold):
        folds = cv.n_splits
    elif isinstance(cv, splitters.RepeatedKFold | splitters.RepeatedStratifiedKFold):
        folds = cv.cvargs["n_splits"]
    elif isinstance(cv, Integral):
        folds = int(cv)
    elif cv is None or isinstance(cv, splitters.LeaveOneOut):
        folds = 5
    else:
        return cv
    kind = splitters.StratifiedGroupKFold if is_classifier(search) else splitters.GroupKFold
    return kind(max(min(folds, groups), 2))
