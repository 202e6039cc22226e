"""What ``compare`` prints."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from ...engine import Finding, Report
from ...engine.wording import Wording, show_number
from ...facts.quoting import quoted, with_spaces_shown
from ...facts.submission import name_of, parent_of
from ...queries.review.differences import Difference, folder_kind
from ...queries.review.versions import FOLLOWS, Amendment, VersionDiff, percent
from ..check.as_json import finding_json
from ..check.grouping import group_findings
from ..check.summary import Verdict
from ..markdown import escape
from ..terminal import clause, count, paint, printable
from .measures import measure_label

# Each standing's heading, and its colour.
_HEADINGS = {
    "forbidden": ("Needs a new submission", "error"),
    "ask": ("Ask the review committee", "warning"),
    "allowed": ("Allowed in review", "good"),
}
_FIELDS_NAMED = 4
_POINTS_NAMED = 8
_LONGEST_VALUE = 160


@dataclass(frozen=True)
class _Section:
    title: str
    style: str
    lines: list[str]
    aside: str = ""


def comparison_json(comparison: VersionDiff) -> dict[str, Any]:
    old, new = comparison.old, comparison.new
    return {
        "old": _version_json(old),
        "new": _version_json(new),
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
            "new": [finding_json(finding, new) for finding in comparison.come],
            "gone": [finding_json(finding, old) for finding in comparison.gone],
            "changed": [finding_json(now, new) | {"was": was.message} for was, now in comparison.reworded],
        },
    }


def _version_json(report: Report) -> dict[str, Any]:
    path = str(report.submission_path)
    return {"submission_path": path, "passed": report.passed, "gate_passed": report.gate_passed}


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


def comparison_lines(comparison: VersionDiff) -> Iterator[str]:
    yield from (paint(_title(comparison), "bold"), "")
    for section in _sections(comparison):
        aside = f" {paint(section.aside, 'dim')}" if section.aside else ""
        yield paint(section.title, section.style) + aside
        yield from (*(printable(f"  {line}") for line in section.lines), "")
    yield paint(_verdict(comparison), "good" if comparison.allowed else "error")
    yield from map(printable, _checks(comparison))


def comparison_markdown(comparison: VersionDiff) -> Iterator[str]:
    yield from (f"## {escape(_title(comparison))}", "", f"**{_verdict(comparison)}**", "")
    yield from (f"- {escape(line)}" for line in _checks(comparison))
    for section in _sections(comparison):
        yield from ("", f"### {escape(section.title)}", "")
        yield from (escape(section.aside), "") if section.aside else ()
        yield from (f"- {escape(line)}" for line in section.lines)


def _title(comparison: VersionDiff) -> str:
    return f"{comparison.old.submission_path} → {comparison.new.submission_path}"


def _verdict(comparison: VersionDiff) -> str:
    if not comparison.changes:
        return "SAME: no change, formatting aside"
    tally = Counter(standing for standing, _, _ in _grouped(comparison))
    words = {"forbidden": "forbidden", "ask": "for the committee", "allowed": "allowed"}
    counts = [f"{tally[standing]} {word}" for standing, word in words.items() if tally[standing]]
    worst = next((_HEADINGS[standing][0] for standing in _HEADINGS if tally[standing]), "No file changed")
    total = sum(tally[standing] for standing in words)
    return f"{worst.upper()}: {count(total, 'change')}" + (f" ({', '.join(counts)})" if counts[1:] else "")


def _checks(comparison: VersionDiff) -> Iterator[str]:
    for name, report in (("Old", comparison.old), ("New", comparison.new)):
        verdict = Verdict.of(report)
        yield f"{name}: {verdict.word}, {verdict.tally}. {verdict.gate_line}"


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


def _sections(comparison: VersionDiff) -> Iterator[_Section]:
    lines: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for standing, reason, changes in _grouped(comparison):
        lines[standing][reason].append(_line(changes, comparison.new))
    for standing, (title, style) in _HEADINGS.items():
        for reason, said in lines[standing].items():
            yield _Section(f"{title}:", style, said, reason)
    if said := lines[FOLLOWS][""]:
        yield _Section("Metrics and classes that follow", "bold", said)
    for title, findings, report in (
        ("New findings", comparison.come, comparison.new),
        ("Findings that changed", [now for _, now in comparison.reworded], comparison.new),
        ("Findings that are gone", comparison.gone, comparison.old),
    ):
        if findings:
            yield _Section(title, "bold", list(_finding_lines(findings, report.outcomes.wording)))


def _finding_lines(findings: list[Finding], wording: Wording) -> Iterator[str]:
    for group in group_findings(findings, wording):
        yield from (f"{group.label} {group.lead.rule}: {place}: {said}" for place, said in group.lines)


def _line(changes: list[Amendment], report: Report) -> str:
    first, wording = changes[0].difference, report.outcomes.wording
    place = wording.path(first.path)
    if first.thing == "figure":
        return f"{place}: " + "; ".join(_figure(each.difference, wording) for each in changes)
    if len(changes) > 1:
        points = [name_of(parent_of(each.difference.path)) for each in changes]
        everywhere = len(points) == len(report.submission.points(parent_of(parent_of(first.path))))
        more = f" and {len(points) - _POINTS_NAMED} more" if len(points) > _POINTS_NAMED else ""
        others = f"also {', '.join(points[1:_POINTS_NAMED])}{more}"
        place += f" ({f'all {len(points)} points' if everywhere else others})"
    if fields := changes[0].fields:
        named = "; ".join(map(_field, fields[:_FIELDS_NAMED]))
        rest = f"; and {count(len(fields) - _FIELDS_NAMED, 'more field')}" * (len(fields) > _FIELDS_NAMED)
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


def _figure(each: Difference, wording: Wording) -> str:
    def shown(value: object) -> str:
        if isinstance(value, list):
            return "–".join(map(str, value))
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int | float):
            return show_number(value)
        return "none" if value is None else wording.policy.words.get(str(value), str(value))

    label = measure_label(str(each.key), wording.policy.words)
    return f"{label} {shown(each.old)} → {shown(each.new)}{_percent(each)}"


def _percent(each: Difference) -> str:
    share = percent(each)
    return "" if not share else f" ({share:+,.1f}%)" if abs(share) >= 0.1 else f" ({share:+.1g}%)"
