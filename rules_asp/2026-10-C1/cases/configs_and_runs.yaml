format: 1
cases:
  - name: a sized config can count
    set: &sized
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 93576
      "r64/config.yaml:endpoint_config.endpoints": ["http://localhost:8000"]
    judged_as: &config {r64: config}
    expect:
      {config-keys: pass, config-starts: pass, client-seeds: pass, planned-length: pass, dataset-order: pass,
       model-known: pass, one-run-per-point: pass}
    passed: true
  - name: a config with many slips
    set:
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 7
      "r64/config.yaml:settings.runtime.scheduler_random_seed": 1
      "r64/config.yaml:type": onlin
      "r64/config.yaml:colour": red
      "r64/config.yaml:datasets": [{name: scores, type: accuracy, samples: 5}, {name: cnn_dailymail}]
    judged_as: *config
    expect:
      {config-keys/unknown: warning, config-starts/word: error, client-seeds/differs: error,
       planned-length/too_few: error, dataset-order/accuracy_first: error, planned-accuracy/too_few: error}
  - name: a served name that is no benchmark
    set: {"r64/config.yaml:model_params.name": mine}
    judged_as: *config
    expect: {model-known/unknown: warning}
  - name: two configs at one concurrency
    set: {"r96/config.yaml:settings.load_pattern.target_concurrency": 64}
    judged_as: {r64: config, r96: config}
    expect: {one-run-per-point/shared: warning, planned-accuracy-runs/band: warning}
  - name: an agentic plan with accuracy everywhere
    example: agentic
    judged_as: {r16: config, r24: config, r64: config, r1024: config}
    expect: {planned-accuracy-runs: pass, planned-accuracy: pass}
  - name: a good run
    set: *sized
    judged_as: &run {r64: run}
    expect: {run-finished: pass, run-length: pass}
    passed: true
  - name: a short run that was stopped
    set: {"r64/config.yaml:settings.runtime.n_samples_to_issue": 133680, "r64/result_summary.json:duration_ns": 9000000000}
    judged_as: *run
    expect: {run-finished/stopped_early: error, run-length/short: error}
  - name: a summary that its log bears out
    write: &log
      r64/events.jsonl: |
        {"event_type": "session.start_performance_tracking", "timestamp_ns": 0}
        {"event_type": "sample.issued", "timestamp_ns": 1, "sample_uuid": "a"}
        {"event_type": "sample.complete", "timestamp_ns": 9, "sample_uuid": "a"}
        {"event_type": "session.ended", "timestamp_ns": 10}
      r64/result_summary.json: '{"n_samples_issued": 1, "n_samples_completed": 1, "duration_ns": 9}'
    judged_as: *run
    expect: {event-log: pass}
  - name: a summary that its log does not
    write: *log
    set: {"r64/result_summary.json:duration_ns": 90}
    judged_as: *run
    expect: {event-log/differs: error}
  - name: keys that the client does not take
    set:
      "r64/config.yaml:model_params.temprature!": 0
      "r64/config.yaml:model_params.streaming": true
      "r64/config.yaml:settings.runtime.max_duration_ms": 9000
      "r64/config.yaml:settings.runtime.max_issue_duration_ms": 9000
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 13369
    judged_as: *config
    expect:
      {config-keys/misspelt: warning, config-keys/bare_word: warning, config-keys/generations: warning,
       planned-length/cap: error, planned-length/partial_pass: warning}
  - name: a template that was not filled in
    set:
      "r64/config.yaml:report_dir": ${A_VARIABLE_THAT_IS_NOT_SET}
      "r64/config.yaml:model_params.tokenizer_name": <TOKENIZER_NAME>
      "r64/config.yaml:endpoint_config.endpoints": ["localhost:8000"]
      "r64/config.yaml:settings.runtime.n_samples_to_issue": many
      "r64/config.yaml:settings.load_pattern.target_concurrency": 6.5
      "r64/config.yaml:type": submission
      "r64/config.yaml:datasets": []
    judged_as: *config
    expect:
      {config-starts/unset: error, config-starts/placeholder: error, config-starts/scheme: error,
       planned-length/count: error, config-starts/level: error, config-starts/no_mode: error,
       config-starts/no_dataset: error}
  - name: a misspelt concurrency, and two datasets of one name
    set:
      "r64/config.yaml:settings.load_pattern": {type: concurrency, target_concurency: 64}
      "r64/config.yaml:datasets": [{name: cnn}, {name: cnn, agentic_inference: {enable_salt: true}}]
    judged_as: *config
    expect: {config-starts/misspelt_level: error, config-starts/dataset_twice: error, config-starts/agentic: error}
  - name: an offline run at a concurrency that is not given
    set: {"r64/config.yaml:settings.load_pattern": {type: concurrency}, "r64/config.yaml:type": offline}
    judged_as: *config
    expect: {config-starts/no_level: error, config-starts/mode: error}
  - name: an agentic config that is sized and scored wrongly
    example: agentic
    set:
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 613
      "r64/config.yaml:datasets.1.accuracy_config.extras": {num_instances: 20, swebench_template: default}
    unset: ["r64/config.yaml:datasets.0.agentic_inference"]
    judged_as: *config
    expect:
      {config-starts/not_agentic: error, config-starts/agentic_count: error, planned-accuracy/instances: error,
       planned-accuracy/template: warning}
  - name: a seed is left out, and the model's is another
    set: {"r64/config.yaml:model_params.seed": 1, "r64/config.yaml:submission_ref.ruleset": mine}
    unset: ["r64/config.yaml:settings.runtime.dataloader_random_seed"]
    judged_as: *config
    expect: {client-seeds/left_out: error, client-seeds/model_seed: error, client-seeds/ruleset: warning}
  - name: "a submission run with an unknown ruleset, and under O22 no model seed"
    set: {"r64/config.yaml:type": submission, "r64/config.yaml:submission_ref.ruleset": mine}
    unset: ["r64/config.yaml:model_params.seed"]
    readings: [O22=client]
    judged_as: *config
    expect: {client-seeds/refused_ruleset: error, client-seeds/no_model_seed: error}
  - name: a ruleset for a client that does not know it
    set:
      "r64/config.yaml:submission_ref.ruleset": mlperf-endpoints-v1.0-2026-10-C1-A
      "r64/config.yaml:settings.runtime": {min_duration_ms: 0}
    judged_as: *config
    expect: {client-seeds/older_client: warning}
  - name: too few repeats, and an accuracy dataset is missing
    set:
      "r64/config.yaml:model_params.name": openai/gpt-oss-120b
      "r64/config.yaml:datasets": [{name: perf}, {name: aime25, type: accuracy, accuracy_config: {num_repeats: 1}}]
    judged_as: *config
    expect: {planned-accuracy/repeats: error, planned-accuracy/no_dataset: error}
  - name: a log of something else
    write: &untracked
      r64/events.jsonl: |
        {"event_type": "session.started", "timestamp_ns": 0}
        not an event
        {"event_type": "session.ended", "timestamp_ns": 10}
    judged_as: *run
    expect: {event-log/untracked: error, event-log/damaged: warning}
  - name: a log that is cut off, with more in flight than declared
    write:
      r64/events.jsonl: |
        {"event_type": "session.start_performance_tracking", "timestamp_ns": 0}
        {"event_type": "sample.issued", "timestamp_ns": 1, "sample_uuid": "a"}
        {"event_type": "sample.issued", "timestamp_ns": 2, "sample_uuid": "b"}
    set: &one-user {"r64/config.yaml:settings.load_pattern.target_concurrency": 1}
    judged_as: *run
    expect: {event-log/cut_off: warning, event-log/overloaded: warning}
  - name: a log that cannot be read
    write: {r64/events.jsonl: "not an event\n"}
    judged_as: *run
    expect: {event-log/unreadable: error}
  - name: a run with no summary
    remove: [r64/result_summary.json, r64/accuracy_results.json]
    judged_as: *run
    expect: {run-finished/no_summary: error}
  - name: a run with no config
    remove: [r64/config.yaml]
    judged_as: *run
    expect: {run-finished/no_config: error}
  - name: a short run in which nothing completed
    set: {"r64/result_summary.json:duration_ns": 9000000000, "r64/result_summary.json:n_samples_completed": 0}
    judged_as: *run
    expect: {run-length/idle: error}
  - name: a long run with a short window
    set: {"r64/result_summary.json:steady_state.window": {start_ns: 0, end_ns: 700000000000}}
    judged_as: *run
    expect: {run-length/window: warning}
  - name: a watched run that tracks nothing
    remove: &running [r64/result_summary.json]
    write: *untracked
    judged_as: &watched {r64: watched}
    expect: {run-finished/untracked: error}
  - name: a watched run that only fails
    remove: *running
    write:
      r64/events.jsonl: |
        {"event_type": "session.start_performance_tracking", "timestamp_ns": 0}
        {"event_type": "sample.issued", "timestamp_ns": 1, "sample_uuid": "a"}
        {"event_type": "error.generic", "timestamp_ns": 2, "sample_uuid": "a"}
        {"event_type": "sample.complete", "timestamp_ns": 3, "sample_uuid": "a"}
    judged_as: *watched
    expect: {run-finished/failing: error}
  - name: a watched run with the log of a run at another concurrency
    remove: *running
    write:
      r64/events.jsonl: |
        {"event_type": "session.start_performance_tracking", "timestamp_ns": 0}
        {"event_type": "sample.issued", "timestamp_ns": 1, "sample_uuid": "a"}
        {"event_type": "sample.complete", "timestamp_ns": 2, "sample_uuid": "a"}
        {"event_type": "sample.issued", "timestamp_ns": 3, "sample_uuid": "b"}
        {"event_type": "session.ended", "timestamp_ns": 4}
    judged_as: *watched
    expect: {event-log/other_run: error}
  - name: a watched run that will end far too soon
    remove: *running
    write: &a-second-each
      r64/events.jsonl: |
        {"event_type": "session.start_performance_tracking", "timestamp_ns": 0}
        {"event_type": "sample.issued", "timestamp_ns": 0, "sample_uuid": "a"}
        {"event_type": "sample.complete", "timestamp_ns": 1000000000, "sample_uuid": "a"}
        {"event_type": "sample.issued", "timestamp_ns": 1000000000, "sample_uuid": "b"}
        {"event_type": "sample.complete", "timestamp_ns": 2000000000, "sample_uuid": "b"}
    set: {<<: *one-user, "r64/config.yaml:settings.runtime.n_samples_to_issue": 100}
    judged_as: *watched
    expect: {run-length/will_be_short: error}
  - name: a watched run that may end just too soon
    remove: *running
    write: *a-second-each
    set: {<<: *one-user, "r64/config.yaml:settings.runtime.n_samples_to_issue": 590}
    judged_as: *watched
    expect: {run-length/may_be_short: warning}
