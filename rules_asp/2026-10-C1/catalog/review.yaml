# The Rules give reviewers questions, not numbers. These thresholds are advice, and never decide a verdict.
review_noise:
  about: The factor by which two runs may differ before a difference is worth a look.
  clause: §9.2
  value: 1.05
review_load_range:
  about: The share of its concurrency that a run usually keeps in flight. Agentic users also wait for their tools.
  clause: §9.2
  value:
    single_turn: {low: 0.85, high: 1.02}
    agentic: {low: 0.7, high: 1.02}
review_flat_ttft:
  about: TTFT counts as flat if it stays within this share while concurrency grows by this factor.
  clause: §9.2
  value: {share: 0.05, span: 8}
review_least_spread:
  about: The standard deviation of a time, as a share of its median, below which it is suspiciously even.
  clause: §9.2
  value: 0.005
review_length_tolerance:
  about: How far a point's mean output length may be from its curve's median or the reference, as a share.
  clause: §9.2
  value: 0.1
review_power_share:
  about: The share of the component sum below which a declared total is worth a look.
  clause: §9.2, Appendix C
  value: 0.8
review_accuracy_margin:
  about: The share of its gate by which a score is above it, below which the margin is thin.
  clause: §9.2
  value: 0.0035
