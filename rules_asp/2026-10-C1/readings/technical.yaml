# Where the Endpoints Rules can be read in more than one way. Each default is what the official checker does.
# O6 and O7 are missing because the Rules have since settled them.
O1:
  name: margin_counts_for
  question: What does a point in the margin above C_max count for?
  clause: §5.3, §5.4
  default: valid
  choices:
    valid: it counts as a point, but covers no region
    not_choice: it cannot be one of the seven required points
    high: it counts as a point, and covers High Concurrency
O2:
  name: flat_metrics
  question: Which metrics must be flat in a steady window?
  clause: §4.4
  default: listed
  choices:
    listed: whichever the steady_state block lists
    tpot: TPOT alone, as the table of definitions says
    both: TTFT and TPOT, as the prose says
O2b:
  name: downward_drift
  question: Does a metric that drifts down invalidate a steady window?
  clause: §4.4
  default: voids
  choices:
    voids: any drift invalidates the window
    flagged: only an upward drift invalidates it
O3:
  name: no_steady_state
  question: What becomes of a run in which no steady state is found?
  clause: §4.4
  default: flagged
  choices:
    flagged: it is valid, and the whole run's metrics are used
    invalid: the verdict `not found` makes the run invalid
O3b:
  name: steady_state_block
  question: Must a single-turn fixed point report on its steady state?
  clause: §4.4, §6.2, §8.3
  default: optional
  choices:
    optional: the block may be left out, and the whole run's duration counts
    required: every such point has a steady_state block
    windowed: every such point has a window, as only that can meet the minimum duration
O4:
  name: power_file_divisions
  question: Which divisions need a system_power.json?
  clause: §4.5, §4.5.2
  default: standardized
  choices:
    standardized: only the Standardized division needs one
    all: every division needs one
O5:
  name: elected_accuracy_runs
  question: How many accuracy runs does a curve with an elected Offline point have?
  clause: §4.3, §5.7.2
  default: either
  choices:
    either: four or five
    four: the elected point's run also counts for High Concurrency, and a fifth is one too many
    five: High Concurrency needs a run apart from the elected point's
O8:
  name: dataset_weights
  question: How are the scores of several accuracy datasets weighted?
  clause: §4.3
  default: unique
  choices:
    unique: by each dataset's unique samples
    issued: by the samples issued, repeats included
O8b:
  name: rdi_accuracy
  question: Must the RDI division meet the accuracy targets?
  clause: §2.4.1, §4.3
  default: gated
  choices:
    gated: it must, like every other division
    reported: RDI only reports its accuracy
O9:
  name: offline_pattern
  question: Which load pattern does a dedicated Offline run use?
  clause: §6.1
  default: any
  choices:
    any: the Rules name none, so any pattern without a fixed concurrency is allowed
    max_throughput: the client's max_throughput, and no other
O9b:
  name: offline_duration
  question: Does the minimum duration apply to a dedicated Offline run?
  clause: §5.7.3, §6.2
  default: applies
  choices:
    applies: it does, and the whole run counts if it has no steady window
    waived: it has no steady state, so no minimum applies
O9c:
  name: c_max_above_dataset
  question: What if C_max is above the dataset's size, which is a dedicated Offline run's concurrency?
  clause: §5.7.2, Appendix A
  default: flagged
  choices:
    flagged: the Offline run is flagged
    capped: C_max may not exceed the dataset's size
    waived: the Offline run need not reach C_max
    replayed: the dataset is issued several times over, to reach C_max
O10:
  name: point_at_c_max
  question: Must a point sit at C_max?
  clause: §5.4, §5.7.2
  default: if_elected
  choices:
    if_elected: only where it is elected as the Offline result
    if_offline: also where a dedicated Offline run is compared with it
    always: every curve has a point at C_max
O11:
  name: margin_arithmetic
  question: How is the end of the margin computed?
  clause: §5.5
  default: float
  choices:
    float: in floating point, as the reference code does, so C_max 100 gives 111
    exact: exactly, so C_max 100 gives 110
O12:
  name: empty_region
  question: Can an empty region be covered?
  clause: §5.4
  default: fails
  choices:
    fails: no point lies in it, so coverage fails
    boundary: one point on its boundary covers it
O13:
  name: drafter_divisions
  question: Which divisions must use an approved drafter?
  clause: §2.9, §9.1
  default: all
  choices:
    all: every division
    standardized: Standardized alone, as the others may alter the model
O14:
  name: warmup_on_performance_data
  question: May a warmup use the performance dataset?
  clause: §6.3.1
  default: salted
  choices:
    salted: it may, if salted
    banned: never, as the exception for salt was for v0.7
O15:
  name: expert_parallel_devices
  question: How many accelerators does a replica with expert parallelism take?
  clause: §4.5.3
  default: literal
  choices:
    literal: the product of tensor, pipeline and expert parallelism (TP × PP × EP)
    shared: the experts are spread over the devices that TP and DP already use
O16:
  name: components_with_total
  question: Must a system with a declared total power list its components?
  clause: Appendix E.3, E.6.2
  default: required
  choices:
    required: a component sum always lists them
    optional: a declared total makes them optional
O17:
  name: unsourced_power
  question: What becomes of a power figure with no source?
  clause: §4.5.2, Appendix E.7
  default: rejected
  choices:
    rejected: system_power.json is rejected
    defaulted: Appendix D's default replaces it, and the result is tagged "MLC Estimated Power"
O18:
  name: unlisted_node_set
  question: How much of a node set is used if nodes_used leaves it out?
  clause: §4.5.3
  default: full
  choices:
    full: all of it
    none: a set that is not listed is not used
O18b:
  name: mixed_cooling
  question: Which cooling does a system with both kinds declare?
  clause: §4.5.2, Appendix E.7
  default: air
  choices:
    air: air, which has the larger overhead
    either: mixed cooling may count as liquid
O19:
  name: tuning_by_point
  question: May the deployment be tuned from point to point?
  clause: §8.1, §9.1
  default: tuned
  choices:
    tuned: parallelism, batch size and config_summary may vary
    fixed: all points have the same parallelism, batch size and config_summary
O20:
  name: rejected_point
  question: What follows when §9.1 rejects a single point?
  clause: §9.1
  default: fails
  choices:
    fails: the submission fails
    dropped: the point is dropped, and the curve passes if it does not need that point
O21:
  name: dataset_subset
  question: May a point at concurrency 32 or less run on a subset of the dataset?
  clause: §6.4, §6.5
  default: unapproved
  choices:
    unapproved: no subset is known to be approved
    subset: the subset is approved, and the samples issued are a multiple of it
    full_set: the subset is approved, but the samples issued are a multiple of the full set
O22:
  name: model_seed_reaches
  question: Must the client really run with the declared model_seed?
  clause: §2.1.1, Submission Rules §4.6
  default: declared
  choices:
    declared: declaring it in point.yaml is enough
    client: config.yaml must set it as model_params.seed
