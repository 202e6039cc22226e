# The Rules give reviewers questions, not numbers. These thresholds are advice, and never decide a verdict.
review_noise:
  about: The factor by which two runs may differ before a difference is worth a look.
  clause: §9.2
  unit: factor
  range: [1, 10]
  value: 1.05
review_load_range:
  about: The share of its concurrency that a run usually keeps in flight, or waiting for a tool.
  clause: §9.2
  unit: share
  range: [0, 2]
  value:
    single_turn: {low: 0.85, high: 1.02}
    agentic: {low: 0.7, high: 1.02}
review_tool_delay_s:
  about: The seconds that an agentic user waits for a tool in a turn, on average, as the lightest published points show.
  clause: §9.2
  unit: seconds
  range: [0, 3600]
  value: 1.7
review_flat_ttft:
  about: TTFT counts as flat if it stays within this share while concurrency grows by this factor.
  clause: §9.2
  unit: {share: share, span: factor}
  range: {share: [0, 1], span: [1, 1000]}
  value: {share: 0.05, span: 8}
review_least_spread:
  about: A latency is suspiciously even if its standard deviation is below this share of its median.
  clause: §9.2
  unit: share
  range: [0, 1]
  value: 0.005
review_length_tolerance:
  about: How far a point's mean output length may be from its curve's median or the reference, as a share.
  clause: §9.2
  unit: share
  range: [0, 1]
  value: 0.1
review_power_share:
  about: A declared total power below this share of the sum of the components is worth a look.
  clause: §9.2, Appendix C
  unit: share
  range: [0, 1]
  value: 0.8
review_accuracy_margin:
  about: A score that is above its accuracy target by less than this share of the target is worth a look.
  clause: §9.2
  unit: share
  range: [0, 1]
  value: 0.0035
