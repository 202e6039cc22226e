cases:
  - name: a good run
    set:
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 93576
      "r64/config.yaml:endpoint_config.endpoints": ["http://localhost:8000"]
    judged_as: &run {r64: run}
    expect: {run-finished: pass, run-length: pass}
    passed: true
  - name: a short run that was stopped
    set: {"r64/config.yaml:settings.runtime.n_samples_to_issue": 133680, "r64/result_summary.json:duration_ns": 9000000000}
    judged_as: *run
    expect: {run-finished/stopped_early: error, run-length/short: error}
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
    write:
      r64/events.jsonl: |
        {"event_type": "session.started", "timestamp_ns": 0}
        not an event
        {"event_type": "session.ended", "timestamp_ns": 10}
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
  - name: a watched run that will end far too soon
    remove: *running
    write: &a-second-each
      r64/events.jsonl: |
        {"event_type": "session.start_performance_tracking", "timestamp_ns": 0}
        {"event_type": "sample.issued", "timestamp_ns": 0, "sample_uuid": "a"}
        {"event_type": "sample.complete", "timestamp_ns": 1000000000, "sample_uuid": "a"}
        {"event_type": "sample.issued", "timestamp_ns": 1000000000, "sample_uuid": "b"}
        {"event_type": "sample.complete", "timestamp_ns": 2000000000, "sample_uuid": "b"}
    set: {<<: &one-user {"r64/config.yaml:settings.load_pattern.target_concurrency": 1}, "r64/config.yaml:settings.runtime.n_samples_to_issue": 100}
    judged_as: *watched
    expect: {run-length/will_be_short: error}
  - name: a watched run that may end just too soon
    remove: *running
    write: *a-second-each
    set: {<<: *one-user, "r64/config.yaml:settings.runtime.n_samples_to_issue": 590}
    judged_as: *watched
    expect: {run-length/may_be_short: warning}
  - name: a run of `--mode acc`
    set:
      "r64/result_summary.json:n_samples_issued": 0
      "r64/result_summary.json:duration_ns": null
    judged_as: {r64: run}
    expect: {run-finished/accuracy_mode: error}
  - name: scores with no summary
    remove: [r64/result_summary.json]
    judged_as: {r64: run}
    expect: {run-finished/accuracy_apart: warning}
