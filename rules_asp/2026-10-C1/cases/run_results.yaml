cases:
  - name: a run that says it lost data
    set:
      r16/result_summary.json:output_sequence_lengths_full_run: {partial: true}
      r24/result_summary.json:output_sequence_lengths_full_run: {n_errors: 60000}
      r64/result_summary.json:n_samples_dropped: 1
      r96/result_summary.json:output_sequence_lengths_full_run: {n_empty: 2, n_missing: 0, partial: false}
      r128/config.yaml:settings.runtime.n_samples_to_issue: 13368000
    gate_passed: true
    expect:
      run-completed/partial@r16: warning
      run-completed/lost@r24: warning
      run-completed/lost@r64: warning
      run-completed@r96: pass
      run-completed/cut_short@r128: warning
  - name: a steady window with no counts, and one larger than its run
    set: {"r24/point.yaml:steady_state.window.n_samples": 900000000}
    unset: ["r16/point.yaml:steady_state.window.super_pass_size"]
    expect: {steady-window/uncounted@r16: warning, steady-window/more_than_run@r24: warning}
  - name: "O2: TTFT gates too"
    set: {"r64/point.yaml:steady_state.state.ttft_p90": Plateau}
    readings: [O2=both]
    expect: {steady-window@r64: pass, steady-window/ungated@r96: error}
  - name: "O3: a run with no steady state is invalid"
    set: {"r64/point.yaml:steady_state.verdict": not found}
    readings: [O3=invalid]
    expect: {steady-window/not_found@r64: error}
  - name: "O3b: the block is required"
    set: &no_window {"r96/point.yaml:steady_state.status": insufficient_duration}
    unset: ["r64/point.yaml:steady_state"]
    readings: [O3b=required]
    expect: {steady-state-basis/fallback: warning, steady-window/absent@r64: error, steady-window@r96: pass}
  - name: "O3b: a window is required"
    set: *no_window
    readings: [O3b=windowed]
    expect: {steady-window/no_window@r96: error}
  - name: the example's runs are whole
    expect:
      run-completed: pass
      dataset-passes: pass
      reported-metrics: pass
      steady-window: pass
      accuracy-complete: pass
  - name: runs that did not finish
    set:
      r24/result_summary.json:complete: false
      r64/result_summary.json:state: interrupted
      r96/result_summary.json:duration_ns: .nan
    unset: ["r128/result_summary.json:complete"]
    expect:
      run-completed/incomplete@r24: error
      run-completed/interrupted@r64: error
      run-completed/duration@r96: error
      run-completed@r128: blocked
  - name: most requests failed, and just half
    set:
      r24/result_summary.json:n_samples_issued: 26736
      r24/result_summary.json:n_samples_completed: 13368
      r24/result_summary.json:n_samples_failed: 13368
      r64/result_summary.json:n_samples_issued: 40104
      r64/result_summary.json:n_samples_completed: 13368
      r64/result_summary.json:n_samples_failed: 26736
    gate_passed: true
    expect: {run-completed/failures@r24: warning, run-completed/mostly_failed@r64: error, real-load/failures@r24: fail}
  - name: ten queries, and a pass and a half, under a dataset name that the official checker does not know
    set:
      point.yaml:dataset: cnn_dailymail::llama3_8b
      r16/result_summary.json:n_samples_issued: 10
      r16/result_summary.json:n_samples_completed: 10
      r64/result_summary.json:n_samples_issued: 20052
      r64/result_summary.json:n_samples_completed: 20052
      r96/result_summary.json:n_samples_issued: 13368
      r96/result_summary.json:n_samples_completed: 13368
    gate_passed: true
    expect: {dataset-passes/too_few@r16: error, dataset-passes/partial_pass@r64: warning, dataset-passes@r96: pass}
  - name: agentic runs of too few turns or trajectories
    example: agentic
    set:
      r16/result_summary.json:n_samples_issued: 10
      r16/result_summary.json:n_samples_completed: 10
      r24/config.yaml:datasets.0.agentic_inference.num_trajectories_to_issue: 612
      r64/config.yaml:datasets.0.agentic_inference.num_trajectories_to_issue: 1000
      r96/result_summary.json:n_samples_issued: 16107
      r96/result_summary.json:n_samples_completed: 16107
    gate_passed: true
    expect:
      dataset-passes/few_turns@r16: error
      dataset-passes/few_trajectories@r24: error
      dataset-passes/partial_pass@r64: warning
      dataset-passes@r96: pass
  - name: a subset is possible only at low concurrency
    set: &subsets
      point.yaml:dataset: cnn
      point.yaml:runtime_settings.n_samples_from_dataset: 1000
      r16/result_summary.json:n_samples_issued: 2000
      r16/result_summary.json:n_samples_completed: 2000
      r24/result_summary.json:n_samples_issued: 999
      r24/result_summary.json:n_samples_completed: 999
      r64/result_summary.json:n_samples_issued: 2000
      r64/result_summary.json:n_samples_completed: 2000
    expect:
      dataset-passes@r16: warning
      dataset-passes/too_few_for_subset@r24: error
      dataset-passes/too_few@r64: error
  - name: point.yaml may declare the subset
    set: {"r16/point.yaml:runtime_settings.n_samples_from_dataset": 1671}
    expect: {dataset-passes/subset@r16: warning}
  - name: "O21: a subset is still issued in multiples of the full set"
    set: *subsets
    readings: [O21=full_set]
    expect: {dataset-passes/partial_subset@r16: error}
  - name: reported metrics that are missing or do not fit
    set:
      r64/result_summary.json:ttft.percentiles.90.0: .nan
      r96/result_summary.json:tps: 20000
      r128/result_summary.json:tps: 20000
      r128/result_summary.json:legacy_loadgen_window_duration_ns: 1000000000000
      r1024/system_desc.json:tps_utilization: 0.91
    unset: ["r24/result_summary.json:ttft"]
    gate_passed: true
    expect:
      reported-metrics/no_ttft@r24: error
      reported-metrics/ttft@r64: error
      reported-metrics/tps@r96: warning
      reported-metrics@r128: pass
      reported-metrics/utilization@r1024: warning
  - name: steady windows that are too long and too short
    set: {"r64/point.yaml:steady_state.window.duration_s": 90000, "r96/point.yaml:steady_state.window.duration_s": 1199}
    gate_passed: true
    expect: {steady-window/longer_than_run@r64: error, steady-window/too_short@r96: warning}
  - name: a quoted utilization, which the official checker skips
    set: {"r24/system_desc.json:tps_utilization": "0.99", "r1024/system_desc.json:tps_utilization": "1.0"}
    expect: {reported-metrics/utilization@r24: warning, reported-metrics@r256: pass}
