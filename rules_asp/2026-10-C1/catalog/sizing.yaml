# The values by which `plan --pilot` and `repair` size a new run.
detector_load_patterns:
  about: The load patterns in which the client's steady-state detector can find a window.
  clause: §4.4
  value: [concurrency, poisson]
agentic_turns:
  about: Turns in one pass over the agentic dataset.
  clause: §6.4
  unit: turns
  range: [1, 100000000]
  value: 20403
pilot_margin:
  about: >-
    A new run is sized to last long enough even if the system is faster, by this fraction, than its earlier
    runs suggest. `plan --margin` overrides it. The Rules name no such margin.
  clause: §6.2
  unit: share
  range: [0, 1]
  value: 0.2
faults_of_pace:
  about: Rules whose failure at a run means that a run which can count would have another pace, each with the reason.
  clause: §6.2
  value:
    agentic-settings: its salt or its tool delays are not the reference's
    metric-consistency-system-tps: its summary's throughput does not fit its duration
    served-model: it ran another model
    streaming-enabled: it did not stream
pilot_lost_share:
  about: The share of failed and unanswered requests above which a run is no pilot. It is this tool's own.
  clause: §6.2
  unit: share
  range: [0, 1]
  value: 0.05
estimate_errors:
  about: >-
    The share by which an estimate of each figure is usually off, one doubling of the concurrency away from a
    pilot. A range starts from this, and follows the system's own pilots the more it has. It is this tool's own.
  clause: §4.1
  unit: share
  range: [0, 1]
  value: {system_tps: 0.06, tps_per_user: 0.08, ttft_p90_ms: 0.3, e2e_avg_interactivity: 0.07}
spread_allowance:
  about: The share by which a plan may take more hours than the cheapest, for a better spread. It is this tool's own.
  clause: §5.3
  unit: share
  range: [0, 1]
  value: 0.1
alike_ratio:
  about: A plan avoids two concurrencies whose ratio is below this. It is this tool's own.
  clause: §5.3
  unit: factor
  range: [1, 10]
  value: 1.2
worth_doubling:
  about: >-
    Within a budget, as many hours again as the cheapest curve takes must add this share of the trade-off. It is
    this tool's own.
  clause: §5.3
  unit: share
  range: [0, 1]
  value: 0.005
timed_fields:
  about: Patterns of the keys that hold a measured time or rate, which `what-if --speed` scales.
  clause: §4.1
  value:
    result_summary.json:
      times: ['.*_ns', '(ttft|tpot|latency)\.(?!histogram).*', e2e_turn_time_seconds_total]
      rates: [qps, tps, system_tps, system_tps_per_kw, tps_per_user, e2e_avg_interactivity]
    point.yaml: {times: [steady_state.window.duration_s], rates: []}
    accuracy_results.json: {times: ['.*\.duration_s'], rates: []}
run_length_margin:
  about: The older name of pilot_margin. It counts only where a policy or --param sets it and not pilot_margin.
  clause: §6.2
  unit: share
  range: [0, 1]
  value: 0.2
run_caps:
  about: The client's keys that set a time limit on a run, each with the number of its units in one second.
  clause: §6.2
  unit: units in a second
  range: [1, 1000000000]
  value:
    settings.runtime.max_duration_ms: 1000
    settings.runtime.max_issue_duration_ms: 1000
    settings.timeouts.run_timeout_s: 1
cap_factor:
  about: A time limit that would cut a planned run short is raised to this multiple of its estimated length.
  clause: §6.2
  unit: factor
  range: [1, 1000]
  value: 3
