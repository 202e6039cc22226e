"""All that Python reads of a policy: the predicates with their columns, and the catalog's entries.

No other module names a predicate or an entry. Lint refuses a policy that breaks what is declared here.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict, TypeVarTuple, get_args

from ...facts.terms import Term, Value, as_number, render
from ..errors import PolicyError

Row = tuple[Value, ...]
_Columns = TypeVarTuple("_Columns")
Rows = list[tuple[*_Columns]]

# A column holds text, a native integer, any number (float), a term, or any value.
Folder = str
Curve = str
Point = str
RuleId = str
Day = str
Level = int
Rank = int
ErrorNumber = int
Seconds = float
Place = Value
File = Value
Test = Value


class Predicates:
    """Each annotated attribute of a subclass gives the rows of the predicate of its name."""

    def rows(self, name: str, arity: int) -> Sequence[Row]:
        """The arguments of every true atom of a predicate. This is for code that treats all alike."""
        raise NotImplementedError

    if not TYPE_CHECKING:  # mypy should know only the declared names

        def __getattr__(self, name):
            if name not in COLUMNS:
                raise AttributeError(name)
            columns = COLUMNS[name]
            found = vars(self)[name] = [_typed(name, columns, row) for row in self.rows(name, len(columns))]
            return found


class Atoms(Predicates):
    """The predicates of an answer set."""

    # Outcomes
    applies: Rows[RuleId, Folder]
    blocked: Rows[RuleId, Folder]
    broken: Rows[RuleId, Folder, Value, Place, Test]
    diagnosis: Rows[Place, Value]
    expect: Rows[RuleId, Folder, Value, Place, Test]
    failure: Rows[RuleId, Folder, Value, Place, Test]
    lacks: Rows[RuleId, Folder, Value]
    met: Rows[RuleId, Folder, Value, Place, Test]
    not_applicable: Rows[RuleId, Folder, Value]
    owing: Rows[RuleId, Folder, Value, Place, Test]
    passes: Rows[RuleId, Folder]
    raised: Rows[RuleId, Folder, str]
    rests_on: Rows[Value, RuleId]
    topic: Rows[str, str]
    unknown: Rows[RuleId, Folder]

    # Files and declarations
    declared: Rows[str, Value]
    declared_item: Rows[str, int, str, Value]
    encoding: Rows[File, str]
    missing: Rows[File]
    readable: Rows[File]

    # Curves and points
    accuracy_run: Rows[Point]
    accuracy_unclear: Rows[Point]
    agentic_point: Rows[Point]
    benchmark: Rows[Curve, str]
    benchmark_type: Rows[Curve, str]
    bounds: Rows[Curve, str, Level, Level]
    c_max: Rows[Curve, Level]
    c_min: Rows[Curve, Level]
    division: Rows[Curve, str]
    level: Rows[Point, Level]
    offline_mode: Rows[Point, str]
    offline_point: Rows[Curve, Point, str]
    partly_agentic: Rows[Curve]
    publication_status: Rows[Curve, str]
    region: Rows[Point, str]
    region_order: Rows[Rank, str]
    shown: Rows[Folder, str, Value]
    shown_key: Rows[Term, Rank, str]
    shown_label: Rows[str, str, str]
    uncovered_region: Rows[Curve, str]

    # Configs and runs
    at_stage: Rows[Point, str]
    count_name: Rows[Point, str]
    done_run: Rows[Point]
    done_scores: Rows[Point]
    least_seconds: Rows[Point, Seconds]
    log_read: Rows[Point]
    logged: Rows[Point, str, float]
    lost_by_the_call: Rows[Point]
    run_again_with: Rows[Point, str, float]
    run_figure: Rows[Point, str, Value]
    run_verdict: Rows[Point, str]
    score_error: Rows[Point]
    scoring_work: Rows[Point, float]
    seed_to_write: Rows[str, str, Value]
    sized: Rows[Point, float, float]
    stands_alone: Rows[Curve]
    unlike_model: Rows[str, str]
    verdict_reason: Rows[Point, int]
    windowed: Rows[Point]

    # Assembling a bundle
    implies: Rows[Term, str, Value]
    records: Rows[Term, str, Value]
    remarks: Rows[Point, str]
    settles: Rows[Term, str, Value]
    stops_upload: Rows[Point, str]

    # What a curve owes, and what its runs show of the system's pace
    accuracy_size: Rows[Curve, float]
    doubtful_pilot: Rows[Point, str]
    no_pilot: Rows[Point, str]
    offline_level: Rows[Curve, Level]
    owes: Rows[Curve, Term]
    pilot: Rows[Point, float, float, float]
    pilot_scores: Rows[Point, Value, Seconds]
    pilot_whole: Rows[Point, Value, Seconds]
    set_up: Rows[Point, str, Value]

    # What mends an error
    action: Rows[Term, Rank, str]
    basis: Rows[Value, Rank, str, str]
    belongs: Rows[File, Point]
    calls_for: Rows[ErrorNumber, str]
    client_file: Rows[Term]
    comes_with_a_run: Rows[Value]
    common_cause: Rows[ErrorNumber]
    correction: Rows[Value, Place, Value]
    derived: Rows[Value]
    detour: Rows[Term]
    effect: Rows[Term, Term]
    failed_target: Rows[ErrorNumber]
    follows_curve: Rows[str]
    follows_edits: Rows[Place, Value]
    may: Rows[Term, Point]
    mends: Rows[ErrorNumber, Term, Point]
    needs_a_change: Rows[ErrorNumber]
    only_inline: Rows[Point]
    paperwork: Rows[ErrorNumber]
    renaming: Rows[Value, Folder, str]
    restores: Rows[ErrorNumber, File]
    shared: Rows[Place]
    spoils: Rows[ErrorNumber, str, Point]
    surplus: Rows[Point, int]
    symptom: Rows[ErrorNumber]
    to_be_kept: Rows[Point]
    unavoidable: Rows[int, Term, Value, Level, Level]

    # Review
    amendment: Rows[int, str]
    figure: Rows[Folder, str, Value]
    model_folder: Rows[Folder, Curve, str]
    point: Rows[Curve, Point]
    repeated_run: Rows[Folder]
    system: Rows[Folder]
    to_judge: Rows[Curve, str]

    # Result classes
    class_name: Rows[str, str, str]
    class_rule: Rows[RuleId]
    missing_answer: Rows[Term, str]
    reason: Rows[Term, Term, str, Term, str]
    standing: Rows[Term, Term]

    # The timeline
    adoptable: Rows[Value]
    caveat: Rows[Rank, str, Value]
    cohort_number: Rows[str, int]
    cohort_reached: Rows[int, int]
    checks_pass: Rows[int]
    event: Rows[Value, Day]
    mark: Rows[Value, Term]
    milestone: Rows[Value, Rank, str, str]
    outlook: Rows[str, Value]
    public_holiday: Rows[Day, str]
    remark: Rows[Value, str]
    skipped_holiday: Rows[Day]
    timeline_rule: Rows[RuleId]


class SearchAtoms(Predicates):
    """What the programs of ``rules_asp/search/`` show. The first column of most is the variant of a curve."""

    does: Rows[Term, Value]
    holds: Rows[Term, Value]
    kind: Rows[Term]
    marked: Rows[Term, Value, str]
    refuted: Rows[RuleId, Value]
    rejected: Rows[Term]
    spent: Rows[Term, Value, int]
    validated: Rows[Term, Value]
    warned: Rows[Term, Value]


class Benchmark(TypedDict):
    type: str


class RunSetting(TypedDict):
    """The dotted keys under which the client's config and its summary hold one setting."""

    config: str
    summary: str


