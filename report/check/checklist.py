"""What only a person can judge of a submission, for ``--review``."""

from ...engine import Report
from ...facts.submission import short_name
from ..blocks import Block, Items, bold
from ..phrases import clause


def checklist(report: Report) -> list[dict[str, object]]:
    """Return the items that concern the submission, in the catalog's order. Configs and runs have none."""
    if not report.selection.review or report.submission.stands_for:
        return []
    rows = [row for row in report.model.to_judge if report.outcomes.curve in (None, row[0])]
    return [
        {"item": name, "ask": item["ask"], "spec_ref": item.get("clause", ""), "curves": curves}
        for name, item in report.model.policy.values.reviewer_checklist.items()
        if (curves := sorted(short_name(curve) for curve, wanted in rows if wanted == name))
    ]


def checklist_items(report: Report) -> list[str]:
    return [f"{item['ask']} ({clause(str(item['spec_ref']))})" for item in checklist(report)]


def checklist_blocks(report: Report) -> list[Block]:
    items = checklist_items(report)
    return [bold("For a reviewer to judge"), Items(items, "  [ ] "), ""] if items else []
