"""Sort a curve's errors by what would mend them."""

from collections import defaultdict
from dataclasses import dataclass

from ...engine import Finding
from ...facts.submission import is_within
from .obstacles import Obstacles


@dataclass(frozen=True)
class Faults:
    """``runs`` and ``accuracy`` give, for each point, why that run of it cannot stand."""

    shape: list[Finding]
    runs: dict[str, Finding]
    accuracy: dict[str, Finding]

    @property
    def any(self) -> bool:
        return bool(self.shape or self.runs or self.accuracy)


def sort_faults(obstacles: Obstacles, curve: str) -> Faults:
    own = [outcome for outcome in obstacles.outcomes if is_within(outcome.folder, curve)]
    shape = [outcome.finding for outcome in own if obstacles.is_of_shape(outcome)]
    spoilt = defaultdict[object, dict[str, Finding]](dict)
    for outcome, (action, point) in obstacles.advised("spoils", 3) if own else ():
        if is_within(str(point), curve) and outcome.finding not in shape:
            spoilt[action].setdefault(str(point), outcome.finding)
    return Faults(shape, spoilt["rerun_point"], spoilt["run_accuracy"])
