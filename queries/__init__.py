"""Questions put to the solver, under the same rules as ``check``."""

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
