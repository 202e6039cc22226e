"""Python reads a policy only through the contract, and a policy means the same wherever it lies."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from typing import Any

import pytest
from conftest import PROJECT
from policies import HEADER, faults_of, values, write_policy

from endpoints_lint.engine import PolicyError, PolicyOptions, check
from endpoints_lint.engine.language.graph import Graph, goal
from endpoints_lint.engine.language.parts import Part
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.contract import COLUMNS, ENTRIES, READ_BY_PYTHON
from endpoints_lint.engine.policy.values import checked
from endpoints_lint.engine.wording import misses_by_rounding
from endpoints_lint.facts import edits, read_submission
from endpoints_lint.facts.terms import Term, number
from endpoints_lint.queries.curves.frames import choices

PACKAGES = ("facts", "engine", "explain", "queries", "report", "cli")
SOURCES = {path: path.read_text("utf-8") for name in PACKAGES for path in (PROJECT / name).rglob("*.py")}
PASSING = PROJECT / "examples" / "passing"


def test_the_shipped_policy_gives_all_that_the_contract_declares():
    policy = load_policy()
    graph = Graph([*policy.parts.values(), Part("search", PROJECT, 1, choices("unavoidable"), "", "")])
    assert [
        key for key in READ_BY_PYTHON if key not in graph.declared and not graph.deriving(goal(*key))
    ] == []
    for name, kind in ENTRIES.items():
        checked(name, policy.catalog[name].value, None, kind, "any")


def test_python_reads_all_that_the_contract_declares():
    read = {word for text in SOURCES.values() for word in re.findall(r"\.(\w+)", text)}
    assert sorted({*COLUMNS, *ENTRIES} - read) == []


def test_no_module_names_a_predicate_or_an_entry_itself():
    by_name = re.compile(r"""\b(?:rows|texts)\(\s*["']|catalog(?:\[|\.get\()\s*["']""")
    assert [
        path.name for path, text in SOURCES.items() if by_name.search(text) and path.stem != "contract"
    ] == []


def test_no_two_classes_and_no_two_modules_of_a_package_share_a_name():
    trees = map(ast.parse, SOURCES.values())
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    names.update(
        (path.relative_to(PROJECT).parts[0], path.stem) for path in SOURCES if path.stem != "__init__"
    )
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"run_settings": {"concurrency": None}}, "run_settings must give concurrency"),
        (
            {"run_settings": {"load_pattern": {"summary": None}}},
            "run_settings.load_pattern must give summary",
        ),
        ({"models": {"foo-1b": {"spelling": "foo"}}}, "models.foo-1b must give type"),
        ({"models": {"foo-1b": {"type": ["agentic"]}}}, "models.foo-1b.type must be text"),
        ({"run_caps": {"settings.cap_s": "soon"}}, "run_caps.settings.cap_s must be a number"),
        ({"amendments": {"documents": {"standing": "fine"}}}, "must be one of forbidden, ask, allowed"),
        ({"reviewer_checklist": {"mine": {"clause": "§1"}}}, "reviewer_checklist.mine must give ask"),
        ({"divisions": {7: "Seven"}}, "the key 7 must be text"),
        ({"bundled_response_bytes": 1.5}, "must be a whole number"),
        ({"routine_warnings": None}, "routine_warnings must be a list"),
    ],
)
def test_a_value_that_python_could_not_use_is_refused(lint, tmp_path, changed, said):
    folder = write_policy(tmp_path / "p", catalog=values(**changed))
    for call in (["policy", "lint", folder], ["check", "examples/raw/base.yaml", "--policy", folder]):
        result = lint(*call)
        assert result.exit_code == 2 and said in result.output and "catalog.yaml" in result.output


def test_so_is_such_a_parameter():
    with pytest.raises(PolicyError, match="--param run_settings must give concurrency"):
        load_policy(PolicyOptions(params=["run_settings={}"]))


def test_an_entry_outside_the_contract_may_hold_anything():
    assert checked("mine", {7: [1, "a"]}, None, Any, "any") == {7: [1, "a"]}


