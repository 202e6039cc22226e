required_folders:
  about: Folders at the root of a submission, beside src/.
  clause: §8.1
  value: [results, docs]
point_files:
  about: The files of a point's folder that are read, by their exact names.
  clause: §8.1
  value: [point.yaml, config.yaml, system_desc.json, result_summary.json, accuracy_results.json]
stray_folders:
  about: Folders that an archiver leaves behind.
  clause: §8.1
  value: [__MACOSX]
v07_names:
  about: Files and folders that only the v0.7 layout has.
  clause: §8.1
  value: [pareto, systems, documentation, system_desc_id.json, run_metadata.json]
required_disclosures:
  about: Fields that every point.yaml must give.
  clause: §8.3, §9.1
  value:
    [division, max_supported_concurrency, model_name, model_precision, link_to_model, dataset_name,
     dataset_type, dataset_link, shared_src, shared_docs, seed_set, target_cohort]
per_point_description_fields:
  about: Fields of system_desc.json that may differ between the points of a curve.
  clause: §8.1, §8.2
  value:
    [tps_utilization, tensor_parallel, pipeline_parallel, expert_parallel, data_parallel, disaggregated,
     batch, config_summary, config_summary_notes]
accelerator_fields:
  about: Fields of an entry of accelerator_info, which older files put on the node type itself.
  clause: §8.2
  value:
    [accelerator_model_name, accelerators_per_node, accelerator_memory_capacity, accelerator_memory_type,
     accelerator_interconnect, accelerator_host_interconnect]
max_short_name_length:
  about: The most characters that shortened_system_name may have.
  clause: §8.2
  unit: characters
  range: [1, 1000]
  value: 20
divisions:
  about: The divisions, with their published names. Any case is accepted.
  clause: §2, §8.2
  value: {standardized: Standardized, serviced: Serviced, rdi: RDI}
publication_statuses:
  about: The publication statuses, with their published names. Any case is accepted.
  clause: §8.2, Submission Rules §7
  value: {available: Available, preview: Preview, rdi: RDI}
result_names:
  about: The name under which a result is published.
  clause: §2, Submission Rules §7.3.8
  value:
    standardized: MLPerf Endpoints
    preview: MLPerf Endpoints Preview
    serviced: MLPerf Endpoints Serviced
    rdi: MLPerf Endpoints RDI
divisions_that_alter_the_model:
  about: Divisions to which the rules of model equivalence do not apply.
  clause: §2.5, §2.9
  value: [serviced, rdi]
divisions_that_disclose_software:
  about: Divisions that must name their software.
  clause: §8.4
  value: [standardized, rdi]
node_software_fields:
  about: The fields of a node type that name its software.
  clause: §8.4
  value: [inference_backend, driver, operating_system]
dataset_types:
  about: What point.yaml may give as dataset_type.
  clause: §8.3
  value: [Accuracy, Performance, Accuracy + Performance]
software_disclosure:
  about: The document in docs/ that discloses the software.
  clause: §8.1, §8.4
  value: software_disclosure.md
calibration_document:
  about: The document in docs/ that describes a transformation of the weights.
  clause: §3.3, §8.1
  value: calibration.adoc
optional_keys_by_file:
  about: Optional keys that are read from one file only, and are ignored in the other.
  clause: §8.2, §8.3
  value:
    system_desc.json: [c_min_override]
    point.yaml: [offline, steady_state, speculative_decoding, nodes_used, dp_shortfall]
placeholder_text:
  about: A pattern for placeholder text, such as N/A or TBD.
  clause: §2.7, §8.2
  value: '^(un(specified|known|disclosed)|not (specified|available|applicable|disclosed)|n/?a|none|null|tb[adc]|todo|x+|[-?.]+|<.*>)$'
parallelism_text:
  about: A pattern for a summary that states the parallelism, or points to a document that does.
  clause: §2.7, §8.2
  value: '[tdpe]p[ =_:-]*(size[ =:]*)?\d|parallel|replica|\d+ *x? *(gpu|tpu|accelerator)|readme|[.](md|adoc|ya?ml)\b'
errors_that_drop_a_file:
  about: After an error of one of these rules, the official checker goes on without the file. `policy conform`
    then compares only the verdict.
  clause: §9.1
  value: [point-config-valid, result-file-valid, system-description-valid, accuracy-valid, power-descriptor,
    measurement-points-present, result-summary-present, system-description-present]
