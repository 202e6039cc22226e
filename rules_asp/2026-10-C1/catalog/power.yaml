divisions_without_power:
  about: Divisions that may leave out system_power.json.
  clause: §4.5
  value: [serviced, rdi]
cooling_overhead:
  about: What cooling and all other parts add, as a share of the major components.
  clause: §4.5.2
  unit: share
  range: [0, 1]
  value: {liquid: 0.3, air: 0.5}
cooling_words:
  about: Patterns by which the free text of system_desc.json names a kind of cooling.
  clause: Appendix E.7
  value: {liquid: liquid|water|immersion, air: air}
power_source_types:
  about: Where a power figure may come from.
  clause: Appendix E
  value: [vendor_spec, publication, public_statement, mlc_default]
power_default_sources:
  about: The tables that an mlc_default figure may cite.
  clause: Appendix D
  value: [D.1, D.2, D.3, D.4]
power_tolerance:
  about: How far a stated total may be from the recomputed one.
  clause: Appendix E.7
  unit: {watts: watts, kilowatts: kilowatts, fraction: share, terabits: terabits a second}
  range: {watts: [0, 10000], kilowatts: [0, 10], fraction: [0, 1], terabits: [0, 100]}
  value: {watts: 0.5, kilowatts: 0.005, fraction: 1.0e-9, terabits: 0.000001}
cpu_defaults:
  about: The default power of a CPU, by family. `watts` applies up to `cores` cores and `watts_above` beyond
    that, and `names` is a pattern for the family's model names.
  clause: Appendix D.2
  unit: {cores: cores, watts: watts, watts_above: watts}
  range: {cores: [1, 10000], watts: [10, 100000], watts_above: [10, 100000]}
  value:
    x86: {cores: 64, watts: 350, watts_above: 500, names: '\b(xeon|epyc|intel|amd|x86|x86_64)\b'}
    arm: {cores: 128, watts: 300, names: '\b(grace|neoverse|arm|graviton|axion|ampere|altra|agi)\b'}
accelerator_defaults:
  about: The default power of an accelerator in watts, by the letters and digits of its name.
  clause: Appendix D.3
  unit: watts
  range: [10, 100000]
  value:
    {b200: 1000, b300: 1100, gb200: 1200, gb300: 1400, mi350x: 1000, mi355x: 1400, mi455x: 2500,
     tpuv7: 1000, tn3: 700}
switch_defaults:
  about: The default power of a scale-out switch in watts, by its name and the cabling.
  clause: Appendix D.4
  unit: watts
  range: [10, 100000]
  value:
    sn4700: {passive: 630}
    sn5400: {passive: 670}
    sn5610: {passive: 900, active_optical: 2080}
    sn6810ld: {passive: 1960, active_optical: 1960}
nic_default_w:
  about: The default power of a scale-out NIC in watts.
  clause: Appendix D.4
  unit: watts
  range: [1, 10000]
  value: 75
scale_up_default_pj:
  about: The default energy of a scale-up network, in picojoules per bit.
  clause: Appendix D.1
  unit: picojoules a bit
  range: [0.01, 1000]
  value: 5
largest_node_w:
  about: A published figure above this many watts may be that of a whole rack. The limit is this tool's own.
  clause: Appendix E.3
  unit: watts
  range: [1000, 10000000]
  value: 40000
accelerator_count_pattern:
  about: A pattern that finds a count of accelerators in a summary of the configuration.
  clause: §4.5.3
  value: '\b(\d+)\s*x?\s*(?:gpus|tpus|accelerators|chips)\b'
flat_power_keys:
  about: Keys at the top of system_power.json that only the format before Appendix E has.
  clause: §4.5.2
  value:
    [accelerator, compute, cpu, num_accelerator, num_cpu, overhead_fraction, provisioned_power_w,
     provisioned_power_watts, rack_power_w, scale_out_network, scale_up_network]
