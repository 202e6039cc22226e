"""Writes policy folders for tests."""

import yaml

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.engine.lint import lint
from endpoints_lint.engine.load import policy_folders
from endpoints_lint.engine.policy.overlay import build_policy

HEADER = """#program mine.
%! rule mine per point: A rule of mine
%! clause §1
%! why For a test.
%! error bad: {found} is not {bound}
%! fix Mend it
satisfied("mine", Point, folder(Point)) :- point(_, Point).
"""
# The line on which text after HEADER starts.
LINE = HEADER.count("\n") + 1


def write_policy(folder, rules=None, catalog=None, cases=None, **manifest):
    (folder / "cases").mkdir(parents=True, exist_ok=True)
    (folder / "policy.yaml").write_text(yaml.safe_dump({"parent": "2026-10-C1"} | manifest))
    if rules is not None:
        (folder / "rules.lp").write_text(rules, encoding="utf-8")
    if catalog is not None:
        (folder / "catalog.yaml").write_text(yaml.safe_dump(catalog))
    if cases is not None:
        (folder / "cases" / "cases.yaml").write_text(yaml.safe_dump({"cases": cases}, sort_keys=False))
    return folder


def values(**changed):
    return {name: {"value": value} for name, value in changed.items()}


def faults_of(folder):
    options = PolicyOptions(policies=[folder])
    policy = build_policy(policy_folders(options), options)
    return lint(policy, policy.folders[1:])
