"""The causes of a failure, for the commands that open with them."""

from typing import TYPE_CHECKING

from ..engine import Report

if TYPE_CHECKING:
    from ..queries import Cause


def with_causes(report: Report) -> tuple[Report, list["Cause"]]:
    """In the report that comes back, each finding has the fix of its cause.

    Configs and runs have answers of their own, and a pass never pays for the import of the searches.
    """
    if report.passed or report.submission.stands_for:
        return report, []
    from ..queries.repairs.causes import with_fixes
    from ..queries.repairs.repairing import causes

    found = causes(report)
    return with_fixes(report, found), found
