cases:
  - name: a system alone has no peer
    expect: {one-power-per-system: pass, near-its-peers: not_applicable}
  - name: two like systems agree
    copy: {results/twin: results/acme_8x}
    expect: {one-power-per-system: pass, near-its-peers: pass}
  - name: one system has two powers
    copy: {results/twin: results/acme_8x}
    set: {"results/twin/system_power.json:node_sets.0.components.accelerator.tdp_per_unit.value_w": 700}
    expect: {one-power-per-system/two_powers@twin: fail, one-power-per-system/two_powers@acme_8x: fail}
  - name: of three, the odd power gets the lead
    copy: {results/twin: results/acme_8x, results/third: results/acme_8x}
    set: {"results/twin/system_power.json:node_sets.0.components.accelerator.tdp_per_unit.value_w": 700}
    expect: {one-power-per-system/two_powers@twin: fail, one-power-per-system@acme_8x: pass}
  - name: one curve gives twice the tokens of its peer
    copy: {results/twin: results/acme_8x}
    set: {"results/twin/llama3_1-8b/r1024/result_summary.json:output_sequence_lengths.total": 100000000}
    expect: {near-its-peers/far_above@twin: fail, near-its-peers/far_below@acme_8x: fail}
