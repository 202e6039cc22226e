# Advice for the leads across submissions. It never decides a verdict.
review_power_gap:
  about: The share by which two power figures for one system may differ through rounding.
  clause: §4.5.2
  unit: share
  range: [0, 1]
  value: 0.005
review_peers:
  about: Two loads per accelerator count as similar within the factor `like_load`. Two throughputs count as
    far apart beyond the factor `far`.
  clause: Submission Rules §2.6
  unit: factor
  range: [1, 10]
  value: {like_load: 1.25, far: 1.5}
review_hardware_models:
  about: A pattern that finds the model in an accelerator's lower-case name. Systems with one model are peers.
  clause: Submission Rules §2.6
  value: '(?<![a-z0-9])(g?[abh][1-9]00|l40s?|mi\d{3}[ax]?)(?![a-z0-9])'
ranked_figures:
  about: The figures by whose peak `policy impact` ranks the curves of one model. The Rules rank nothing.
  clause: §4.1, §4.5.3
  value: [system_tps, tps_per_user, system_tps_per_kw]
