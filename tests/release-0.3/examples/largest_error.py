"""A metric of one's own, which largest-error.toml plots."""

import riskbench


@riskbench.metric("largest-error")
def largest_error(trial: riskbench.Trial) -> float:
    x = trial.test_inputs(1000)
    return float(abs(trial.predict(x) - trial.target(x)).max())
