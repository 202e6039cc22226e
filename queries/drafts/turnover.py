"""Compare the findings of two verdicts: which are gone, and which are new."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

from ...engine import Finding, Report
from ...facts.changes import Change, path_after

_Item = TypeVar("_Item")
# What makes two findings the same one, and the details in which they may still differ.
Key = tuple[Hashable, Hashable]


class Turnover(NamedTuple, Generic[_Item]):
    """``altered`` pairs the findings that stay, but with other details."""

    gone: list[_Item]
    new: list[_Item]
    altered: list[tuple[_Item, _Item]]


def pair_up(
    before: Sequence[_Item],
    after: Sequence[_Item],
    key_before: Callable[[_Item], Key],
    key_after: Callable[[_Item], Key],
) -> Turnover[_Item]:
    """Pair the findings that agree in every detail first, and then the rest of those that are the same."""
    gone, new, altered = dict(enumerate(before)), dict(enumerate(after)), []
    for length in (2, 1):
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index, item in gone.items():
            waiting[key_before(item)[:length]].append(index)
        for index, item in list(new.items()):
            if same := waiting[key_after(item)[:length]]:
                pair = gone.pop(same.popleft()), new.pop(index)
                if length == 1:
                    altered.append(pair)
    return Turnover(list(gone.values()), list(new.values()), altered)


def turnover(
    before: Sequence[Finding], after: Sequence[Finding], changes: Sequence[Change] = ()
) -> Turnover[Finding]:
    """A finding stays the same one if its numbers change, or if one of the ``changes`` moves its file."""

    def key(finding: Finding, moves: Sequence[Change] = ()) -> Key:
        file = path_after(finding.file, moves)
        return (finding.rule, finding.key, finding.severity, file, finding.field), finding.message

    return pair_up(before, after, lambda finding: key(finding, changes), key)


def only_in(
    mine: Sequence[Finding], theirs: Sequence[Finding], changes: Sequence[Change] = ()
) -> list[Finding]:
    return turnover(mine, theirs, changes).gone


def findings_only_in(report: Report, other: Report) -> list[Finding]:
    """Return the errors and warnings that the other report lacks."""
    return only_in([*report.errors, *report.warnings], [*other.errors, *other.warnings])


def also_in(
    mine: Sequence[Finding], theirs: Sequence[Finding], changes: Sequence[Change] = ()
) -> list[Finding]:
    return without(mine, only_in(mine, theirs, changes))


def without(findings: Sequence[Finding], taken: Sequence[Finding]) -> list[Finding]:
    unwanted = set(taken)
    return [finding for finding in findings if finding not in unwanted]
