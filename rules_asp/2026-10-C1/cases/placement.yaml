cases:
  - name: two points at one concurrency
    set: {"r96/point.yaml:concurrency": 128}
    gate_passed: true
    expect: {point-placement/repeated: error}
  - name: only the dedicated Offline run lies in High
    curve: {model: deepseek-r1, c_max: 8192, points: [32, 40, 48, 64, 128, 256, 400], offline: dedicated}
    gate_passed: true
    expect: {point-placement/offline_covers: error}
  - name: the seventh point lies in the margin
    curve: {model: kimi-k3, c_max: 1024, points: [16, 24, 64, 96, 128, 1024, 1100]}
    passed: true
    expect: {point-placement/margin: warning}
  - name: an eighth point may lie in the margin
    curve: {model: kimi-k3, c_max: 1024, points: [16, 24, 64, 96, 128, 256, 1024, 1100]}
    expect: {point-placement: pass}
  - name: the Ultra Low accuracy run is above C_min
    curve: {model: kimi-k3, c_max: 1024, points: [16, 20, 24, 64, 128, 256, 1024], accuracy: [20, 24, 64, 256]}
    gate_passed: true
    expect: {accuracy-placement/above_c_min: error}
  - name: "O1: a margin point is no choice point"
    curve: {model: kimi-k3, c_max: 1024, points: [16, 24, 64, 96, 128, 1024, 1100]}
    readings: [O1=not_choice]
    gate_passed: true
    expect: {point-placement/margin_rejected: error}
  - name: "O1: a margin point counts as High"
    curve: {model: kimi-k3, c_max: 1024, points: [16, 20, 24, 64, 96, 117, 1025], accuracy: [16, 24, 64, 1025]}
    readings: [O1=high]
    passed: true
    gate_passed: false
  - name: "O5: four runs with an elected point"
    readings: [O5=four]
    expect: {accuracy-placement/fifth_run@r256: error}
  - name: "O5: five runs with an elected point"
    remove: [r256/accuracy_results.json]
    readings: [O5=five]
    expect: {accuracy-placement/shared_run: error}
  - name: "O9c: C_max is capped at the dataset's size"
    curve: {model: deepseek-r1, c_max: 8192, points: [32, 40, 64, 128, 512, 1024, 8192], offline: "dedicated:4388"}
    readings: [O9c=capped]
    expect: {point-placement/above_dataset: error, offline-ordering/concurrency: warning}
  - name: "O10: a dedicated run needs a point at C_max"
    curve: {model: llama3_1-8b, c_max: 1024, points: [16, 24, 64, 96, 128, 256, 1000], offline: dedicated}
    readings: [O10=if_offline]
    expect: {point-placement/no_c_max: error}
  - name: "O10: every curve needs a point at C_max"
    curve: {model: kimi-k3, c_max: 1024, points: [16, 24, 64, 96, 128, 256, 1000]}
    readings: [O10=always]
    expect: {point-placement/no_c_max: error}
  - name: "O20: a spare rejected point is dropped"
    copy: {r512: r128}
    set: {"r512/point.yaml:concurrency": 512, "r512/point.yaml:runtime_settings.load_pattern": poisson}
    readings: [O20=dropped]
    passed: true
    gate_passed: false
    expect: {point-placement/dropped: warning}
  - name: "O20: the seventh point cannot be dropped"
    set: {"r96/point.yaml:speculative_decoding": {weight_checksum: own}}
    readings: [O20=dropped]
    expect: {point-placement/needed: error}
