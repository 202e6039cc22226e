# Each section of the Rules that requires something, in our own words, unless it only repeats another.
# `policy coverage` finds the rules that cite it, and the items of the reviewer's checklist. An entry is what the
# section requires, or a mapping of:
#   requires   that text
#   left       what else the section requires that no rule checks and the checklist does not ask. It is printed after
#              "not checked: ", and makes the clause "enforced in part". A listed subsection has its own.
#   judged_by  a command that judges the clause where no rule does
# A later folder adds, rewords or, with null, removes an entry.
§2: A submission declares exactly one division
§2.1:
  requires: The client runs on the submitter's premises, or over the network
  left: where the client ran, which is only declared
§2.1.1:
  requires: The reference client is unmodified, is seeded from the declared seed set, and its network is described
  left: the seed of each query's salt
§2.1.2:
  requires: Over the network, the endpoint is public, speaks the reference API, and can be rebuilt elsewhere
  left: whether the endpoint answers and speaks that API, who ran the client, and the containers and code to rebuild it
§2.2:
  requires: Standardized keeps to the reference model, discloses its set-up, and runs on Available software
  left: the model, the disclosures and the software themselves, as the rule goes by what is declared
§2.2.1: No barred optimization, such as response caching, coalescing, benchmark detection or tuning on the dataset
§2.2.2: Over the network, a Standardized server delays no token, caches no response, and tampers with no stream
§2.2.3: Only a Standardized result is called "MLPerf Endpoints" with no qualifier
§2.3:
  requires: Serviced measures a commercial service over the network, and its API, model and prices are public
  left: whether the API, the model and the prices are public, which is only declared
§2.3.1:
  requires: The service is generally available, performs steadily, caches no response, and is disclosed
  left: steady performance over time, and what is declared of caching, prices, limits and changes to the model
§2.3.2: A Serviced result is cited with its division's name
§2.4:
  requires: RDI may alter the reference model, but keeps its datasets and metrics, and reports its accuracy
  left: whether the model derives from the reference's, which is only declared
§2.4.2: An RDI result is cited with its division's name
§2.5:
  requires: Each division has its own scenarios, and its own duties of equivalence, disclosure and audit
  left: whether the duties are met, which is only declared
§2.6: The result can be reproduced, as far as its division asks
§2.7: The code, the hardware and the serving settings are disclosed, as far as the division asks
§2.8:
  requires: Tokens are counted with the reference tokenizer and chat template, and no output is padded
  left: how the tokens were counted, as only the tokenizer's name is compared
§2.9.1:
  requires: The model runs with the reference's sampling, chat template and fixed settings
  left: the server's own settings, such as its chat template, stop sequences and attention pattern
§2.9.2: Tokenization, the chat template and truncation match the reference
§2.9.3:
  requires: The weights come from an approved checkpoint, keep all its parts, and are at most quantised
  left: the checkpoint of a single-turn model, and whether a quantisation is described well enough to repeat
§2.9.4:
  requires: A curve has at most one drafter, which is approved in time, disclosed, unmodified and verified exactly
  left: whether the server ran a drafter that is not declared, and the report of settings that vary within a run
§2.9.5:
  requires: Performance prompts are salted against reuse of the KV cache, and its precision or compression is disclosed
  left: what the server does with its cache, the salt of a single-turn run, and the unsalted prompts of an accuracy run
§2.9.6: Sparsity leaves the model's structure alone, and an approximation is disclosed and not tuned on the dataset
§2.9.7:
  requires: Detokenization, stop conditions and sampling match the reference, and output is streamed as it is made
  left: the server's detokenizer and stop tokens
§3.2: The model is one of this round, and is run as the benchmark that its reference defines
§3.3:
  requires: Every transformation of the weights is documented
  left: what the document says, and any transformation that model_precision does not show
§4.1:
  requires: Throughput, interactivity and TTFT are computed as defined, and the first token is a real one
  left: how a bundle's percentiles of TTFT and TPOT were computed, as they are taken from the summary
§4.3:
  requires: Accuracy meets its target at the required points, with the configuration of the performance run
  left: the concurrency of a single-turn accuracy run, unless it ran far faster than its point
§4.4:
  requires: The official metrics come from a steady window if it is long and flat enough, or else from the whole run
  left: whether the run bears out the declared window and states, and how a drift or a change of level is reported
§4.5.1: Provisioned power includes the cooling of a system that has its own coolant unit
§4.5.2:
  requires: Provisioned power counts all the hardware, from public sources
  left: whether the nodes of a set are alike, and whether a published range is taken at its top
§4.5.3:
  requires: A point runs as many replicas as fit, and is charged for the nodes that it uses
  left: whether a disaggregated point engages all that it can
§5.2: The official curve is drawn in steps, and a smoothed one is marked as unofficial
§5.3: A curve has enough points, in each region, and accuracy runs where they are required
§5.4:
  requires: C_min and C_max are within their limits, and a very low C_max is justified
  left: whether the working group got that justification, which a warning asks for
