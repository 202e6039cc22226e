cases:
  - name: a dedicated Offline run is slower than the C_max point
    copy: {r13368: r256}
    set:
      r13368/point.yaml:concurrency: 13368
      r13368/point.yaml:offline: dedicated
      r1024/point.yaml:offline: none
    expect: {offline-ordering/throughput: warning}
  - name: the warmup's logs are gone
    set:
      r16/point.yaml:warmup:
        {duration_s: 60, requests_issued: 9, requests_completed: 9, data_source: synthetic, concurrency: 1,
         logs_retained: false}
    expect: {warmup-logs-retained/discarded@r16: fail}
  - name: "O9c: the Offline run need not reach C_max"
    curve: {model: deepseek-r1, c_max: 8192, points: [32, 40, 64, 128, 512, 1024, 8192], offline: "dedicated:4388"}
    readings: [O9c=waived]
    expect: {offline-ordering: unknown}
  - name: a short run is reported once
    set: {"r64/result_summary.json:n_samples_issued": 10, "r64/result_summary.json:n_samples_completed": 10}
    expect: {min-query-count@r64: error, dataset-passes@r64: not_applicable}
  - name: "O21: the subset is approved"
    set:
      point.yaml:dataset: cnn_dailymail
      point.yaml:runtime_settings.n_samples_from_dataset: 1000
      r16/result_summary.json:n_samples_issued: 2000
      r16/result_summary.json:n_samples_completed: 2000
      r24/result_summary.json:n_samples_issued: 999
      r24/result_summary.json:n_samples_completed: 999
      r64/result_summary.json:n_samples_issued: 2000
      r64/result_summary.json:n_samples_completed: 2000
    readings: [O21=subset]
    gate_passed: false
    expect: {dataset-passes@r16: pass, min-query-count@r16: not_applicable, min-query-count@r64: error}
  - name: the steady window is too short
    set: {"r64/point.yaml:steady_state.window.duration_s": 1199, "r24/point.yaml:steady_state.window.duration_s": 600}
    expect: {point-duration/window@r64: warning, point-duration@r24: pass}
  - name: an agentic run without a window lasts under 40 minutes
    example: agentic
    set: {"r64/result_summary.json:duration_ns": 2399000000000}
    unset: ["r64/point.yaml:steady_state"]
    expect: {point-duration/whole_run@r64: warning}
  - name: less than one pass over the dataset
    set: {"r64/result_summary.json:n_samples_completed": 13367}
    expect: {min-query-count@r64: error}
  - name: the warmup is not declared
    unset: ["r64/point.yaml:warmup"]
    expect: {warmup-present@r64: error}
  - name: a warmup's logs were not kept
    set:
      r64/point.yaml:warmup: &warmup
        {duration_s: 60, requests_issued: 9, requests_completed: 9, data_source: synthetic, concurrency: 1}
      r96/point.yaml:warmup: {<<: *warmup, logs_retained: true}
    expect: {warmup-logs-retained@r64: warning, warmup-logs-retained@r96: pass}
  - name: a warmup is salted
    set: {"r64/point.yaml:runtime_settings.warmup.salt": true, "r96/point.yaml:runtime_settings.warmup.salt": false}
    expect: {warmup-salt@r64: warning, warmup-salt@r96: pass}
