"""Options spelled as flags again, for the commands that an answer suggests."""

import shlex
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..engine import PolicyOptions


def policy_flags(options: PolicyOptions) -> str:
    """Return the flags that give these options again, to append to a suggested command."""
    flags = {
        "--cohort": [options.cohort],
        "--policy": options.policies,
        "--param": options.params,
        "--reading": options.readings,
        "--seed-sets": [options.seed_sets],
        "--approved-drafters": [options.approved_drafters],
        "--declarations": [options.declarations],
        "--declare": options.declare,
    }
    return spelled(flags)


def lasting_flags(options: PolicyOptions) -> str:
    """Return the same flags for a script, which may be started in another folder."""

    def whole(path: Path | str | None) -> Any:
        return Path(path).absolute() if path and Path(path).exists() else path

    files = {
        name: whole(getattr(options, name)) for name in ("seed_sets", "approved_drafters", "declarations")
    }
    return policy_flags(replace(options, policies=list(map(whole, options.policies)), **files))


def spelled(flags: Mapping[str, Iterable[object]]) -> str:
    return "".join(f" {flag} {shlex.quote(str(v))}" for flag, values in flags.items() for v in values if v)
