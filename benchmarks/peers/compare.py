"""Times riskbench against the tools that people use now. Run it through ./compare."""

import argparse
import csv
import json
import statistics
import sys
import time
import warnings
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

from contests import CONTESTS, THREADS, Contest
from threadpoolctl import threadpool_info, threadpool_limits

import riskbench

LINE = "{work:30} {side:26} {median_seconds:9.3g} s {over_riskbench:7.2f}x  {agreement}"
PEERS = ["numpy", "scipy", "scikit-learn", "himalaya", "statsmodels", "jax"]


def timed(side: Callable[[], object]) -> float:
    start = time.perf_counter()
    side()
    return time.perf_counter() - start


def take_turn(timer: Callable[[], float]) -> float:
    """The mean of a second's worth of calls. An idle core takes some milliseconds to wake."""
    time.sleep(0.2)  # the last side's threads spin for a while before they sleep
    seconds = [timer()]
    while sum(seconds) < 1:
        seconds.append(timer())
    return statistics.mean(seconds)


def race(contest: Contest, rounds: int) -> list[dict[str, object]]:
    """The first call of each side compiles, warms up and is checked. The rest are interleaved."""
    sides = {"riskbench": contest.ours, **contest.peers}
    answers = {name: side() for name, side in sides.items()}
    agreement = {name: contest.check(answers["riskbench"], answers[name]) for name in contest.peers}
    timers: dict[str, Callable[[], float]] = {
        **{name: partial(timed, side) for name, side in sides.items()},
        **contest.self_timed,
    }
    seconds: dict[str, list[float]] = {name: [] for name in timers}
    for turn in range(rounds):
        for name in seconds:
            if turn > 0 and seconds[name][0] > 5 * min(
                s[0] for n, s in seconds.items() if n in contest.peers
            ):
                continue  # a peer this far behind the best is timed once
            seconds[name].append(take_turn(timers[name]))
    ours = statistics.median(seconds["riskbench"])
    return [
        {
            "work": contest.work,
            "side": name,
            "rounds": len(times),
            "median_seconds": statistics.median(times) / contest.repeats,
            "least_seconds": min(times) / contest.repeats,
            "most_seconds": max(times) / contest.repeats,
            "over_riskbench": statistics.median(times) / ours,
            "agreement": agreement.get(name, ""),
        }
        for name, times in seconds.items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("out/peers"))
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", choices=list(CONTESTS), nargs="+", default=list(CONTESTS))
    arguments = parser.parse_args()
    threadpool_limits(THREADS)
    warnings.simplefilter("ignore", riskbench.FitWarning)

    rows = []
    for name in arguments.only:
        for row in race(CONTESTS[name](), arguments.rounds):
            rows.append(row)
            print(LINE.format(**row), flush=True)

    arguments.out.mkdir(parents=True, exist_ok=True)
    with (arguments.out / "peers.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    pools = [
        {
            "library": Path(pool["filepath"]).name,
            **{key: pool.get(key) for key in ("version", "architecture", "num_threads")},
        }
        for pool in threadpool_info()
    ]
    manifest = {
        "riskbench": riskbench.describe_build(),
        "peers": {name: version(name) for name in PEERS},
        "thread_pools": pools,
    }
    (arguments.out / "peers.json").write_text(json.dumps(manifest, indent=1) + "\n")
    print(f"peers.csv and peers.json are in {arguments.out}", file=sys.stderr)


if __name__ == "__main__":
    main()
