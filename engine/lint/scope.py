"""What is being linted."""

from collections.abc import Sequence

from ..language.parts import Part
from ..language.reader import read_clauses
from ..policy.cohorts import PolicyFolder
from ..policy.in_effect import Policy
from ..sorts.inference import Inference


class Scope:
    """``clauses`` are those of the linted ``parts``, and ``all`` is the graph of the whole policy."""

    def __init__(self, policy: Policy, folders: Sequence[PolicyFolder], parts: Sequence[Part]) -> None:
        self.policy = policy
        self.folders = folders
        self.parts = set(parts)
        self.all = policy.graph
        self.declared = self.all.declared
        self.clauses = [clause for clause in self.all.clauses if clause.part in self.parts]
        self.replaced = [clause for part in policy.dropped for clause in read_clauses(part)]
        self.inference = Inference(policy)
