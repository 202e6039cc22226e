"""What ``compare`` prints."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from typing import Any

from ...engine import Report
from ...facts.quoting import quoted, with_spaces_shown
from ...facts.submission import name_of, parent_of
from ...queries.review.differences import Difference, folder_kind
from ...queries.review.versions import FOLLOWS, Amendment, VersionDiff, percent
from ..blocks import Answer, Blocks, Heading, Items, Span, dim, section
from ..check.as_json import finding_json, findings_json, verdict_json
from ..check.grouping import group_findings, other_points
from ..check.summary import Verdict
from ..phrases import clause, count
from .measures import measure_label, value_text

# Each standing's heading, and its colour.
_HEADINGS = {
    "forbidden": ("Needs a new submission", "error"),
    "ask": ("Ask the review committee", "warning"),
    "allowed": ("Allowed in review", "good"),
}
_FIELDS_NAMED = 4
_OTHER_POINTS_NAMED = 7
_LONGEST_VALUE = 160


@dataclass
class CompareAnswer(Answer):
    comparison: VersionDiff

    def json(self) -> dict[str, Any]:
        comparison = self.comparison
        old, new = comparison.old, comparison.new
        return {
            "old": verdict_json(old),
            "new": verdict_json(new),
            "allowed": comparison.allowed,
            "changes": [
                {
                    **_difference_json(change.difference),
                    "text": _line([change], new),
                    "standing": change.standing,
                    "why": change.why,
                    "spec_ref": change.clause,
                    "fields": [_difference_json(each) for each in change.fields],
                }
                for change in comparison.changes
            ],
            "findings": {
                "new": findings_json(comparison.come, new),
                "gone": findings_json(comparison.gone, old),
                "changed": [
                    finding_json(now, new) | {"was": was.message} for was, now in comparison.reworded
                ],
            },
        }

    def blocks(self) -> Blocks:
        return self._title(), "", *_sections(self.comparison), self._badge(), *self._checks()

    def page(self) -> Blocks:
        return self._title(), self._badge(), Items(self._checks()), *_sections(self.comparison)

    def _title(self) -> Heading:
        return Heading(f"{self.comparison.old.submission_path} → {self.comparison.new.submission_path}")

    def _badge(self) -> Span:
        return Span(_verdict(self.comparison), "good" if self.comparison.allowed else "error")

    def _checks(self) -> Blocks:
        for name, report in (("Old", self.comparison.old), ("New", self.comparison.new)):
            verdict = Verdict.of(report)
            yield f"{name}: {verdict.word}, {verdict.tally}. {verdict.gate_line}"


def _difference_json(difference: Difference) -> dict[str, Any]:
    return {
        "kind": f"{difference.thing}_{difference.verb}",
        "file": difference.path,
        "field": difference.key,
        "old": difference.old,
        "new": difference.new,
        "percent": percent(difference),
        "note": difference.note,
    }


def _verdict(comparison: VersionDiff) -> str:
    if not comparison.changes:
        return "SAME: no change, formatting aside"
    tally = Counter(standing for standing, _, _ in _grouped(comparison))
    words = {"forbidden": "forbidden", "ask": "for the committee", "allowed": "allowed"}
    counts = [f"{tally[standing]} {word}" for standing, word in words.items() if tally[standing]]
    worst = next((_HEADINGS[standing][0] for standing in _HEADINGS if tally[standing]), "No file changed")
    total = sum(tally[standing] for standing in words)
    return f"{worst.upper()}: {count(total, 'change')}" + (f" ({', '.join(counts)})" if counts[1:] else "")


def _grouped(comparison: VersionDiff) -> list[tuple[str, str, list[Amendment]]]:
    """One edit that was made at several points of a curve is one change. So are a folder's figures."""
    groups = defaultdict(list)
    for change in comparison.changes:
        each, point = change.difference, parent_of(change.difference.path)
        alike = each
        if change.standing == FOLLOWS:
            alike = Difference(each.thing, each.verb, each.path)
        elif folder_kind(point) == "point" and not change.fields:
            alike = replace(each, path=f"{parent_of(point)}/*/{name_of(each.path)}")
        reason = f"{change.why} ({clause(change.clause)})" if change.clause else change.why or ""
        groups[change.standing, reason, repr(alike)].append(change)
    return [(standing, reason, changes) for (standing, reason, _), changes in groups.items()]


def _sections(comparison: VersionDiff) -> Blocks:
    lines: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for standing, reason, changes in _grouped(comparison):
        lines[standing][reason].append(_line(changes, comparison.new))
    for standing, (title, style) in _HEADINGS.items():
        for reason, changed in lines[standing].items():
            yield from section((Span(f"{title}:", style), dim(reason and f" {reason}")), changed)
    yield from section("Metrics and classes that follow", lines[FOLLOWS][""])
    for title, findings, report in (
        ("New findings", comparison.come, comparison.new),
        ("Findings that changed", [now for _, now in comparison.reworded], comparison.new),
        ("Findings that are gone", comparison.gone, comparison.old),
    ):
        groups = group_findings(findings, report)
        yield from section(title, (f"{g.label} {g.first.rule}: {line}" for g in groups for line in g.placed))


def _line(changes: list[Amendment], report: Report) -> str:
    first = changes[0].difference
    place = report.outcomes.wording.path(first.path)
    if first.thing == "figure":
        return f"{place}: " + "; ".join(_figure(each.difference, report) for each in changes)
    points = [parent_of(each.difference.path) for each in changes]
    place += other_points(points, report.submission, _OTHER_POINTS_NAMED)
    if fields := changes[0].fields:
        named = "; ".join(map(_field, fields[:_FIELDS_NAMED]))
        rest = f"; and {count(len(fields) - _FIELDS_NAMED, 'more field')}" if fields[_FIELDS_NAMED:] else ""
        return f"{place}: run repeated: {named}{rest}"
    if first.thing == "field":
        return f"{place}: {_field(first)}"
    verb = {"unread": "not compared", "renamed": f"renamed from {name_of(str(first.old))}"}.get(first.verb)
    verb = verb or ("dropped" if (first.thing, first.verb) == ("point", "removed") else first.verb)
    return f"{place}: {first.thing} {verb}" + (f"; {first.note}" if first.note else "")


def _field(each: Difference) -> str:
    key = with_spaces_shown(str(each.key))
    old, new = quoted(each.old, _LONGEST_VALUE, [each.new]), quoted(each.new, _LONGEST_VALUE, [each.old])
    if each.verb == "edited":
        return f"{key} {old} → {new}{_percent(each)}"
    return f"{key} added as {new}" if each.verb == "added" else f"{key} removed; it was {old}"


def _figure(each: Difference, report: Report) -> str:
    old, new = (value_text(value, report.model.policy.words, "none") for value in (each.old, each.new))
    return f"{measure_label(str(each.key), report)} {old} → {new}{_percent(each)}"


def _percent(each: Difference) -> str:
    share = percent(each)
    return "" if not share else f" ({share:+,.1f}%)" if abs(share) >= 0.1 else f" ({share:+.1g}%)"
