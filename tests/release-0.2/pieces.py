"""A plugin with one of each kind of piece."""

import numpy as np

import riskbench


@riskbench.target("bump")
def bump(rng, d, sharpness=4.0):
    w = rng.standard_normal(d)
    return lambda x: np.exp(-sharpness * (x @ w) ** 2 / d)


@riskbench.inputs("box")
def box(rng, n, d):
    return rng.uniform(-1, 1, (n, d))


@riskbench.kernel("shifted-power", tune={"shift": [0.5, 1, 2]})
def shifted_power(x, z, shift=1.0, power=3):
    return (shift + x @ z.T) ** power


@riskbench.estimator("shrunk", linear=True)
class Shrunk:
    def __init__(self, factor=1.0):
        self.factor = factor

    def fit(self, x, y):
        self.level = self.factor * y.mean()

    def predict(self, x):
        return np.full(len(x), self.level)
