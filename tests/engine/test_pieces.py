"""A proposal may replace one piece of a part, and the part's name still stands for all its pieces."""

import pytest
from policies import HEADER, write_policy

from endpoints_lint.engine import PolicyError, PolicyOptions, check
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.cohorts import find_folder
from endpoints_lint.engine.policy.overlay import build_policy

RULE = "system-description-valid"
SHORTER = """#program description_valid__short_name.
%! warning terse: the short name has {found} characters
%! fix Shorten it
expect("system-description-valid", Curve, terse, at(File, "shortened_system_name"),
       at_most(@length(Name), 99)) :-
    describes(Curve, File),
    field(File, "shortened_system_name", Name).
"""


@pytest.fixture
def faulty(example):
    copy = example()
    copy.set("*/system_desc.json", "shortened_system_name", "x" * 100)
    copy.set("*/system_desc.json", "availability_url", "")
    return copy.root


def failed(path, *policies):
    report = check(path, PolicyOptions(policies=policies))
    return {(f.key, f.severity) for f in report.results if f.rule == RULE and f.status == "fail"}


@pytest.mark.slow
def test_replacing_a_piece_leaves_the_other_checks(faulty, tmp_path, lint):
    assert failed(faulty) == {("short_name_long", "error"), ("no_url", "error")}
    proposal = write_policy(tmp_path / "p", SHORTER)
    assert failed(faulty, proposal) == {("terse", "warning"), ("no_url", "error")}
    assert "0 errors" in lint("policy", "lint", proposal).output


def test_withdrawing_a_piece(faulty, tmp_path):
    proposal = write_policy(tmp_path / "p", withdraw=["description_valid__availability"])
    assert failed(faulty, proposal) == {("short_name_long", "error")}
    assert "no_url" not in load_policy(PolicyOptions(policies=[proposal])).rule(RULE).checks


@pytest.mark.slow
def test_the_part_s_name_takes_its_pieces_and_those_added_since(example, tmp_path):
    copy = example()
    copy.set("r64/result_summary.json", "complete", False)
    added = "#program run_completed__mine.\n%! error mine: no\n%! fix None\n"
    added += 'violation("run-completed", Point, mine, folder(Point)) :- point(_, Point).\n'
    first = write_policy(tmp_path / "first", added)
    report = check(copy.root, PolicyOptions(policies=[first]))
    assert {f.key for f in report.errors if f.rule == "run-completed"} == {"incomplete", "mine"}

    plain = HEADER.replace("program mine", "program run_completed").replace("mine", "run-completed")
    plain += 'not_finite(n("nan")).\nfailed_requests(Point, 0, 0) :- point(_, Point).\n'
    report = check(copy.root, PolicyOptions(policies=[first, write_policy(tmp_path / "second", plain)]))
    assert {f.status for f in report.results if f.rule == "run-completed"} == {"pass"}


def test_each_shipped_piece_restated_by_a_proposal_changes_nothing(tmp_path):
    base = load_policy()
    pieces = [piece for part in base.parts.values() for piece in part.pieces.values()]
    proposal = write_policy(tmp_path / "p", "".join(f"#program {p.name}.{p.text}\n" for p in pieces))
    laid = build_policy([*base.folders, find_folder(str(proposal))], PolicyOptions())

    def essence(policy):
        meanings = sorted(repr(each) for part in policy.parts.values() for each in part.meanings)
        clauses = sorted((clause.part.layer, clause.tokens) for clause in policy.graph.clauses)
        return {rule.id: rule.checks for rule in policy.rules.values()}, clauses, meanings, policy.words

    assert len(pieces) > 50
    assert essence(laid) == essence(base)


def test_lines_below_a_replaced_piece_keep_their_numbers(tmp_path):
    policy = load_policy(PolicyOptions(policies=[write_policy(tmp_path / "p", SHORTER)]))
    part = policy.parts["description_valid"]
    lines = part.path.read_text(encoding="utf-8").splitlines()
    clauses = [clause for clause in policy.graph.clauses if clause.part is part]
    assert clauses and all(lines[clause.line - 1].startswith(clause.head.name) for clause in clauses)


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (SHORTER.replace("description_valid__", "descripton_valid__"), "no part descripton_valid"),
        (SHORTER.replace("terse", "no_url"), "name this part `description_valid__availability`"),
        (SHORTER + SHORTER, "has a part description_valid__short_name too"),
        (SHORTER + "%! clause §1\n", "must follow a `%! rule` line"),
    ],
)
def test_a_faulty_piece_is_refused(tmp_path, rules, said):
    with pytest.raises(PolicyError, match=said):
        load_policy(PolicyOptions(policies=[write_policy(tmp_path / "p", rules)]))


def test_a_part_with_a_rule_of_its_own_is_no_piece(tmp_path):
    proposal = write_policy(tmp_path / "p", HEADER.replace("program mine", "program point_cap__mine"))
    assert {"mine", "point-cap"} <= load_policy(PolicyOptions(policies=[proposal])).rules.keys()
