cases:
  - name: the example's runs are whole
    expect: {run-completed: pass, dataset-passes: pass, reported-metrics: pass, steady-window: pass, accuracy-complete: pass}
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
  - name: a short run is reported once
    set: {"r64/result_summary.json:n_samples_issued": 10, "r64/result_summary.json:n_samples_completed": 10}
    expect: {min-query-count@r64: error, dataset-passes@r64: not_applicable}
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
    expect: {dataset-passes@r16: warning, dataset-passes/too_few_for_subset@r24: error, dataset-passes/too_few@r64: error}
  - name: point.yaml may declare the subset
    set: {"r16/point.yaml:runtime_settings.n_samples_from_dataset": 1671}
    expect: {dataset-passes/subset@r16: warning}
  - name: "O21: the subset is approved"
    set: {<<: *subsets, "point.yaml:dataset": cnn_dailymail}
    readings: [O21=subset]
    gate_passed: false
    expect: {dataset-passes@r16: pass, min-query-count@r16: not_applicable, min-query-count@r64: error}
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
  - name: single-turn scores that are no numbers
    set:
      r16/accuracy_results.json:accuracy_scores.0.score.rouge1: .nan
      r24/accuracy_results.json:accuracy_scores.0.score.rouge2: n/a
      r64/accuracy_results.json:accuracy_scores.0.score: null
      r256/accuracy_results.json:accuracy_scores.0.score: 0.01
      r1024/accuracy_results.json:accuracy_scores.0.score.rougeL: .inf
    gate_passed: true
    expect:
      accuracy-complete/not_a_number@r16: error
      accuracy-complete/not_a_number@r24: error
      accuracy-complete/no_score@r64: error
      accuracy-complete/no_metric@r256: error
      accuracy-complete/not_a_number@r1024: error
  - name: accuracy runs that did not finish, or lack a metric
    set:
      r16/accuracy_results.json:accuracy_scores.0.complete: false
      r24/accuracy_results.json:accuracy_scores.0.score.gen_num: 9147
      r256/accuracy_results.json:accuracy_scores.0.score.remark: a word that no gate reads
    unset: ["r64/accuracy_results.json:accuracy_scores.0.score.rougeL"]
    gate_passed: true
    expect:
      accuracy-complete/incomplete@r16: error
      accuracy-complete/short@r24: error
      accuracy-complete/no_metric@r64: error
      accuracy-complete@r256: pass
  - name: an unfinished SWE-bench run only understates its score
    example: agentic
    set:
      r16/accuracy_results.json:accuracy_scores.1.complete: false
      r24/accuracy_results.json:accuracy_scores.1.response_counts.missing: 3
    passed: true
    expect: {accuracy-complete/unfinished@r16: warning, accuracy-complete/unanswered@r24: warning}
  - name: a quoted utilization, which the official checker skips
    set: {"r24/system_desc.json:tps_utilization": "0.99", "r1024/system_desc.json:tps_utilization": "1.0"}
    expect: {reported-metrics/utilization@r24: warning, reported-metrics@r256: pass}
  - name: SWE-bench under another name is still gated
    example: agentic
    set:
      r16/accuracy_results.json:accuracy_scores.1.dataset_name: SWE-bench Verified
      r16/accuracy_results.json:accuracy_scores.1.score: 0.2
    gate_passed: true
    expect: {swebench-runs/below: error}
  - name: a good score under a name that only config.yaml explains
    example: agentic
    set: {"r16/accuracy_results.json:accuracy_scores.1.dataset_name": coding, "r16/config.yaml:datasets.1.name": coding}
    passed: true
    expect: {swebench-runs: pass}
  - name: SWE-bench runs that are not the reference's
    example: agentic
    set:
      r16/accuracy_results.json:accuracy_scores.1.score: null
      r24/accuracy_results.json:accuracy_scores.1.unit_samples: 20
      r24/accuracy_results.json:accuracy_scores.0.complete: false
      r64/accuracy_results.json:accuracy_scores.1.num_repeats: 3
    unset: ["r256/config.yaml:datasets.1.accuracy_config.extras.swebench_template"]
    gate_passed: true
    expect:
      swebench-runs/no_score@r16: error
      swebench-runs/instances@r24: error
      swebench-runs/repeats@r64: warning
      swebench-runs/template@r256: warning
      accuracy-complete/inline_incomplete@r24: warning
