"""Try each fix on a copy, and keep those that the policy confirms."""

from collections.abc import Iterator
from dataclasses import dataclass

from ....engine import Finding, Report
from ....engine.judge import check
from ....engine.solve.search import Deadline
from ....facts import SelectionError
from ....facts.changes import Change, Edit, changed, path_after
from ....facts.places import Place
from ....facts.submission import is_within, parent_of
from ...curves.whatif import only_in
from ..faults import sort_faults
from ..obstacles import Obstacles
from .by_hand import hand_fix, hand_fixes
from .fields import field_fixes
from .files import renamed, resaved, restored
from .fixes import Fix
from .ledger import Ledger, after_changes

# Each costs a solve. Findings that are left after that stand as causes of their own.
_MOST_TRIED = 24


@dataclass(frozen=True)
class Done:
    """A fix, and the findings of the original submission that go with it."""

    fix: Fix
    cleared: list[Finding]
    by_hand: bool = False


class Paperwork:
    """``obstacles`` are those that remain once all in ``done`` is done.

    Without ``restoring``, a missing or damaged file of the client's counts as lost for good.
    """

    def __init__(self, report: Report, deadline: Deadline, restoring: bool = True) -> None:
        self.obstacles = Obstacles(report)
        self.ledger = Ledger(self.obstacles.findings)
        self.done: list[Done] = []
        # The verdict before any field is taken as unknown, and its findings that are the submitter's to mend.
        self.report = report
        self.left_to_do: list[Finding] = []
        self._deadline, self._restoring, self._tries = deadline, restoring, 0
        if not self.obstacles.outcomes or self._must_be_rebuilt():
            return
        tried: list[Fix] = []
        while self.obstacles.outcomes and any(self._try(fix, tried) for fix in self._fixes()):
            self.report = self.obstacles.report
        self._leave_to_the_submitter()

    @property
    def changes(self) -> list[Change]:
        return [change for each in self.done if not each.by_hand for change in each.fix.changes]

    @property
    def fixes(self) -> list[Fix]:
        return [each.fix for each in self.done if not each.by_hand]

    @property
    def restores_evidence(self) -> bool:
        """Whether it counts on a file of the client's, which may be lost for good."""
        return any(fix.restores_evidence for fix in self.fixes)

    def _must_be_rebuilt(self) -> bool:
        advised = self.obstacles.advised("calls_for", 2)
        if first := [outcome for outcome, (action,) in advised if action == "by_hand_first"]:
            cleared = self.ledger.close(self.obstacles.findings)
            self.done.append(Done(hand_fix(self.obstacles, first), cleared, by_hand=True))
            self.left_to_do, self.obstacles.outcomes = cleared, []
        return bool(first)

    def _fixes(self) -> Iterator[Fix]:
        yield from resaved(self.obstacles)
        yield from renamed(self.obstacles)
        fields = field_fixes(self.obstacles)
        yield from (fix for fix in fields if fix.certain)
        # A damaged file goes before the figures that are derived from it.
        yield from (fix for fix in restored(self.obstacles) if self._restoring or not fix.restores_evidence)
        yield from (fix for fix in fields if not fix.certain and not self._waits_for_the_search(fix))

    def _waits_for_the_search(self, fix: Fix) -> bool:
        """Figures that are off at many points follow from the curve's peak or regions, which may yet move."""
        curves = {parent_of(parent_of(change.path)) for change in fix.changes if isinstance(change, Edit)}
        return (
            fix.derived and len(fix.changes) > 1 and any(sort_faults(self.obstacles, c).any for c in curves)
        )

    def _judged(self, fix: Fix) -> Obstacles | None:
        if self._tries >= _MOST_TRIED or (self._tries and self._deadline.passed()):
            self._deadline.reached = True
            return None
        self._tries += 1
        report = self.obstacles.report
        try:
            return Obstacles(check(changed(report.submission, fix.changes), report.options, report.selection))
        except SelectionError:  # the fix has no place in this file, or renames the curve that was asked for
            return None

    def _try(self, fix: Fix, tried: list[Fix]) -> bool:
        if fix in tried or not self._concerns_the_selection(fix):
            return False
        tried.append(fix)
        if (after := self._judged(fix)) is None:
            return False
        before = [after_changes(finding, fix.changes) for finding in self.obstacles.findings]
        now = after.findings
        new = only_in(now, before)
        edited = [Place(path_after(e.path, fix.changes), e.key) for e in fix.changes if isinstance(e, Edit)]
        contradicted = any(Place(finding.file, finding.field) in edited for finding in now)
        if not only_in(before, now) or contradicted or (new and not fix.certain):
            return any(self._try(single, tried) for single in fix.singly)
        self._keep(fix, after, self.ledger.gone(now, fix.changes))
        return True

    def _concerns_the_selection(self, fix: Fix) -> bool:
        curve = self.obstacles.report.outcomes.curve
        paths = [path for action in fix.actions for path in action.files]
        return not curve or any(is_within(path, curve) or path.count("/") < 3 for path in paths)

    def _keep(self, fix: Fix, after: Obstacles, cleared: list[Finding], by_hand: bool = False) -> None:
        self.done.append(Done(fix, self.ledger.close(cleared, fix.changes), by_hand))
        self.obstacles = after

    def _leave_to_the_submitter(self) -> None:
        if not self.obstacles.outcomes or not self.obstacles.by_hand:
            return
        waiting = (fix for fix in field_fixes(self.obstacles) if self._waits_for_the_search(fix))
        later = {
            Place(edit.path, edit.key) for fix in waiting for edit in fix.changes if isinstance(edit, Edit)
        }
        for fix, outcomes in list(hand_fixes(self.obstacles, later)):
            own = only_in([each.finding for each in outcomes], self.left_to_do)
            if not own:
                continue
            others = only_in(only_in(self.obstacles.findings, own), self.left_to_do)
            after = self._judged(fix) if others and fix.changes else None
            gone = only_in(self.obstacles.findings, after.findings) if after else []
            # An unknown can hide an error, but never justify a run.
            if after and only_in(_for_the_search(after), _for_the_search(self.obstacles)):
                after, gone = None, []
            settled = list(dict.fromkeys([*own, *gone]))
            self.left_to_do += settled
            self._keep(fix, after or self.obstacles, self.ledger.originals(settled), by_hand=True)


def _for_the_search(obstacles: Obstacles) -> list[Finding]:
    by_hand = set(map(id, obstacles.by_hand)) if obstacles.outcomes else set()
    return [outcome.finding for outcome in obstacles.outcomes if id(outcome) not in by_hand]
