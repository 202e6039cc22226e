"""The review calendar, against the Submission Rules' own examples and dates worked out from them."""

import json
import time
from datetime import date, timedelta

import icalendar
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.queries.process.timeline import timeline

A = ["submitted=2026-10-12", "checks_passed=2026-10-13"]
B_START = ["submitted=2026-10-22", "checks_passed=2026-10-23", "publication_mode=provisional"]
B = [
    *B_START,
    "embargo=2026-10-30",
    "objections={filed: 2026-11-05, answered: 2026-11-10, resolved: 2026-11-25}",
]
C = ["submitted=2026-10-26", "checks_passed=2026-10-27", "objections={filed: 2026-11-10}"]
D = ["submitted=2026-10-19", "checks_passed=2026-10-20", "publication_mode=embargoed", "embargo=2026-12-08"]
PASSED = "checks_passed=2026-10-27"
FILED = [PASSED, "objections={filed: 2026-11-05}"]
PREVIEW = "publication_status=preview"


def objection(answered, filed="2026-11-05", resolved="2026-11-17"):
    return f"objections={{filed: {filed}, answered: {answered}, resolved: {resolved}}}"


def dates(declare, readings=(), params=()):
    """Each event's day and each key of the outlook."""
    found = timeline(PolicyOptions(declare=declare, readings=readings, params=params))
    keys = sorted(finding.key for finding in found.findings)
    days = {event.name: str(event.date) for event in found.events}
    return days | found.outlook | {"seed_sets": found.seed_sets, "findings": keys}


def assert_dates(found, expected):
    assert {key: found.get(key) for key in expected} == expected


