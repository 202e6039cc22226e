"""Which divisions, scenarios and publication statuses the declarations leave open, and why."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import product

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.in_effect import LAYERS, Policy
from ...engine.policy.questions import Questions, read_questions
from ...engine.solve.grounding import Solution
from ...engine.wording import Wording
from ...facts import submission_facts
from ...facts.terms import Term, fact
from .declared import declared_submission, worded

# A result not yet submitted falls under the newest policy.
_LATEST = "9999-12-C1"


@dataclass(frozen=True)
class Reason:
    """``effect`` is closed, doubtful, met or note."""

    effect: str
    text: str
    clause: str


@dataclass(frozen=True)
class ResultClass:
    """``standing`` is open, closed, doubtful (it turns on a reading) or unknown (an answer is lacking)."""

    division: str
    scenario: str
    publication_status: str
    standing: str
    result_name: str | None
    reasons: list[Reason]
    unanswered: list[str]


@dataclass(frozen=True)
class Classes:
    """``aim`` holds whichever of the division, the scenario and the status are declared."""

    policy: Policy
    classes: list[ResultClass]
    aim: dict[str, str]
    questions: Questions


def latest_policy(options: PolicyOptions | None = None) -> Policy:
    return load_policy(options, _LATEST)


def questions_of(policy: Policy) -> Questions:
    return read_questions([folder.path for folder in policy.folders], policy.catalog)


def obligations(policy: Policy) -> dict[str, dict[str, str]]:
    """Return what each division asks, by its published name."""
    duties = policy.values.obligations
    return {
        name: {duty: str(asked[division]) for duty, asked in duties.items() if division in asked}
        for division, name in policy.values.divisions.items()
    }


def open_classes(options: PolicyOptions | None = None) -> Classes:
    policy, submission = latest_policy(options), declared_submission()
    facts = [*submission_facts(submission, policy.sought), fact("surveyed")]
    solution = Solution(policy, facts, (*LAYERS, "calendar", "classify"))
    wording, questions = Wording(policy, submission), questions_of(policy)

    reasons: dict[Term, list[Reason]] = defaultdict(list)
    for named, effect, text, values, clause in sorted(solution.reason, key=str):
        reasons[named].append(Reason(effect.name, worded(wording, text, values.args), clause))
    missing = set(solution.missing_answer)
    standings = {named: standing.name for named, standing in solution.standing}
    result_names = {(division, status): name for division, status, name in solution.class_name}

    classes, catalog = [], policy.values
    for division, scenario, status in product(
        catalog.divisions, catalog.scenarios, catalog.publication_statuses
    ):
        named = Term("class", (division, scenario, status))
        standing = standings[named]
        name = result_names.get((division, status)) if standing != "closed" else None
        unanswered = [key for key in questions if standing != "closed" and (named, key) in missing]
        classes.append(ResultClass(division, scenario, status, standing, name, reasons[named], unanswered))
    aspects = ("division", "scenario", "publication_status")
    aim = {key: str(value) for key, value in solution.declared if key in aspects}
    return Classes(policy, classes, aim, questions)
