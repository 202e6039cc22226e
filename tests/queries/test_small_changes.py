"""Replacing a predicate, drafting a rule, looking up a word, and changes that change nothing."""

import json

import pytest
import yaml
from policies import HEADER, faults_of, values, write_policy

from endpoints_lint.engine import PolicyError, PolicyOptions, check
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.catalog import numbers_in
from endpoints_lint.queries.proposals.inheritance import fingerprint

COOLED = """#program cooled_switches.
%! replaces other_w
other_w(System, @mul(Share, @add(Major, Switches))) :-
    overhead(System, Share), total(major(System), Major), total(switches(System), Switches).
"""


def times(factor, part="mine"):
    body = "overhead(S, Share), total(major(S), Major)"
    return f"#program {part}.\n%! replaces other_w/2\nother_w(S, @mul(Share, Major, {factor})) :- {body}.\n"


def kilowatts(path, *policies):
    report = check(path, PolicyOptions(policies=policies))
    return next(iter(report.classification.values()))["provisioned_power_kw"]


def messages(lint, folder, *flags):
    return [
        each["message"]
        for each in json.loads(lint("policy", "lint", folder, *flags, "-f", "json").stdout)["faults"]
    ]


@pytest.mark.slow
def test_one_replaced_predicate_judges_as_the_copy_of_its_whole_part_did(corpus, tmp_path):
    whole = corpus.parent / "released/fe4ee77/stored/power-fabric"
    small = write_policy(tmp_path, COOLED, values(cooling_overhead={"liquid": 0.35}))
    assert sum(len(path.read_text().splitlines()) for path in tmp_path.glob("*.*")) < 25
    for path in corpus.glob("*/*/"):
        one, other = (check(path, PolicyOptions(policies=[each])) for each in (whole, small))
        assert (one.results, one.classification) == (other.results, other.classification)
    google = corpus / "published/google-deepseek-r1"
    assert (kilowatts(google), kilowatts(google, small)) == (151.82, 157.66)


def test_the_last_replacement_counts_whether_of_the_predicate_or_of_its_part(lint, example, tmp_path):
    root, usual = example().root, kilowatts(example(to="usual").root)
    first = write_policy(tmp_path / "first", times(0))
    second = write_policy(tmp_path / "second", times(2, "other"), parent="first")
    assert [kilowatts(root, each) for each in (first, second)] == pytest.approx(
        [usual / 1.5, usual * 2 / 1.5], abs=0.01
    )
    assert lint("policy", "new", tmp_path / "copy", "--replace", "power_sum").exit_code == 0
    assert kilowatts(root, first, tmp_path / "copy") == usual


def test_the_copy_of_a_part_has_the_pieces_that_other_files_add(lint, tmp_path):
    assert lint("policy", "new", tmp_path / "p", "--replace", "run_completed").exit_code == 0
    policies = (load_policy(), load_policy(PolicyOptions(policies=[tmp_path / "p"])))
    old, new = ({clause.text for clause in each.graph.clauses} for each in policies)
    assert old == new and "#program run_completed__lost." in (tmp_path / "p/rules.lp").read_text()


def test_a_replaced_predicate_of_the_shape_is_searched(lint, tmp_path):
    assert lint("policy", "new", tmp_path / "p", "--replace", "bounds").exit_code == 0
    regions = ("regions", "--max-concurrency", 1024, "--min-concurrency", 16)
    assert lint(*regions, "--policy", tmp_path / "p").output == lint(*regions).output
    assert lint("plan", "--model", "llama3_1-8b", "--c-max", 1024, "--policy", tmp_path / "p").exit_code == 0


@pytest.mark.parametrize(
    ("note", "said"),
    [
        ("other_ww", "the parent does not define other_ww; did you mean other_w"),
        ("other_w/3", "write other_w alone"),
        ("system_w", "this part does not define it"),
        ("expect", "is stated by many rules"),
    ],
)
def test_a_replacement_that_cannot_work_is_refused_at_its_line(tmp_path, note, said):
    folder = write_policy(tmp_path, COOLED.replace("replaces other_w", f"replaces {note}"))
    with pytest.raises(PolicyError, match=f"rules.lp:2: .*{said}"):
        load_policy(PolicyOptions(policies=[folder]))


