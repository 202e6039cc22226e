"""What only a person can judge of a submission, for ``--review``."""

from collections.abc import Iterator

from ...engine import Report
from ...facts.submission import short_name
from ..terminal import clause, paint, printable

TITLE = "For a reviewer to judge"


def checklist(report: Report) -> list[dict[str, object]]:
    """The items that concern it, in the catalog's order. There is none for configs and runs."""
    if not report.selection.review or report.submission.stands_for:
        return []
    entry, chosen = report.model.policy.catalog.get("reviewer_checklist"), report.outcomes.curve
    rows = [row for row in report.model.to_judge if chosen in (None, row[0])]
    return [
        {"item": name, "ask": item["ask"], "spec_ref": item.get("clause", ""), "curves": curves}
        for name, item in (entry.value.items() if entry else ())
        if (curves := sorted(short_name(str(curve)) for curve, wanted in rows if wanted == name))
    ]


def checklist_items(report: Report) -> list[str]:
    return [f"{item['ask']} ({clause(str(item['spec_ref']))})" for item in checklist(report)]


def checklist_lines(report: Report) -> Iterator[str]:
    if items := checklist_items(report):
        yield from (paint(TITLE, "bold"), *(printable(f"  [ ] {item}") for item in items), "")
