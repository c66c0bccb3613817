"""A worker process of `riskbench.run`. Its argument is the file that holds the contestants."""

import importlib
import sys
from pathlib import Path

from riskbench import _core
from riskbench._contestants import registry_with
from riskbench._pieces import offer
from riskbench._shipping import unpack
from riskbench._threads import keep_to_one_thread
from riskbench._trial import PLAIN_TARGETS

if __name__ == "__main__":
    keep_to_one_thread()
    descriptions, kernels, targets, pieces, metrics = unpack(Path(sys.argv[1]).read_bytes())
    if descriptions:  # or the first fit's time would take in these imports
        importlib.import_module("riskbench._regressors")
    offer(pieces)
    for name, function in targets.items():
        _core.add_target_function(name, function)
    PLAIN_TARGETS.update(targets)
    for metric in metrics:
        _core.add_metric(metric)
    for description in descriptions.values():
        description.note_generators()
    _core.serve_cells(registry_with(descriptions, kernels))
