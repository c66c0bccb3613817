"""Gives a data set's groups to a contestant that can use them."""

import inspect
import warnings
from typing import Any

import numpy as np


def group_arguments(model: Any, groups: list[int]) -> dict[str, Any]:
    """For `fit`. Warns if the model cross-validates in a way that would split a group."""
    if not groups:
        return {}
    parameters = model.get_params() if hasattr(model, "get_params") else {}
    splitters = {name for name in parameters if name.split("__")[-1] == "cv"}
    takes_them = "groups" in inspect.signature(model.fit).parameters
    if "estimator" in parameters and hasattr(parameters.get("cv"), "get_metadata_routing"):
        takes_them = bool(model.cv.get_metadata_routing().consumes("split", ["groups"]))  # a search
    if splitters - ({"cv"} if takes_them else set()):
        warnings.warn(
            "its own cross-validation splits the groups. Give its values as tune, or search with "
            "cv=GroupKFold()",
            stacklevel=2,
        )
    return {"groups": np.array(groups)} if takes_them else {}
