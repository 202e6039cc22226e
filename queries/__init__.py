"""Questions put to the solver, under the same rules as ``check``."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .curves.planning import Plan, plan
    from .curves.whatif import Edits, WhatIf, what_if
    from .curves.withdrawal import Withdrawal, withdrawable
    from .drafts.curve_spec import CurveSpec
    from .repairs.actions import Action
    from .repairs.causes import Cause
    from .repairs.repairing import Repair, RepairPlan, causes, repair

__all__ = [
    "Action",
    "Cause",
    "CurveSpec",
    "Edits",
    "Plan",
    "Repair",
    "RepairPlan",
    "WhatIf",
    "Withdrawal",
    "causes",
    "plan",
    "repair",
    "what_if",
    "withdrawable",
]
_EXPORTS = {
    ".curves.planning": ("Plan", "plan"),
    ".curves.whatif": ("Edits", "WhatIf", "what_if"),
    ".curves.withdrawal": ("Withdrawal", "withdrawable"),
    ".drafts.curve_spec": ("CurveSpec",),
    ".repairs.actions": ("Action",),
    ".repairs.causes": ("Cause",),
    ".repairs.repairing": ("Repair", "RepairPlan", "causes", "repair"),
}

if not TYPE_CHECKING:  # mypy should know only the names above

    def __getattr__(name):
        """Import an export on first use, so that one query does not pay for the others' libraries."""
        for module, names in _EXPORTS.items():
            if name in names:
                return getattr(import_module(module, __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
