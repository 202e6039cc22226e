# What `assemble --init` writes. A key's comment comes from its schema, and what is derived is left out.
point:
  division:
  target_cohort:
  max_supported_concurrency:
  model_name:
  model_precision:
  link_to_model:
  link_to_model_transformation:
  dataset:
  dataset_name:
  dataset_link:
  speculative_decoding:
  nodes_used:
  warmup: {initialization_steps: , logs_retained: }
system:
  submitter_org_names:
  submitter_contact:
  system_name:
  shortened_system_name:
  system_availability_status:
  availability_url:
  target_availability_date:
  serving_framework:
  node_types:
    - system_node_ensemble_id: 0
      number_of_nodes:
      host_processor_model_name:
      host_processors_per_node:
      host_processor_core_count:
      host_processor_vcpu_count:
      host_memory_capacity:
      host_memory_configuration:
      host_network_card_count:
      accelerator_info:
        - {accelerator_model_name: , accelerators_per_node: , accelerator_memory_capacity: }
      inference_backend:
      driver:
      operating_system:
      filesystem:
  disaggregated:
  tensor_parallel:
  pipeline_parallel:
  expert_parallel:
  data_parallel:
  batch:
  config_summary:
  config_summary_notes:
  c_min_override:
power:
  cooling:
  node_sets:
    - node_set_id: 0
      system_node_ensemble_id: 0
      power_method:
      components:
        cpu: {tdp_per_unit: &figure {value_w: , source_type: , source: }}
        accelerator: {tdp_per_unit: *figure}
        scale_up_network:
          method:
          switch_count:
          tdp_per_switch: *figure
          aggregate_bandwidth_tbps:
          energy_per_bit_pj: {value_pj: , source_type: , source: }
      published_power: *figure
      nodes_in_published_rack:
  scale_out:
    present:
    cabling:
    required_bandwidth_tbps:
    nics: {count_per_node: , bandwidth_per_nic_gbps: , counted: , tdp_per_nic: *figure}
    switches:
# They are empty, so that `check` reports one that nobody wrote.
documents: [docs/software_disclosure.md, src/server/README.md]
