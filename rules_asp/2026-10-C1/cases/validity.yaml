cases:
  - name: a point has no point.yaml
    remove: [r96/point.yaml]
    expect: {measurement-points-present@r96: error, point-rules-skipped@r96: warning, point-count: pass}
  - name: a field of point.yaml has the wrong type
    set: {"r96/point.yaml:model_precision": 7}
    expect: {point-config-valid/invalid@r96: error, seed-runtime-match@r96: pass}
  - name: a warmup that cannot have happened
    set:
      r96/point.yaml:warmup:
        {duration_s: 90000, requests_issued: 10, requests_completed: 11, data_source: synthetic, concurrency: 0}
    expect:
      point-config-valid/warmup_too_long: error
      point-config-valid/warmup_counts: error
      point-config-valid/warmup_concurrency: error
  - name: config.yaml is empty
    write: {r96/config.yaml: ""}
    expect: {config-file-present/unreadable@r96: error}
  - name: a point has no summary
    remove: [r96/result_summary.json]
    expect: {result-summary-present@r96: error, min-query-count@r96: blocked}
  - name: a summary is cut off
    write: {r96/result_summary.json: '{"duration_ns": 12'}
    expect: {result-file-valid/unreadable@r96: error}
  - name: a percentile is misnamed, and another given twice
    set: {"r96/result_summary.json:ttft.percentiles": {p90: 1, "90": 2, "90.0": 3}}
    expect: {result-file-valid/percentile_name: error, result-file-valid/percentile_twice: error}
  - name: a point has no system_desc.json
    remove: [r96/system_desc.json]
    expect: {system-description-present@r96: error}
  - name: a field that the official checker skips has the wrong type
    set: {"r96/system_desc.json:batch": large}
    gate_passed: true
    expect: {field-types@r96: warning}
  - name: an accelerator's field on the node is mistyped, beside a sound list
    set: {"*/system_desc.json:node_types.0.accelerators_per_node": N/A}
    expect: {system-description-valid: pass, field-types/invalid: warning}
  - name: a summary, and scores in results.json, have a byte-order mark
    remove: [r64/accuracy_results.json]
    write:
      r24/result_summary.json: "\uFEFF{}"
      r64/results.json: "\uFEFF{\"accuracy_scores\": {\"cnn_dailymail\": {\"score\": 1}}}"
    expect: {result-file-valid/encoding@r24: error, accuracy-valid/passed_over@r64: error}
  - name: NaN under two spellings, and counts that are none
    set:
      r16/result_summary.json:tpot.percentiles: {"90.0": 20000000, "99": .nan, "99.0": .nan}
      r16/accuracy_results.json:accuracy_scores.0.num_samples: .nan
      r24/accuracy_results.json:accuracy_scores.0.unit_samples: .inf
      r64/accuracy_results.json:accuracy_scores.0.num_repeats: -.inf
      r256/accuracy_results.json:accuracy_scores.0.unit_samples: "٣"
      r1024/accuracy_results.json:accuracy_scores.1: {dataset_name: other, unit_samples: -1, score: {rouge1: 40}}
    expect:
      result-file-valid/percentile_nan@r16: error
      accuracy-valid/alias_nan@r16: error
      accuracy-sample-count/infinite@r24: error
      accuracy-sample-count/infinite@r64: error
      accuracy-sample-count/too_few@r256: error
      accuracy-gate/negative_weight@r1024: error
  - name: mistyped fields that the official checker lets pass
    set:
      system_desc.json:input_token_average: "٣"
      system_desc.json:node_types.0.system_node_ensemble_id: "٠"
      system_desc.json:node_types.0.accelerator_info: ""
      system_desc.json:node_types.0.accelerators_per_node: 8
      system_desc.json:node_types.0.host_processor_core_count: true
      system_power.json:node_sets.0.components.cpu: {model: Xeon, count_per_node: 2}
      r24/result_summary.json:output_tokens_per_turn_total: .inf
      r24/result_summary.json:e2e_turn_time_seconds_total: 10
      r24/result_summary.json:e2e_avg_interactivity: 10
      r64/result_summary.json:output_tokens_per_turn_total: 100
      r64/result_summary.json:e2e_turn_time_seconds_total: .nan
      r64/result_summary.json:e2e_avg_interactivity: 10
    gate_passed: true
    expect: {field-types/invalid: warning, agentic-metric-consistency@r64: blocked}
