"""Gives a data set's groups to every search within a contestant."""

import inspect
import warnings
from numbers import Integral
from typing import Any

import numpy as np

from riskbench._classes import is_classifier


def fit_with_groups(model: Any, x: Any, y: Any, groups: list[int]) -> None:
    """Each `cv` becomes folds of whole groups, and scikit-learn's metadata routing brings them
    there. It warns of a `cv` that they cannot reach."""
    if not groups:
        model.fit(x, y)
        return
    from sklearn import config_context

    parameters = model.get_params() if hasattr(model, "get_params") else {}
    parts = [model, *(part for part in parameters.values() if _is_estimator(part))]
    with config_context(enable_metadata_routing=True):
        for part in parts:
            if _names_groups(part) and hasattr(part, "set_fit_request"):
                part.set_fit_request(groups=True)
        searches = [part for part in parts if hasattr(part, "cv") and not _names_groups(part)]
        before = [search.cv for search in searches]
        for search in searches:
            search.cv = _by_groups(search, len(set(groups)))
        for search, cv in zip(searches, before, strict=True):
            if _is_reached(model) and _keeps_groups(search):
                continue
            search.cv = cv
            if not isinstance(cv, str):  # as "prefit"
                warnings.warn(
                    f"the cross-validation of its {type(search).__name__} splits the groups. Give "
                    "its values as tune, or search with GridSearchCV",
                    stacklevel=2,
                )
        if _is_reached(model):
            model.fit(x, y, groups=np.array(groups))
            return
    model.fit(x, y)


def _is_estimator(part: Any) -> bool:
    return hasattr(part, "fit") and not isinstance(part, type)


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


def _keeps_groups(search: Any) -> bool:
    return _consumes(search.cv, "split") and _consumes(search, "fit")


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
