# Odd files, on which the upload gate must be the official checker's, or else unknown.
cases:
  - name: each kind of file is a link to elsewhere
    refuse:
      results/acme_8x/system_power.json: &outside it is a link to a file outside the submission
      results/acme_8x/llama3_1-8b/r16/point.yaml: *outside
      results/acme_8x/llama3_1-8b/r24/config.yaml: *outside
      results/acme_8x/llama3_1-8b/r64/accuracy_results.json: *outside
      results/acme_8x/llama3_1-8b/r96/result_summary.json: *outside
      results/acme_8x/llama3_1-8b/r128/system_desc.json: *outside
    gate_passed: false
    expect:
      power-descriptor/unopened: error
      point-config-valid/unopened@r16: error
      config-file-present/unopened@r24: error
      accuracy-valid/unopened@r64: error
      result-file-valid/unopened@r96: error
      system-description-valid/unopened: error
  - name: a summary, and scores in results.json, have a byte-order mark
    remove: [r64/accuracy_results.json]
    write:
      r24/result_summary.json: "\uFEFF{}"
      r64/results.json: "\uFEFF{\"accuracy_scores\": {\"cnn_dailymail\": {\"score\": 1}}}"
    expect: {result-file-valid/encoding@r24: error, accuracy-valid/passed_over@r64: error}
  - name: more metrics, and more output lengths, than are read
    example: agentic
    set:
      r64/accuracy_results.json:accuracy_scores.0.score: &many
        {k0, k1, k2, k3, k4, k5, k6, k7, k8, k9, k10, k11, k12, k13, k14, k15, k16,
         k17, k18, k19, k20, k21, k22, k23, k24, k25, k26, k27, k28, k29, k30, k31, k32, k33,
         k34, k35, k36, k37, k38, k39, k40, k41, k42, k43, k44, k45, k46, k47, k48, k49, k50,
         k51, k52, k53, k54, k55, k56, k57, k58, k59, k60, k61, k62, k63, k64, k65, k66, k67,
         k68, k69, k70, k71, k72, k73, k74, k75, k76, k77, k78, k79, k80, k81, k82, k83, k84,
         k85, k86, k87, k88, k89, k90, k91, k92, k93, k94, k95, k96, k97, k98, k99, k100, k101,
         k102, k103, k104, k105, k106, k107, k108, k109, k110, k111, k112, k113, k114, k115, k116, k117, k118,
         k119, k120, k121, k122, k123, k124, k125, k126, k127, k128}
      r96/result_summary.json:output_sequence_lengths_full_run: *many
    expect: {accuracy-valid/long_score@r64: error, agentic-osl-range/long_block@r96: error}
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
  - name: a number of pools with a decimal point is not taken for disaggregated
    set: {"r64/system_desc.json:disaggregated": 2.0, "r64/system_desc.json:data_parallel": 1}
    expect: {maximal-engagement/too_few@r64: error}
  - name: a folder that is no point holds the first description
    copy: {results/acme_8x/llama3_1-8b/r0_old: r64}
    expect: {point-dirs/no_point: error}
  - name: a folder that is no point holds a later description
    copy: {results/acme_8x/llama3_1-8b/r64_old: r64}
    gate_passed: true
  - name: the only model is a link
    link: [results/acme_8x/llama3_1-8b]
    expect: {accuracy-present/linked: error}
  - name: an empty event log
    write: {r64/events.jsonl: ""}
    judged_as: {r64: run}
    expect: {event-log/cut_off: warning, event-log: warning}
  - name: the network falls short by less than a megabit
    set:
      system_power.json:scale_out:
        present: true
        cabling: passive
        required_bandwidth_tbps: 0.7999993
        nics: {count_per_node: 2, bandwidth_per_nic_gbps: 400, counted: true}
        switches: [{model: SN5610, count: 1, bandwidth_tbps: 0.7999993}]
    gate_passed: true
