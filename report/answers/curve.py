"""A curve at a glance: its points on a ruler of regions, what it owes, and the command that states it."""

import json
import shlex
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING, Any

from ...engine import Report
from ...engine.wording import show_number
from ...facts.quoting import printable
from ...facts.submission import short_name
from ...queries.curves.owed import Owed
from ..blocks import Block, Blocks, dim, section
from ..phrases import count, listed, span_text

if TYPE_CHECKING:
    from ...queries import CurveSpec, Edits

_WIDTH = 100
_MARKS = {
    "A": "accuracy run",
    "E": "also the Offline result (elected)",
    "D": "dedicated Offline run",
    "+": "not run yet",
}


def ruler(report: Report, curve: str) -> Blocks:
    shown = report.classification.get(short_name(curve))
    if not shown or not shown["regions"]:
        yield "The regions cannot be worked out."
        return
    planned, words = report.submission.planned, report.model.policy.words
    partly_run = not planned.issuperset(report.submission.points(curve))
    labels: dict[str | None, list[str]] = {region: [] for region in (*shown["regions"], None)}
    for name, point in sorted(shown["points"].items(), key=lambda pair: pair[1]["concurrency"] or 0):
        folder = f"{curve}/{name}"
        marks = "A" if (folder,) in report.model.accuracy_run else ""
        marks += {"elected": "E", "dedicated": "D"}.get(point["offline"], "")
        marks += "+" if folder in planned and partly_run else ""
        labels[point["region"]].append(f"{point['concurrency']}{marks}")
    columns = []
    for region, span in shown["regions"].items():
        title = words.get(region, region).removesuffix(" Concurrency")
        columns.append((f"{title} {span_text(span)}", labels[region] or ["-"]))
    if labels[None]:
        columns.append(("Beyond", labels[None]))
    yield from _columns(columns)
    used = {mark for points in labels.values() for label in points for mark in label}
    if legend := [f"{mark} {meaning}" for mark, meaning in _MARKS.items() if mark in used]:
        yield dim(f"  {listed(legend)}")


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
    yield "├ " + "┼ ".join(titles) + "┤"
    for row in zip_longest(*cells, fillvalue=""):
        yield ("  " + "   ".join(map(str.ljust, row, widths))).rstrip()


def owed_blocks(owed: Owed, report: Report, done: Sequence[int] = ()) -> list[Block]:
    """``done`` are points that have been run already."""
    runs = [run for run in owed.runs if run.concurrency not in done]
    lines = []
    for (seconds, samples), alike in groupby(runs, key=lambda run: (run.min_duration_s, run.min_samples)):
        levels = [run.concurrency for run in alike]
        needs = [f"at least {show_number(seconds)} s of steady state"] if seconds else []
        needs.append(f"a multiple of {samples:,} samples" if samples else "whole passes through the dataset")
        lines.append(f"{'runs' if len(levels) > 1 else 'a run'} at {listed(levels)}: {', and '.join(needs)}")
    bands = report.model.policy.words | {"offline": "the Offline point"}
    for run in owed.accuracy:
        where = listed(run.points) if len(run.points) == 1 else f"one of {listed(run.points)}"
        size = f": {run.samples:,} samples" if run.samples else ""
        lines.append(f"accuracy for {bands.get(run.band, run.band)}, at {where}{size}")
    if owed.accuracy:
        again = "; a point that is done without it is run again" if done else ""
        lines.append(f"each accuracy run straight after its performance run, with `--mode both`{again}")
    if per_point := [file.removeprefix("r<N>/") for file in owed.files if file.startswith("r<N>/")]:
        lines.append(f"files in each new point's folder: {listed(per_point)}")
    if once := [file for file in owed.files if not file.startswith("r<N>/")]:
        lines.append(f"files once for the submission: {listed(once)}")
    if runs:
        hours = sum(run.min_duration_s or 0 for run in runs) / 3600
        lines.append(
            f"least run time: {hours:.2f} h for {count(len(runs), 'point')}, without warmup and accuracy"
        )
    return section("Still owed", lines)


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


def example_command(example: str, edits: "Edits", declare: Sequence[str]) -> str:
    words = ["endpoints-lint", "what-if", "--example", example]
    stages = map("=".join, edits.judged_as.items())
    flags = {"--remove": edits.remove, "--unset": edits.unset, "--judged-as": stages, "--declare": declare}
    return _joined(
        [*words, *(word for flag in flags for each in flags[flag] for word in (flag, each))], edits.set
    )


def _joined(words: list[str], fields: Mapping[str, Any]) -> str:
    stated = (f"{key}={json.dumps(value, default=str)}" for key, value in fields.items())
    return printable(shlex.join([*words, *(word for text in stated for word in ("--set", text))]))
