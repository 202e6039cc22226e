"""What the official checker would say of a submission: accept, reject, or unknown with the reason."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..facts import Submission, edits
from ..facts.kinds import KINDS
from ..facts.sources.extent import data_files, data_path
from ..facts.submission import name_of, parent_of
from .findings import Outcomes
from .policy.in_effect import PolicyOptions

SEED_SETS_VARIABLE = "MLPERF_ENDPOINTS_SEED_SETS"
DRAFTERS_VARIABLE = "MLPERF_ENDPOINTS_APPROVED_DRAFTERS"


@dataclass(frozen=True)
class Gate:
    """``reason`` says why the verdict is unknown, and ``condition`` what the upload needs for it to hold."""

    verdict: str
    release: str
    reason: str | None = None
    condition: str | None = None


def predict(outcomes: Outcomes, options: PolicyOptions, solve: Callable[[Submission], Outcomes]) -> Gate:
    """``outcomes`` are those of the official checker's policy, and ``solve`` gives them for a variant."""
    submission = outcomes.submission
    gate = Gate("reject", outcomes.policy.official_checker, condition=_condition(options))
    failures = [outcome for outcome in outcomes.errors if outcome.fails_gate]
    if not failures and submission.is_to_come:
        return replace(gate, verdict="unknown", reason="it rests on runs and files that are yet to be made")
    if not (doubts := [outcome for outcome in failures if outcome.doubt]):
        return gate if failures else replace(gate, verdict="accept")
    opened = _with_unknown(submission, {outcome.place.path for outcome in doubts})
    if opened and any(outcome.fails_gate and not outcome.doubt for outcome in solve(opened).errors):
        return gate
    more = f" (and {len(doubts) - 1} more)" if doubts[1:] else ""
    return replace(gate, verdict="unknown", reason=doubts[0].finding.message + more)


def _condition(options: PolicyOptions) -> str | None:
    lists = {SEED_SETS_VARIABLE: options.seed_sets, DRAFTERS_VARIABLE: options.approved_drafters}
    settings = [f"{variable}={path}" for variable, path in lists.items() if path]
    return f"only if the upload runs with {' and '.join(settings)}" if settings else None


def _with_unknown(submission: Submission, paths: set[str]) -> Submission | None:
    """The submission in which these files could say anything. None if one of them is no data file."""
    if not paths <= {data_path(*file) for file in data_files(submission)}:
        return None
    for path in paths:
        submission = edits.put_data(submission, path, {}, partial=True)
        if name_of(path) == KINDS["results"].file_name:  # it may hold scores
            submission = edits.put_data(submission, data_path("accuracy", parent_of(path)), {}, partial=True)
    return replace(
        submission, refused={p: cause for p, cause in submission.refused.items() if p not in paths}
    )
