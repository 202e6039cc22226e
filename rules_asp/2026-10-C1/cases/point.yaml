cases:
  - name: what only `assemble` reads from a run changes no verdict
    set:
      "r64/config.yaml:submission_ref.model": llama3_1-8b
      "r64/config.yaml:settings.client.stream_all_chunks": true
      "r64/config.yaml:settings.warmup.n_requests": 10
      "r64/result_summary.json:steady_state.superpass_size": 13368
      "r64/result_summary.json:steady_state.window.sp_lo": 0
      "r64/result_summary.json:steady_state.window.sp_hi": 6
      "r64/result_summary.json:steady_state.window.n_samples": 80208
      "r64/result_summary.json:steady_state.window.start_ns": 0
      "r64/result_summary.json:steady_state.window.end_ns": 1300000000000
      "r64/result_summary.json:steady_state.anomaly.detected": false
      "r64/result_summary.json:steady_state.drifting_up": []
    passed: true
