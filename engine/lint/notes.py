"""A rule's notes and its logic must fit: each rule has a clause and wording, and each check a message."""

from collections.abc import Iterator

from ...facts.spelling import did_you_mean
from ...facts.terms import Term
from ..language.clauses import Clause, Compound, Pattern, name_of, signature
from ..language.parts import PLACE_PLACEHOLDERS, PLACEHOLDER, TEST_PLACEHOLDERS, Part, Rule
from .faults import Fault, fault_in, guess_in
from .scope import Scope

_CHECKING = ("expect", "violation", "agree")
# Each of these has a rule's id as its first argument.
_STATEMENTS = (*_CHECKING, "satisfied", "exempt", "needs", "awaits", "requires", "reads", "uses", "only_with")


def note_faults(scope: Scope) -> Iterator[Fault]:
    for clause in scope.clauses:
        yield from _statement_faults(scope, clause)
        if signature(clause.head) == ("raised", 3) and (said := _raises_nothing(scope, *clause.head.args)):
            yield guess_in(clause, f"this raises nothing: {said}")
    for part in scope.parts:
        for rule in (*part.rules, *part.check_sets.values()):
            yield from _placeholder_faults(part, rule)
            yield from _diagnosis_faults(scope, part, rule)
        for rule in part.rules:
            line = part.line_of(f"rule {rule.id} ")
            yield from (Fault(part.path, line, *found) for found in _rule_faults(scope, rule))


def _statement_faults(scope: Scope, clause: Clause) -> Iterator[Fault]:
    head, policy = clause.head, scope.policy
    if head.name not in _STATEMENTS or (head.name, len(head.args)) not in scope.declared:
        return
    rule_id = head.args[0]
    if name_of(rule_id):
        yield fault_in(clause, f'a rule\'s id goes in quotes: "{name_of(rule_id)}"')
    elif isinstance(rule_id, str) and rule_id not in policy.homes:
        hint = (
            did_you_mean(rule_id, policy.rules, 1) or "; a rule begins with `%! rule ID per SUBJECT: TITLE`"
        )
        yield fault_in(clause, f"there is no rule {rule_id}{hint}")
    elif isinstance(rule_id, str) and rule_id in policy.rules and head.name in _CHECKING:
        checks, check = policy.rules[rule_id].checks, head.args[2]
        if isinstance(check, str):
            yield fault_in(clause, f"a check's name goes without quotes: {check}")
        elif isinstance(check, Compound | Term) and check.name not in checks:
            hint = did_you_mean(check.name, checks, 1) or f"; add `%! error {check.name}: MESSAGE`"
            yield fault_in(clause, f"{rule_id} has no wording for its check {check.name}{hint}")
        elif isinstance(check, Compound | Term) and len(check.args) < len(checks[check.name].arguments):
            named = ", ".join(checks[check.name].arguments)
            yield fault_in(clause, f"the wording of {check.name} takes the arguments ({named})")


def _raises_nothing(scope: Scope, rule_id: Pattern, _: Pattern, check: Pattern) -> str | None:
    rules = scope.policy.rules
    if bare := name_of(rule_id) or name_of(check):
        return f"`raised` takes a rule's id and a check's name in quotes: \"{bare}\""
    if isinstance(rule_id, str) and rule_id not in scope.policy.homes:
        return f"there is no rule {rule_id}{did_you_mean(rule_id, rules, 1)}"
    if isinstance(rule_id, str) and rule_id in rules and isinstance(check, str):
        checks = rules[rule_id].checks
        if check not in checks or checks[check].severity == "info":
            warnings = ", ".join(name for name, each in checks.items() if each.severity == "warning")
            return f"{rule_id} has no warning {check}; it has {warnings or 'none'}"
    return None


def _rule_faults(scope: Scope, rule: Rule) -> Iterator[tuple[str, str]]:
    kinds = [str(name_of(clause.head.args[0])) for clause in scope.all.named("subject") if clause.head.args]
    if rule.per not in kinds:
        yield (
            f"{rule.id} cannot be per {rule.per}; the subjects are {', '.join(dict.fromkeys(kinds))}",
            "error",
        )
    if not rule.clause:
        yield f"{rule.id} names no clause of the Rules; add `%! clause §N`", "error"
    if not rule.why:
        yield f"{rule.id} does not say why; add `%! why ...`", "warning"
    if any(not check.fix for check in rule.checks.values() if check.severity != "info"):
        yield f"{rule.id} has a check with no fix; add `%! fix ...` below it", "warning"
    heads = {clause.head.name for clause in scope.all.naming(rule.id)}
    if not heads:
        yield f'{rule.id} checks nothing: no statement names "{rule.id}"', "error"
    elif heads <= set(_STATEMENTS) - {"expect", "agree", "satisfied"}:
        yield f"{rule.id} can never pass: a pass must be derived, by `expect` or `satisfied`", "warning"


def _placeholder_faults(part: Part, rule: Rule) -> Iterator[Fault]:
    for check in rule.checks.values():
        texts = [(f"{check.says} {check.fix}", ()), *((o.text, o.arguments) for o in check.instead)]
        for text, more in texts:
            known = (*check.arguments, *more, *TEST_PLACEHOLDERS, *PLACE_PLACEHOLDERS)
            for match in PLACEHOLDER.finditer(text):
                if match[1] not in known and match[0] in part.text:
                    unknown = f"the wording of {check.name} has no value for {match[0]}"
                    yield Fault(
                        part.path, part.line_of(match[0]), f"{unknown}; it may use {', '.join(known)}"
                    )


def _diagnosis_faults(scope: Scope, part: Part, rule: Rule) -> Iterator[Fault]:
    heads = (clause.head.args[-1] for clause in scope.all.named("diagnosis") if clause.head.args)
    made = {head.name: len(head.args) for head in heads if isinstance(head, Compound | Term)}
    for other in dict.fromkeys(other for check in rule.checks.values() for other in check.instead):
        note = f"instead {other.name}"
        if note in part.text and made.get(other.name, -1) < len(other.arguments):
            stated = other.name + (f"({', '.join(other.arguments)})" if other.arguments else "")
            hint = "" if other.name in made else did_you_mean(other.name, made, 1)
            yield Fault(part.path, part.line_of(note), f"no rule derives diagnosis(_, {stated}){hint}")
