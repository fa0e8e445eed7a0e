#!/usr/bin/env python3
"""Says how much slower one tuning run's winners are than another's, by times taken within a single run.

benchmarks/compare_winners.py results/suite results/agree

A RUN stands for two files: RUN.txt, the table that autotune printed, and RUN.jsonl, its --timings file.
"""

import argparse
import statistics
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from autotune_tool import read_timings

CLOSE = 1.02


@dataclass
class Times:
    probe_us: float | None
    final_us: float | None


@dataclass
class Run:
    name: str
    times: dict[str, dict[str, Times]]  # by shape, then by choice
    winners: dict[str, str]  # by shape

    def ratio_to_winner(self, shape: str, choice: str) -> float | None:
        """From the race if the choice reached it, or else from the probes; None if it was not timed."""
        if choice not in self.times[shape]:
            return None
        own, winner = self.times[shape][choice], self.times[shape][self.winners[shape]]
        if own.final_us and winner.final_us:
            return own.final_us / winner.final_us
        return own.probe_us / winner.probe_us if own.probe_us and winner.probe_us else None


def read(stem: Path) -> Run:
    times: dict[str, dict[str, Times]] = defaultdict(dict)
    for line in read_timings(Path(f"{stem}.jsonl")):
        times[line["shape"]][line["choice"]] = Times(line.get("probe_us"), line.get("final_us"))
    rows = Path(f"{stem}.txt").read_text().splitlines()
    winners = {
        shape: choice
        for shape, choices in times.items()
        for row in rows
        if row.startswith(f"{shape} ")
        for choice in choices
        if f" {choice} " in f"{row} "
    }
    return Run(stem.name, times, winners)


def report(run: Run, reference: Run, shapes: list[str]) -> None:
    ratios = []
    for shape in shapes:
        ratio = reference.ratio_to_winner(shape, run.winners[shape])
        if ratio is None:
            print(f"  {shape}: {reference.name} did not time the winner of {run.name}")
            continue
        ratios.append(ratio)
        if ratio > CLOSE:
            print(f"  {shape}: {ratio:.3f}")
    if ratios:
        print(
            f"{run.name}'s winners over {reference.name}'s, as timed in {reference.name}: "
            f"{sum(ratio <= CLOSE for ratio in ratios)} of {len(shapes)} within 2%, "
            f"geometric mean {statistics.geometric_mean(ratios):.4f}, worst {max(ratios):.3f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("runs", nargs=2, type=Path, metavar="RUN")
    try:
        first, second = map(read, parser.parse_args().runs)
    except OSError as error:
        parser.error(str(error))
    except (ValueError, KeyError) as error:
        parser.error(f"a timings file is damaged: {error!r}")
    shapes = [shape for shape in first.winners if shape in second.winners]
    if not shapes:
        parser.error("no shape was tuned by both runs")

    report(first, second, shapes)
    report(second, first, shapes)
    same = sum(first.winners[shape] == second.winners[shape] for shape in shapes)
    print(f"{first.name} and {second.name}: the same winner in {same} of {len(shapes)} rows")


if __name__ == "__main__":
    main()
