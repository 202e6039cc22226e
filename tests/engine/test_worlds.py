"""Many submissions in one grounding give what each gives alone."""

import random

import pytest
from policies import write_policy

from endpoints_lint.engine import PolicyError, PolicyOptions, Selection, check
from endpoints_lint.engine.judge import Report, _problem, check_many
from endpoints_lint.engine.language.clauses import signature
from endpoints_lint.engine.language.parts import read_parts
from endpoints_lint.engine.language.reader import read_clauses
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.cohorts import EXAMPLES, shipped_examples
from endpoints_lint.engine.policy.in_effect import Policy
from endpoints_lint.engine.solve import batch as worlds
from endpoints_lint.engine.solve import guard as runaway
from endpoints_lint.engine.solve.grounding import Problem, Solution
from endpoints_lint.engine.solve.liveness import Liveness
from endpoints_lint.facts import edits, read_submission
from endpoints_lint.facts.terms import Term, fact

PASSING = read_submission(EXAMPLES / "passing")
POINTS = PASSING.points(PASSING.curves[0])


def variants(submission, count, seed):
    chance = random.Random(seed)
    files = sorted(path for path in submission.files if submission.data(path))
    for _ in range(count):
        path = chance.choice(files)
        key = chance.choice(sorted(submission.data(path)))
        yield chance.choice(
            [
                edits.remove(submission, chance.choice(submission.points(submission.curves[0]))),
                edits.remove(submission, path),
                edits.set_field(submission, path, key, edits.REMOVED),
                edits.set_field(submission, path, key, chance.choice([None, "", "8", 0, 2.5, [1], {"a": 1}])),
            ]
        )


def plainly(submission, options=None, selection=None):
    """With every rule as it is written, whatever other tests have left in memory."""
    asked = submission, options or PolicyOptions(), selection or Selection()
    return Report(*asked, Solution(*_problem(*asked)))


def assert_as_alone(reports):
    for report in reports:
        alone = plainly(report.submission, report.options, report.selection)
        assert isinstance(report.model, worlds._World) and not report.model.messages
        assert report.results == alone.results
        assert (report.classification, report.policy) == (alone.classification, alone.policy)


def assert_same_atoms(together, alone, absent=()):
    graph = alone.policy.graph
    for name, arity in {*graph.inputs, *(signature(clause.head) for clause in graph.clauses)}:
        rows = alone.rows(name, arity)
        assert sorted(together.rows(name, arity), key=str) == sorted(rows, key=str), name
        assert all(together.holds(Term(name, row)) for row in rows[:3]), name
    assert not any(map(together.holds, absent))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "policies"), [("passing", []), ("agentic", ["pr-532"])])
def test_variants_of_one_submission(name, policies):
    edited = list(variants(read_submission(EXAMPLES / name), 8, name))
    reports = list(check_many(edited, PolicyOptions(policies=policies), Selection(review=True)))
    assert [report.submission for report in reports] == edited
    assert "field" in reports[0].model._worlds._tagging.pooled
    assert_as_alone(reports)


@pytest.mark.slow
def test_unlike_submissions_and_a_path_that_holds_none(tmp_path):
    paths = [*(EXAMPLES / name for name in shipped_examples()), tmp_path]
    reports = list(check_many(paths))
    assert [report.submission_path for report in reports] == paths
    assert_as_alone(reports)


@pytest.mark.slow
def test_each_may_have_its_own_options():
    options = [PolicyOptions(params=["min_points=20"]), PolicyOptions(readings=["O1=high"]), PolicyOptions()]
    other_rules = PolicyOptions(policies=["steady-state-required"])
    first, *rest = check_many((PASSING, each) for each in [other_rules, *options])
    assert first.results == check(PASSING, other_rules).results
    assert [report.passed for report in rest] == [False, True, True]
    assert_as_alone(rest)


@pytest.mark.slow
def test_a_world_has_every_atom_and_no_other_worlds():
    report, *_ = check_many(edits.remove(PASSING, point) for point in POINTS[:3])
    gone = Term("point_yaml", (POINTS[0],))
    whole = check(PASSING).model
    absent = [Term(*each) for each in (("readable", (gone,)), ("point", (PASSING.curves[0], POINTS[0])))]
    absent += [Term("field", row) for row in whole.rows("field", 3) if row[0] == gone]
    assert all(map(whole.holds, absent))
    assert_same_atoms(report.model, plainly(report.submission).model, absent)


def test_more_than_one_grounding_holds_are_judged_in_turn(monkeypatch):
    monkeypatch.setattr(worlds, "_MOST_WORLDS", 3)
    edited = [edits.remove(PASSING, point) for point in POINTS[:4]]
    for report, submission in zip(check_many(iter(edited)), edited, strict=True):
        assert report.submission is submission
        assert {point for _, point in report.model.rows("point", 2)} == set(
            submission.points(PASSING.curves[0])
        )
    assert list(check_many([])) == []