class RunSettings(TypedDict):
    concurrency: RunSetting
    load_pattern: RunSetting


class ClientGeneration(TypedDict):
    keys: dict[str, list[str]]
    count_key: str
    caps: NotRequired[dict[str, float]]
    detector: NotRequired[str]
    drain_key: NotRequired[str]
    drain_default_s: NotRequired[float]
    accuracy_drain_key: NotRequired[str]


class Ruling(TypedDict):
    standing: Literal["forbidden", "ask", "allowed"]
    why: NotRequired[str]
    clause: NotRequired[str]


class ChecklistItem(TypedDict):
    ask: str
    clause: NotRequired[str]


class Saving(TypedDict):
    hours: float
    share: float


class Timed(TypedDict):
    """Patterns of dotted keys."""

    times: list[str]
    rates: list[str]


class Values:
    """The catalog's entries. A mapping may hold more keys than its type names."""

    accuracy_reference: dict[str, dict[str, float]]
    agentic_load_pattern: str
    alike_ratio: float
    amendments: dict[str, Ruling]
    approved_drafters: Any
    bundled_response_bytes: int
    bundled_run_files: list[str]
    cap_factor: float
    client_defaults: dict[str, Any]
    client_generations: dict[str, ClientGeneration]
    counted_drops: int
    default_load_pattern: str
    derived_statements: list[str]
    divisions: dict[str, str]
    errors_that_drop_a_file: list[str]
    estimate_errors: dict[str, float]
    expected_statements: dict[str, list[str]]
    follow_up_statements: dict[str, dict[str, list[str]]]
    max_points: int
    min_points: int
    models: dict[str, Benchmark]
    obligations: dict[str, dict[str, str]]
    offline_load_pattern: str
    offline_modes: list[str]
    per_point_declarations: list[str]
    pilot_margin: float
    publication_statuses: dict[str, str]
    ranked_figures: list[str]
    real_saving: Saving
    recorded_statements: dict[str, list[str]]
    remedies: dict[str, str]
    reviewer_checklist: dict[str, ChecklistItem]
    routine_warnings: list[str]
    run_caps: dict[str, float]
    run_settings: RunSettings
    scenarios: dict[str, str]
    seed_adoption_cohorts: int
    seed_sets: Any
    shared_run_folders: dict[str, str]
    shared_statements: list[str]
    spread_allowance: float
    swebench_dataset: str
    time_zone: str
    timed_fields: dict[str, Timed]
    ultra_low_max: int
    worth_doubling: float

    def __init__(self, catalog: Mapping[str, Any]) -> None:
        for name, kind in ENTRIES.items():
            setattr(self, name, int(catalog[name].value) if kind is int else catalog[name].value)
        # A stored proposal may set the margin under its former name.
        if catalog["run_length_margin"].before and not catalog["pilot_margin"].before:
            self.pilot_margin = catalog["run_length_margin"].value


