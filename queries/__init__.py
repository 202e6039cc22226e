"""Questions put to the solver, under the same rules as ``check``."""

from .edit.curve_spec import CurveSpec
from .edit.whatif import Edits, WhatIf, what_if
from .edit.withdrawal import Withdrawal, withdrawable
from .search.actions import Action
from .search.causes import Cause
from .search.planning import Plan, plan
from .search.repairing import Repair, RepairPlan, causes, repair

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
