remedies:
  about: >-
    What `repair` does about the errors of a rule, or of RULE/CHECK: rerun_point, run_accuracy, restore_file,
    by_hand, or by_hand_first where no plan makes sense until it is mended. For any other, a malformed file
    of the client's is restored, a fault in a run's evidence calls for that run again, and the rest is left
    by hand.
  clause: §9.1
  value:
    layout-version: by_hand_first
    result-summary-present: restore_file
    load-pattern: rerun_point
    benchmark-type-consistency: rerun_point
    point-duration: rerun_point
    steady-state-basis: rerun_point
    agentic-accuracy-swebench: run_accuracy
    agentic-accuracy-inline/missing: restore_file
    metric-consistency-system-tps: restore_file
    metric-consistency-tps-per-user: restore_file
    metric-consistency-tps-per-kw: restore_file
    metric-consistency-output-tokens: restore_file
    metric-consistency-accounting: restore_file
    metric-consistency-tpot-p90/unusable: restore_file
    agentic-metric-consistency: restore_file
    accuracy-plausible: restore_file
    accuracy-sample-count/infinite: restore_file
    run-as-declared/warmup: by_hand
real_saving:
  about: >-
    What a repair must save before it adds a point where a run could be made again, drops a result, or moves the
    regions: so many hours, and this share of its own. It is this tool's own.
  clause: §5.4
  value: {hours: 0.25, share: 0.1}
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
