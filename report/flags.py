"""Options spelled as flags again, for the commands that an answer suggests."""

import shlex
from collections.abc import Iterable, Mapping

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


def spelled(flags: Mapping[str, Iterable[object]]) -> str:
    return "".join(f" {flag} {shlex.quote(str(v))}" for flag, values in flags.items() for v in values if v)
