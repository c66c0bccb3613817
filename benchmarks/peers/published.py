"""Three published curves, beside riskbench's. Run it through ./compare --published."""

import argparse
import csv
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

import riskbench

Table = dict[str, Any]

# Canatar, Bordelon and Pehlevan (arXiv 2006.13198), Figure 6, at its middle level of noise. The
# values are from their repository Pehlevan-Group/kernel-generalization, at commit 968ab38, in
# PrecomputedData/SynthDataNTK_NN/NNExp_width_50000-layer_1-fn_mode_1. Each row has n, their
# predicted risk, and their mean measured risk over 15 runs.
CANATAR = [
    (3, 0.04549230, 0.04436984),
    (8, 0.04659976, 0.04684071),
    (21, 0.04529613, 0.04300316),
    (57, 0.03940492, 0.03662800),
    (94, 0.03588768, 0.03472777),
    (152, 0.03670950, 0.03683454),
    (248, 0.04276509, 0.04256907),
    (402, 0.04821708, 0.04705873),
    (654, 0.04302775, 0.04228411),
    (1062, 0.03059804, 0.02954208),
    (2801, 0.01323669, 0.01358948),
    (7386, 0.00821914, 0.00813018),
    (31622, 0.01148561, 0.01081286),
]
# Their target is linear, with mean square 25 λ², and the NTK's eigenvalue λ at degree 1 is 1/25.
LINEAR_TARGET = {
    "target": "polynomial",
    "powers": [0, 0.04],
    "d": 25,
    "noise": "gaussian",
    "noise_sd": 0.09055289**0.5,
}

# Radhakrishnan, Beaglehole, Pandit and Belkin (arXiv 2212.13881): the test MSE after 0 to 5 rounds,
# on one sample. The values are printed in example_notebooks/low_rank.ipynb, in their repository
# aradha/recursive_feature_machines, at commit f2b1577.
RADHAKRISHNAN = [0.0122853, 0.0062960, 0.0031742, 0.0023531, 0.0020913, 0.0019972]

# "Bayes-optimal learning of an extensive-width neural network from quadratically many samples": the
# Bayes risk of a quadratic teacher of width d/2, with no noise, as d grows. Each row has n/d² and
# that risk. The values are from the authors' repository SPOC-group/ExtensiveWidthQuadraticSamples,
# at commit 6fff944, in data_theory/line_no_noise_0.5.csv.
QUADRATIC = [
    (0.0216142, 0.952909),
    (0.0687323, 0.823941),
    (0.1394094, 0.590814),
    (0.2100866, 0.361216),
    (0.2807638, 0.170553),
    (0.3278819, 0.074778),
]


def summary(study: Table, **more: Any) -> Table:
    with tempfile.TemporaryDirectory() as out:
        results = riskbench.run(study, out=out, quiet=True, **more)
    assert set(results.runs["status"]) <= {"ok", "skipped"}, results.runs["message"]
    return {f"our_{key}": results.summary[key] for key in ("mean", "ci_low", "ci_high")}


def ridgeless_ntk() -> Table:
    sizes, predicted, measured = map(list, zip(*CANATAR, strict=True))
    replicates = [60 if n < 1000 else 8 if n < 5000 else 2 for n in sizes]
    estimator = {"name": "krr", "kernel": "ntk", "ridge": 0}
    study = {"n": sizes, "replicates": replicates, "problem": LINEAR_TARGET, "estimator": estimator}
    ours = riskbench.predicted_risk(sizes, LINEAR_TARGET, kernel="ntk", ridge=0)
    theirs = {"n": sizes, "their_prediction": predicted, "their_mean": measured}
    return theirs | {"our_prediction": ours} | summary(study)


