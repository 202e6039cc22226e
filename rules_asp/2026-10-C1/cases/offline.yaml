cases:
  - name: a single-turn curve has no Offline point
    set: {"r1024/point.yaml:offline": none}
    expect: {offline-point-present/missing: error}
  - name: a second point, below C_max, is elected
    set: {"r256/point.yaml:offline": elected}
    expect: {offline-point-present/several: error, offline-point-present/not_at_c_max: error}
  - name: an agentic curve elects a point
    example: agentic
    set: {"r1024/point.yaml:offline": elected}
    expect: {offline-point-present/agentic: error}
  - name: one stray load pattern makes an agentic curve single-turn
    example: agentic
    set: {"r64/point.yaml:runtime_settings.load_pattern": concurrency}
    expect: {offline-point-present/mixed: error, model-benchmark-type: pass}
