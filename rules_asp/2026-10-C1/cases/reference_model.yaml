cases:
  - name: tokenizers
    set:
      r16/config.yaml:model_params.tokenizer_name: gpt2
      r24/config.yaml:model_params.tokenizer_name: meta-llama/Llama-3.1-8B-Instruct
      r64/config.yaml:model_params.tokenizer_name: /models/tokenizer
      r96/config.yaml:model_params.tokenizer_name: /models/gpt-oss-120b
    expect:
      reference-tokenizer/other@r16: warning
      reference-tokenizer@r24: pass
      reference-tokenizer@r64: not_applicable
      reference-tokenizer/other@r96: warning
  - name: checkpoints, and the inline scorer
    example: agentic
    set:
      r16/point.yaml:link_to_model: hf.co/example/other-weights
      r24/point.yaml:link_to_model: hf.co/Qwen/Qwen3.6-35B-A3B-FP8/tree/95a723d
      r64/config.yaml:datasets.0.accuracy_config.eval_method: string_match
    expect:
      reference-checkpoint/unlisted@r16: warning
      reference-checkpoint@r24: pass
      agentic-settings/scorer@r64: warning
  - name: a relative of the model, and a path that names none
    set:
      "r64/config.yaml:model_params.name": meta-llama/Meta-Llama-3-8B
      "r96/config.yaml:model_params.name": /models/checkpoint-2
    expect: {served-model/other@r64: error, served-model@r96: not_applicable, served-model@r16: pass}
    gate_passed: true
  - name: a config of a model that is not in this round
    set: {"r64/config.yaml:model_params.name": Qwen/Qwen3-235B-A22B}
    judged_as: {r64: config}
    expect: {served-model/no_benchmark: error}
  - name: another dataset, as run, as scored and as declared
    set:
      r16/config.yaml:datasets.0.name: open_orca
      r24/accuracy_results.json:accuracy_scores.0.dataset_name: gpqa::gptoss
      "*/point.yaml:dataset": OpenOrca
    expect:
      benchmark-dataset/other@r16: error
      benchmark-dataset/scored_other@r24: error
      benchmark-dataset/declared@r64: warning
    gate_passed: true
  - name: a dataset with a name of its own, and one with a preset
    set:
      "*/point.yaml:dataset": our-prompts
      r96/config.yaml:datasets.0.name: our-prompts
      r128/config.yaml:datasets.0.name: cnn_dailymail::llama3_8b
    expect: {benchmark-dataset@r96: not_applicable, benchmark-dataset@r128: pass}
