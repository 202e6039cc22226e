cases:
  - name: the example raises none of these
    expect:
      accuracy-plausible@r16: pass
      distinct-accuracy-runs@r16: pass
      reference-tokenizer: not_applicable
      nodes-borne-out: not_applicable
  - name: ROUGE as fractions, above 100, and far above the reference
    set:
      r16/accuracy_results.json:accuracy_scores.0.score.rouge1: 0.9
      r24/accuracy_results.json:accuracy_scores.0.score.rouge1: 7391
      r64/accuracy_results.json:accuracy_scores.0.score.rouge1: 90
    gate_passed: true
    expect:
      accuracy-plausible/fraction@r16: warning
      accuracy-plausible/impossible@r24: error
      accuracy-plausible/far_above@r64: warning
  - name: a score that its subsets cannot give
    copy: &deepseek {results/acme_8x/deepseek-r1: results/acme_8x/llama3_1-8b}
    remove: &only-deepseek [results/acme_8x/llama3_1-8b]
    set:
      point.yaml:model_name: deepseek-r1
      r16/accuracy_results.json:accuracy_scores.0.score: 80.8
      r16/accuracy_results.json:accuracy_scores.0.breakdown: {subset_scores: {gpqa: 40, math500: 40}}
      r24/accuracy_results.json:accuracy_scores.0.score: 82
      r24/accuracy_results.json:accuracy_scores.0.breakdown: {subset_scores: {gpqa: 0.7, math500: 0.94}}
    expect: {accuracy-plausible/subsets@r16: error, accuracy-plausible@r24: pass}
  - name: answers far from the reference length
    copy: *deepseek
    remove: *only-deepseek
    set:
      point.yaml:model_name: deepseek-r1
      r16/result_summary.json:n_samples_completed: 1000
      r16/result_summary.json:output_sequence_lengths: {total: 8000000, avg: 8000}
      r24/result_summary.json:n_samples_completed: 1000
      r24/result_summary.json:output_sequence_lengths: {total: 3800000, avg: 3800}
    expect: {reference-length/far@r16: fail, reference-length@r24: pass}
  - name: a score just above its gate
    set: {"r16/accuracy_results.json:accuracy_scores.0.score.rouge1": 38.4}
    passed: true
    expect: {accuracy-margin/thin: fail}
  - name: scores well above their gates
    expect: {accuracy-margin: pass}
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
  - name: an accuracy run that says it lost data
    set:
      r16/accuracy_results.json:accuracy_scores.0.breakdown: {complete: false}
      r24/accuracy_results.json:accuracy_scores.0.response_counts: {issued: 13368, empty: 900}
    gate_passed: true
    expect: {accuracy-complete/part_incomplete@r16: error, accuracy-complete/empty@r24: warning}
  - name: one accuracy run at two points
    copy: {r24/accuracy_results.json: r16/accuracy_results.json}
    expect: {distinct-accuracy-runs/copied@r24: warning, distinct-accuracy-runs@r16: pass}
  - name: the same, from a client that records no duration
    unset: ["r16/accuracy_results.json:accuracy_scores.0.duration_s", "r24/accuracy_results.json:accuracy_scores.0.duration_s"]
    expect: {distinct-accuracy-runs/same_scores@r24: warning}
  - name: too few connections for the load
    set: {"config.yaml:settings.client.max_connections": 64}
    gate_passed: true
    expect: {run-as-declared/connections@r96: error, run-as-declared@r64: pass}
  - name: other stop conditions at every point
    set: {"config.yaml:model_params.min_new_tokens": 128, "config.yaml:model_params.skip_special_tokens": false}
    expect: {reference-sampling/stops: warning}
  - name: tokenizers
    set:
      r16/config.yaml:model_params.tokenizer_name: gpt2
      r24/config.yaml:model_params.tokenizer_name: meta-llama/Llama-3.1-8B-Instruct
      r64/config.yaml:model_params.tokenizer_name: /models/tokenizer
      r96/config.yaml:model_params.tokenizer_name: /models/gpt-oss-120b
    expect:
      reference-tokenizer/other@r16: warning
      reference-tokenizer@r24: pass
      reference-tokenizer@r64: not_applicable
      reference-tokenizer/other@r96: warning
  - name: checkpoints, and the inline scorer
    example: agentic
    set:
      r16/point.yaml:link_to_model: hf.co/example/other-weights
      r24/point.yaml:link_to_model: hf.co/Qwen/Qwen3.6-35B-A3B-FP8/tree/95a723d
      r64/config.yaml:datasets.0.accuracy_config.eval_method: string_match
    expect:
      reference-checkpoint/unlisted@r16: warning
      reference-checkpoint@r24: pass
      agentic-settings/scorer@r64: warning
  - name: quantised weights with no document
    set: {"point.yaml:model_precision": nvfp4}
    expect: {documents-present/untold: warning}
  - name: quantised weights with their document
    set: {"point.yaml:model_precision": nvfp4}
    write: {docs/calibration.adoc: Calibrated on the published set.}
    expect: {documents-present: pass}
  - name: disclosures in name only
    set:
      system_desc.json:node_types.0.host_processor_model_name: unspecified
      system_desc.json:serving_framework: TBD
      system_desc.json:submitter_org_names: null
      system_desc.json:tensor_parallel: null
      system_desc.json:expert_parallel: null
      system_desc.json:data_parallel: null
      system_desc.json:config_summary: the usual
    expect:
      hardware-disclosed/placeholder: warning
      description-complete/placeholder: warning
      description-complete/anonymous: warning
      description-complete/no_parallelism: warning
  - name: a flag is no release date, and one point gives no settings
    example: agentic
    set:
      point.yaml:speculative_decoding: &drafter
        {model_id: Qwen/Qwen3.6-35B-A3B, weight_checksum: "git-sha1:995ad96eacd98c81ed38be0c5b274b04031597b0",
         algorithm: mtp, precision: bf16, modelCard: README.md, tokenizer_notes: the target's, validate: true}
      r16/point.yaml:speculative_decoding.num_speculative_tokens: 3
    expect: {drafter-disclosure/undisclosed: warning, drafter-disclosure/unset: warning}
  - name: a steady window with no counts, and one larger than its run
    set: {"r24/point.yaml:steady_state.window.n_samples": 900000000}
    unset: ["r16/point.yaml:steady_state.window.super_pass_size"]
    expect: {steady-window/uncounted@r16: warning, steady-window/more_than_run@r24: warning}
  - name: a disaggregated point is charged for one node of eight
    set:
      system_power.json:node_sets.0.nodes_provisioned: 8
      system_desc.json:node_types.0.number_of_nodes: 8
      system_desc.json:system_node_ensemble_total: 8
      system_desc.json:disaggregated: true
      point.yaml:nodes_used: [{system_node_ensemble_id: 0, nodes: 1}]
      r16/system_desc.json:config_summary_notes: 32 GPUs, of which 8 for prefill
      r24/system_desc.json:config_summary_notes: 8 GPUs
    expect: {nodes-borne-out/described@r16: warning, nodes-borne-out@r24: pass, nodes-borne-out/unshown@r64: warning}
  - name: one published figure that may be a rack's
    set:
      system_desc.json:node_types.0.number_of_nodes: 18
      system_power.json:node_sets.0.power_method: published_system
      system_power.json:node_sets.0.published_power: {value_kw: 135, source_type: vendor_spec, source: "https://example.com"}
    unset: ["system_power.json:node_sets.0.components"]
    expect: {power-covers-system/racks: warning}
  - name: the smaller default for a processor of 192 cores
    set:
      system_desc.json:node_types.0.host_processor_core_count: 192
      system_power.json:node_sets.0.components.cpu.tdp_per_unit: {value_w: 350, source_type: mlc_default, source: D.2}
    gate_passed: true
    expect: {power-default-values/too_low: error}