def test_lint_warns_once_the_parent_has_changed_what_is_replaced(lint, tmp_path):
    parent, child = write_policy(tmp_path / "parent", times(2)), tmp_path / "child"
    assert lint("policy", "new", child, "--parent", parent, "--replace", "other_w").exit_code == 0
    (parent / "rules.lp").write_text(times(2).replace(" :- ", " :- % a comment\n    "))
    assert messages(lint, child) == []
    (parent / "rules.lp").write_text(times(3))
    (said,) = messages(lint, child)
    digest = fingerprint(load_policy(PolicyOptions(policies=[parent])), "other_w", is_part=False)
    assert said.startswith("other_w has changed in parent") and digest in said
    write_policy(child, parent="parent", based_on={"other_w": digest})
    assert messages(lint, child) == []


def test_a_later_cohort_s_change_is_noticed_with_no_digest(lint, tmp_path):
    later = write_policy(tmp_path / "later", times(2, "later"), cohort="2027-01-C0")
    folder = write_policy(tmp_path / "p", COOLED)
    assert "add `based_on: {other_w: sha-" in lint("policy", "lint", folder).output
    assert "has changed in 2027-01-C0" in messages(lint, folder, "--policy", later)[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "file", "key", "passing", "failing"),
    [
        ("--require point.yaml:kv_cache_dtype", "*/point.yaml", "kv_cache_dtype", "fp8", ""),
        ("--require system_power.json:notes", "system_power.json", "notes", "measured", ""),
        ("--bound point.yaml:power_cap.watts --at-least 60.5", "*/point.yaml", "power_cap.watts", 61, 60),
        ("--bound config.yaml:replicas --at-least 1 --at-most 3", "*/config.yaml", "replicas", 3, 4),
    ],
)
def test_a_drafted_rule_is_a_whole_proposal(lint, example, tmp_path, flags, file, key, passing, failing):
    folder, copy = tmp_path / "drafted", example()
    assert lint("policy", "new", folder, *flags.split(), "--clause", "§8.3").exit_code == 0
    assert (
        lint("policy", "lint", "--strict", folder).exit_code,
        lint("policy", "test", folder).exit_code,
    ) == (0, 0)
    for value, errors in ((passing, set()), (failing, {("drafted", "§8.3")})):
        copy.set(file, key, value)
        assert {
            (f.rule, f.spec_ref) for f in check(copy.root, PolicyOptions(policies=[folder])).errors
        } == errors


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--require point.yaml", "FILE:KEY"),
        ("--require point.yml:notes", "did you mean point.yaml"),
        ("--require point.yaml:divison", "did you mean division"),
        ('--require point.yaml:a"b', "a key here is"),
        ("--bound point.yaml:concurrency", "goes with --at-least"),
        ("--at-most 3", "--bound FILE:KEY goes with"),
        ("--bound point.yaml:division --at-most 3", "is no number"),
        ("--bound point.yaml:concurrency --at-most many", "give a number"),
        ("--bound point.yaml:concurrency --at-least 4 --at-most 3", "nothing would pass"),
        ("--require system_desc.json:node_types.0.driver", "may lie in a list"),
    ],
)
def test_a_rule_that_cannot_be_drafted_writes_nothing(lint, tmp_path, flags, said):
    result = lint("policy", "new", tmp_path / "p", *flags.split())
    assert (result.exit_code, said in result.output, list(tmp_path.iterdir())) == (2, True, [])


