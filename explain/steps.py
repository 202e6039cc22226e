"""From a derivation to the steps that a reader sees. Predicates without wording are collapsed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ..engine.findings import Outcomes
from ..engine.language.clauses import Atom, Clause, Comparison, Variable
from ..engine.language.matcher import ANY, instance, is_ground, literal_variables, substitute
from ..engine.language.parts import SILENT
from ..engine.policy.catalog import CATALOG
from ..facts.places import place_of
from ..facts.terms import Term, Value, as_number
from .arithmetic import Arithmetic
from .derivation import Derivation, Miss, Premise, failed_test, shortfall
from .leaves import Attributes, Leaves, place_in
from .meanings import Meanings

# Facts that only tie things together. They show only where they are counted or blamed.
_SCAFFOLDING = (
    "point",
    "system",
    "model_folder",
    "folder",
    "subfolder",
    "file",
    "readable",
    "datasets",
    "dataset",
)
_FAILED_AS = {
    "<": "not below",
    "<=": "above",
    ">": "not above",
    ">=": "below",
    "=": "not",
    "!=": "the same as",
}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


@dataclass(eq=False)
class Step:
    """``atom`` is in the answer set if the step ``holds``; otherwise nothing that fits it is."""

    attributes: Attributes
    atom: Term | None = None
    holds: bool = True
    below: list["Step"] = field(default_factory=list)
    minor: bool = False
    # The point whose value won a #min or #max here.
    decided_by: str | None = None


class Steps:
    def __init__(self, outcomes: Outcomes) -> None:
        self.outcomes, self.wording = outcomes, outcomes.wording
        self.derivation = Derivation(outcomes.solution)
        self.meanings = Meanings(self.wording)
        self.leaves = Leaves(self.derivation.matcher, self.wording)
        self._arithmetic = Arithmetic(self.derivation, self.wording, self._is_worded)
        self._points = {p for curve in outcomes.submission.curves for p in outcomes.submission.points(curve)}
        self._known: dict[object, list[Step]] = {}

    def _is_worded(self, atom: Term) -> bool:
        return self.meanings.text(atom) not in (None, SILENT)

    def present(self, atom: Term, stating: bool = False) -> list[Step]:
        """Return the step for a true atom or, if it has no wording, those that it rests on.

        ``stating`` marks the rules that state a finding, whose negations a reader needs, worded or not.
        """
        key = (atom, True, stating)
        if key not in self._known:
            self._known[key] = []
            self._known[key] = self._present(atom, stating)
        return self._known[key]

    def _present(self, atom: Term, stating: bool) -> list[Step]:
        text = self.meanings.text(atom)
        if text == SILENT:
            return []
        if not self.derivation.clauses.defines(atom.name):
            return self._given(atom, True, text)
        if text is None:
            return self.premises(atom, stating)
        return [self.step(atom, text)]

    def step(self, atom: Term, text: str, stating: bool = False) -> Step:
        """Return a true atom as a step of its own, in these words."""
        proof = self.derivation.why(atom)
        attributes = {"kind": "derived", "text": text, "source": _source(proof.clause)}
        if arithmetic := self._arithmetic.of(proof, text):
            attributes["arithmetic"] = arithmetic
        winners = (arg for p in proof.premises if p.within in ("min", "max") for arg in p.atom.args)
        decided_by = next((str(arg) for arg in winners if arg in self._points), None)
        return Step(attributes, atom, below=_essential(self.premises(atom, stating)), decided_by=decided_by)

    def premises(self, atom: Term, stating: bool) -> list[Step]:
        proof = self.derivation.why(atom)
        in_prelude = proof.clause is not None and proof.clause.part.layer == "prelude"
        negations = [p.atom for p in proof.premises if p.literal.negated]
        worded = any(self.meanings.text(each, False) not in (None, SILENT) for each in negations)
        steps = []
        for premise in proof.premises:
            if premise.literal.negated:
                steps += self.absent(premise.atom, needed=stating and not worded)
            elif not stating and _only_bounds_the_result(premise, proof.clause):
                steps += [replace(s, attributes=s.attributes | {"aside": True}) for s in self._held(premise)]
            else:
                steps += self._held(premise, stating and in_prelude)
        return steps

    def _held(self, premise: Premise, stating: bool = False) -> list[Step]:
        steps = self.present(premise.atom, stating)
        if premise.within in ("count", "sum"):
            return [Step(s.attributes, s.atom) if s.minor and premise.atom == s.atom else s for s in steps]
        return steps

    def absent(self, query: Term, needed: bool) -> list[Step]:
        """Say why nothing fits the query. An absence without wording is followed only if ``needed``."""
        text = self.meanings.text(query, False)
        if text == SILENT or (text is None and not needed):
            return []
        key = (query, False)
        if key not in self._known:
            self._known[key] = []
            self._known[key] = self._absent(query, text)
        return self._known[key]

    def _absent(self, query: Term, text: str | None) -> list[Step]:
        if not self.derivation.clauses.defines(query.name):
            return self._given(query, False, text)
        misses = self.derivation.why_not(query)
        below = [step for miss in misses for step in self._miss(miss)]
        if text is None:
            return below
        clauses = [miss.clause for miss in misses] or self.derivation.clauses.deriving(query)
        source = _source(next(iter(clauses), None))
        return [Step({"kind": "absent", "text": text, "source": source}, query, False, _essential(below))]

    def _miss(self, miss: Miss) -> list[Step]:
        literal = miss.failed
        names = literal_variables(literal)
        inputs = [p for p in miss.held if not p.literal.negated and literal_variables(p.literal) & names]
        if isinstance(literal, Comparison):
            return self._failed_comparison(miss, literal, inputs)
        if not isinstance(literal, Atom):
            return []
        query = instance(literal.pattern, miss.binding)
        if literal.negated:
            return [s for atom in self.derivation.matcher.atoms(query)[:1] for s in self.present(atom)]
        steps = self.absent(query, needed=True)
        # What the failed literal was looking for came from these.
        sought = [p for p in inputs if p.atom.name in ("field", "json")]
        return [*(step for premise in sought for step in self._held(premise)), *steps] if steps else []

    def _failed_comparison(self, miss: Miss, literal: Comparison, inputs: list[Premise]) -> list[Step]:
        below = _essential(step for premise in inputs for step in self._held(premise))
        if test := failed_test(literal, miss.binding):
            text = self.wording.test(test, met=False)
        else:
            text = self._comparison_text(miss, literal, below)
        if text is None or not below:
            return below
        return [Step({"kind": "near_miss", "text": text, "source": _source(miss.clause)}, below=below)]

    def _comparison_text(self, miss: Miss, literal: Comparison, below: list[Step]) -> str | None:
        operator, sides = literal.operator, [literal.left, literal.right]
        order = list(miss.binding)
        # The side that was bound last is the candidate; the other is what it was held against.
        bound_at = [order.index(s.name) if isinstance(s, Variable) and s.name in order else -1 for s in sides]
        if bound_at[1] > bound_at[0]:
            operator, sides = _MIRRORED.get(operator, operator), sides[::-1]
        value, bound = (substitute(side, miss.binding) for side in sides)
        if as_number(value) is None or as_number(bound) is None:
            return None
        gap = shortfall(literal, miss.binding)
        by = f"{self.wording.show(gap)} " if gap and operator in ("<=", ">=") else ""
        verdict = f"is {by}{_FAILED_AS[operator]} {self.wording.show(bound)}"
        shown = self.wording.show(value)
        subject = next((s for s in reversed(below) if s.attributes["text"].endswith(f" {shown}")), None)
        return f"{subject.attributes['text']}, which {verdict}" if subject else f"{shown} {verdict}"

    def _given(self, atom: Term, holds: bool, text: str | None) -> list[Step]:
        if atom.name in CATALOG:
            leaf = self.leaves.catalog(atom, holds)
            # A name or a pattern only spells what the step above it has said.
            is_name = holds and isinstance(atom.args[-1], str)
            is_plain = is_name and leaf is not None and leaf["origin"] == self.wording.policy.folders[0].name
            return [self._shared(Step(leaf, atom, holds, minor=is_plain), leaf["text"])] if leaf else []
        match atom:
            case Term("reading", (str(name), _)) if holds and name in self.wording.policy.readings:
                reading = self.wording.policy.readings[name]
                choice = f"{reading.choices[reading.chosen].rstrip('.')} (--reading {name}={reading.chosen})"
                said = f"the Rules are unclear here, and are read this way: {choice}"
                leaf = {"kind": "reading", "text": said, "clause": reading.clause}
                return [Step(leaf, atom, minor=reading.chosen == reading.default)]
            case Term("field" | "omitted", (node, str(key), *_)) if is_ground(node):
                return self.field(node, key)
            case Term("written" | "json", (node, str(key), *_)) if holds:
                return self.field(node, key)
            case Term("invalid", (_, Term("at", (node, str(key))), _)) if holds:
                return self.field(node, key) or self._plain(atom, holds, text)
        return self._plain(atom, holds, text)

    def _plain(self, atom: Term, holds: bool, text: str | None) -> list[Step]:
        if text is None:
            return []
        place = place_in(atom)
        attributes = self.leaves.at(place, text) if place else {"kind": "fact", "text": text}
        return [Step(attributes, atom, holds, minor=holds and atom.name in _SCAFFOLDING)]

    def field(self, node: Value, key: str) -> list[Step]:
        """Return the one leaf for a field, or that of its file if the file cannot be read."""
        file = node
        while isinstance(file, Term) and file.name == "nth":
            file = file.args[0]
        matcher = self.derivation.matcher
        for fault in (Term("missing", (file,)), Term("unreadable", (file, ANY))):
            for atom in matcher.atoms(fault):
                return self.present(atom)
        found = self.leaves.field(node, key)
        if found is None:
            return []
        atom, holds, leaf = found
        container = isinstance(atom.args[2], Term) and atom.args[2].name in ("map", "list")
        return [self._shared(Step(leaf, atom, holds, minor=container), place_of(Term("at", (node, key))))]

    def _shared(self, step: Step, key: object) -> Step:
        return self._known.setdefault(key, [step])[0]


def _only_bounds_the_result(premise: Premise, clause: Clause | None) -> bool:
    """Return whether it is a limit that the derived values keep to, and that none of them comes from."""
    if clause is None or premise.atom.name not in CATALOG:
        return False
    own, results = literal_variables(premise.literal), literal_variables(Atom(clause.head, False))
    users = [each for each in clause.body if each is not premise.literal and literal_variables(each) & own]
    bounds = [each for each in users if isinstance(each, Comparison) and each.operator in _MIRRORED]
    within_results = all(literal_variables(each) <= own | results for each in bounds)
    return own.isdisjoint(results) and bounds == users and within_results


def _essential(steps: Iterable[Step]) -> list[Step]:
    return [step for step in dict.fromkeys(steps) if not step.minor]


def _source(clause: Clause | None) -> str | None:
    if clause is None:
        return None
    folder = "" if clause.part.path.parent.name == clause.part.origin else f"{clause.part.path.parent.name}/"
    return f"{clause.part.origin}/{folder}{clause.part.path.name}:{clause.line}"
