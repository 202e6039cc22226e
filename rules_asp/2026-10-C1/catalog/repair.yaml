remedies:
  about: >-
    What `repair` does about the errors of a rule, or of RULE/CHECK: rerun_point, run_accuracy, restore_file,
    by_hand where that takes no run, unpriced where it may, or by_hand_first where no plan makes sense until it is
    mended. For any other, a malformed file of the client's is restored, a fault in a run's evidence calls for that
    run again, and the rest is left by hand. A warning that is listed with rerun_point gets the size of that run.
  clause: §9.1
  value:
    layout-version: by_hand_first
    result-summary-present: restore_file
    load-pattern: rerun_point
    benchmark-type-consistency: rerun_point
    point-duration: rerun_point
    dataset-passes/partial_pass: rerun_point
    offline-run/short: rerun_point
    run-completed: rerun_point
    steady-state-basis: rerun_point
    steady-window/no_window: rerun_point
    steady-window/not_found: rerun_point
    agentic-accuracy-swebench: run_accuracy
    agentic-accuracy-swebench/not_a_fraction: restore_file
    agentic-accuracy-inline/missing: restore_file
    agentic-accuracy-inline/not_a_fraction: restore_file
    metric-consistency-duration: restore_file
    metric-consistency-system-tps: restore_file
    metric-consistency-tps-per-user: restore_file
    metric-consistency-tps-per-kw: restore_file
    metric-consistency-output-tokens: restore_file
    metric-consistency-tpot-p90/unusable: restore_file
    agentic-metric-consistency: restore_file
    agentic-metric-consistency/underivable: rerun_point
    metric-consistency-accounting: rerun_point
    accuracy-plausible: restore_file
    accuracy-sample-count/infinite: restore_file
    point-config-valid/warmup_too_long: unpriced
    system-description-consistency: unpriced
    available-conditions: by_hand
    available-test: by_hand
    benchmark-model-dir/stray: by_hand
    declarations-agree: by_hand
    division-status: by_hand
    drafter-disclosure: by_hand
    point-dirs/no_point: by_hand
    point-dirs/stray: by_hand
    preview-conditions: by_hand
    publication-embargo: by_hand
    run-as-declared/warmup: by_hand
    steady-state-valid: by_hand
    submission-consistency: by_hand
    target-cohort: by_hand
    warmup-present: by_hand
    warmup-procedure/no_steps: by_hand
faults_of_length:
  about: Errors, as RULE or RULE/CHECK, that a whole run of the right size mends, with no other change.
  clause: §6.2, §6.4
  value:
    [min-query-count, dataset-passes, point-duration, offline-run/short, run-completed/incomplete,
     run-completed/interrupted, run-completed/duration, accuracy-sample-count, accuracy-complete/incomplete,
     accuracy-complete/short]
faults_of_both_runs:
  about: Errors in a setting that a point's accuracy run shares with its performance run, so that both are made again.
  clause: §4.3
  value:
    [served-model, reference-sampling, seed-runtime-match, seed-set-adoption, seed-set-consistency, seed-set-shared,
     seed-config-legacy]
failed_targets:
  about: Errors that say that the model answers too badly. To take such a result out hides that.
  clause: §4.3
  value: [accuracy-gate/below, accuracy-gate/outside, agentic-accuracy-swebench/below, swebench-runs/below]
real_saving:
  about: >-
    What a repair must save before it adds a point where a run could be made again, drops a result, or moves the
    regions: so many hours, and this share of its own. It is this tool's own.
  clause: §5.4
  unit: {hours: hours, share: share}
  range: {hours: [0, 1000], share: [0, 1]}
  value: {hours: 0.25, share: 0.1}
counted_drops:
  about: For each result that a repair drops, up to this many, it must make real_saving once more. It is this tool's own.
  clause: §5.4
  unit: results
  range: [0, 256]
  value: 2
shared_declarations:
  about: >-
    Fields of point.yaml that say nothing of the single run, so that `repair` may correct an odd one from the
    other points.
  clause: §8.3
  value:
    [division, max_supported_concurrency, model_name, link_to_model, dataset, dataset_name, dataset_type,
     dataset_link, shared_src, shared_docs, target_cohort]
routine_warnings:
  about: >-
    Warnings, as RULE or RULE/CHECK, that a sound submission gets too and that leave little to do. The text of
    `check` only counts them, unless they fail it.
  clause: §9.1
  value:
    - accuracy-gate/unnamed
    - maximal-engagement/disaggregated
    - steady-state-basis/absent
