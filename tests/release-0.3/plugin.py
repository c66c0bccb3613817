"""A filter, a metric, a curve and an estimator with a path, for plugin.toml."""

import numpy as np

import riskbench


@riskbench.filter("soft")
def soft(u):
    return np.tanh(u)


@riskbench.metric("worst")
def worst(trial):
    x = trial.test_inputs(100)
    return float(abs(trial.predict(x) - trial.target(x)).max())


@riskbench.curve("my rate")
def rate(n, d, noise_sd):
    return noise_sd**2 * d / n


@riskbench.estimator("descent")
class Descent:
    def fit_path(self, x, y):
        self.w = np.zeros(x.shape[1])
        for step in range(1, 9):
            self.w += x.T @ (y - x @ self.w) / len(y)
            yield step, self

    def predict(self, x):
        return x @ self.w
