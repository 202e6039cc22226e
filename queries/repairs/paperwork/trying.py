"""Try each fix on a copy, and keep those that the policy confirms."""

from collections.abc import Iterator

from ....engine import Finding, Report, check
from ....engine.solve.search import Deadline
from ....facts import SelectionError
from ....facts.changes import Change, Supply, changed, path_after
from ....facts.places import Place
from ....facts.submission import is_within, parent_of
from ...drafts.turnover import also_in, only_in, turnover, without
from ..obstacles import Obstacles, sort_faults
from .by_hand import hand_fix, hand_fixes
from .fields import field_fixes
from .files import policy_actions, resaved, restored
from .fixes import Fix
from .misplaced import misplaced

# Each costs a solve. Findings that are left after that stand as causes of their own.
_MOST_TRIED = 24


class Paperwork:
    """``done`` pairs each fix with the original findings that it clears, and ``unexplained`` holds the rest.

    ``obstacles`` remain once all that is done. ``left_to_do`` are the findings for the submitter to mend.
    Without ``restoring``, a missing or damaged file of the client's counts as lost for good.
    ``warnings`` has those that each fix clears, by its place in ``done``.
    """

    def __init__(self, report: Report, deadline: Deadline, restoring: bool = True) -> None:
        self.obstacles = Obstacles(report)
        self.unexplained = list(dict.fromkeys(self.obstacles.findings))
        self.done: list[tuple[Fix, list[Finding]]] = []
        self.left_to_do: list[Finding] = []
        self.warnings: dict[int, list[Finding]] = {}
        self._warnings = list(report.warnings)
        self._deadline, self._restoring, self._tries = deadline, restoring, 0
        if not self.obstacles.outcomes or self._must_be_rebuilt():
            return
        tried: list[Fix] = []
        while any(self._try(fix, tried) for fix in self._proposed_fixes()):
            pass
        if self.obstacles.by_hand:
            self._leave_to_the_submitter()

    @property
    def fixes(self) -> list[Fix]:
        return [fix for fix, _ in self.done if not fix.by_hand]

    @property
    def changes(self) -> list[Change]:
        return [change for fix in self.fixes for change in fix.changes]

    def _must_be_rebuilt(self) -> bool:
        outcomes, advice = self.obstacles.outcomes, self.obstacles.advice
        if first := [outcomes[number] for number, action in advice.calls_for if action == "by_hand_first"]:
            self.left_to_do = self.unexplained
            self._keep(hand_fix(self.obstacles, first), self.obstacles, self.unexplained)
            self.obstacles.outcomes = []
        return bool(first)

    def _proposed_fixes(self) -> Iterator[Fix]:
        if not self.obstacles.outcomes:
            return
        yield from resaved(self.obstacles)
        yield from misplaced(self.obstacles)
        fields = field_fixes(self.obstacles)
        yield from (fix for fix in fields if fix.certain)
        # A damaged file goes before the figures that are derived from it.
        yield from (fix for fix in restored(self.obstacles) if self._restoring or not fix.restores_evidence)
        yield from (fix for fix in fields if not fix.certain and not self._waits_for_the_search(fix))
        yield from policy_actions(self.obstacles)

    def _waits_for_the_search(self, fix: Fix) -> bool:
        """Figures that are off at many points follow from the curve's peak or regions, which may yet move."""
        if not fix.derived or len(fix.changes) < 2:
            return False
        curves = {parent_of(parent_of(edit.path)) for edit in fix.edits}
        return any(sort_faults(self.obstacles, curve).any for curve in curves)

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
        """Keep the fix if it holds, and return whether it did."""
        if fix in tried or not self._concerns_the_selection(fix):
            return False
        tried.append(fix)
        if (after := self._judged(fix)) is None:
            return False
        gone, new, _ = turnover(self.obstacles.findings, after.findings, fix.changes)
        edited = [Place(path_after(edit.path, fix.changes), edit.key) for edit in fix.edits]
        contradicted = any(Place(finding.file, finding.field) in edited for finding in after.findings)
        if not gone or contradicted or (new and not fix.certain):
            return any(self._try(part, tried) for part in fix.point_by_point)
        if not any(isinstance(change, Supply) for change in (*self.changes, *fix.changes)):
            now = after.report.warnings
            self.warnings[len(self.done)] = only_in(self._warnings, now, [*self.changes, *fix.changes])
            self._warnings = without(self._warnings, self.warnings[len(self.done)])
        self._keep(fix, after, only_in(self.unexplained, after.findings, [*self.changes, *fix.changes]))
        return True

    def _concerns_the_selection(self, fix: Fix) -> bool:
        curve = self.obstacles.report.outcomes.curve
        paths = [path for action in fix.actions for path in action.files]
        return not curve or any(is_within(path, curve) or path.count("/") < 3 for path in paths)

    def _keep(self, fix: Fix, after: Obstacles, cleared: list[Finding]) -> None:
        self.done.append((fix, cleared))
        self.obstacles, self.unexplained = after, without(self.unexplained, cleared)

    def _leave_to_the_submitter(self) -> None:
        waiting = filter(self._waits_for_the_search, field_fixes(self.obstacles))
        set_later = {Place(edit.path, edit.key) for fix in waiting for edit in fix.edits}
        for fix, outcomes in hand_fixes(self.obstacles, set_later):
            own = only_in([each.finding for each in outcomes], self.left_to_do)
            if not own:
                continue
            others = only_in(only_in(self.obstacles.findings, own), self.left_to_do)
            after = self._judged(fix) if others and fix.changes else None
            # An unknown can hide an error, but never justify a run.
            if after is None or only_in(_for_the_search(after), _for_the_search(self.obstacles)):
                after = self.obstacles
            settled = list(dict.fromkeys([*own, *only_in(self.obstacles.findings, after.findings)]))
            self.left_to_do += settled
            self._keep(fix, after, also_in(self.unexplained, settled, self.changes))


def _for_the_search(obstacles: Obstacles) -> list[Finding]:
    return without(obstacles.findings, [outcome.finding for outcome in obstacles.by_hand])
