min_points:
  about: The fewest fixed-concurrency points that a curve may have. A dedicated Offline run is extra.
  clause: §5.3
  unit: points
  range: [1, 256]
  value: 7
max_points:
  about: The most points that a curve may have, the Offline run included.
  clause: §5.6
  unit: points
  range: [1, 256]
  value: 32
ultra_low_max:
  about: The highest concurrency that counts as Ultra Low. C_min is at most this, and C_max above it.
  clause: §5.4
  unit: concurrency
  range: [1, 1000000]
  value: 32
justified_c_max:
  about: A C_max of this or less needs a written justification.
  clause: §5.4
  unit: concurrency
  range: [1, 1000000]
  value: 33
margin_factor:
  about: A point may lie above C_max up to this multiple of it.
  clause: §5.5
  unit: factor
  range: [1, 10]
  value: 1.1
region_labels:
  about: What point.yaml may give as its region.
  clause: §8.3
  value: [low_latency, low_concurrency, med_concurrency, high_concurrency, margin, submitters_choice]
offline_modes:
  about: What point.yaml may give as offline.
  clause: §5.7
  value: [dedicated, elected, none]
offline_tps_share:
  about: The share of the C_max point's throughput that a dedicated Offline run must reach.
  clause: §5.7.2
  unit: share
  range: [0, 1]
  value: 0.98
