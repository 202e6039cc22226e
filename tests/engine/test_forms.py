"""A policy's YAML files are of their form, or the fault is named."""

import shutil

import pytest
from policies import write_policy

from endpoints_lint.engine import PolicyError, PolicyOptions
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy import cohorts


@pytest.mark.parametrize("name", [*cohorts.shipped_cohorts(), *cohorts.shipped_proposals()])
def test_a_shipped_policy_is_valid_and_a_slip_in_it_would_show(name, tmp_path):
    folder = cohorts.find_folder(name)
    folder.validate()
    copy = shutil.copytree(folder.path, tmp_path / name)
    (copy / "catalog.yaml").write_text("min_points: {about: x}")
    with pytest.raises(PolicyError, match="min_points: write it as"):
        cohorts.PolicyFolder(copy, folder.manifest).validate()


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("policy.yaml", "withdraw: point-count", "`withdraw` must be a list of rule ids"),
        ("policy.yaml", "severity: {point-count: fatal}", "warning or info; see severity.point-count"),
        ("policy.yaml", "severity: [point-count]", "`severity` must be a mapping"),
        ("policy.yaml", "exceptions: [point-count]", "a `reason`, as text; see exceptions.0"),
        ("policy.yaml", "format: one", "`format` must be a whole number"),
        ("policy.yaml", "format: 2\nnew_key: 1", "format 2 needs a newer"),
        ("policy.yaml", "cohort: 2027", "`cohort` must be a name such as"),
        ("policy.yaml", "cohort: next", "`cohort` must be a name such as"),
        ("policy.yaml", "catalog: {}", "values go into catalog.yaml"),
        ("policy.yaml", "7: seven", "there is no key `7`"),
        ("catalog.yaml", "min_points:", "min_points: write it as `NAME: {value: ...}`"),
        ("catalog.yaml", "min_points: {value: 8, abuot: x}", "no key `abuot`; did you mean about"),
        ("catalog.yaml", "min_points: {value: 8, about: [x]}", "min_points: `about` must be text"),
        ("readings.yaml", "O1: high", "O1: it needs a `question`"),
        ("readings.yaml", "O1: {choices: [a, b]}", "O1: `choices` must be a mapping"),
        ("readings.yaml", "O1: {default: middle}", "the default of O1 must be one of valid"),
        ("readings.yaml", "Mine: {question: 'What?'}", "Mine needs a `question`, a `clause`"),
    ],
)
def test_a_fault_is_named_with_its_file(tmp_path, file, text, said):
    folder = write_policy(tmp_path / "p")
    with (folder / file).open("a") as stream:
        stream.write(text)
    with pytest.raises(PolicyError) as raised:
        load_policy(PolicyOptions(policies=[folder]))
    assert str(raised.value).startswith(f"{folder / file}: ") and said in str(raised.value)


def test_a_clause_or_a_choice_that_yaml_reads_as_no_text_is_taken_as_text(tmp_path):
    folder = write_policy(tmp_path / "p")
    (folder / "readings.yaml").write_text(
        "Mine: {question: q, clause: 5.3, default: 1, choices: {1: a, 2: b}}"
    )
    reading = load_policy(PolicyOptions(policies=[folder])).readings["Mine"]
    assert (reading.clause, reading.chosen, list(reading.choices)) == ("5.3", "1", ["1", "2"])
