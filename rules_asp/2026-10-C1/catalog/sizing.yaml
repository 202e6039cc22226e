# What `plan --pilot` sizes runs by.
detector_load_patterns:
  about: The load patterns in which the client's steady-state detector can find a window.
  clause: §4.4
  value: [concurrency, poisson]
agentic_turns:
  about: Turns in one pass over the agentic dataset.
  clause: §6.4
  value: 20403
