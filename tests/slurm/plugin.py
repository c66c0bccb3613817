"""A contestant, a kernel and a target, for the jobs to load."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor

import riskbench


@riskbench.estimator("tree")
class Tree:
    def fit(self, x, y):
        self.tree = DecisionTreeRegressor(max_depth=2, random_state=0).fit(x, y)
        return self

    def predict(self, x):
        return self.tree.predict(x)


@riskbench.kernel("cubic")
def cubic(x, z):
    return (1 + x @ z.T) ** 3


@riskbench.target("wave")
def wave(rng, d):
    w = rng.standard_normal(d)
    return lambda x: np.sin(x @ w)
