# Each section of the Rules that requires something, in our own words. `policy coverage` finds the rules that
# cite it, and the items of the reviewer's checklist. A later folder adds, rewords or, with null, removes one.
§2: A submission declares exactly one division
§2.1: The client runs on the submitter's premises, or over the network
§2.1.1: The reference client is unmodified, is seeded from the declared seed set, and its network is described
§2.1.2: Over the network, the endpoint is public and speaks the reference API
§2.2: Standardized keeps to the reference model, and discloses its software
§2.2.1: No response caching, coalescing, benchmark detection or tuning on the dataset
§2.2.2: The server delays no token, and tampers with no stream
§2.3: Serviced measures a commercial service, over the network
§2.3.1: The service is generally available, and its endpoint is disclosed
§2.4: RDI may alter the model, and is published under its own name
§2.5: Each division allows certain scenarios and statuses
§2.6: The result can be reproduced, as far as its division asks
§2.7: The hardware, the software and the parallelism are disclosed, as far as its division asks
§2.8: Tokens are counted with the reference tokenizer, and none is padded
§2.9.1: The model runs with the reference's sampling and settings
§2.9.2: Tokenization, the chat template and truncation match the reference
§2.9.3: The weights come from an approved checkpoint, and are only quantised
§2.9.4: A drafter is approved in time, is disclosed, and is verified exactly
§2.9.5: The KV cache is reused only on salted prompts, and its compression is disclosed
§2.9.6: Sparsity and approximation are disclosed
§2.9.7: Stop conditions and streaming match the reference
§3.2: The model is one of this round, and an agentic one keeps to its output length
§3.3: A transformation of the weights is documented
§4.1: Throughput, TTFT and TPOT are computed as defined
§4.3: Accuracy meets its target, with the configuration of the performance run
§4.4: A steady window is long and flat enough for its status
§4.5.2: Provisioned power counts all the hardware, from public sources
§4.5.3: A point engages the whole system, or is charged for the nodes that it uses
§5.3: A curve has enough points, in each region, and accuracy runs where they are required
§5.4: C_min and C_max are declared within their limits
§5.5: The regions follow from C_min and C_max, and every point lies in one
§5.6: A curve has no more points than the cap
§5.7: A single-turn curve has one Offline point
§5.7.1: A dedicated Offline run issues all at once, and reorders only within a pass
§5.7.2: The Offline point is no slower than the C_max point, or is that point
§6.1: Every point but the Offline one holds a fixed concurrency
§6.2: A run lasts its minimum duration
§6.3: A warmup lasts no more than 24 hours
§6.3.1: A warmup avoids the performance prompts, or salts them
§6.3.2: The warmup's logs are kept, and its requests count in no metric
§6.3.3: The warmup is documented
§6.4: A run covers whole passes over its dataset
§6.5: A fixed point streams, and a subset of the dataset is approved
§6.6: Every agentic point has an inline score
§8.1: The submission has the prescribed folders and files
§8.2: system_desc.json describes the system
§8.3: point.yaml discloses what each point ran
§8.4: The software is disclosed with its versions
§8.5: A result is one system, model and division
§9.1: The automated checks pass
§9.2: Reviewers look for implausible results
Appendix D: A default power figure is the listed one
Appendix E: system_power.json has the prescribed fields, and adds up
Submission Rules §2.6: A reviewer checks that the results are reasonable for the hardware
Submission Rules §4.0: A submission comes after the round has opened
Submission Rules §4.2: A result aims at a cohort, and an embargo has a limit
Submission Rules §4.3: The checks pass before the cohort's cut-off
Submission Rules §4.6: A submission uses one published seed set that is current
Submission Rules §5.1: The submitter has registered, and signed the CLA
Submission Rules §5.2: The submission is made with the official tool
Submission Rules §5.4: The code's licence fits the CLA
Submission Rules §5.7: The client's logs are handed in
Submission Rules §6.1: The automated checks pass in the first week
Submission Rules §6.2: The publication mode is declared, and kept to
Submission Rules §6.3: Objections are filed and answered in time
Submission Rules §6.4: Objections are resolved in time
Submission Rules §6.6: A re-run is within the margin, and the system is kept for one
Submission Rules §7.2: An Available system is priced, shipped, evidenced and obtainable
Submission Rules §7.3: A Preview becomes Available in time, with its performance
Submission Rules §7.4: A component published as RDI cools off before it is Available
Submission Rules §7.5: A custom SKU is classified as the working group decides
Submission Rules §8.1: Results do not change during review; `compare` judges this, between two versions
Submission Rules §8.4: Results are cited under the terms of use
Submission Rules §10: An audited submitter gives access to the system
