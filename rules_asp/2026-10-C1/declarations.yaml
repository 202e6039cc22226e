# What a submitter may declare beside a bundle. Rules see each answer as declared(Key, Value), and each
# field of a record as declared_item(Key, Number, Field, Value). A later policy may add keys, but
# must keep each key and choice that has been released: submitters have them in their files.
division:
  asks: Which division do you aim for? A bundle's own value counts first.
  type: choice
  catalog: divisions
scenario:
  asks: Do you run the client on your premises, or does MLCommons over the network?
  type: choice
  catalog: scenarios
publication_status:
  asks: Which publication status do you aim for? A bundle's own value counts first.
  type: choice
  catalog: publication_statuses

model:
  asks: Is the model equivalent to the reference, altered from the same base model, or another model?
  type: choice
  choices: [equivalent, altered, other]
code_disclosed:
  asks: Will you disclose the weights, configuration and scripts, so that a peer can rebuild the system?
  type: boolean
auditable:
  asks: Will you accept audits and compliance tests?
  type: boolean
response_caching:
  asks: Does the endpoint return cached responses?
  type: boolean
public_service:
  asks: Is the endpoint a commercial service that any customer can use?
  type: boolean
service_disclosed:
  asks: Does the submission give the service's advertised model and version, prices, rate limits, precision
    and changes to the model?
  type: boolean
public_endpoint:
  asks: Can MLCommons reach the endpoint over the Internet?
  type: boolean
network_documented:
  asks: Does the submission give the interconnect, the hops and the baseline latency from client to server?
  type: boolean

priced:
  asks: Does every component that determines performance have a price, public or on request?
  type: boolean
shipped:
  asks: Has each such component been shipped or rented to a third party? Early access counts.
  type: boolean
public_evidence:
  asks: Is there public evidence that each component ships or can be ordered today? An announcement does not count.
  type: boolean
reasonably_available:
  asks: Can other customers, competitors included, get each component without early-access approval? For a custom SKU,
    can similar customers, and are its differences published?
  type: boolean
vendor_ga:
  asks: Does the system meet your own definition of general availability? Say true if you have none.
  type: boolean
software:
  asks: Is the software all public, public except for what new hardware needs, or private?
  type: choice
  choices: [available, new_hardware, private]
commercial_weights:
  asks: Are the weights available for commercial use?
  type: boolean
endpoint_kept:
  asks: Will the endpoint stay reachable after publication, with a named contact?
  type: boolean
production_endpoint:
  asks: Is it the endpoint that paying customers use, at the full GA tier?
  type: boolean
benchmarking_permitted:
  asks: Do its terms of service let third parties benchmark it?
  type: boolean
preview_commitment:
  asks: Do you commit to make the system Available within the Preview window, and to submit it again?
  type: boolean
components_named:
  asks: Does the submission name each component that is not yet available?
  type: boolean
target_availability_date:
  asks: By when will a Preview system be Available? A bundle's own value counts first.
  type: date
rdi_published:
  asks: When was a component first published as RDI? If several were, give the latest day.
  type: date
  choices: [never]
preview_results:
  asks: If this result replaces a Preview, what did each of its points measure?
  type: record
  many: true
  fields: &run
    concurrency: {asks: "At which concurrency?", type: number, required: true}
    system_tps: {asks: "How many tokens a second in all?", type: number}
    tps_per_user: {asks: "How many tokens a second for each user?", type: number}
    curve: {asks: "Of which SYSTEM/MODEL, if there are several?", type: text}
reruns:
  asks: What did a re-run of a point measure?
  type: record
  many: true
  fields:
    <<: *run
    same_system: {asks: "Was it on the very same system?", type: boolean}

submitted:
  asks: When do you submit?
  type: date
checks_passed:
  asks: When do the automated checks pass?
  type: date
  not_before: [submitted]
publication_mode:
  asks: Is the result published after review (confidential), after review and an embargo (embargoed), or
    during review (provisional)?
  type: choice
  choices: [confidential, embargoed, provisional]
  aliases: {a: confidential, b: embargoed, c: provisional}
embargo:
  asks: Until when is the result held back?
  type: date
country:
  asks: Whose public holidays apply?
  type: country
holidays:
  asks: Which other days are public holidays for you?
  type: date
  many: true
objections:
  asks: Which objections were filed?
  type: record
  many: true
  fields:
    filed: {asks: "When was it filed?", type: date, required: true, not_before: [submitted, checks_passed]}
    answered: {asks: "When did you first answer?", type: date, not_before: [filed]}
    fixed: {asks: "When did you post a fix or a formal response?", type: date, not_before: [filed, answered]}
    resolved: {asks: "When was it resolved, retracted or decided?", type: date, not_before: [filed, answered, fixed]}
    contested: {asks: "Did the objector reject the fix?", type: boolean}
    cosmetic: {asks: "Is it only cosmetic?", type: boolean}
as_of:
  asks: Up to which day have you listed all your responses to objections? A response that is still missing
    on that day counts toward a penalty.
  type: date
finalized:
  asks: When was the result finalized, if it has been?
  type: date
  not_before: [submitted, checks_passed]
first_published:
  asks: When did the result first appear, if it has?
  type: date
  not_before: [submitted, checks_passed]
audit_votes:
  asks: On which days does the committee vote on audits?
  type: date
  many: true
audit_nominated:
  asks: When was the result nominated for an audit, if it was?
  type: date
  not_before: [submitted, checks_passed]
audit_selected:
  asks: When was it selected for an audit, if it was?
  type: date
  not_before: [submitted, checks_passed, audit_nominated]

acknowledged:
  asks: Which warnings do you leave as they are, and why? An error cannot be acknowledged.
  type: record
  many: true
  fields:
    rule: {asks: "Which rule gives the warning?", type: text, required: true}
    reason: {asks: "Why does it stay? Reviewers read this.", type: text, required: true}
    check: {asks: "Which check of that rule (its `key` in JSON), if only one?", type: text}
    at: {asks: "Which folder or file, such as r64, if only one?", type: text}
