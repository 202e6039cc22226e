cases:
  - name: one configuration throughout
    expect: {one-configuration: pass, accuracy-configuration: pass}
  - name: another tokenizer at one point
    set: {"r64/config.yaml:model_params.tokenizer_name": gpt2}
    expect: {one-configuration/ran: warning}
  - name: another served model at one point
    set: {"r64/config.yaml:model_params.name": llama3_1-8b-fp4}
    expect: {one-configuration/ran: warning}
  - name: a key that no rule knows
    set: {"r64/config.yaml:model_params.logit_bias.128001": -100}
    expect: {one-configuration/ran: warning}
  - name: another stop sequence in a list
    set: {"config.yaml:model_params.stop": [a, b], "r64/config.yaml:model_params.stop": [a, c]}
    expect: {one-configuration/ran: warning}
  - name: another file as the performance dataset
    set: {"config.yaml:datasets.0.path": whole.jsonl, "r64/config.yaml:datasets.0.path": short.jsonl}
    expect: {one-configuration/ran: warning}
  - name: another precision at one point
    set: {"r64/point.yaml:model_precision": float16}
    expect: {one-configuration/declared: warning}
  - name: a default that only one point spells out
    set: {"r64/config.yaml:endpoint_config.api_type": openai}
    expect: {one-configuration: pass}
  - name: more workers, a longer timeout and another endpoint at the top point
    set:
      "r1024/config.yaml:settings.client.num_workers": 32
      "r1024/config.yaml:settings.timeouts.run_timeout_s": 90000
      "r1024/config.yaml:endpoint_config.endpoints": ["http://node-2:8000"]
    expect: {one-configuration: pass}
  - name: an RDI curve samples alike at every point too
    set:
      "point.yaml:division": RDI
      "system_desc.json:division": RDI
      "r64/config.yaml:model_params.temperature": 0.5
    expect: {one-configuration/ran: warning}
  - name: a curve that is not yet run
    curve: {model: llama3_1-8b, c_max: 1024, points: [16, 24, 64, 96, 128, 256, 1024], offline: elected}
    expect: {one-configuration: unknown, accuracy-configuration: unknown}
  - name: accuracy is run with longer answers
    set:
      "config.yaml:datasets":
        - {name: cnn_dailymail, type: performance}
        - {name: cnn_dailymail, type: accuracy, generation_config_override: {max_new_tokens: 1024}}
    expect: {accuracy-configuration/differs: warning}
  - name: only the performance run turns thinking off
    example: agentic
    set: {"config.yaml:datasets.0.generation_config_override.chat_template_kwargs.enable_thinking": false}
    expect: {accuracy-configuration/performance_only: warning}
  - name: an override that repeats the shared value
    example: agentic
    set: {"config.yaml:datasets.1.generation_config_override.temperature": 1}
    expect: {accuracy-configuration: pass}
