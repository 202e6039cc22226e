# Advice for the leads across submissions. It never decides a verdict.
review_power_gap:
  about: The share by which two powers of one system may differ, as rounding explains it.
  clause: §4.5.2
  value: 0.005
review_peers:
  about: The factor within which two loads for each accelerator are alike, and the one beyond which two
    throughputs are far apart.
  clause: Submission Rules §2.6
  value: {like_load: 1.25, far: 1.5}
review_hardware_models:
  about: The part of an accelerator's name, in lower case, that makes two systems alike, as a pattern.
  clause: Submission Rules §2.6
  value: '(?<![a-z0-9])(g?[abh][1-9]00|l40s?|mi\d{3}[ax]?)(?![a-z0-9])'
