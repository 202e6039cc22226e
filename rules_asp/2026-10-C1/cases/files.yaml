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
  - name: the division is unknown
    set: {"system_desc.json:division": Open}
    expect: {system-description-valid/division: error}
  - name: a Preview system with a bad date, a long name and no core count
    set:
      system_desc.json:system_availability_status: preview
      system_desc.json:target_availability_date: 2027-02-30x
      system_desc.json:shortened_system_name: a name that is far too long
    unset: ["system_desc.json:node_types.0.host_processor_core_count"]
    expect:
      system-description-valid/date: error
      system-description-valid/short_name_long: error
      system-description-valid/no_cores: error
  - name: two spellings of the status differ, and there is no link
    set: {"system_desc.json:publication_status": Preview, "system_desc.json:availability_url": " "}
    expect: {system-description-valid/statuses_differ: error, system-description-valid/no_url: error}
  - name: the first point describes another driver
    set: {"r16/system_desc.json:node_types.0.driver": Acme 0.9}
    expect: {system-description-consistency@r16: error}
  - name: C_max is not declared
    unset: ["system_desc.json:max_supported_concurrency"]
    expect: {region-basis: warning, low-concurrency-coverage: blocked}
  - name: an accuracy file holds no scores
    set: {"r24/accuracy_results.json:accuracy_scores": []}
    expect: {accuracy-valid/empty@r24: error, accuracy-coverage: blocked}
  - name: a dataset is listed twice
    set: {"r24/accuracy_results.json:accuracy_scores.1": {dataset_name: cnn_dailymail, score: 1}}
    expect: {accuracy-valid/name_twice@r24: error}
  - name: no point has accuracy results
    remove: [accuracy_results.json]
    expect: {accuracy-present: error}
  - name: a disclosure is missing
    unset: ["r96/point.yaml:link_to_model"]
    expect: {point-disclosure-complete@r96: error}
  - name: the model's name is misspelt
    set: {"point.yaml:model_name": llama3.1-8b}
    expect: {model-name-valid: error}
  - name: the folder is named for another model
    set: {"point.yaml:model_name": deepseek-r1}
    expect: {model-name-consistency/differs: error}
  - name: one point names another model
    set: {"r96/point.yaml:model_name": deepseek-r1}
    expect: {config-consistency-model@r96: error}
  - name: one point names another dataset
    set: {"r96/point.yaml:dataset": gpqa}
    expect: {config-consistency-dataset@r96: error}
  - name: an accelerator's field on the node is mistyped, beside a sound list
    set: {"*/system_desc.json:node_types.0.accelerators_per_node": N/A}
    expect: {system-description-valid: pass, field-types/invalid: warning}
  - name: a sample count has two names, and one of them is null
    set: {"r24/accuracy_results.json:accuracy_scores.0.num_samples": null}
    expect: {accuracy-valid/aliases_differ@r24: error}
  - name: a count of repeats is quoted with a decimal point
    set:
      r24/accuracy_results.json:accuracy_scores.0.unit_samples: 6684
      r24/accuracy_results.json:accuracy_scores.0.num_repeats: "2.0"
    expect: {accuracy-sample-count/too_few@r24: error}
  - name: a duration is NaN
    set: {"r96/result_summary.json:duration_ns": .nan}
    expect: {tps-utilization/no_share@r96: error}
  - name: every key is spelt as it is known
    expect: {key-spelling: pass}
  - name: an optional key is misspelt
    set: {"*/system_desc.json:c_min_overide!": 8}
    expect: {key-spelling/misspelt: warning}
    gate_passed: true
  - name: a point.yml lies beside point.yaml
    write: {r64/point.yml: "model_precision: fp8\n"}
    expect: {key-spelling/unread: warning}
    gate_passed: true
  - name: an override stands in point.yaml, where it counts for nothing
    set: {"r16/point.yaml:c_min_override": 8}
    expect: {key-spelling/misplaced: warning}
  - name: an Offline election stands in system_desc.json
    set: {"r1024/system_desc.json:offline": elected}
    unset: ["r1024/point.yaml:offline"]
    expect: {key-spelling/misplaced: warning, offline-point-present: error}
