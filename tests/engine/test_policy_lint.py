"""Lint, and the limit on a policy that grounds without end."""

import json
import shutil
import subprocess
import sys

import pytest
from conftest import PROJECT
from policies import HEADER, LINE, faults_of, values, write_policy

from endpoints_lint.engine import PolicyError, PolicyOptions, check
from endpoints_lint.engine import lint as linting
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.cohorts import find_folder, shipped_cohorts, shipped_proposals
from endpoints_lint.engine.solve import guard as runaway
from endpoints_lint.queries.proposals.workbench import lint_folder

PASSING = PROJECT / "examples" / "passing"
BAD = 'violation("mine", P, bad, folder(P)) :- point(_, P), '
TOOK = 'field(summary(P), "duration_ns", T), '


ERRORS = [
    (BAD + "planned(P) planned(P).", "syntax error"),
    (BAD + "planned(P)", "full stop"),
    (BAD + "not level(P, Level).", "unsafe variable Level"),
    (BAD + "levl(P, _).", "nothing defines levl/2; did you mean level"),
    (BAD + "level(P).", "level takes 2 argument"),
    (BAD + 'field(point_yaml(P), "concurency", _).', "did you mean concurrency?"),
    (BAD + 'field(config(P), "model_parms.temperature", _).', "did you mean model_params.temperature?"),
    (BAD + 'field(point_yml(P), "concurrency", _).', "no kind of file point_yml"),
    (BAD + 'catalog("min_pionts", _).', "did you mean min_points"),
    (BAD + 'catalog("min_duration_s", "agentc", _).', "did you mean agentic"),
    (BAD + 'catalog("min_points", _, _).', "catalog takes 2 arguments"),
    (BAD + 'catalog_int("margin_factor", _).', "no whole number"),
    (BAD + 'reading("O999", _).', "no reading O999"),
    (BAD + "@abvoe(1, 2) = true.", "did you mean above"),
    (BAD + "@above(1) = true.", "takes 2 argument"),
    (BAD + '@matches(P, "(") = true.', "no regular expression"),
    (BAD + '@matches(P, "\\d é") = true.', "lone backslash"),
    (BAD + "P = “r64”.", "only in a string"),
    (BAD + "planned(P).\0", "only in a string"),
    (BAD + TOOK + "@above(T, 2147483648) = true.", "32 bits"),
    (BAD + TOOK + "@above(T, 0xFFFFFFFFF) = true.", "32 bits"),
    (BAD + TOOK + "@above(T, 0.5) = true.", 'write n("0.5")'),
    (BAD + TOOK + "T > 1000.", "use @above(T, 1000) = true"),
    (BAD + TOOK + "T != 7.", "use @differs(T, 7)"),
    (BAD + TOOK + "@above(T / 1000, 1) = true.", "/ is native"),
    (BAD + "system_tps(P, Rate), 5 <= Rate.", "Rate may be an exact number"),
    (BAD + 'level(P, L), catalog("min_points", N), L = N.', "N may be an exact number"),
    (BAD + '#sum { T : field(summary(P), "duration_ns", T) } > 0.', "#sum is native"),
    (BAD + 'field(point_yaml(P), "concurrency", 64).', 'holds n("64") there'),
    (BAD + 'field(point_yaml(P), "concurrency", n("64.0")).', 'write n("64")'),
    ("{ planned(P) } :- point(_, P).", "a choice"),
    ("planned(P); curve(P) :- point(_, P).", "several atoms"),
    (":- point(_, _).", "a constraint"),
    (":~ point(_, P). [1, P]", "optimisation"),
    ("#minimize { 1, P : point(_, P) }.", "#minimize is outside"),
    ("#const limit = 3.", "#const is outside"),
    ("#script (python)\nprint(1)\n#end.", "#script is not allowed"),
    ('#include "../other.lp".', "own folder"),
    ("  #program later.", "start of a line"),
    ("%* hidden *%", "block comment"),
    (BAD + "not not planned(P).", "not not"),
    (BAD + "level(P, L), not L < 3.", "before atoms only"),
    (BAD + "-planned(P).", "classical negation"),
    (BAD + "planned(Q) : point(_, Q).", "conditional literal"),
    (BAD + "#count { Q : planned(Q) } > 0, #count { Q : curve(Q) } > 0.", "one aggregate"),
    (BAD + 'not passes("point-duration", P).', "only the prelude may negate"),
    ('passes("mine", P) :- point(_, P).', "only the prelude derives"),
    ("odd(P) :- point(_, P), not even(P). even(P) :- point(_, P), not odd(P).", "recursion through negation"),
    ("level(P, 5) :- point(_, P), not region(P, _).", "recursion through negation"),
    ('violation("mien", P, bad, folder(P)) :- point(_, P).', "no rule mien; did you mean mine"),
    ('violation("mine", P, worse, folder(P)) :- point(_, P).', "no wording for its check worse"),
    ('violation("mine", P, bad) :- point(_, P).', "violation takes 4 argument"),
    ('violaton("mine", P, bad, folder(P)) :- point(_, P).', "did you mean violation"),
    ('expect("mine", P, bad, folder(P), atleast(1, 2)) :- point(_, P).', "did you mean at_least"),
    ("%! error worse: it is {Thing}", "no value for {Thing}"),
    ("%! rule other per point: No clause", "names no clause"),
    ("%! rule other per run: No such subject", "cannot be per run"),
    ("%! rule other per point: No logic", "checks nothing"),
]