def feature_machine() -> Table:
    """Their inputs are half of ours, so their kernel exp(-|x - z|/10) has γ = 1/20 here."""
    theirs = {"name": "rfm", "kernel": "laplace", "gamma": 0.05, "ridge": 1e-3}
    study = {
        "n": [4000],
        "replicates": 6,
        "measured_floor": 0,
        "problem": {"d": 20, "inputs": "gaussian", "noise_sd": 0},
        "estimator": theirs | {"rounds": list(range(6))},
    }
    ours = summary(study, target=lambda x: x[:, 0] * x[:, 1] * (x[:, 5] > 0) / 4)
    return {"rounds": range(6), "their_mse": RADHAKRISHNAN} | ours


@riskbench.target("quadratic")
def quadratic(rng: np.random.Generator, d: int) -> Any:
    """Centred, and scaled so that its excess risk is their (m/d²) |S - Ŝ|², for S = WᵀW/m."""
    w = rng.standard_normal((d // 2, d))
    scale = 1 / (d * np.sqrt(d))

    def target(x: Any) -> Any:
        return scale * (((x @ w.T) ** 2).sum(axis=1) - (w**2).sum())

    def gradient(x: Any, weights: Any) -> Any:
        return 2 * scale * ((w @ x.T * weights) @ x - weights.sum() * w)

    vars(target)["gradient"] = gradient
    return target


def bayes_risk(d: int = 24) -> Table:
    """The chains need some noise. Its variance, 0.001, is far under these risks."""
    shares, risks = map(np.array, zip(*QUADRATIC, strict=True))
    problem = {"target": "quadratic", "inputs": "gaussian", "d": d}
    noise = {"noise": "gaussian", "noise_sd": 0.001**0.5}
    ours = riskbench.bayes_floor(shares * d * d, problem | noise, steps=16384, replicates=8)
    return {
        "n_over_d2": shares,
        "their_prediction": risks,
        "our_mean": np.asarray(ours),
        "our_ci_low": ours.ci_low,
        "our_ci_high": ours.ci_high,
        "trend": ours.trend,
    }


def draw(kernel: Table, machine: Table, bayes: Table, path: Path) -> None:
    figure = Figure(figsize=(13, 3.6), layout="constrained")
    left, right, last = figure.subplots(1, 3)
    left.loglog(
        kernel["n"], kernel["their_prediction"], "-", color="black", label="published, predicted"
    )
    left.loglog(
        kernel["n"], kernel["our_prediction"], "--", color="#d55e00", label="riskbench, predicted"
    )
    left.plot(
        kernel["n"], kernel["their_mean"], "ks", fillstyle="none", label="published, measured"
    )
    right.semilogy(
        machine["rounds"],
        machine["their_mse"],
        "ks-",
        fillstyle="none",
        label="published, one sample",
    )
    last.plot(bayes["n_over_d2"], bayes["their_prediction"], "k-", label="published, d → ∞")
    for panel, key, ours in (
        (left, "n", kernel),
        (right, "rounds", machine),
        (last, "n_over_d2", bayes),
    ):
        mean, low, high = (np.array(ours[f"our_{key}"]) for key in ("mean", "ci_low", "ci_high"))
        panel.errorbar(
            ours[key],
            mean,
            [mean - low, high - mean],
            fmt=".",
            color="#d55e00",
            label="riskbench, measured",
        )
        panel.legend(frameon=False)
    left.set(title="Ridgeless NTK regression, d = 25", xlabel="n", ylabel="excess risk")
    right.set(title="Recursive Feature Machines, n = 4000", xlabel="rounds")
    last.set(title="Bayes risk, quadratic teacher", xlabel="n / d²")
    figure.supxlabel("Bars: 95% intervals.", x=0.005, ha="left", size="medium", color="0.35")
    figure.savefig(path, dpi=130)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("out/published"))
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    tables = {"kernel": ridgeless_ntk(), "rfm": feature_machine(), "bayes": bayes_risk()}
    for name, table in tables.items():
        with (out / f"{name}.csv").open("w", newline="") as file:
            rows = zip(*table.values(), strict=True)
            csv.writer(file, lineterminator="\n").writerows([table, *rows])
    draw(tables["kernel"], tables["rfm"], tables["bayes"], out / "curves.png")


if __name__ == "__main__":
    main()
