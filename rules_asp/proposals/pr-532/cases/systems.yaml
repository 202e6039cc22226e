cases:
  - name: two curves describe one system differently
    copy: {results/acme_8x/gpt-oss-120b/r64: r64}
    set:
      results/acme_8x/gpt-oss-120b/r64/system_desc.json:serving_framework: Acme Serve 2.0
      results/acme_8x/gpt-oss-120b/r64/system_desc.json:system_name: acme
    expect: {system-description-across-curves: error, system-name-consistency/differs: error}
  - name: two curves differ in parallelism alone
    copy: {results/acme_8x/gpt-oss-120b/r64: r64}
    set: {"results/acme_8x/gpt-oss-120b/r64/system_desc.json:tensor_parallel": 2}
    expect: {system-description-across-curves: pass}
  - name: the system's name is blank
    set: {"system_desc.json:system_name": " "}
    expect: {system-name-consistency/blank: error}
