"""Findings as a reader wants them: one entry for each kind of fault, merged across points."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from ...engine.findings import Finding
from ...engine.wording import Wording
from ...facts.submission import folder_number, name_of, parent_of
from ..terminal import clause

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
    def lead(self) -> Finding:
        return self.findings[0]

    @property
    def label(self) -> str:
        return "lead" if self.lead.severity == "info" else self.lead.severity

    @property
    def fixes(self) -> list[str]:
        return list(dict.fromkeys(finding.fix for finding in self.findings if finding.fix))


def group_findings(findings: Iterable[Finding], wording: Wording) -> list[Group]:
    by_check = defaultdict(list)
    for finding in findings:
        by_check[finding.severity, finding.rule, finding.key].append(finding)
    return [_group(members, wording) for members in by_check.values()]


def grouped_by_rule(groups: list[Group]) -> list[list[Group]]:
    return [list(same) for _, same in groupby(groups, lambda group: (group.label, group.lead.rule))]


def citation(finding: Finding) -> str:
    return clause(finding.spec_ref) + ("" if finding.source == "checker" else ", not checked at upload")


def location(finding: Finding, wording: Wording) -> str:
    return wording.path(finding.file) + (f":{finding.line}" if finding.line else "")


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
    first = location(same[0], wording)
    points = list(dict.fromkeys(filter(None, map(point_of, same))))
    if len(points) < 2:
        return first
    if len(points) == len(wording.submission.points(parent_of(points[0]))):
        return f"{first} (all {len(points)} points)"
    others = [name_of(point) for point in points[1:]]
    more = f" and {len(others) - _POINTS_NAMED} more" if len(others) > _POINTS_NAMED else ""
    return f"{first} (also {', '.join(others[:_POINTS_NAMED])}{more})"
