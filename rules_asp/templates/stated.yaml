# What `assemble --init` writes. A key's comment comes from its schema.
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
  dataset_type:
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
  system_size:
  system_node_ensemble_count:
  system_node_ensemble_total:
  serving_framework:
  node_types:
    - system_node_ensemble_id: 0
      number_of_nodes:
      host_processor_model_name:
      host_processors_per_node:
      host_processor_core_count:
      host_memory_capacity:
      host_memory_configuration:
      host_network_card_count:
      accelerator_info:
        - {accelerator_model_name: , accelerators_per_node: , accelerator_memory_capacity: }
      cooling:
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
power:
  system_desc_id:
  cooling:
  node_sets:
    - node_set_id: 0
      system_node_ensemble_id: 0
      nodes_provisioned:
      power_method:
      components:
        cpu: {model: , count_per_node: , tdp_per_unit: {value_w: , source_type: , source: }}
        accelerator: {model: , count_per_node: , tdp_per_unit: {value_w: , source_type: , source: }}
        scale_up_network: {method: }
  scale_out: {present: }
# They are empty, so that `check` reports one that nobody wrote.
documents: [docs/software_disclosure.md, src/server/README.md]
