"""Seeded proposals of every head and layer, and what `check` says under them by brute force."""

import itertools
import random
from functools import cache

from policies import write_policy

from endpoints_lint.engine import PolicyError, PolicyOptions
from endpoints_lint.engine.judge import check_many
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.catalog import numbers_in
from endpoints_lint.engine.policy.in_effect import ALL_LAYERS
from endpoints_lint.queries.proposals.cases import load_cases
from endpoints_lint.queries.runs.answers import answers

BASE = "2026-10-C1"
# Each is about {rule}, which exists, and its subject S.
ADDITIONS = {
    "needs": 'needs("{rule}", S, at(point_yaml(P), "link_to_model_transformation")) :- {each}, point(_, P).',
    "awaits": 'awaits("{rule}", S, whole_curve) :- {each}.',
    "exempt": 'exempt("{rule}", S, "it is let off") :- {each}.',
    "requires": 'requires("{rule}", point_yaml, "link_to_model_transformation").',
    "reads": 'reads("{rule}", summary, "n_samples_failed").',
    "uses": 'uses("{rule}", power).',
    "only_with": 'only_with("{rule}", point_yaml, "speculative_decoding").',
    "raised": 'raised("{rule}", S, "{warning}") :- {each}.',
    "premature": 'premature("{rule}", S, folder(S)) :- {each}.',
    "satisfied": 'satisfied("{rule}", S, folder(S)) :- {each}.',
    "have": 'have(at(point_yaml(P), "dataset")) :- point(_, P).',
    "known": "known(power, S) :- system(S).",
    "rests_on": 'rests_on(power, "{rule}").',
    "diagnosis": "diagnosis(S, cut_short) :- {each}.",
    "helper": "seeded(S) :- {each}.",
}
NEW_RULE = """%! rule seeded per {per}: A seeded rule
%! source {source}
%! clause §1
%! why To be found.
%! {severity} bad: it is bad
%! fix Mend it
"""
CHECKS = {
    "expect": [
        ("curve", 'expect("seeded", C, bad, folder(C), at_most(N, {small})) :- point_count(C, N).'),
        ("point", 'expect("seeded", P, bad, folder(P), at_least(T, {large})) :- system_tps(P, T).'),
    ],
    "violation": [
        ("point", 'violation("seeded", P, bad, folder(P)) :- level(P, {small}).\n{passes}'),
        ("point", 'violation("seeded", P, bad, folder(P)) :- level(P, L), L > {large}.\n{passes}'),
    ],
    "agree": [("curve", 'agree("seeded", C, bad, summary(P), N) :- point(C, P), {failed}.')],
}
REDEFINITIONS = {
    "other_w": "other_w(S, @mul(Share, Major, 2)) :- overhead(S, Share), total(major(S), Major).",
    "notable": 'notable(N) :- problem(N, _, _, "error", _).',
    "declares_power": "declares_power(S) :- system(S).",
    "duration_waived": "duration_waived(P) :- level(P, 16).",
}
SHAPES = {"min_points": (5, 8, 9), "max_points": (6, 12, 40), "margin_factor": (1, 1.05, 1.3)}
IN_RULES = [*ADDITIONS, *CHECKS]
KINDS = [*IN_RULES, *["value"] * 3, "shape", "severity", "exception", "withdraw", "reading", "replaces"]


def seeded(root, count, seed):
    """Yield the folder, kind and layer of proposals that load. Kinds and layers each take turns."""
    rng, layers = random.Random(seed), itertools.cycle(ALL_LAYERS)
    for number, kind in zip(range(count), itertools.cycle(KINDS)):
        for attempt in range(30):
            if kind in IN_RULES and attempt % 5 == 0:
                layer = next(layers)
            folder = _write(root / f"p{number}-{attempt}", kind, layer, rng)
            try:
                load_policy(PolicyOptions(policies=[folder]))
            except PolicyError:
                continue
            yield folder, kind, layer if kind in IN_RULES else ""
            break
        else:
            raise AssertionError(f"no proposal of the kind {kind} loads")


