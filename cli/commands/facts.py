"""``endpoints-lint facts``."""

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...facts import read_submission, submission_facts
from ...facts.edits import keep_curve
from ...facts.submission import ROOT
from ...report.terminal import printable
from ..batch import submissions_at
from ..common import Curve, SubmissionPath, command, echo, fail


@command
def facts(path: SubmissionPath, options: PolicyOptions, curve: Curve = None) -> None:
    """Print what a submission's files say, as the clingo facts that the rules see.

    \b
    Example:
      endpoints-lint facts examples/passing
    """
    load_policy(options)  # facts do not depend on the policy, but a faulty flag should not pass unnoticed
    for found in submissions_at([path], curve):
        submission = read_submission(found)
        if ROOT in submission.refused:
            fail(f"{found} cannot be read: {submission.refused[ROOT]}")
        if not submission.files and not submission.curves:
            fail(f"{found} holds no submission")
        if curve:
            submission = keep_curve(submission, submission.pick_curve(curve))
        echo([printable(f"% {found}"), *submission_facts(submission)])
