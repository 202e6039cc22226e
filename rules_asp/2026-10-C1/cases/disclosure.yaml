cases:
  - name: a disclosure is missing
    unset: ["r96/point.yaml:link_to_model"]
    expect: {point-disclosure-complete@r96: error}
  - name: the model's name is misspelt
    set: {"point.yaml:model_name": llama3.1-8b}
    expect: {model-name-valid: error}
  - name: the folder is named for another model
    set: {"point.yaml:model_name": deepseek-r1}
    expect: {model-name-consistency/differs: error}
  - name: one point names another model
    set: {"r96/point.yaml:model_name": deepseek-r1}
    expect: {config-consistency-model@r96: error}
  - name: one point names another dataset
    set: {"r96/point.yaml:dataset": gpqa}
    expect: {config-consistency-dataset@r96: error}
  - name: no point names its model
    unset: ["point.yaml:model_name"]
    expect: {model-name-consistency/undeclared: warning}
