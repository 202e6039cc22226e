# One case for each way in which a file can be wrong that no case of a rule's main purpose shows.
cases:
  - name: a blank dataset name, and two inline scores
    example: agentic
    set:
      r16/accuracy_results.json:accuracy_scores.1.dataset_name: " "
      r24/accuracy_results.json:accuracy_scores.1.dataset_type: performance
    expect: {accuracy-valid/blank_name@r16: error, accuracy-valid/inline_twice@r24: error}
  - name: an unknown status, a blank short name, and null for the accelerators
    set:
      system_desc.json:system_availability_status: Soon
      system_desc.json:shortened_system_name: " "
      system_desc.json:node_types.0.accelerator_info: null
    expect:
      system-description-valid/status: error
      system-description-valid/short_name_blank: error
      system-description-valid/accelerators_null: error
  - name: no status
    unset: ["system_desc.json:system_availability_status"]
    expect: {system-description-valid/no_status: error}
  - name: a Preview with no date
    set: {"system_desc.json:system_availability_status": Preview}
    expect: {system-description-valid/no_date: error}
  - name: an override above 32
    set: {"system_desc.json:c_min_override": 40}
    expect: {c-min-override/range: error}
  - name: two overrides
    set: {"system_desc.json:c_min_override": 16, "r64/system_desc.json:c_min_override": 8}
    expect: {c-min-override/differs: error}
  - name: a concurrency of 0
    set: {"r16/point.yaml:concurrency": 0}
    expect: {load-pattern/concurrency@r16: error, region-computation/c_min: error}
  - name: an accuracy run in no band
    copy: {r4096: r64}
    set: {"r4096/point.yaml:concurrency": 4096}
    expect: {accuracy-coverage/no_band: error}
  - name: two SWE-bench scores in one band
    example: agentic
    copy: {r96/accuracy_results.json: r64/accuracy_results.json}
    expect: {agentic-accuracy-swebench/several: warning}
  - name: output lengths that are no number, or are missing
    example: agentic
    set: {"r16/result_summary.json:output_sequence_lengths_full_run.output_sequence_lengths.avg": .nan}
    unset: ["r24/result_summary.json:output_sequence_lengths_full_run"]
    expect: {agentic-osl-range/not_a_number@r16: error, agentic-osl-range/missing@r24: warning}
  - name: a ruleset with other seeds than those declared
    set:
      config.yaml:submission_ref.ruleset: mlperf-endpoints-v1.0-2026-10-C1-A
      r16/point.yaml:runtime_settings.runtime.scheduler_rng_seed: 7
      r24/config.yaml:submission_ref.ruleset: mlperf-endpoints-v1.0-2026-10-C1-B
    unset: ["r16/config.yaml:settings.runtime", "r16/result_summary.json:run_config"]
    expect: {run-as-declared/ruleset@r16: error, run-as-declared/other_set@r24: warning}
  - name: RDI runs with no salt
    example: agentic
    set:
      point.yaml:division: RDI
      system_desc.json:division: RDI
      config.yaml:datasets.0.agentic_inference.enable_salt: false
    expect: {agentic-settings/unlike_reference: warning}
  - name: an embargo that ends before the result's cohort
    declare: [checks_passed=2026-10-27, finalized=2026-11-10, embargo=2026-11-11]
    readings: [early_embargo=not_allowed]
    expect: {publication-embargo/held: fail}
  - name: a submission before the round opens
    declare: [submitted=2026-01-05]
    expect: {review-deadlines/not_open: fail}
  - name: an objection after the review's end
    declare: [checks_passed=2026-10-27, "objections={filed: 2027-01-20}"]
    expect: {review-deadlines/out_of_time: fail}
  - name: no point names its model
    unset: ["point.yaml:model_name"]
    expect: {model-name-consistency/undeclared: warning}
  - name: a drafter whose lead time cannot be counted
    example: agentic
    set:
      r16/point.yaml:speculative_decoding: {weight_checksum: "git-sha1:995ad96eacd98c81ed38be0c5b274b04031597b0"}
      r16/point.yaml:target_cohort: next
    expect: {drafter-approval-lead-time/undated@r16: warning}
  - name: figures that cannot be used
    set:
      r16/result_summary.json:tpot.percentiles: {"90.0": 0}
      r24/system_desc.json:tps_utilization: .nan
    expect: {metric-consistency-tpot-p90/unusable@r16: error, tps-utilization/not_a_number@r24: error}
  - name: an interactivity that nothing gives
    example: agentic
    set: {"r16/result_summary.json:e2e_avg_interactivity": 20}
    unset: ["r16/result_summary.json:latency", "r16/result_summary.json:output_tokens_per_turn_total"]
    expect: {agentic-metric-consistency/underivable@r16: fail}
  - name: an unknown cooling, and no node sets
    set: {"system_power.json:cooling": ice, "system_power.json:node_sets": []}
    expect: {power-descriptor/unknown: error, power-descriptor/no_sets: error}
  - name: node sets that share an id, and lack what their methods need
    set:
      system_power.json:node_sets:
        - {node_set_id: 0, system_node_ensemble_id: 0, nodes_provisioned: 1, power_method: component_sum}
        - {node_set_id: 0, system_node_ensemble_id: 0, nodes_provisioned: 1, power_method: published_system}
    expect:
      power-descriptor/set_id_twice: error
      power-descriptor/no_components: error
      power-descriptor/required: error
  - name: figures in the wrong unit, in two units, and counted twice
    set:
      system_power.json:node_sets.0.components.cpu.tdp_per_unit: {value_pj: 5, source_type: mlc_default, source: D.1}
      system_power.json:node_sets.0.components.accelerator.tdp_per_unit.value_kw: 1
      system_power.json:node_sets.0.components.scale_up_network:
        method: bandwidth_estimate
        aggregate_bandwidth_tbps: 10
        energy_per_bit_pj: {value_w: 5, source_type: mlc_default, source: D.1}
    expect: {power-descriptor/not_watts: error, power-descriptor/value_count: error, power-descriptor/not_energy: error}
  - name: a combined figure beside the parts' own
    set:
      system_power.json:node_sets.0.components.combined_cpu_accelerator:
        &published {value_kw: 14, source_type: vendor_spec, source: "https://example.com"}
    expect: {power-descriptor/counted_twice: error}
  - name: a rack no larger than the set, and a fabric for one node
    set:
      system_power.json:node_sets.0.power_method: node_scaling
      system_power.json:node_sets.0.published_power: *published
      system_power.json:node_sets.0.nodes_in_published_rack: 1
      system_power.json:scale_out:
        present: true
        cabling: passive
        required_bandwidth_tbps: 40
        nics: {count_per_node: 8, bandwidth_per_nic_gbps: 800, counted: true, tdp_per_nic: *published}
        switches: [{model: SN5610, count: 1, bandwidth_tbps: 51.2}]
    expect:
      power-descriptor/rack_size: error
      power-descriptor/lone_fabric: fail
      power-descriptor/nics_counted: error
      power-descriptor/bandwidth_high: fail
  - name: nodes_used in four wrong ways
    set:
      system_power.json:node_sets.0.nodes_provisioned: 2
      r16/point.yaml:nodes_used: [&one {system_node_ensemble_id: 0, nodes: 1}, *one]
      r24/point.yaml:nodes_used: [{system_node_ensemble_id: 3, nodes: 1}]
      r64/point.yaml:nodes_used: [*one]
      r64/system_desc.json:data_parallel: 8
      r96/point.yaml:nodes_used: [{system_node_ensemble_id: 0, nodes: 2}]
    expect:
      nodes-used/twice@r16: error
      nodes-used/no_set@r24: error
      nodes-used/too_few@r64: error
      nodes-used/spare@r96: warning
  - name: no replica, a shortfall that is misstated, and one that is none
    set:
      r16/system_desc.json:data_parallel: 0
      r24/system_desc.json:data_parallel: 2
      r24/point.yaml:dp_shortfall: {dp_actual: 3, dp_formula: 4, reason: memory}
      r64/point.yaml:dp_shortfall: {dp_actual: 4, dp_formula: 4, reason: memory}
    expect:
      maximal-engagement/not_positive@r16: error
      maximal-engagement/shortfall_wrong@r24: error
      maximal-engagement/shortfall_unneeded@r64: warning
  - name: the warmup's logs are gone
    set:
      r16/point.yaml:warmup:
        {duration_s: 60, requests_issued: 9, requests_completed: 9, data_source: synthetic, concurrency: 1,
         logs_retained: false}
    expect: {warmup-logs-retained/discarded@r16: fail}
  - name: a seed is left out, and the seeds go by their older names
    set: {"r24/point.yaml:runtime_settings.runtime": {scheduler_random_seed: 42, dataloader_random_seed: 42}}
    unset: ["r16/point.yaml:runtime_settings.runtime.model_seed"]
    expect: {seed-runtime-match/missing@r16: error, seed-runtime-match/older_names@r24: fail}
  - name: with no seed set, the legacy seed or none
    set: {"r24/point.yaml:runtime_settings.runtime": {scheduler_random_seed: 42, dataloader_random_seed: 42}}
    unset: ["point.yaml:seed_set", "r16/point.yaml:runtime_settings.runtime.scheduler_rng_seed"]
    expect: {seed-config-legacy/missing@r16: error, seed-config-legacy/legacy@r24: warning}
  - name: a steady state with no status, and one that drifts
    set: {"r24/point.yaml:steady_state.verdict": drifting_up}
    unset: ["r16/point.yaml:steady_state.status"]
    expect: {steady-state-basis/no_status@r16: warning, steady-state-basis/drifting@r24: warning}
