"""The cohort that new runs are for."""

from datetime import date, datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from ...engine import PolicyError, PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.cohorts import LATEST
from ...engine.policy.in_effect import LAYERS, Policy
from ...engine.solve.grounding import Solution
from ...facts.terms import fact


def today(policy: Policy) -> date:
    return datetime.now(ZoneInfo(policy.values.time_zone)).date()


def aimed_cohort(options: PolicyOptions) -> str:
    """Return the cohort of the options, or else the next that a submission made today can reach."""
    if options.cohort:
        return options.cohort
    policy = load_policy(PolicyOptions(None, options.policies, options.params, options.readings), LATEST)
    return _reached(policy, today(policy))


@lru_cache(maxsize=4)
def _reached(policy: Policy, day: date) -> str:
    calendar = Solution(policy, [fact("declared", "checks_passed", day.isoformat())], (*LAYERS, "calendar"))
    names = {number: name for name, number in calendar.cohort_number}
    if not calendar.cohort_reached:
        raise PolicyError(f"the policy's calendar leads to no cohort from {day}; name one with --cohort")
    return names[calendar.cohort_reached[0][0]]
