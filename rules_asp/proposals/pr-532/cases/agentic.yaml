cases:
  - name: the settings stand in point.yaml
    example: agentic
    set: &settings
      point.yaml:runtime_settings.agentic_inference:
        {enable_salt: true, inject_tool_delay: true, stop_issuing_on_first_user_complete: false,
         num_trajectories_to_issue: 4291}
      point.yaml:accuracy:
        inline: {eval_method: agentic_inference_inline}
        swe_bench:
          {eval_method: swe_bench_scorer, num_repeats: 1, evaluated_instance_count: 200,
           extras: {num_instances: 200, swebench_template: qwen_tools}}
    expect: {submission-flags: pass, swebench-template: pass, trajectories-to-issue: pass, swebench-instance-count: pass}
  - name: a setting that point.yaml lacks is looked up in the accuracy results
    example: agentic
    set: *settings
    unset: ["point.yaml:accuracy.swe_bench.num_repeats"]
    expect: {submission-flags@r64: pass, submission-flags/absent@r96: error}
  - name: no setting is stated
    example: agentic
    expect:
      submission-flags/absent: error
      swebench-template/absent: error
      trajectories-to-issue/absent: error
      swebench-instance-count/absent: error
  - name: settings of the wrong value or type
    example: agentic
    set:
      <<: *settings
      r16/point.yaml:runtime_settings.agentic_inference.enable_salt: 1
      r24/point.yaml:accuracy.swe_bench.num_repeats: 1.0
      r16/point.yaml:runtime_settings.agentic_inference.num_trajectories_to_issue: 600
      r24/point.yaml:runtime_settings.agentic_inference.num_trajectories_to_issue: 613.0
      r64/point.yaml:accuracy.swe_bench.evaluated_instance_count: 199
      r64/point.yaml:accuracy.swe_bench.extras.swebench_template: default
    expect:
      submission-flags/differs@r16: error
      submission-flags/decimal@r24: error
      trajectories-to-issue/partial_pass@r16: error
      trajectories-to-issue/not_an_integer@r24: error
      swebench-instance-count/differs@r64: error
      swebench-template/differs@r64: error
  - name: Kimi runs with no template
    curve:
      {model: kimi-k3, c_max: 1024, points: [16, 64],
       set: {"r64/point.yaml:accuracy.swe_bench.extras.swebench_template": qwen_tools}}
    expect: {swebench-template/unwanted@r64: error, swebench-template@r16: unknown}
  - name: a model with no known template
    example: agentic
    params: ["pr532_swebench_templates={qwen3_6-35b-a3b: null, deepseek-v4_1-flash: null, kimi-k3: null}"]
    expect: {swebench-template/no_template: error}
  - name: a missing inline score is a warning
    example: agentic
    remove: [r96/accuracy_results.json]
    gate_passed: false
    expect: {agentic-accuracy-inline/missing@r96: warning}