EVERY_FORM = """
#program forms.
#defined input/2. #defined small/1. #defined flag/0.
value(0..3).
plain(X) :- input(X, _).
lacking(X) :- value(X), not input(X, _).
lacking_text(X) :- value(X), not input(X, "a").
lacking_computed(X) :- value(X), not input(@int(@div(2, X)), _).
counted(N) :- N = #count { X : input(X, "a"); X, 1 : value(X), not input(X, _), not small(X) }.
least(X) :- X = #min { Y : input(Y, Z), input(Y + 1, Z) }, X < 9.
pooled(X) :- input((0; 1), X), small((1; 2)).
bare :- not flag.
bare() :- input(3, "b").
after_bare(1..2) :- bare.
small(7).
chain(0).
chain(X + 1) :- chain(X), X < 3, not input(X, _).
"""


@pytest.mark.parametrize("pool_saves", [0, 1000], ids=["pooled", "tagged"])
def test_every_form_of_the_language(monkeypatch, tmp_path, pool_saves):
    monkeypatch.setattr(worlds, "_POOL_SAVES", pool_saves)
    (tmp_path / "forms.lp").write_text(EVERY_FORM)
    (part,) = read_parts(tmp_path / "forms.lp", "evidence", "test", tmp_path)
    policy, chance = Policy([], PolicyOptions(), {"forms": part}), random.Random(1)
    facts = [*(f'input({n},"{text}").' for n in range(4) for text in "ab"), "small(1).", "small(2).", "flag."]
    questions = [Problem(policy, chance.sample(facts, chance.randrange(9)), ["evidence"]) for _ in range(30)]
    for together, question in zip(worlds.solve_each(questions), questions, strict=True):
        assert ("input" in together._worlds._tagging.pooled) == (pool_saves == 0)
        assert_same_atoms(together, Solution(*question))
        assert ("flag." in question.facts) == together.holds(Term("flag")) == bool(together.rows("flag", 0))


def test_a_policy_without_end_is_stopped(monkeypatch, tmp_path):
    monkeypatch.setattr(runaway, "SECONDS", 0.3)
    monkeypatch.setattr(runaway, "_FACTS_PER_SECOND", 10**9)
    rules = "#program endless.\nmore(P, 0) :- point(_, P).\nmore(P, N + 1) :- more(P, N).\n"
    options = PolicyOptions(policies=[write_policy(tmp_path / "p", rules)])
    assert load_policy(options).outside
    with pytest.raises(PolicyError, match="stopped at the limit"):
        list(check_many([edits.remove(PASSING, point) for point in POINTS[:3]], options))


def errors_in_a_batch(tmp_path, rules="", **manifest):
    options = PolicyOptions(policies=[write_policy(tmp_path / "p", rules, **manifest)])
    renamed = edits.set_field(PASSING, f"{POINTS[1]}/point.yaml", "concurrency", 25)
    assert "point-dirname-concurrency" in {each.rule for each in check(renamed).warnings}
    *_, report = check_many([PASSING, PASSING, renamed], options)
    assert report.errors == plainly(renamed, options).errors
    return {each.rule for each in report.errors}


BUILDS_ON_A_WARNING = """
#program strict_names.
%! rule strict-names per point: No folder is misnamed
%! clause 8.1
%! why A name should not mislead.
%! error misnamed: the folder is misnamed
%! fix Rename it
violation("strict-names", Point, misnamed, folder(Point)) :-
    broken("point-dirname-concurrency", Point, _, _, _).
satisfied("strict-names", Point, folder(Point)) :- point(_, Point).
"""


@pytest.mark.slow
def test_a_warning_that_a_proposal_makes_an_error_is_grounded(tmp_path):
    severity = {"point-dirname-concurrency": "error"}
    assert "point-dirname-concurrency" in errors_in_a_batch(tmp_path, severity=severity)


@pytest.mark.slow
def test_a_warning_that_an_error_builds_on_is_grounded(tmp_path):
    assert "strict-names" in errors_in_a_batch(tmp_path, BUILDS_ON_A_WARNING)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["passing", "agentic"])
def test_rules_that_cannot_fire_are_left_out_with_no_atom_lost(name):
    assert load_policy().graph
    for submission in variants(read_submission(EXAMPLES / name), 3, "alone"):
        report = check(submission, PolicyOptions())
        assert isinstance(report.model, worlds._World)
        assert_same_atoms(report.model, plainly(submission).model)


def test_a_text_with_escapes_keeps_its_rule_alive(tmp_path):
    (tmp_path / "t.lp").write_text(r"""#program t.
        quoted :- input("a\"b"). slashed :- input("a\\").
        plain :- input("c"). empty :- input(""). dead :- input("d").
    """)
    (part,) = read_parts(tmp_path / "t.lp", "evidence", "test", tmp_path)
    facts = [fact("input", text) for text in ('a"b', "a\\", "c", "")]
    live = Liveness(read_clauses(part)).live({"input": facts})
    assert [clause.head.name for clause in live] == ["quoted", "slashed", "plain", "empty"]