def test_show_finds_by_name_text_and_clause(lint):
    def found(*words):
        shown = json.loads(lint("policy", "show", *words, "-f", "json").stdout)
        return shown["values"] | shown["rules"]

    assert found("min-duration")["min_duration_s.agentic"]["unit"] == "seconds"
    assert "min_points" in found("fewest", "points") and "max_points" not in found("fewest", "points")
    assert (
        "point-duration" in found("6.2")
        and "point-duration" in found("§6")
        and "min_points" not in found("§6.2")
    )
    assert found("steady-state-6-passes", "super_passes")["min_super_passes"]["value"] == 6
    refused = lint("policy", "show", "pr-533")
    assert refused.exit_code == 2 and "did you mean pr-532" in refused.output


def test_each_number_of_the_catalog_has_a_unit_and_all_but_the_client_s_a_range():
    entries = load_policy().catalog.values()
    measures = {e.name: [e.measure(k[-1] if k else None) for k, _ in numbers_in(e.value)] for e in entries}
    lacking = [name for name, own in measures.items() for unit, span in own if not (unit and span)]
    assert {unit for name in lacking for unit, _ in measures[name]} == {"the client's"}


@pytest.mark.parametrize(
    ("stated", "code", "said"),
    [
        ({"catalog": values(accuracy_share=99.9)}, 2, "for 99.9%, write 0.999"),
        ({"catalog": values(min_duration_s={"agentic": 2_400_000})}, 2, "60 to 86,400 (seconds)"),
        ({"catalog": values(agentic_targets={"kimi-k3": {"swebench": 0.94}})}, 2, "1 to 100 (percent)"),
        ({"catalog": values(approved_drafters={})}, 2, "set each key to null"),
        (
            {"catalog": values(accuracy_repeats={"gpt-oss-120b": {}})},
            2,
            "accuracy_repeats.gpt-oss-120b stays",
        ),
        ({"catalog": values(cooling_overhead={"liqid": None})}, 0, "no key liqid to take out; did you mean"),
        ({"catalog": values(min_points=7)}, 0, "changes nothing"),
        ({"severity": {"point-cap": "error"}}, 0, "changes nothing"),
        ({"rules": '#program a.\nraised("point-duration", P, whole_run) :- point(_, P).'}, 2, '"whole_run"'),
        (
            {"rules": '#program a.\nraised("point-duration", P, "whole") :- point(_, P).'},
            2,
            "no warning whole",
        ),
    ],
)
def test_lint_names_what_is_out_of_range_or_changes_nothing_and_it_still_loads(
    lint, tmp_path, stated, code, said
):
    result = lint("policy", "lint", write_policy(tmp_path, **stated))
    assert (result.exit_code, said in result.output) == (code, True), result.output
    assert load_policy(PolicyOptions(policies=[tmp_path])).proposals == [tmp_path.name]


def test_a_wider_range_clears_the_fault_and_a_reversed_one_is_refused(lint, tmp_path):
    assert (
        faults_of(write_policy(tmp_path, catalog={"accuracy_share": {"value": 1.5, "range": [0, 2]}})) == []
    )
    (tmp_path / "catalog.yaml").write_text(yaml.safe_dump({"accuracy_share": {"value": 1, "range": [2, 0]}}))
    result = lint("policy", "lint", tmp_path)
    assert result.exit_code == 2 and "the lowest comes first" in result.output


@pytest.mark.parametrize(
    ("test", "hint"),
    [
        ("@above(L, 3)", "`@above(...) = true`"),
        ("@above(@add(L, 1), 3), L > 1", "`@above(...) = true`"),
        ("not @above(L, 3)", "`@above(...) = false` with no `not`"),
        ("above(L, 3)", "`@above(...) = true`"),
        ("above(L, 3) = true", "`@above(...)`"),
    ],
)
def test_a_test_that_is_written_wrongly_gets_a_hint(tmp_path, test, hint):
    rules = f'{HEADER}violation("mine", P, bad, folder(P)) :- level(P, L), {test}.\n'
    assert [fault.line for fault in faults_of(write_policy(tmp_path, rules)) if hint in fault.message] == [8]
