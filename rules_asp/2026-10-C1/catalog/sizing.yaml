# What `plan --pilot` sizes runs by.
detector_load_patterns:
  about: The load patterns in which the client's steady-state detector can find a window.
  clause: §4.4
  value: [concurrency, poisson]
agentic_turns:
  about: Turns in one pass over the agentic dataset.
  clause: §6.4
  value: 20403
pilot_margin:
  about: >-
    The share by which a system may be faster than its pilots suggest, unless `--margin` says otherwise. The
    Rules name no such margin.
  clause: §6.2
  value: 0.2
run_caps:
  about: The client's keys that end a run at a time, each with the count of its units in a second.
  clause: §6.2
  value:
    settings.runtime.max_duration_ms: 1000
    settings.runtime.max_issue_duration_ms: 1000
    settings.timeouts.run_timeout_s: 1
cap_factor:
  about: A cap that would end a planned run is raised to so many times its estimated length.
  clause: §6.2
  value: 3
