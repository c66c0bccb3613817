from typing import Any

import numpy as np

import riskbench


@riskbench.estimator("quadratic", linear=True, tune={"ridge": np.logspace(-4, 2, 13)})
class Quadratic:
    """Ridge regression with the kernel (1 + <x, z>)²."""

    def __init__(self, ridge: float = 1.0) -> None:
        self.ridge = ridge

    def fit(self, x: Any, y: Any) -> None:
        self.x = x
        self.alpha = np.linalg.solve((1 + x @ x.T) ** 2 + self.ridge * np.eye(len(x)), y)

    def predict(self, queries: Any) -> Any:
        return (1 + queries @ self.x.T) ** 2 @ self.alpha