def _write(folder, kind, layer, rng):
    policy = load_policy()
    rules = [rule for rule in policy.rules.values() if rule.checks]
    warning = [(rule, name) for rule in rules for name, c in rule.checks.items() if c.severity == "warning"]
    rule, check = rng.choice(warning) if kind == "raised" else (rng.choice(rules), "")
    if kind in IN_RULES:
        (write_policy(folder) / layer).mkdir()
        (folder / layer / "seeded.lp").write_text(
            f"#program seeded.\n{_text(kind, rule, check, layer, rng)}\n"
        )
    elif kind == "value":
        entry = rng.choice([each for each in policy.catalog.values() if each.range])
        keys, value = rng.choice(list(numbers_in(entry.value)))
        value = type(value)(value * rng.choice([0.5, 0.9, 1.1, 2]))
        for key in reversed(keys):
            value = {key: value}
        write_policy(folder, catalog={entry.name: {"value": value}})
    elif kind == "shape":
        name = rng.choice(list(SHAPES))
        write_policy(folder, catalog={name: {"value": rng.choice(SHAPES[name])}})
    elif kind == "reading":
        reading = rng.choice(list(policy.readings.values()))
        other = rng.choice([choice for choice in reading.choices if choice != reading.chosen])
        (write_policy(folder) / "readings.yaml").write_text(f'{reading.id}: {{default: "{other}"}}\n')
    elif kind == "replaces":
        name = rng.choice(list(REDEFINITIONS))
        write_policy(folder, f"#program seeded.\n%! replaces {name}\n{REDEFINITIONS[name]}\n")
    else:
        excepted = {"rule": rule.id, "model": rng.choice(list(policy.values.models)), "reason": "seeded"}
        stated = {
            "severity": {"severity": {rule.id: rng.choice(["error", "warning", "info"])}},
            "exception": {"exceptions": [excepted]},
            "withdraw": {"withdraw": [rule.id]},
        }
        write_policy(folder, **stated[kind])
    return folder


def _text(kind, rule, warning, layer, rng):
    if kind in ADDITIONS:
        return ADDITIONS[kind].format(rule=rule.id, warning=warning, each=f"subject({rule.per}, S)")
    per, check = rng.choice(CHECKS[kind])
    source = "review" if layer in ("review", "round") else "proposal"
    severity = "info" if source == "review" else rng.choice(["error", "error", "warning", "info"])
    return NEW_RULE.format(per=per, source=source, severity=severity) + check.format(
        small=rng.choice([6, 16, 24]),
        large=rng.choice([100, 1000, 5000]),
        passes='satisfied("seeded", P, folder(P)) :- level(P, _).',
        failed='field(summary(P), "n_samples_failed", N)',
    )


@cache
def subjects():
    """The cohort's cases are edited submissions, planned curves, configs and runs, some with declarations."""
    cases = load_cases(load_policy().folders[0].path)
    return [case for case in cases if not case.spec.params and not case.spec.readings]


def judged(indexes, folder=None):
    """Give each subject's verdicts, without and with --strict, and its errors and warnings."""
    options = PolicyOptions(policies=[folder] if folder else [])
    cases = [(subjects()[index], subjects()[index].options(options)) for index in indexes]
    for report in check_many((case.submission(own), own) for case, own in cases):
        strictly = report.passed and all(each.acknowledged for each in report.warnings)
        of_runs = [each.verdict for each in answers(report)] if report.submission.stands_for else []
        found = {(f.rule, f.key, f.subject, f.severity) for f in (*report.errors, *report.warnings)}
        yield (report.passed, strictly, of_runs), found


@cache
def _under_the_cohort():
    return {}


def differences(folder, indexes):
    """Return how many of these subjects get another verdict, and the rules whose findings differ."""
    known = _under_the_cohort()
    new = [index for index in indexes if index not in known]
    known.update(zip(new, judged(new), strict=True))
    pairs = list(zip((known[index] for index in indexes), judged(indexes, folder), strict=True))
    rules = {finding[0] for old, now in pairs for finding in old[1] ^ now[1]}
    return sum(old[0] != now[0] for old, now in pairs), rules
