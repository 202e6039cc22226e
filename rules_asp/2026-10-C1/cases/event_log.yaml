cases:
  - name: a summary that its log bears out
    write: &log
      r64/events.jsonl: |
        {"event_type": "session.start_performance_tracking", "timestamp_ns": 0}
        {"event_type": "sample.issued", "timestamp_ns": 1, "sample_uuid": "a"}
        {"event_type": "sample.complete", "timestamp_ns": 9, "sample_uuid": "a"}
        {"event_type": "session.ended", "timestamp_ns": 10}
      r64/result_summary.json: '{"n_samples_issued": 1, "n_samples_completed": 1, "duration_ns": 9}'
    judged_as: &run {r64: run}
    expect: {event-log: pass}
  - name: a summary that its log does not
    write: *log
    set: {"r64/result_summary.json:duration_ns": 90}
    judged_as: *run
    expect: {event-log/differs: error}
  - name: a log of something else
    write:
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
    set: {"r64/config.yaml:settings.load_pattern.target_concurrency": 1}
    judged_as: *run
    expect: {event-log/cut_off: warning, event-log/overloaded: warning}
  - name: a log that cannot be read
    write: {r64/events.jsonl: "not an event\n"}
    judged_as: *run
    expect: {event-log/unreadable: error}
  - name: a watched run with the log of a run at another concurrency
    remove: [r64/result_summary.json]
    write:
      r64/events.jsonl: |
        {"event_type": "session.start_performance_tracking", "timestamp_ns": 0}
        {"event_type": "sample.issued", "timestamp_ns": 1, "sample_uuid": "a"}
        {"event_type": "sample.complete", "timestamp_ns": 2, "sample_uuid": "a"}
        {"event_type": "sample.issued", "timestamp_ns": 3, "sample_uuid": "b"}
        {"event_type": "session.ended", "timestamp_ns": 4}
    judged_as: {r64: watched}
    expect: {event-log/other_run: error}
  - name: an empty event log
    write: {r64/events.jsonl: ""}
    judged_as: {r64: run}
    expect: {event-log/cut_off: warning, event-log: warning}
