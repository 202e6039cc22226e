"""Which outcomes hold under every open reading of the Rules, and which turn on one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from ...engine import Report
from ...engine.judge import check_many
from ...engine.language.clauses import Atom, Compound, Variable, body_atoms
from ...engine.language.graph import goal
from ...engine.language.matcher import Matcher
from ...engine.policy.dependence import reached, rules_among
from ...engine.policy.readings import Reading
from ...engine.solve.grounding import Solution
from ...facts.submission import natural_order

# Each combination costs a solve.
MOST_SOLVES = 96

Picks = tuple[str, ...]
Statuses = dict[tuple[str, str], str]


@dataclass(frozen=True)
class Turn:
    """Under ``picks``, a rule's outcome for these subjects is ``becomes`` instead of ``now``."""

    rule: str
    subjects: list[str]
    now: str
    becomes: str
    picks: Picks
    message: str | None


@dataclass(frozen=True)
class ReadingSurvey:
    """``verdict_turns_on`` lists the smallest sets of picks that reverse the verdict.

    ``always_fail`` lists the rules that give an error under each combination tried.
    """

    report: Report
    readings: dict[str, Reading]
    consulted: list[str]
    solves: int
    complete: bool
    turns: list[Turn]
    verdict_turns_on: list[Picks]
    always_fail: list[str]


def survey(base: Report) -> ReadingSurvey:
    """Solve again for each alternative, and jointly for readings that reach the same rule."""
    options, selection = base.options, base.selection
    readings = base.model.policy.readings
    policies = [base.model.policy]
    reports: dict[Picks, Report] = {(): base}
    reach: dict[str, set[str]] = {}
    fresh, waiting = [base], list[Picks]()
    while fresh:
        # One reading's alternative may bring another into play.
        for report in fresh:
            for name in live_readings(report.model) & readings.keys() - reach.keys():
                reach[name] = set(rules_among(reached(policies, [goal("reading", 2, name)]), policies))
        waiting = sorted(set(_combinations(reach, readings)) - reports.keys(), key=lambda p: (len(p), p))
        batch = waiting[: MOST_SOLVES - len(reports)]
        asked = [(base.submission, replace(options, readings=(*options.readings, *picks))) for picks in batch]
        fresh = list(check_many(asked, selection=selection))
        reports.update(zip(batch, fresh, strict=True))
    reversing = _smallest([picks for picks, report in reports.items() if report.passed != base.passed])
    consulted = [name for name in sorted(readings, key=natural_order) if name in reach]
    failing = [dict.fromkeys(finding.rule for finding in report.errors) for report in reports.values()]
    always = [rule for rule in failing[0] if all(rule in rules for rules in failing)]
    return ReadingSurvey(
        base, readings, consulted, len(reports), not waiting, _turns(reports), reversing, always
    )


def live_readings(solution: Solution) -> set[str]:
    """Return the readings that some rule would consult here. Changing any other one changes no atom."""
    matcher, live = Matcher.over(solution.texts, solution.holds), set[str]()
    for clause in dict.fromkeys(use.clause for use in solution.policy.graph.uses("reading")):
        consulted = {name: pattern for pattern in body_atoms(clause.body) if (name := _reading_of(pattern))}
        if consulted.keys() <= live:
            continue
        rest = [each for each in clause.body if not (isinstance(each, Atom) and _reading_of(each.pattern))]
        # A choice that is a variable may be tested further on, so each of its values is tried.
        open_choices = {
            choice.name: solution.policy.readings[name].choices
            for name, pattern in consulted.items()
            if isinstance(choice := pattern.args[1], Variable)
        }
        for choices in product(*open_choices.values()):
            if next(matcher.solve(rest, dict(zip(open_choices, choices, strict=True))), None) is not None:
                live |= consulted.keys()
    return live


def _reading_of(pattern: Compound) -> str | None:
    return pattern.args[0] if pattern.name == "reading" and isinstance(pattern.args[0], str) else None


def _combinations(reach: dict[str, set[str]], readings: dict[str, Reading]) -> Iterator[Picks]:
    rules = {rule for reached in reach.values() for rule in reached}
    groups = {tuple(sorted(name for name in reach if rule in reach[name])) for rule in rules}
    for group in groups | {(name,) for name in reach}:
        for choices in product(*(readings[name].choices for name in group)):
            chosen = zip(group, choices, strict=True)
            yield tuple(f"{name}={choice}" for name, choice in chosen if choice != readings[name].chosen)


def _statuses(report: Report) -> Statuses:
    """Return the worst error or warning of each rule and subject."""
    return {(each.rule, each.subject): each.severity for each in (*report.warnings, *report.errors)}


def _smallest(found: list[Picks]) -> list[Picks]:
    return [picks for picks in found if not any(set(other) < set(picks) for other in found)]


def _turns(reports: dict[Picks, Report]) -> list[Turn]:
    statuses = {picks: _statuses(report) for picks, report in reports.items()}
    causes: dict[tuple[str, str, str], list[Picks]] = {}
    for picks, found in statuses.items():
        for key in [*statuses[()], *found]:
            if found.get(key) != statuses[()].get(key):
                causes.setdefault((*key, found.get(key, "clear")), []).append(picks)
    turns: dict[tuple[str, str, str, Picks], Turn] = {}
    for (rule, subject, becomes), all_picks in causes.items():
        now = statuses[()].get((rule, subject), "clear")
        for picks in _smallest(list(dict.fromkeys(all_picks))):
            findings = (*reports[picks].errors, *reports[picks].warnings)
            message = next((f.message for f in findings if (f.rule, f.subject) == (rule, subject)), None)
            turn = turns.setdefault((rule, now, becomes, picks), Turn(rule, [], now, becomes, picks, message))
            turn.subjects.append(subject)
    return list(turns.values())
