"""Follow a submission's findings through one change after another."""

from collections.abc import Sequence
from dataclasses import replace

from ....engine import Finding
from ....facts.changes import Change, path_after
from ...curves.whatif import only_in


class Ledger:
    """``open`` maps each original finding that no change has cleared yet to how it would read by now."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self.open = {finding: finding for finding in findings}

    def copy(self) -> "Ledger":
        other = Ledger(())
        other.open = dict(self.open)
        return other

    def gone(self, now: Sequence[Finding], changes: Sequence[Change] = ()) -> list[Finding]:
        """The open findings that these changes leave out of ``now``."""
        at = {original: after_changes(finding, changes) for original, finding in self.open.items()}
        missed = set(only_in(list(at.values()), now))
        return [original for original, finding in at.items() if finding in missed]

    def close(self, findings: Sequence[Finding], changes: Sequence[Change] = ()) -> list[Finding]:
        wanted = set(findings)
        closed = [finding for finding in self.open if finding in wanted]
        self.open = {was: after_changes(now, changes) for was, now in self.open.items() if was not in wanted}
        return closed

    def originals(self, now: Sequence[Finding]) -> list[Finding]:
        gone = set(self.gone(now))
        return [finding for finding in self.open if finding not in gone]


def after_changes(finding: Finding, changes: Sequence[Change]) -> Finding:
    return replace(finding, file=path_after(finding.file, changes))
