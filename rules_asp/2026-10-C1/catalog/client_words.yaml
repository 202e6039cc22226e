# The words that the client takes as values in config.yaml, from its source of August 2026.
client_run_types:
  about: The values of a config's `type`.
  clause: §2.1.1
  value: [online, offline, eval, submission]
client_benchmark_modes:
  about: The values of a config's `benchmark_mode`.
  clause: §2.1.1
  value: [online, offline]
client_streaming_modes:
  about: The values of model_params.streaming.
  clause: §2.1.1
  value: ["on", "off", auto]
client_dataset_types:
  about: The values of a dataset's `type`.
  clause: §2.1.1
  value: [performance, accuracy]
client_load_patterns:
  about: The values of settings.load_pattern.type.
  clause: §2.1.1
  value: [concurrency, agentic_inference, max_throughput, poisson, burst, step]
client_api_types:
  about: The values of endpoint_config.api_type.
  clause: §2.1.1
  value: [openai, openai_completions, sglang, videogen]
client_route:
  about: A pattern that recognises an address which ends in all or part of a route that the client adds.
  clause: §2.1.1
  value: '/(v1(/chat)?(/completions)?|generate)/* *$'
client_length_distributions:
  about: The values of osl_distribution.type.
  clause: §2.1.1
  value: [original, fixed, uniform, normal]
client_gc_modes:
  about: The values of settings.client.worker_gc_mode.
  clause: §2.1.1
  value: [relaxed, disabled, system]
client_transports:
  about: The values of settings.client.transport.type.
  clause: §2.1.1
  value: [zmq]
client_profilers:
  about: The values of settings.profiling.engine.
  clause: §2.1.1
  value: [vllm]
client_audits:
  about: The values of audit.test.
  clause: §2.1.1
  value: [output_caching_test]
client_datasets:
  about: The datasets that the client has by name, each with its presets.
  clause: §2.1.1
  value:
    aime25: [gptoss]
    bfcl_v4: [function_calling]
    cnn_dailymail: [llama3_8b]
    gpqa: [gptoss]
    legacy_mlperf_deepseek_r1: []
    livecodebench: [gptoss]
    open_orca: [llama2_70b]
    random: []
    shopify_product_catalogue: [q3vl]
    shopify_product_catalogue_8k: [q3vl]
    swe_bench: []
client_dataset_formats:
  about: The values of a dataset's `format`, which are also the endings of the files that the client reads.
  clause: §2.1.1
  value: [.jsonl, .json, .csv, .parquet, huggingface]
client_eval_methods:
  about: The values of a dataset's own `eval_method`, which is not its scorer.
  clause: §2.1.1
  value: [exact_match, contains, judge]
client_scorers:
  about: The values of accuracy_config.eval_method, and whether each needs an extractor.
  clause: §2.1.1
  value:
    agentic_inference_inline: reads the answer
    bfcl_v4: needs an extractor
    code_bench_scorer: needs an extractor
    legacy_mlperf_deepseek_r1: reads the answer
    pass_at_1: needs an extractor
    rouge: needs an extractor
    shopify_category_f1: needs an extractor
    string_match: needs an extractor
    swe_bench_scorer: reads the answer
    vbench: reads the answer
client_extractors:
  about: The values of accuracy_config.extractor.
  clause: §2.1.1
  value: [identity_extractor, abcd_extractor, boxed_math_extractor, python_code_extractor, function_call_extractor]
client_swebench_templates:
  about: The values of swebench_template.
  clause: §2.1.1
  value: [default, qwen_tools]