VECTORS = {
    "§4.5 A": (
        A,
        {
            "peer_review_ends": "2026-11-03",
            "published": "2026-11-04",
            "publication_cohort": "2026-11-C0",
            "findings": [],
        },
    ),
    "§4.5 B": (
        B,
        {
            "review_starts": "2026-10-30",
            "answer_due": "2026-11-10",
            "peer_review_ends": "2026-11-20",
            "finalized": "2026-12-02",
            "publication_cohort": "2026-12-C0",
            "findings": [],
        },
    ),
    "§4.5 B with no embargo": (B_START, {"first_published": "2026-11-04", "review_starts": "2026-11-04"}),
    "§4.5 C": (
        C,
        {
            "resolution_ends": "2026-12-08",
            "dispute_notice": "2026-12-10",
            "dispute_statements": "2026-12-24",
            "dispute_panel": "2026-12-31",
            "dispute_decision": "2027-01-14",
            "published": "2027-01-20",
            "dispute_backstop": "2027-02-02",
        },
    ),
    "§4.5 C with holidays": (
        [*C, "holidays=[2026-12-25, 2027-01-01]"],
        {"dispute_panel": "2027-01-04", "dispute_decision": "2027-01-18"},
    ),
    "§4.5 D": (
        D,
        {"finalized": "2026-11-10", "published": "2026-12-08", "embargo_limit": "2027-01-09", "findings": []},
    ),
    "§7.3.1": (["first_published=2026-04-30", PREVIEW], {"preview_deadline": "2026-10-27"}),
    "§7.3.1 on its cohort's day": (
        ["first_published=2026-04-15", PREVIEW],
        {"preview_deadline": "2026-10-12", "publication_cohort": "2026-04-C1"},
    ),
    "§6.6 a vote after 10 days": (
        ["finalized=2026-11-10", "audit_votes=[2026-11-20, 2027-02-20]"],
        {"late_concerns_close": "2027-02-08", "retention_ends": "2027-02-08"},
    ),
    "§6.6 a vote after 100 days": (
        ["finalized=2026-11-10", "audit_votes=[2026-11-01, 2027-02-18]"],
        {"late_concerns_close": "2027-02-18", "retention_ends": "2027-02-18"},
    ),
    "§2.1": (
        ["first_published=2026-12-16"],
        {"publication_cohort": "2026-12-C1", "committee_since": "2026-06-01"},
    ),
    "§6.3": (
        FILED,
        {
            "answer_due": "2026-11-10",
            "answer_second_penalty": "2026-11-13",
            "answer_withdrawal": "2026-11-19",
        },
    ),
    "§6.3 with a holiday": (
        [*FILED, "holidays=2026-11-11"],
        {
            "answer_due": "2026-11-10",
            "answer_second_penalty": "2026-11-16",
            "answer_withdrawal": "2026-11-20",
        },
    ),
    "§6.3 in the US": (
        [*FILED, "country=US"],
        {"answer_second_penalty": "2026-11-16", "answer_withdrawal": "2026-11-20"},
    ),
    "§6.3 in Saxony": (
        [*FILED, "country=de-sn"],
        {"answer_second_penalty": "2026-11-13", "answer_withdrawal": "2026-11-20"},
    ),
    "§7.3": (
        [*A, PREVIEW],
        {
            "preview_deadline": "2027-05-03",
            "preview_extension_due": "2027-04-03",
            "preview_extended_deadline": "2027-07-02",
            "cooling_off_ends": None,
        },
    ),
    "§7.4": ([*A, "publication_status=rdi"], {"cooling_off_ends": "2027-06-13", "preview_deadline": None}),
    "§7.2.5": ([*A, "scenario=con", "division=standardized"], {"endpoint_kept": "2027-02-02"}),
    "§7.2.5 in the RDI division": ([*A, "scenario=con", "division=rdi"], {"endpoint_kept": None}),
    "§10.5": (
        ["finalized=2026-11-10", "audit_selected=2027-01-01"],
        {
            "auditor_chosen": "2027-01-29",
            "nda_offered": "2027-02-05",
            "nda_signed": "2027-02-12",
            "audit_due": "2027-03-02",
            "report_forwarded": "2027-03-21",
            "retention_ends": "2027-03-21",
        },
    ),
    "§10.2": (
        ["finalized=2026-11-10", "audit_nominated=2027-02-01", "audit_votes=[2026-12-01, 2027-03-01]"],
        {"late_concerns_close": "2027-02-08", "retention_ends": "2027-03-01"},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", VECTORS)
def test_vector(name):
    declare, expected = VECTORS[name]
    assert_dates(dates(declare), expected)


SITUATIONS = {
    "an answer on day 3": ([PASSED, objection("2026-11-10")], {"published": "2026-11-18", "findings": []}),
    "an answer on day 4": (
        [PASSED, objection("2026-11-11")],
        {"published": "2026-12-02", "findings": ["penalty"]},
    ),
    "an answer on day 7": (
        [PASSED, objection("2026-11-16")],
        {"published": "2026-12-16", "penalty_cohorts": 2},
    ),
    "an answer on day 11": (
        [PASSED, objection("2026-11-20", resolved="2026-11-20")],
        {"withdrawn": "2026-11-19", "published": None, "resolution_ends": None, "findings": ["withdrawn"]},
    ),
    "silence so far": ([*FILED, "as_of=2026-11-12"], {"penalty_cohorts": 1, "withdrawn": None}),
    "a late fix": (
        [
            PASSED,
            "objections={filed: 2026-11-05, answered: 2026-11-06, fixed: 2026-11-23, resolved: 2026-11-24}",
        ],
        {"fix_due": "2026-11-20", "published": "2026-12-16"},
    ),
    "a fix that is contested": (
        [PASSED, "objections={filed: 2026-11-16, fixed: 2026-11-18, contested: true}"],
        {"assumes_dispute": True, "published": "2027-01-20"},
    ),
    "an open objection": (FILED, {"assumes_dispute": True, "earliest_publication": "2026-11-18"}),
    "a cosmetic objection": (
        [PASSED, "objections={filed: 2026-11-05, cosmetic: true}"],
        {"published": "2026-11-18", "answer_due": "2026-11-10"},
    ),
    "an objection after week 3": (
        [PASSED, "objections={filed: 2026-11-18}"],
        {"published": "2026-11-18", "answer_due": None, "findings": ["out_of_time"]},
    ),
    "a dispute that is decided early": (
        [PASSED, objection("2026-11-06", resolved="2026-12-14")],
        {
            "dispute_notice": "2026-12-10",
            "dispute_panel": None,
            "appeal_due": "2026-12-28",
            "published": "2026-12-16",
        },
    ),
    "an embargo that ends during review": (
        [PASSED, "embargo=2026-11-10"],
        {"published": "2026-11-18", "findings": ["lapsed"]},
    ),
    "an embargo as the submission CLI takes it": (
        [PASSED, "embargo=2026-12-09T02:00:00Z"],
        {"published": "2026-12-08", "publication_mode": "embargoed"},
    ),
    "a penalty under an embargo": (
        [PASSED, objection("2026-11-11"), "embargo=2026-11-25"],
        {"published": "2026-12-02"},
    ),
    "the last day of seed set A": (
        ["checks_passed=2026-12-01"],
        {"seed_sets": ["A"], "seed_set_closes": "2026-12-01"},
    ),
    "the day after it": (["checks_passed=2026-12-02"], {"seed_sets": [], "target_cohort": "2026-12-C1"}),
}


@pytest.mark.parametrize("name", SITUATIONS)
def test_situation(name):
    declare, expected = SITUATIONS[name]
    assert_dates(dates(declare), expected)


FIXED = [PASSED, "objections={filed: 2026-11-16, fixed: 2026-11-18}"]
READINGS = [
    ("A1=full_day", A, "published", "2026-11-04", "2026-11-18"),
    ("A1=local_holidays", [*A, "holidays=2026-11-03"], "published", "2026-11-04", "2026-11-18"),
    ("A2=counted", FILED, "answer_due", "2026-11-10", "2026-11-09"),
    ("A3=review_too", B_START, "first_published", "2026-11-04", "2026-11-18"),
    (
        "A4=once_resolved",
        [PASSED, objection("2026-10-29", "2026-10-28", "2026-10-30")],
        "published",
        "2026-11-18",
        "2026-11-04",
    ),
    ("A5=last_published", A, "seed_sets", ["A"], []),
    ("A5=publishing", A, "target_cohort", "2026-10-C1", "2026-11-C0"),
    ("A9=n_plus_4", ["checks_passed=2026-12-02"], "seed_sets", [], ["A"]),
    ("A10=reply_period", FIXED, "objection_retracted", "2026-11-23", "2026-11-20"),
    ("A11=finalization", [PASSED, objection("2026-11-11")], "finalized", "2026-12-02", "2026-11-18"),
    ("A12=checks_passed", B_START, "review_starts", "2026-11-04", "2026-10-23"),
    ("A13=not_allowed", B, "first_published", "2026-10-30", "2026-11-04"),
    (
        "A13=not_allowed",
        ["checks_passed=2026-10-20", "embargo=2026-11-12"],
        "published",
        "2026-11-12",
        "2026-11-18",
    ),
    (
        "A15=last_cohort",
        ["first_published=2026-04-30", PREVIEW],
        "preview_deadline",
        "2026-10-27",
        "2026-10-12",
    ),
    ("A15=target_cohort", [*A, PREVIEW], "preview_deadline", "2027-05-03", "2027-04-19"),
    ("A15=submission", [*A, PREVIEW], "preview_deadline", "2027-05-03", "2027-04-10"),
    (
        "A19=summed",
        [PASSED, objection("2026-11-11"), objection("2026-11-12")],
        "published",
        "2026-12-02",
        "2026-12-16",
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pick", "declare", "key", "default", "picked"), READINGS, ids=[r[0] for r in READINGS]
)
def test_reading(pick, declare, key, default, picked):
    assert (dates(declare)[key], dates(declare, [pick])[key]) == (default, picked)


def test_two_cohorts_decide_a_short_cooling_off():
    declare, short = [*A, "publication_status=rdi"], ["rdi_cooling_off_days=10"]
    assert dates(declare, params=short)["cooling_off_ends"] == "2026-12-02"
    assert dates(declare, ["A16=included"], short)["cooling_off_ends"] == "2026-11-18"


def next_cohort(day):
    days = (day + timedelta(ahead) for ahead in range(1, 23))
    return next(each for each in days if each.weekday() == 2 and (each.day - 1) // 7 in (0, 2))


@pytest.mark.slow
@settings(max_examples=12)
@given(
    st.dates(date(2026, 10, 12), date(2098, 1, 1)),
    st.integers(0, 21),
    st.sets(st.integers(0, 35), max_size=8),
)
def test_cohorts_and_business_days_agree_with_counting_them_out(passed, wait, off):
    filed, holidays = passed + timedelta(wait), [passed + timedelta(ahead) for ahead in sorted(off)]
    declare = [f"checks_passed={passed}", f"objections={{filed: {filed}, cosmetic: true}}"]
    found = dates([*declare, *(f"holidays={day}" for day in holidays)])
    later = (filed + timedelta(ahead) for ahead in range(1, 40))
    working = [str(day) for day in later if day.weekday() < 5 and day not in holidays]
    reached = next_cohort(passed)
    assert found["cohort_reached"] == f"{reached:%Y-%m}-C{int(reached.day > 7)}"
    assert found["published"] == str(next_cohort(passed + timedelta(21)))
    assert [found[f"answer_{step}"] for step in ("due", "second_penalty", "withdrawal")] == [
        working[2],
        working[5],
        working[9],
    ]


def test_text_marks_what_is_unratified_and_says_what_it_assumes(lint):
    result = lint("timeline", "--passed", "2026-10-27", "--objection", "2026-11-10", "--country", "US")
    lines = result.stdout.splitlines()
    assert result.exit_code == 0
    assert "if the open objections go to a dispute" in lines[0]
    assert any("the chair decides" in line and "[unratified]" in line for line in lines)
    assert any("Peer review ends" in line and "[summary]" in line for line in lines)
    assert "or lose 1 cohort " in result.stdout and "costs 2 cohorts in all" in result.stdout
    assert "2026-11-11 (Veterans Day)" in result.stdout


def test_a_bundle_gives_the_status_and_is_held_to_the_dates(lint, example):
    copy = example()
    copy.set("*/system_desc.json", "system_availability_status", "Preview")
    copy.set("*/system_desc.json", "target_availability_date", "2027-05-18")
    result = lint("timeline", copy.root, "--passed", "2026-10-27", "-f", "json")
    document = json.loads(result.stdout)
    assert (result.exit_code, document["passed"]) == (0, True)
    assert {e["name"]: e["date"] for e in document["events"]}["preview_deadline"] == "2027-05-17"
    assert [(f["rule"], f["key"]) for f in document["findings"]] == [("preview-window", "projected_late")]
    published = lint(
        "timeline", copy.root, "--passed", "2026-10-27", "--declare", "first_published=2026-11-18"
    )
    assert published.exit_code == 1


@pytest.mark.slow
def test_readings_name_the_dates_that_move(lint):
    document = json.loads(lint("timeline", "--passed", "2026-10-13", "--readings", "-f", "json").stdout)
    shifts = {shift["pick"]: shift for shift in document["readings"]}
    assert {"name": "published", "about": None, "now": "2026-11-04", "becomes": "2026-11-18"} in shifts[
        "A1=full_day"
    ]["events"]
    assert "A2=counted" not in shifts


@pytest.mark.slow
def test_ics_holds_the_same_events_and_keeps_their_ids(lint):
    def read(*more):
        result = lint("timeline", "--passed", "2026-10-27", "--name", "X1;\nEND:VEVENT", "-f", "ics", *more)
        assert result.stdout_bytes.endswith(b"END:VCALENDAR\r\n")
        return icalendar.Calendar.from_ical(result.stdout_bytes).walk("VEVENT")

    entries = read()
    events = json.loads(lint("timeline", "--passed", "2026-10-27", "-f", "json").stdout)["events"]
    assert [str(entry.decoded("dtstart")) for entry in entries] == [event["date"] for event in events]
    assert all(entry["summary"].startswith("X1;") for entry in entries)
    ids = {entry["uid"] for entry in entries}
    assert len(ids) == len(entries)
    time.sleep(1)  # SEQUENCE counts seconds
    moved = read("--embargo", "2026-12-08")
    assert ids < {entry["uid"] for entry in moved}
    assert max(entry["sequence"] for entry in entries) < min(entry["sequence"] for entry in moved) < 2**31


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ([], "give --passed"),
        (["--passed", "2026-02-30"], "must be a date of the form YYYY-MM-DD"),
        (["--passed", "0026-10-13"], "year must be within"),
        (["--passed", "2026-10-13", "--mode", "secret"], "confidential, embargoed or provisional"),
        (["--passed", "2026-10-13", "--country", "XX"], "no holidays are known"),
        (["--passed", "2026-10-13", "--country", "DE-XX"], "the regions of DE are"),
        (["--passed", "2026-10-13", "--objection", "2026-10-20,2026-10-19"], "before filed"),
        (["--passed", "2026-10-13", "--objection", ",2026-10-19"], "`filed` is not given"),
        (["--passed", "2026-10-13", "--objection", "a,b,c,d"], "the form is"),
        (["docs", "--passed", "2026-10-13"], "holds no curve"),
    ],
)
def test_a_faulty_call_is_refused(lint, flags, said):
    result = lint("timeline", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr
