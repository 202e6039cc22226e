"""Findings as a reader wants them: one entry for each kind of fault, merged across points."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from ...engine import Finding, Report
from ...engine.wording import Wording
from ...facts.places import Place
from ...facts.submission import Submission, folder_number, name_of, parent_of
from ..blocks import Block, Line, Span, dim
from ..phrases import and_more, clause, listed

_POINTS_NAMED = 5


@dataclass(frozen=True)
class Group:
    """The findings of one check. Each line is a place, and what was found there.

    ``samples`` has the first finding of each line.
    """

    findings: list[Finding]
    lines: list[tuple[str, str]]
    samples: list[Finding]

    @property
    def first(self) -> Finding:
        return self.findings[0]

    @property
    def label(self) -> str:
        return "lead" if self.first.severity == "info" else self.first.severity

    @property
    def badge(self) -> Span:
        return Span(self.label, self.first.severity)

    @property
    def placed(self) -> list[str]:
        return [f"{place}: {message}" for place, message in self.lines]

    @property
    def in_brief(self) -> str:
        return f"{self.first.rule}: {self.placed[0]}{and_more(self.lines)}"

    @property
    def fixes(self) -> list[str]:
        return list(dict.fromkeys(finding.fix for finding in self.findings if finding.fix))


def group_findings(findings: Iterable[Finding], report: Report) -> list[Group]:
    by_check = defaultdict(list)
    for finding in findings:
        by_check[finding.severity, finding.rule, finding.key].append(finding)
    return [_group(members, report.outcomes.wording) for members in by_check.values()]


def grouped_by_rule(groups: list[Group]) -> list[list[Group]]:
    return [list(same) for _, same in groupby(groups, lambda group: (group.label, group.first.rule))]


def at_most(lines: Sequence[Line], limit: int | None) -> list[Block]:
    """Return the first lines, and a count of the others unless that saves no room."""
    if limit is None or len(lines) <= limit + 1:
        return list(lines)
    return [*lines[:limit], dim(f"… and {len(lines) - limit:,} more; -v shows all")]


def rules_of(findings: Iterable[Finding]) -> list[str]:
    return list(dict.fromkeys(finding.rule for finding in findings))


def citation(finding: Finding) -> str:
    return clause(finding.spec_ref) + ("" if finding.source == "checker" else ", not checked at upload")


def location(finding: Finding, wording: Wording) -> str:
    path, line = source_of(finding, wording.submission) or (wording.path(finding.file), finding.line)
    return path + (f":{line}" if line else "")


def source_of(finding: Finding, submission: Submission) -> tuple[str, int | None] | None:
    """Return the file and the line to edit, where the finding's own file was made from others."""
    found = Place(finding.file, finding.field).source(submission)
    return found and (found[0], found[1] if finding.field else finding.line)


def point_of(finding: Finding) -> str | None:
    folders = (finding.file, parent_of(finding.file))
    return next((f for f in folders if f.count("/") == 3 and folder_number(f) is not None), None)


def _group(findings: list[Finding], wording: Wording) -> Group:
    alike = defaultdict(list)
    for finding in findings:
        point = point_of(finding)
        where = (
            (parent_of(point), finding.file.removeprefix(point)) if point else (finding.file, finding.line)
        )
        alike[_gist(finding.message, point), where].append(finding)
    lines = [(_places(same, wording), same[0].message) for same in alike.values()]
    return Group(findings, lines, [same[0] for same in alike.values()])


def _gist(message: str, point: str | None) -> str:
    """A message may cite another file of its own point. That does not tell it from the next point's."""
    return re.sub(rf"\b{re.escape(name_of(point))}/([\w.]+)(:\d+)?", r"\1", message) if point else message


def _places(same: list[Finding], wording: Wording) -> str:
    points = list(dict.fromkeys(filter(None, map(point_of, same))))
    return location(same[0], wording) + other_points(points, wording.submission)


def other_points(points: Sequence[str], submission: Submission, most: int = _POINTS_NAMED) -> str:
    """Return what follows a place in the first of these points, to say that it stands for them all."""
    if len(points) < 2:
        return ""
    if len(points) == len(submission.points(parent_of(points[0]))):
        return f" (all {len(points)} points)"
    return f" (also {listed(map(name_of, points[1:]), most)})"
