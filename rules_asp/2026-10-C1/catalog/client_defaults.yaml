# What the reference client does with a key that its configuration leaves out, from its source of August 2026.
client_defaults:
  about: The value that the client takes for a key of config.yaml that is left out.
  clause: §2.1.1
  numbers: any
  unit: the client's
  value:
    model_params.streaming: auto
    model_params.max_new_tokens: 1024
    model_params.min_new_tokens: 1
    model_params.skip_special_tokens: true
    settings.load_pattern.type: max_throughput
    settings.runtime.min_duration_ms: 600000
    settings.runtime.scheduler_random_seed: 42
    settings.runtime.dataloader_random_seed: 42
    settings.warmup.enabled: false
    settings.warmup.salt: false
    settings.warmup.drain: false
    settings.warmup.warmup_random_seed: 42
    settings.client.num_workers: -1
    settings.client.max_connections: -1
    settings.client.stream_all_chunks: false
    settings.steady_state.enabled: false
    endpoint_config.api_type: openai
client_dataset_defaults:
  about: The value that the client takes for a key that an entry of `datasets` leaves out.
  clause: §2.1.1
  numbers: any
  unit: the client's
  value:
    type: performance
    accuracy_config.num_repeats: 1
    agentic_inference.enable_salt: false
    agentic_inference.inject_tool_delay: false
    agentic_inference.stop_issuing_on_first_user_complete: false
client_swebench_instances:
  about: The instances that the client scores where num_instances is left out.
  clause: §4.3
  unit: instances
  range: [1, 100000]
  value: 100
client_ports:
  about: The ports that the client can use for each endpoint, on a usual Linux machine and at most.
  clause: §2.1.1
  unit: ports
  range: [1, 65535]
  value: {usual: 28232, most: 65535}
client_ruleset_aliases:
  about: Other names of a ruleset, each with its seed set.
  clause: §2.1.1
  value: {mlperf-endpoints-current: A}
client_inference_rulesets:
  about: A pattern that recognises the client's rulesets for other benchmarks, which set their own seeds.
  clause: §2.1.1
  value: ^(mlcommons-current$|mlperf-(inference|edge)-)
client_ruleset_prefix:
  about: The name of a ruleset is this, then the cohort in which a seed set was published, a hyphen and the set.
  clause: §2.1.1
  value: mlperf-endpoints-v1.0-
client_ruleset_seeds:
  about: The keys of config.yaml that a ruleset overwrites, each with the seed that it takes from its set.
  clause: §2.1.1
  value:
    settings.runtime.scheduler_random_seed: scheduler_rng_seed
    settings.runtime.dataloader_random_seed: sample_index_rng_seed
    settings.warmup.warmup_random_seed: sample_index_rng_seed
