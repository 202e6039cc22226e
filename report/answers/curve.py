"""A curve at a glance: its points on a ruler of regions, what it owes, and the command that states it."""

import json
import shlex
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING, Any

from ...engine import Report
from ...engine.wording import show_number
from ...facts.submission import short_name
from ...queries.curves.owed import Owed
from ..terminal import count, paint, printable

if TYPE_CHECKING:
    from ...queries import CurveSpec

_WIDTH = 100
_MARKS = {"A": "accuracy run", "E": "elected as Offline", "D": "dedicated Offline run", "+": "not run yet"}


def ruler(report: Report, curve: str) -> Iterator[str]:
    shown = report.classification.get(short_name(curve))
    if not shown or not shown["regions"]:
        yield "The regions cannot be worked out."
        return
    submission, solution = report.submission, report.model
    validated = {point for (point,) in solution.accuracy_run}
    labels: dict[str | None, list[str]] = {region: [] for region in (*shown["regions"], None)}
    for name, point in sorted(shown["points"].items(), key=lambda pair: pair[1]["concurrency"] or 0):
        folder = f"{curve}/{name}"
        marks = "A" * (folder in validated) + {"elected": "E", "dedicated": "D"}.get(point["offline"], "")
        marks += "+" * (folder in submission.planned and curve not in submission.planned)
        labels[point["region"]].append(f"{point['concurrency']}{marks}")
    columns = []
    for region, points in labels.items():
        if region or points:
            span = shown["regions"].get(region)
            title = (
                report.model.policy.words.get(region, region).removesuffix(" Concurrency")
                if region
                else "Beyond"
            )
            bounds = "–".join(map(str, dict.fromkeys(span))) if span else "empty" if region else ""
            columns.append((f"{title} {bounds}".strip(), points or ["-"]))
    yield from _columns(columns)
    used = {mark for points in labels.values() for label in points for mark in label}
    if legend := [f"{mark} {meaning}" for mark, meaning in _MARKS.items() if mark in used]:
        yield paint("  " + ", ".join(legend), "dim")


def _columns(columns: list[tuple[str, list[str]]]) -> Iterator[str]:
    longest = max(len(points) for _, points in columns)
    for in_a_row in range(longest, 0, -1):
        cells = [
            [" ".join(points[start : start + in_a_row]) for start in range(0, len(points), in_a_row)]
            for _, points in columns
        ]
        widths = [max(map(len, [title, *rows])) for (title, _), rows in zip(columns, cells, strict=True)]
        if sum(widths) + 3 * len(widths) <= _WIDTH:
            break
    titles = (f"{title} ".ljust(width + 1, "─") for (title, _), width in zip(columns, widths, strict=True))
    yield printable("├ " + "┼ ".join(titles) + "┤")
    for row in zip_longest(*cells, fillvalue=""):
        yield printable("  " + "   ".join(map(str.ljust, row, widths))).rstrip()


def owed_lines(owed: Owed, report: Report, done: list[int] | None = None) -> Iterator[str]:
    """``done`` are points that have been run already."""
    runs = [run for run in owed.runs if run.concurrency not in (done or ())]
    if runs or owed.accuracy:
        yield paint("Still owed", "bold")
    for (seconds, samples), alike in groupby(runs, key=lambda run: (run.min_duration_s, run.min_samples)):
        levels = [run.concurrency for run in alike]
        needs = [f"at least {show_number(seconds)} s of steady state"] if seconds else []
        needs.append(f"whole passes over {samples:,} samples" if samples else "whole passes over the dataset")
        yield f"  {'runs' if len(levels) > 1 else 'a run'} at {_listed(levels)}: {', and '.join(needs)}"
    for run in owed.accuracy:
        band = (
            "the Offline point"
            if run.band == "offline"
            else report.model.policy.words.get(run.band, run.band)
        )
        where = _listed(run.points) if len(run.points) == 1 else f"one of {_listed(run.points)}"
        yield printable(
            f"  accuracy for {band}, at {where}" + (f": {run.samples:,} samples" if run.samples else "")
        )
    for heading, files in (
        (
            "in each new point's folder",
            [f.removeprefix("r<N>/") for f in owed.files if f.startswith("r<N>/")],
        ),
        ("once", [file for file in owed.files if not file.startswith("r<N>/")]),
    ):
        if files:
            yield f"  files {heading}: {', '.join(files)}"
    if runs:
        hours = sum(run.min_duration_s or 0 for run in runs) / 3600
        yield f"  least run time: {hours:.2f} h for {count(len(runs), 'point')}, without warmup and accuracy"


def _listed(levels: list[int]) -> str:
    return ", ".join(map(str, levels))


def what_if_command(spec: "CurveSpec") -> str:
    words = ["endpoints-lint", "what-if", "--model", spec.model, "--c-max", str(spec.c_max)]
    words += ["--points", ",".join(map(str, spec.points))]
    optional = {
        "--offline": None if spec.offline == "none" else spec.offline,
        "--accuracy": None if spec.accuracy is None else ",".join(map(str, spec.accuracy)) or "none",
        "--c-min-override": spec.c_min_override,
        "--benchmark-type": spec.benchmark_type,
        "--cohort": spec.cohort,
    }
    words += [word for flag, value in optional.items() if value is not None for word in (flag, str(value))]
    return _joined(words, spec.set)


def example_command(example: str, set: Mapping[str, Any], unset: Sequence[str], remove: Sequence[str]) -> str:
    words = ["endpoints-lint", "what-if", "--example", example]
    words += [
        word
        for flag, names in (("--remove", remove), ("--unset", unset))
        for n in names
        for word in (flag, n)
    ]
    return _joined(words, set)


def _joined(words: list[str], fields: Mapping[str, Any]) -> str:
    stated = (f"{key}={json.dumps(value, default=str)}" for key, value in fields.items())
    return printable(shlex.join([*words, *(word for text in stated for word in ("--set", text))]))
