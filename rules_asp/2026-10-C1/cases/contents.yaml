cases:
  - name: documents that are missing or empty
    remove: [docs/software_disclosure.md]
    write: {src/server/README.md: " \n"}
    set: {"point.yaml:link_to_model_transformation": docs/calibration.adoc}
    passed: true
    expect: {documents-present/missing: warning, documents-present/empty: warning, documents-present/no_calibration: warning}
  - name: a key is left in a script
    write: {src/server/run.yaml: "api_key: q7Zr2mXv9LpT4kWb8NcY3hJd\n"}
    expect: {no-secrets: warning}
  - name: a key stands twice
    write: {r64/config.yaml: "type: offline\ntype: online\n"}
    expect: {duplicate-keys: warning}
  - name: a key that overrides a merged one stands once
    write: {r64/config.yaml: "a: &a {type: offline}\nb: &b {<<: *a, type: online}\nc: *b\n"}
    expect: {duplicate-keys: pass}
  - name: quantised weights with no document
    set: {"point.yaml:model_precision": nvfp4}
    expect: {documents-present/untold: warning}
  - name: quantised weights with their document
    set: {"point.yaml:model_precision": nvfp4}
    write: {docs/calibration.adoc: Calibrated on the published set.}
    expect: {documents-present: pass}
  - name: every key is spelt as it is known
    expect: {key-spelling: pass}
  - name: an optional key is misspelt
    set: {"*/system_desc.json:c_min_overide!": 8}
    expect: {key-spelling/misspelt: warning}
    gate_passed: true
  - name: a point.yml lies beside point.yaml
    write: {r64/point.yml: "model_precision: fp8\n"}
    expect: {key-spelling/unread: warning}
    gate_passed: true
  - name: an override stands in point.yaml, where it counts for nothing
    set: {"r16/point.yaml:c_min_override": 8}
    expect: {key-spelling/misplaced: warning}
  - name: an Offline election stands in system_desc.json
    set: {"r1024/system_desc.json:offline": elected}
    unset: ["r1024/point.yaml:offline"]
    expect: {key-spelling/misplaced: warning, offline-point-present: error}
