"""Turn edits as people type them, in a flag, a what-if file or a case, into changes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...engine import PolicyOptions
from ...engine.judge import policy_for
from ...facts import Submission, edits
from ...facts.changes import Change, Copy, Edit, Removal, Write, changed
from .known_keys import fields_to_edit
from .targets import resolve_paths


def typed_changes(
    submission: Submission,
    options: PolicyOptions | None,
    curve: str | None = None,
    *,
    copy: Mapping[str, str] = {},
    remove: Iterable[str] = (),
    write: Mapping[str, str] = {},
    set: Mapping[str, Any] = {},
    unset: Iterable[str] = (),
) -> list[Change]:
    """Return the changes in the order of the arguments. ``copy`` maps each target to its source.

    Each short name is looked up in the submission as the earlier changes leave it.
    """
    only_curve = submission.curves[0] if len(submission.curves) == 1 else None

    def in_curve() -> str | None:
        # Short names stay within the only curve, even once a copy has added another.
        return curve or (only_curve if only_curve in submission.curves else None)

    def paths(name: str) -> list[str]:
        return resolve_paths(submission, name, in_curve())

    def resolved() -> Iterator[Change]:
        for target, source in copy.items():
            yield from (Copy(paths(source)[0], path) for path in paths(target))
        for name in remove:
            yield from map(Removal, paths(name))
        for name, text in write.items():
            yield from (Write(path, text) for path in paths(name))
        if fields := [*set.items(), *((target, edits.REMOVED) for target in unset)]:
            policy = policy_for(submission, options or PolicyOptions())
            for target, value in fields:
                for path, key in fields_to_edit(submission, target, value, policy, in_curve()):
                    yield Edit(path, key, value)

    changes = []
    for change in resolved():
        changes.append(change)
        submission = changed(submission, [change])
    return changes
