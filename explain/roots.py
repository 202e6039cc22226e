"""What an explanation starts from: an outcome of a rule, or a derived value."""

import re
from collections import defaultdict

from ..engine.errors import PolicyError
from ..engine.findings import Outcome, tightness
from ..engine.language.clauses import signature
from ..engine.language.matcher import ANY
from ..facts.spelling import did_you_mean
from ..facts.submission import natural_order
from ..facts.terms import Term
from .steps import Step, Steps

_VERBS = {
    "error": "fails for",
    "warning": "warns for",
    "info": "gives a lead for",
    "pass": "passes for",
    "blocked": "cannot be checked for",
    "not_applicable": "does not apply to",
    "unknown": "cannot be known yet for",
}
_OF_THE_FINDING = ("rule", "key", "status", "severity", "subject", "fix", "note")


def outcome_step(outcome: Outcome, steps: Steps) -> Step:
    finding, atom = outcome.finding, outcome.atom
    verb = _VERBS[finding.severity if finding.status == "fail" else finding.status]
    about = steps.wording.path(outcome.folder)
    attributes = {
        "kind": "outcome",
        "text": f"{finding.rule} {verb} {about}",
        "about": about,
        "clause": finding.spec_ref,
        **{key: getattr(finding, key) for key in _OF_THE_FINDING},
    }
    match finding.status:
        case "fail":
            below = [_failure(outcome, steps)]
        case "pass":
            below = _passes(outcome, steps)
        case "not_applicable":
            below = [steps.step(Term("exempt", atom.args), steps.wording.show(atom.args[2]), stating=True)]
        case _:
            below = _lacks(outcome, steps)
    return Step(attributes, atom, below=below)


def _failure(outcome: Outcome, steps: Steps) -> Step:
    broken = Term("broken", outcome.atom.args)
    step = steps.step(broken, outcome.finding.message, stating=True)
    # A rule may blame a field that it never read, such as one that is absent.
    match outcome.atom.args[3]:
        case Term("at", (node, str(key))):
            step.below = list(dict.fromkeys([*steps.field(node, key), *step.below]))
            step.attributes["blames"] = steps.wording.place(outcome.place)
    # Where only minor facts lie below, they are the whole reason.
    step.below = step.below or list(dict.fromkeys(steps.premises(broken, stating=True)))
    return step


def _passes(outcome: Outcome, steps: Steps) -> list[Step]:
    met = steps.derivation.matcher.atoms(Term("met", (*outcome.atom.args, ANY, ANY, ANY)))
    tightest_first = sorted(met, key=lambda atom: tightness(atom.args))
    unique = list(dict.fromkeys(step for atom in tightest_first for step in _met(atom, steps)))
    return [step for step in unique if not step.minor] or unique


def _met(atom: Term, steps: Steps) -> list[Step]:
    """Return a comparison that held, joined to the step that gives its value."""
    test = atom.args[4]
    text = steps.wording.test(test, met=True)
    if text is None or not isinstance(test, Term):
        return steps.present(atom, stating=True)
    step = steps.step(atom, text, stating=True)
    value = text.partition(" is ")[0]
    for premise in step.below:
        said = premise.attributes["text"]
        if re.search(rf" {re.escape(value)}(%| \S+)?$", said):
            step.attributes["text"] = f"{said}, which{text.removeprefix(value)}"
            return [step]
    return step.below if test.name == "equal" else [step]


def _lacks(outcome: Outcome, steps: Steps) -> list[Step]:
    below = []
    lacking = steps.derivation.matcher.atoms(Term("lacks", (*outcome.atom.args, ANY)))
    for atom in sorted(lacking, key=lambda atom: natural_order(str(atom))):
        text = f"it needs {steps.outcomes.evidence_name(atom.args[2], outcome.folder)}"
        step = steps.step(atom, text, stating=True)
        match atom.args[2]:
            case Term("at", (node, str(key))) if leaf := steps.field(node, key):
                step.below = leaf
        below.append(step)
    if below:
        return below
    unmet = Term("met", (*outcome.atom.args, ANY, ANY, ANY))
    nearest_misses = steps.absent(unmet, needed=True)
    said = f"the rule finds nothing to check for {steps.wording.path(outcome.folder)}"
    text = said + ("; the nearest match is below" if nearest_misses else "")
    return [Step({"kind": "absent", "text": text, "source": None}, unmet, False, nearest_misses)]


def topic_steps(topic: str, folders: list[str], steps: Steps, narrowest_only: bool) -> list[Step]:
    """Return the values of a topic, or of any predicate with wording, that concern these folders."""
    known = defaultdict(list)
    for name, predicate in steps.outcomes.solution.topic:
        known[name].append(predicate)
    predicates = known.get(topic.replace("_", "-"), [topic.replace("-", "_")])
    if not set(predicates) <= steps.meanings.predicates():
        hint = did_you_mean(topic, known) or f"; the topics are {', '.join(known)}"
        raise PolicyError(f"--about {topic}: there is no such topic{hint}")
    graph = steps.outcomes.policy.graph
    arities = dict([*graph.declared, *(signature(clause.head) for clause in graph.clauses)])

    def queries(folder: str) -> list[Term]:
        return [Term(name, (folder, *[ANY] * (arities.get(name, 1) - 1))) for name in predicates]

    found: list[Step] = []
    for folder in folders:
        for atoms in map(steps.derivation.matcher.atoms, queries(folder)):
            atoms.sort(key=lambda atom: natural_order(str(atom.args[2:])))
            found += [step for atom in atoms for step in steps.present(atom)]
        if found and narrowest_only:
            break
    found = found or [step for query in queries(folders[0]) for step in steps.absent(query, needed=False)]
    return list(dict.fromkeys(found))
