"""The values of others, whose sources are in benchmarks/peers/published.py."""

import runpy

import numpy as np
from support import ROOT

import riskbench


def test_the_predicted_ntk_risk_matches_a_published_curve():
    """Their own prediction and measurement differ by up to 8%."""
    published = runpy.run_path(str(ROOT / "benchmarks/peers/published.py"))
    n, predicted, measured = np.transpose(published["CANATAR"])
    ours = riskbench.predicted_risk(n, published["LINEAR_TARGET"], kernel="ntk", ridge=0)
    np.testing.assert_allclose(ours, predicted, rtol=0.08)
    np.testing.assert_allclose(ours, measured, rtol=0.08)
