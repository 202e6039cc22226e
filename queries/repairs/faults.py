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
    invalid_runs: dict[str, dict[str, Finding]] = defaultdict(dict)
    for number, action, point in obstacles.advice.spoils if own else ():
        finding = obstacles.outcomes[number].finding
        if is_within(point, curve) and finding not in shape:
            invalid_runs[action].setdefault(point, finding)
    return Faults(shape, invalid_runs["rerun_point"], invalid_runs["run_accuracy"])