§5.5: The regions follow from C_min and C_max, and every point lies in one
§5.6: A curve has no more points than the cap
§5.7: A single-turn curve has one Offline point, and an agentic curve has none
§5.7.1: A dedicated Offline run issues all at once, and reorders only within a pass
§5.7.2: The Offline point matches the C_max point in load and, within a margin, in throughput, or is that point
§5.7.3: A chart marks the Offline result as such
§6.1: Every point holds a fixed concurrency, except a dedicated Offline run
§6.2:
  requires: A run holds its concurrency for the minimum duration
  left: whether the concurrency was held all that time
§6.3: A warmup lasts no more than 24 hours
§6.3.1: A warmup avoids the performance prompts, or salts them
§6.3.2:
  requires: The warmup's logs are kept, and its requests count in no metric
  left: whether a request of the warmup counts in a metric
§6.3.3:
  requires: The warmup is documented
  left: the statement that initialization ended before measuring began
§6.4: A run covers whole passes over its dataset
§6.5:
  requires: Samples are drawn in the prescribed way, a fixed point streams, and a subset of the dataset is approved
  left: whether samples are drawn with replacement for performance, and without it for accuracy
§6.6: Every agentic point has an inline score that meets its target
§8.1:
  requires: The submission has the prescribed folders and files
  left: whether src/ holds the code, and whether its README says how to reproduce a point
§8.2:
  requires: system_desc.json describes the system
  left: fields that the official checker lets go missing, such as storage and networking, and what system_size says
§8.3:
  requires: point.yaml discloses what each point ran
  left: whether runtime_settings gives the run's min_duration_ms, min_sample_count and stream_all_chunks
§8.4: The software is disclosed with its versions
§8.5: A result is one system, model and dataset
§9.1: The automated checks pass
§9.2:
  requires: Reviewers look for implausible results, and for what no program can verify
  left: the review itself, as the rules find only copied runs, and give leads
Appendix D:
  requires: A default power figure is the listed one
  left: the default for an Ethernet scale-up switch
Appendix E:
  requires: system_power.json has the prescribed fields, and adds up
  left: whether its links resolve, the contents of below_rated_tdp, and whether the CPU is that of system_desc.json
Submission Rules §2.4: Nobody reviews a submission of their own organisation
Submission Rules §2.6: A reviewer checks in time that the results fit the hardware, and reads the method and the files
Submission Rules §4.0: A submission comes after the round has opened
Submission Rules §4.2:
  requires: A result aims at a cohort, and an embargo is declared and has a limit
  left: whether the committee is told of a change to the embargo
Submission Rules §4.3: The checks pass before the cohort's cut-off
Submission Rules §4.6: A submission uses one published seed set that is current
Submission Rules §5.1: The submitter has registered, and signed the CLA
Submission Rules §5.2: The submission is made with the official tool
Submission Rules §5.4: The code's licence fits the CLA
Submission Rules §5.5: The runs' logs are handed in, besides the files of Rules §8.1
Submission Rules §5.7: The logs come from the reference client, and follow the data dictionary
Submission Rules §5.8: The submitter runs the official checker before submitting
Submission Rules §6.1: The automated checks pass in the first week
Submission Rules §6.2:
  requires: The publication mode is declared and kept to, and a provisional result is cited as preliminary
  left: whether the mode changed after submission, and how a provisional result is cited
Submission Rules §6.3:
  requires: Objections are filed and answered in time, and a submission is updated only on request
  left: what a response says, the objector's deadline, and whether the committee asked for an update
Submission Rules §6.4:
  requires: Objections are resolved in time, or go to a dispute
  left: the deadlines for a fix and for the objector's reply, and the referral to a dispute
Submission Rules §6.6:
  requires: Late objections are limited, a re-run is within the margin, and the system is kept for an audit
  left: who may object late, when and on what grounds, and whether the system is kept
Submission Rules §6.7: An objection names its evidence, its rule and both parties
Submission Rules §6.8: An objection has one of the listed types
Submission Rules §6.10: The public sees no code or run files until the result is final
Submission Rules §7.2:
  requires: An Available system is priced, shipped, evidenced and obtainable, as are its software and weights
  left: the contact for access to an endpoint, and the notice of software that is withdrawn before publication
Submission Rules §7.3:
  requires: A Preview becomes Available in time, with its performance, and is cited as a Preview until then
  left: the terms of an extension, the new runs after a change to the system, and how the result is cited
Submission Rules §7.4: A component published as RDI cools off before it is Available or in Preview
Submission Rules §7.5: A custom SKU is Available only if it has shipped, is sold to similar buyers, and is documented
Submission Rules §8.1:
  requires: Results do not change during review, or once they are final
  judged_by: compare
  left: the report of an error in a final result, and the chair's approval of a later correction
Submission Rules §8.3: Results are cited under the terms of use
Submission Rules §8.4: A submission misstates neither its results nor its system, and hides nothing from reviewers
Submission Rules §9: The parties to a dispute file their statements, and any appeal, in time
Submission Rules §10: An audited submitter keeps the system, and gives access to it
