"""Faults of a policy or of the call, as opposed to findings about a submission."""

from ..facts.submission import UserError


class PolicyError(UserError):
    """A policy, or an option that changes one, is at fault."""
