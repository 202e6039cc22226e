approved_client_revisions:
  about: The commits of the client that may be used. The PR lists none yet, so no submission passes it.
  clause: PR 532
  value: []
approved_checkpoints:
  about: For each model, the approved repositories and their revisions.
  clause: PR 532
  value:
    llama3_1-8b:
      meta-llama/Llama-3.1-8B-Instruct: [0e9e39f249a16976918f6564b8830bc894c89659]
    gpt-oss-120b:
      openai/gpt-oss-120b: [b5c939de8f754692c1647ca79fbf85e8c1e70f8a, 8b193b0ef83bd41b40eb71fee8f1432315e02a3e]
    deepseek-r1:
      deepseek-ai/DeepSeek-R1: [56d4cbbb4d29f4355bab4b9a39ccb717a14ad5ad, a157fa3d494497a54586a333a23df6c2143e7697]
    kimi-k3:
      moonshotai/Kimi-K3: [f831ab66814297da540d832a5235f8e904f29d06, a590ce090cb049c93a33dfe8c208ec652aa20503]
      nvidia/Kimi-K3-NVFP4: [b2428a0b83a8b712ff2e1a8448a103d4175341f1, f8c5234a0a880bcc6cbf779a315e7ee2f405b812]
    deepseek-v4_1-flash:
      deepseek-ai/DeepSeek-V4.1-Flash:
        [2cba9e42aa026125f3ed06c6d98c1db82f7ca027, dba1be0a40aa45a94ad051997016db3960a90277]
    qwen3_6-35b-a3b:
      Qwen/Qwen3.6-35B-A3B: [995ad96eacd98c81ed38be0c5b274b04031597b0, 53c43178507d69762986fbfa314f6e8d4d859409]
      Qwen/Qwen3.6-35B-A3B-FP8:
        [95a723d08a9490559dae23d0cff1d9466213d989, b2c1da757f2269109e990d56aeb3f2460260db3b]
      nvidia/Qwen3.6-35B-A3B-NVFP4:
        [1355db6a052410cfd62085d94b58866fd0f2c3c5, 491c2f1ea524c639598bf8fa787a93fed5a6fbce]
pr532_agentic_flags:
  about: What point.yaml of an agentic point must say.
  clause: PR 532
  value:
    runtime_settings.agentic_inference.enable_salt: true
    runtime_settings.agentic_inference.inject_tool_delay: true
    runtime_settings.agentic_inference.stop_issuing_on_first_user_complete: false
pr532_accuracy_flags:
  about: How an agentic point scores each accuracy set.
  clause: PR 532
  value:
    inline: {eval_method: agentic_inference_inline}
    swe_bench: {eval_method: swe_bench_scorer, num_repeats: 1}
pr532_accuracy_sets:
  about: The dataset names under which each accuracy set stands in the accuracy results.
  clause: PR 532
  value:
    inline: [inline, agentic_inference_inline, agentic_combined]
    swe_bench: [swe_bench]
pr532_swebench_counts:
  about: The SWE-bench instances that are asked for, and that are evaluated.
  clause: PR 532
  value: {extras.num_instances: 200, evaluated_instance_count: 200}
pr532_swebench_templates:
  about: Each model's SWE-bench template, or false where it must have none.
  clause: PR 532
  value: {qwen3_6-35b-a3b: qwen_tools, kimi-k3: false, deepseek-v4_1-flash: false}
pr532_trajectories:
  about: Trajectories in one pass over the agentic dataset.
  clause: PR 532
  unit: trajectories
  range: [1, 1000000]
  value: 613
pr532_accuracy_datasets:
  about: The dataset that each accuracy result of a single-turn model includes.
  clause: PR 532
  value: {llama3_1-8b: cnn_dailymail, gpt-oss-120b: mlperf_gpt_oss_accuracy, deepseek-r1: legacy_mlperf_deepseek_r1}
