reviewer_checklist:
  about: >-
    What the Rules require and only a person can judge. An item applies to the divisions that it names, or else to all.
    One with `when` applies only to a curve with a drafter, a dedicated_offline run, a warmup, a subset or a power file.
  clause: §9.2
  value:
    unmodified_client:
      clause: §2.1.1
      ask: The client is unmodified and its commit is known, the network is as described, and the submission is self-contained
    honest_serving:
      clause: §2.2.1, §2.2.2
      division: [standardized]
      ask: No benchmark detection, response caching, coalescing, delayed tokens or tuning on the dataset
    public_service:
      clause: §2.3.1, Submission Rules §7.2.5
      division: [serviced]
      ask: The service is public and generally available, and its terms permit benchmarking
    reproducible:
      clause: §2.6, §2.7, §8.4
      ask: The code and the disclosures are as much as the division needs to reproduce the result
    genuine_output:
      clause: §2.8, §4.1
      ask: No output is padded or duplicated, and the first token is a real one
    reference_processing:
      clause: §2.9.2, §2.9.7
      division: [standardized]
      ask: The server's tokenization, chat template, truncation and streaming match the reference
    reference_weights:
      clause: §2.9.3
      division: [standardized]
      ask: No pruning or retraining, only the published calibration set, and nothing stripped from the checkpoint
    exact_drafter:
      clause: §2.9.4
      division: [standardized]
      when: drafter
      ask: Verification is exact, and the drafter is unmodified
    approximations_disclosed:
      clause: §2.9.5, §2.9.6
      division: [standardized]
      ask: KV-cache precision or compression, and approximate sparsity, are disclosed if they were used
    same_instance:
      clause: §4.3
      ask: Accuracy ran on the same endpoint; on a single-turn curve, on the same instance right after performance
    power_sources:
      clause: §4.5.2
      when: power
      ask: Power sources are public, true and the vendor's own, a lowered TDP is evidenced, and no estimate is wrong
    nodes_deployed:
      clause: §4.5.3
      when: power
      ask: The declared nodes are those deployed, and the reason for any shortfall of replicas holds
    offline_order:
      clause: §5.7.1
      when: dedicated_offline
      ask: The Offline run reorders queries only within one pass
    warmup_data:
      clause: §6.3.1, §6.3.2, §6.3.3
      when: warmup
      ask: The warmup's data is not derived from the performance set, its logs exist, and it can be repeated
    subset_approved:
      clause: §6.5
      when: subset
      ask: The subset has the working group's approval
    licence:
      clause: Submission Rules §5.1, §5.4
      ask: The submitter has signed the CLA, and the code's licence fits it
    availability:
      clause: Submission Rules §7.2, §7.3, §7.4, §7.5
      ask: The publication status is true, with its Preview commitment or custom SKU if it has one
