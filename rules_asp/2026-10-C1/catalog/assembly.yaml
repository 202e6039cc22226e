# How the official builder lays a run folder into a bundle, which `assemble` follows.
bundled_run_files:
  about: What goes from a run folder into its point's folder, beside the config, the summary and the scores.
  clause: §8.1
  value:
    [report.txt, sample_idx_map.json, serving_config.json, metrics/final_snapshot.json, server_configs,
     mlperf-system-info-*.json]
shared_run_folders:
  about: Folders of a run that go to the root of the submission, with the name that they get there.
  clause: §8.1
  value: {src: src, documentation: docs}
bundled_response_bytes:
  about: How much of the `responses` in an accuracy result is kept.
  clause: §8.1
  unit: bytes
  range: [0, 1000000000]
  value: 10240
per_point_declarations:
  about: Keys of point.yaml that cannot be stated once for all points.
  clause: §8.3
  value: [concurrency, region, offline, steady_state]
shared_statements:
  about: Keys that point.yaml and system_desc.json both carry, and that a person states in either.
  clause: §8.2, §8.3
  value: [division, max_supported_concurrency]
recorded_statements:
  about: Keys that belong to one run or one submission, which `assemble --init` does not take from an earlier one.
  clause: §8.2, §8.3
  value:
    point.yaml:
      [concurrency, region, offline, steady_state, runtime_settings, seed_set, dataset_type, shared_docs,
       warmup.duration_s, warmup.requests_issued, warmup.requests_completed, warmup.concurrency, warmup.data_source]
    system_desc.json:
      [tps_utilization, submission_id, submission_date, publish_date, input_token_average, output_token_average,
       measured_accuracy_score]
    system_power.json: [computed, provisioned_power_kw]
derived_statements:
  about: Keys that `assemble` works out from other statements, and so asks for last. `*` is any item of a list.
  clause: §8.2, Appendix E
  value:
    [system_node_ensemble_count, system_node_ensemble_total, system_size, system_desc_id, node_sets.*.nodes_provisioned,
     node_sets.*.components.cpu.count_per_node, node_sets.*.components.accelerator.count_per_node]
expected_statements:
  about: Keys that others are worked out from, or whose lack is a warning. `assemble` lists them with what is missing.
  clause: §8.2, §8.4
  value:
    point.yaml: [warmup.initialization_steps]
    system_desc.json:
      [submitter_org_names, serving_framework, tensor_parallel, data_parallel, node_types.*.number_of_nodes,
       node_types.*.host_processor_model_name, node_types.*.host_processors_per_node, node_types.*.host_memory_capacity,
       node_types.*.accelerator_info.*.accelerator_model_name, node_types.*.accelerator_info.*.accelerators_per_node,
       node_types.*.inference_backend, node_types.*.operating_system]
follow_up_statements:
  about: For a key that is a choice, the keys beside it that some answers call for, under the words for those answers.
  clause: §8.2, Appendix E
  value:
    system_availability_status:
      if the system is Available: [availability_url]
      if the system is in Preview: [target_availability_date]
    power_method:
      for a component_sum: [components.scale_up_network.method]
      for a component_sum, unless Appendix D has a default:
        [components.cpu.tdp_per_unit, components.accelerator.tdp_per_unit]
      for a published_system or node_scaling: [published_power]
      for node_scaling: [nodes_in_published_rack]
    scale_out:
      in any case: [scale_out.present]
      if a network is present: [scale_out.cabling, scale_out.required_bandwidth_tbps, scale_out.nics, scale_out.switches]