@pytest.mark.parametrize(("rules", "said"), ERRORS, ids=[said for _, said in ERRORS])
def test_an_error_has_its_file_and_line(tmp_path, rules, said):
    (tmp_path / "other.lp").write_text("#program other.\n")
    faults = faults_of(write_policy(tmp_path / "p", HEADER + rules + "\n"))
    found = {(fault.path.name, fault.line, fault.severity) for fault in faults if said in fault.message}
    assert found == {("rules.lp", LINE, "error")}, faults


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (BAD + 'field(config(P), "model_params.min_tokens", _).', "set it in a case"),
        (BAD + 'field(summary(P), "concurrency", _).', "but point.yaml has it"),
        ("spare(P) :- point(_, P).", "no rule reads spare/1"),
        ("ultra_low(P) :- point(_, P).", "the two add up"),
    ],
)
def test_a_warning_lets_the_policy_load(tmp_path, rules, said):
    folder = write_policy(tmp_path / "p", HEADER + rules)
    assert [(fault.severity, said in fault.message) for fault in faults_of(folder)] == [("warning", True)]
    assert "mine" in load_policy(PolicyOptions(policies=[folder])).rules


@pytest.mark.parametrize(
    "rules",
    [
        BAD + "level(P, L), L + 1 > 2147483647.",
        BAD + TOOK + '@int(T) > 3, @above(T, n("1.0e12")) = true, T != n("0").',
        BAD + 'field(summary(P), "tpot.percentiles.99.0", _).',
        BAD + 'encoding(_, Name), Name = "#script 99999999999 “é” %* \\" ". % #include "x" 0.5 é',
        BAD + "reach(P, 3). reach(P, 0) :- point(_, P). reach(P, N + 1) :- reach(P, N), N < 3.",
    ],
)
def test_sound_rules_are_clean(tmp_path, rules):
    assert faults_of(write_policy(tmp_path / "p", HEADER + rules)) == []


def test_a_case_vouches_for_a_key(tmp_path):
    case = {"name": "x", "set": {"config.yaml:model_params.temperatures": 1}, "passed": False}
    rules = HEADER + BAD + 'field(config(P), "model_params.temperatures", _).'
    assert [fault.severity for fault in faults_of(write_policy(tmp_path / "p", rules))] == ["error"]
    assert faults_of(write_policy(tmp_path / "p", rules, cases=[case])) == []


def test_an_include_from_the_folder_itself_is_allowed(tmp_path):
    folder = write_policy(tmp_path / "p", '#include "more.lp".\n' + HEADER + BAD + "big(P).")
    (folder / "more.lp").write_text("#program more.\nbig(P) :- level(P, 1024).\n")
    assert [error.rule for error in check(PASSING, PolicyOptions(policies=[folder])).errors] == ["mine"]


@pytest.mark.parametrize(
    ("policy", "said"),
    [
        ({"catalog": values(min_duration_s={"agentc": 1})}, "min_duration_s.agentc; did you mean agentic"),
        ({"withdraw": ["point_region"]}, "nothing defines region/2"),
        ({"rules": "#program point_region.\n"}, "nothing defines region/2"),
        ({"rules": "#script (python)\n#end.\n"}, "rules.lp:1: #script"),
    ],
)
def test_loading_refuses_a_change_that_would_go_unnoticed(tmp_path, policy, said):
    with pytest.raises(PolicyError, match=said):
        check(PASSING, PolicyOptions(policies=[write_policy(tmp_path / "p", **policy)]))