def test_a_rule_that_python_could_not_read_is_refused(tmp_path):
    rules = '#program mine.\nc_min(Curve, "low") :- curve(Curve).\n'
    errors = [
        each.message for each in faults_of(write_policy(tmp_path / "p", rules)) if each.severity == "error"
    ]
    assert errors == ['endpoints-lint reads argument 2 of c_min as a native integer, but "low" is text']


def test_a_part_that_only_python_needs_cannot_be_withdrawn(tmp_path):
    (part,) = {clause.part.name for clause in load_policy().graph.named("to_judge")}
    with pytest.raises(PolicyError, match="nothing defines to_judge/2, which endpoints-lint itself reads"):
        load_policy(PolicyOptions(policies=[write_policy(tmp_path / "p", withdraw=[part])]))


def test_a_value_of_the_wrong_kind_from_a_file_is_named(tmp_path):
    rules = '#program mine.\nshown_label("mine", Value, "") :- field(point_yaml(_), "note", Value).\n'
    case = {"name": "a note", "set": {"point.yaml:note": 1}, "passed": True}
    options = PolicyOptions(policies=[write_policy(tmp_path / "p", rules, cases=[case])])
    submission = read_submission(PASSING)
    noted = edits.set_field(submission, f"{submission.points(submission.curves[0])[0]}/point.yaml", "note", 7)
    with pytest.raises(PolicyError, match="argument 2 of shown_label must be text"):
        _ = check(noted, options).model.shown_label


BAD = 'violation("mine", P, bad, folder(P)) :- point(_, P), '
ABSENT = 'expect("mine", P, bad, at(point_yaml(P), "kv_cache_dtype"), given) :- point(_, P).\n'
FROM_A_TABLE = 'key("runtime_settings.kv.dtype").\n' + BAD + "key(K), omitted(point_yaml(P), K).\n"
IN_AN_ITEM = BAD + 'item(desc(P), "node_types", _, Node), omitted(Node, "rack_units").\n'


@pytest.mark.slow
@pytest.mark.parametrize("rules", [ABSENT, FROM_A_TABLE, IN_AN_ITEM], ids=["given", "table", "item"])
def test_a_cohort_gives_one_verdict_before_and_after_it_is_ratified(tmp_path, rules):
    package = tmp_path / "endpoints_lint"
    for name in (*PACKAGES, "rules_asp", "examples"):
        shutil.copytree(PROJECT / name, package / name)
    cohort = write_policy(tmp_path / "2026-11-C0", HEADER + rules, cohort="2026-11-C0")

    def report(*flags):
        call = [
            sys.executable,
            "-m",
            "endpoints_lint.cli",
            "check",
            PASSING,
            "--cohort=2026-11-C0",
            "-f",
            "json",
        ]
        ran = subprocess.run(
            [*call, *flags], capture_output=True, env=os.environ | {"PYTHONPATH": str(tmp_path)}
        )
        return json.loads(ran.stdout)

    outside = report("--policy", cohort)
    shutil.move(cohort, package / "rules_asp")
    assert [error["rule"] for error in outside["errors"]] == ["mine"] * 7
    assert report() == outside


def test_what_cannot_be_read_is_not_taken_for_an_omission(tmp_path):
    options = PolicyOptions(policies=[write_policy(tmp_path / "p", HEADER + FROM_A_TABLE)])
    submission = read_submission(PASSING)
    points = submission.points(submission.curves[0])
    for point, value in zip(points, ("mistyped", edits.UNKNOWN, {"kv": {"dtype": "fp8"}}), strict=False):
        submission = edits.set_field(submission, f"{point}/point.yaml", "runtime_settings", value)
    blamed = [error.file for error in check(submission, options).errors if error.rule == "mine"]
    assert blamed == points[3:]


def test_a_miss_that_only_rounding_causes_is_said_in_words():
    options = PolicyOptions(params=["accuracy_reference.llama3_1-8b.rougeL=24.79797979797981"])
    (message,) = {error.message for error in check(PASSING, options).errors}
    assert "after the twelfth digit" in message and not re.search(r"\.\d{7}", message)


@pytest.mark.parametrize(
    ("name", "numbers"), [("equal", [float("nan"), float("nan")]), ("between", [5.5, 0.3, 0.1 + 0.2])]
)
def test_no_other_miss_is_put_down_to_rounding(name, numbers):
    assert not misses_by_rounding(Term(name, tuple(map(number, numbers))))
