cases:
  - name: six points
    remove: [r96]
    expect: {point-count: error}
  - name: more points than the cap
    params: [max_points=6]
    expect: {point-cap: error}
  - name: no point at 32 or below
    curve: {model: llama3_1-8b, c_max: 1024, points: [33, 40, 64, 96, 128, 256, 1024], offline: elected}
    expect: {ultra-low-concurrency-coverage: error}
  - name: no point in Low
    curve: {model: llama3_1-8b, c_max: 1024, points: [16, 27, 64, 96, 128, 256, 1024], offline: elected}
    expect: {low-concurrency-coverage/uncovered: error}
  - name: no point in Medium
    example: failing
    expect: {med-concurrency-coverage/uncovered: error}
  - name: the only high point lies in the margin
    curve: {model: kimi-k3, c_max: 1024, points: [16, 20, 24, 64, 96, 117, 1025]}
    expect: {high-concurrency-coverage/uncovered: error, concurrency-in-range: pass}
  - name: C_max 33 leaves Medium empty
    curve: {model: kimi-k3, c_max: 33, points: [32, 33]}
    expect: {med-concurrency-coverage/empty: error, accuracy-coverage/empty: error, low-concurrency-coverage: pass}
  - name: a dedicated Offline run comes on top of seven points
    copy: {r13368: r1024}
    remove: [r1024/accuracy_results.json]
    set:
      r13368/point.yaml:concurrency: 13368
      r13368/point.yaml:offline: dedicated
      r1024/point.yaml:offline: none
    gate_passed: true
    expect: {offline-ordering: pass, point-count: pass, accuracy-coverage: pass}
  - name: "O12: a boundary point covers an empty region"
    curve: {model: kimi-k3, c_max: 33, points: [1, 2, 4, 8, 16, 32, 33], c_min_override: 32, accuracy: [32, 33]}
    readings: [O12=boundary]
    passed: true
    gate_passed: false
