"""What ``classify`` prints of submissions, and what ``regions`` prints."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from typing import Any

from ...engine import Finding, Report
from ...engine.classification import Bounds
from ...engine.wording import show_number
from ..blocks import Answer, Block, Blocks, Items, Span, Table, bold, dim, section
from ..check.as_json import findings_json
from .measures import measure_label, point_columns, region_spans, value_text

_HEADER_WIDTH = 10
Obligations = Mapping[str, Mapping[str, str]]


@dataclass
class RegionsAnswer(Answer):
    bounds: Bounds
    words: Mapping[str, str]

    def json(self) -> Bounds:
        return self.bounds

    def blocks(self) -> Blocks:
        yield Table((), region_spans(self.bounds, self.words))


@dataclass
class ClassifyAnswer(Answer):
    """Each report comes with what its policy asks of each division."""

    reports: list[tuple[Report, Obligations]]

    def json(self) -> Any:
        documents = [
            {
                "submission_path": str(report.submission_path),
                "policy": report.policy,
                "classification": report.classification,
                "obligations": _claimed(obligations, report),
                "findings": findings_json(_class_faults(report)),
            }
            for report, obligations in self.reports
        ]
        return documents[0] if len(documents) == 1 else documents

    def blocks(self) -> Blocks:
        for report, obligations in self.reports:
            if len(self.reports) > 1:
                yield dim(f"{report.submission_path}:")
            for name, curve in report.classification.items():
                yield from section(name, _curve_blocks(curve, report))
            for division, duties in _claimed(obligations, report).items():
                yield from obligation_blocks(division, duties)
            for each in _class_faults(report):
                yield Span(f"{each.severity} {each.rule}: {each.subject}: {each.message}", each.severity)


def _claimed(obligations: Obligations, report: Report) -> Obligations:
    claimed = {curve.get("division") for curve in report.classification.values()}
    return {name: duties for name, duties in obligations.items() if name in claimed}


def _class_faults(report: Report) -> list[Finding]:
    rules = {rule for (rule,) in report.model.class_rule}
    return [f for f in (*report.errors, *report.warnings) if f.rule in rules and f.status == "fail"]


def obligation_blocks(division: str, duties: Mapping[str, str]) -> list[Block]:
    rows = [(duty.replace("_", " "), asked) for duty, asked in duties.items()]
    return [bold(f"Obligations of the {division} division"), Items([Table((), rows)]), ""]


def _number(value: float, digits: int = 6) -> str:
    return str(round(value)) if abs(value) >= 1000 else show_number(value, digits)


def _curve_blocks(curve: dict[str, Any], report: Report) -> Blocks:
    words = report.model.policy.words
    facts = [
        (measure_label(key, report), value_text(value, words, "not known", _number))
        for key, value in curve.items()
        if key not in ("regions", "points")
    ]
    spans = region_spans(curve["regions"] or {}, words)
    regions = Table((), spans) if spans else "The regions are not known."
    return Table((), facts), "", regions, "", _points_table(curve["points"], report)


def _points_table(points: dict[str, dict[str, Any]], report: Report) -> Table:
    keys = point_columns(points)
    titles = [["Point"], *(textwrap.wrap(measure_label(key, report), _HEADER_WIDTH) for key in keys)]
    rows: list[list[str | Span]] = [list(map(bold, row)) for row in zip_longest(*titles, fillvalue="")]
    for name, point in points.items():
        rows.append([name if point["offline"] in (None, "none") else f"{name} ({point['offline']})"])
        for key in keys:
            number = partial(_number, digits=5 if key == "power_kw" else 4)
            text = value_text(point[key], report.model.policy.words, "-", number)
            rows[-1].append(text.removesuffix(" Concurrency"))
    return Table((), rows, [index for index, numeric in enumerate(keys.values(), 1) if numeric])
