# How a config or a run is judged, before its submission is whole.
rules_for_the_whole_curve:
  about: Rules that a further run may yet satisfy. They are unknown until the curve is whole.
  clause: §5.3
  value:
    [point-count, point-placement, region-computation, region-placement, concurrency-in-range, c-min-override,
     offline-point-present, accuracy-coverage, accuracy-placement, accuracy-present, agentic-accuracy,
     shared-path-resolution]
errors_before_a_run:
  about: Warnings that fail a config, by rule and check, as they cost nothing to heed before the run.
  clause: §2.9.1, §6.4
  value:
    reference-sampling: [unlike_example]
    field-types: [invalid]
    client-seeds: [model_seed]
    dataset-order: [accuracy_first]
accuracy_repeats:
  about: How often each dataset of an accuracy set is run, by a pattern for its name. Together they are accuracy_samples.
  clause: §4.3
  unit: repeats
  range: [1, 1000]
  value:
    gpt-oss-120b: {aime: 8, gpqa: 5, "livecodebench|lcb": 3}
    llama3_1-8b: {cnn: 1}
    deepseek-r1: {deepseek: 1}
accuracy_scorers:
  about: For a model whose targets only one of the client's scorers reports, that scorer.
  clause: §4.3
  value:
    {llama3_1-8b: rouge, kimi-k3: swe_bench_scorer, qwen3_6-35b-a3b: swe_bench_scorer,
     deepseek-v4_1-flash: swe_bench_scorer}
swebench_source:
  about: The subset and the split of SWE-bench that a run scores. The client takes these where none is given.
  clause: §4.3
  value: {subset: verified, split: test}
least_drain_s:
  about: >-
    A drain timeout below so many seconds gets a warning, as the slowest request may take longer. It is this tool's
    own, and is the older client's default.
  clause: §6.4
  unit: seconds
  range: [0, 86400]
  value: 240
forecast:
  about: >-
    A running run's length is forecast once each user has finished `after_rounds` requests. It is lost if the forecast
    falls short by more than the share `slack`.
  clause: §6.2
  unit: {after_rounds: requests for each user, slack: share}
  range: {after_rounds: [1, 1000], slack: [0, 1]}
  value: {after_rounds: 2, slack: 0.1}
event_log_tolerance:
  about: How far a time in the summary may be from the one recomputed from the event log, as a share of it.
  clause: §4.1
  unit: share
  range: [0, 1]
  value: 0.001
faults_beside_the_run:
  about: >-
    Errors, as RULE or RULE/CHECK, that a slip in copying or in the call can cause. They leave it unknown
    whether a run is sound, so they never call for it again.
  clause: §8.1
  value:
    - client-seeds/unlisted
    - event-log
    - run-finished/no_config
    - run-finished/no_summary
    - run-finished/untracked
    - config-file-present
    - result-file-valid
    - result-summary-present
