"""A worker process of `riskbench.run`. Its argument is the file that holds the contestants."""

import pickle
import sys
from pathlib import Path

from threadpoolctl import threadpool_limits

from riskbench import _core
from riskbench._contestants import registry_with
from riskbench._pieces import offer

if __name__ == "__main__":
    sys.path[:], pickled = pickle.loads(Path(sys.argv[1]).read_bytes())
    descriptions, kernels, targets, pieces = pickle.loads(pickled)
    offer(pieces)
    for name, function in targets.items():
        _core.add_target_function(name, function)
    threadpool_limits(1)  # the workers share out the cores
    _core.serve_cells(registry_with(descriptions, kernels))