ENTRIES: dict[str, Any] = Values.__annotations__
COLUMNS: dict[str, tuple[Any, ...]] = {
    name: get_args(get_args(rows)[0])
    for name, rows in (Atoms.__annotations__ | SearchAtoms.__annotations__).items()
}
READ_BY_PYTHON = {(name, len(COLUMNS[name])): COLUMNS[name] for name in Atoms.__annotations__}

RUN_VERDICTS, FIGURES = "the verdicts on configs, runs and new versions", "figures and result classes"
# What a change of a predicate or an entry may change beside the findings. Any other serves advice.
_ANSWERS = {
    RUN_VERDICTS: (
        *("run_verdict", "amendment", "benchmark", "unlike_model", "offline_level", "cohort_reached"),
        *("amendments", "models", "run_settings", "client_defaults", "swebench_dataset", "time_zone"),
        *("agentic_load_pattern", "default_load_pattern", "offline_load_pattern"),
    ),
    FIGURES: (
        *("shown", "shown_key", "shown_label", "bounds", "region_order", "figure", "run_figure"),
        *("standing", "class_name", "divisions", "publication_statuses", "scenarios", "ranked_figures"),
    ),
}


def answer_of(name: str) -> str:
    return next((each for each in _ANSWERS if name in _ANSWERS[each]), "plans, repairs and other advice")


def column_name(kind: Any) -> str:
    return {str: "text", int: "a native integer", float: "a number", Term: "a term"}[kind]


def _typed(name: str, columns: tuple[Any, ...], row: Row) -> tuple[Any, ...]:
    """Lint cannot know what a file will hold, so a rule may still hand on a value of the wrong kind."""
    typed = tuple(as_number(arg) if kind is float else arg for kind, arg in zip(columns, row, strict=True))
    for position, (kind, arg) in enumerate(zip(columns, typed, strict=True), 1):
        if arg is None or not (kind is float or isinstance(arg, kind)):
            atom = render(Term(name, row))
            raise PolicyError(
                f"the policy derives {atom}, but argument {position} of {name} must be {column_name(kind)}"
            )
    return typed
