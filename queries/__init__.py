"""Questions put to the solver, under the same rules as ``check``."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .curves.planning import Plan as Plan
    from .curves.planning import plan as plan
    from .curves.whatif import Edits as Edits
    from .curves.whatif import WhatIf as WhatIf
    from .curves.whatif import what_if as what_if
    from .curves.withdrawal import Withdrawal as Withdrawal
    from .curves.withdrawal import withdrawable as withdrawable
    from .drafts.curve_spec import CurveSpec as CurveSpec
    from .repairs.actions import Action as Action
    from .repairs.causes import Cause as Cause
    from .repairs.repairing import Repair as Repair
    from .repairs.repairing import RepairPlan as RepairPlan
    from .repairs.repairing import causes as causes
    from .repairs.repairing import repair as repair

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
    __all__ = sorted(name for names in _EXPORTS.values() for name in names)

    def __getattr__(name):
        """Import an export on first use, so that one query does not pay for the others' libraries."""
        for module, names in _EXPORTS.items():
            if name in names:
                return getattr(import_module(module, __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
