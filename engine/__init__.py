"""Picks and loads a policy, solves it over a submission's facts, and returns typed findings."""

from .errors import PolicyError
from .findings import Finding
from .judge import Report, check
from .policy.in_effect import PolicyOptions
from .selection import Selection

__all__ = ["Finding", "PolicyError", "PolicyOptions", "Report", "Selection", "check"]