def test_a_misnamed_catalog_file_is_an_error(tmp_path):
    (write_policy(tmp_path / "p") / "catalog.yml").write_text("min_points: {value: 8}")
    assert [(f.path.name, f.severity) for f in faults_of(tmp_path / "p")] == [("catalog.yml", "error")]


@pytest.mark.slow
@pytest.mark.parametrize("name", shipped_cohorts() | shipped_proposals())
def test_a_shipped_policy_is_clean(name):
    assert lint_folder(find_folder(name), PolicyOptions()) == []


@pytest.mark.parametrize("name", shipped_proposals())
def test_a_shipped_proposal_is_as_clean_as_one_from_outside_must_be(name, tmp_path):
    assert faults_of(shutil.copytree(find_folder(name).path, tmp_path / name)) == []


def test_an_unchanged_folder_is_linted_once_and_a_changed_one_again(tmp_path, monkeypatch):
    calls, real = [], linting.refuse_errors
    monkeypatch.setattr(linting, "refuse_errors", lambda policy: calls.append(1) or real(policy))
    folder = write_policy(tmp_path / "p", HEADER + BAD + "level(P, 1).")
    for params in ([], [], ["min_points=8"]):
        load_policy(PolicyOptions(policies=[folder], params=params))
    assert len(calls) == 1
    write_policy(folder, HEADER + BAD + "levle(P, 1).")
    with pytest.raises(PolicyError, match=f"rules.lp:{LINE}"):
        load_policy(PolicyOptions(policies=[folder]))


@pytest.mark.slow
def test_a_shipped_policy_is_not_linted_on_check():
    command = [sys.executable, "-X", "importtime", "-m", "endpoints_lint.cli", "check", str(PASSING)]
    imported = subprocess.run([*command, "--policy", "pr-532"], capture_output=True, text=True).stderr
    assert "engine.policy" in imported and "engine.lint" not in imported and "engine.runaway" not in imported


def test_the_command_reports_and_exits(lint, tmp_path):
    folder = write_policy(tmp_path / "p", HEADER + BAD + "levl(P, 1).")
    result = lint("policy", "lint", folder, "--format", "json")
    assert result.exit_code == 2
    assert [(f["line"], f["severity"]) for f in json.loads(result.output)["faults"]] == [(LINE, "error")]
    result = lint("check", PASSING, "--policy", folder)
    assert result.exit_code == 2 and f"rules.lp:{LINE}: nothing defines levl/2" in result.output


@pytest.mark.slow
@pytest.mark.noisy_grounder
def test_an_undefined_operation_is_traced_to_its_line(lint, tmp_path):
    folder = write_policy(tmp_path / "p", HEADER + BAD + "level(P, L), L / (L - L) > 1.")
    result = lint("policy", "lint", folder, "--strict")
    assert result.exit_code == 2 and f"rules.lp:{LINE}: warning: on examples/" in result.output


ENDLESS = "grow(P, 0) :- point(_, P). grow(P, N + 1) :- grow(P, N)."
SLOW = (
    BAD
    + "field(_, A, _), field(_, B, _), field(_, C, _), field(_, D, _), "
    + "(A, B, C) < (D, P), (D, P) < (A, B, C)."
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "limit", "said"),
    [(ENDLESS, ("MEGABYTES", 40), "MB of memory"), (SLOW, ("SECONDS", 0.5), r"limit of [\d.]+ s")],
)
def test_a_runaway_is_stopped(tmp_path, monkeypatch, rules, limit, said):
    monkeypatch.setattr(runaway, *limit)
    with pytest.raises(PolicyError, match=f"rules.lp: grounding this policy was stopped.*{said}"):
        check(PASSING, PolicyOptions(policies=[write_policy(tmp_path / "p", HEADER + rules)]))


def test_a_bad_pattern_in_the_catalog_is_the_policy_s_fault(tmp_path):
    folder = write_policy(tmp_path / "p", catalog=values(cooling_words={"air": "("}))
    with pytest.raises(PolicyError, match="no regular expression"):
        check(PASSING, PolicyOptions(policies=[folder]))
