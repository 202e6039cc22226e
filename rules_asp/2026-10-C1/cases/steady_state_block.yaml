cases:
  - name: a steady state with no status, and one that drifts
    set: {"r24/point.yaml:steady_state.verdict": drifting_up}
    unset: ["r16/point.yaml:steady_state.status"]
    expect: {steady-state-basis/no_status@r16: warning, steady-state-basis/drifting@r24: warning}
  - name: "O2: only TPOT gates"
    set: {"r64/point.yaml:steady_state.state.ttft_p90": Drifting Up, "r96/point.yaml:steady_state.state.tpot_p90": Drifting Up}
    readings: [O2=tpot]
    expect: {steady-state-consistency@r64: pass, steady-state-consistency@r96: error}
  - name: "O2b: a drift downwards is harmless"
    set: {"r64/point.yaml:steady_state.state.tpot_p90": Drifting Down}
    readings: [O2b=flagged]
    passed: true
    gate_passed: false
  - name: the steady-state status is no word of the Rules
    set: {"r64/point.yaml:steady_state.status": ok}
    expect: {steady-state-valid@r64: error}
  - name: a window of three passes is called windowable
    set: {"r64/point.yaml:steady_state.window.super_pass_end": 3}
    expect: {steady-state-consistency/too_few_passes@r64: error}
  - name: a status at odds with its metrics or its window
    set:
      r64/point.yaml:steady_state.state.tpot_p50: Drifting Up
      r96/point.yaml:steady_state.status: insufficient_passes
    expect: {steady-state-consistency/drifting@r64: error, steady-state-consistency/enough_passes@r96: error}
  - name: there is no steady_state block
    unset: ["r64/point.yaml:steady_state"]
    expect: {steady-state-basis/absent@r64: warning}
