% system_desc.json.

#program reference_description.
% The official checker validates a curve's first readable description, and holds the others to it.
%! means reference_description(_, _): -
%! unless reference_description(Curve, _): no point has a readable system_desc.json
reference_description(Curve, Point) :-
    curve(Curve),
    (Index, Point) = #min { (At, Any) : position(Curve, At, Any), readable(desc(Any)) }.
reference_description(Curve, Point) :-
    planned(Curve),
    position(Curve, 0, Point),
    partial(desc(Point)).
describes(Curve, desc(Point)) :- reference_description(Curve, Point).

%! word description: a readable system_desc.json
known(description, Curve) :- describes(Curve, _).
rests_on(description, ("system-description-present"; "system-description-valid")).

#program description_valid.
%! rule system-description-valid per curve: system_desc.json is well formed
%! source checker
%! clause §8.2
%! why The published table is built from these fields.
%! with file_faults
opens("system-description-valid", Curve, desc(Point)) :- point(Curve, Point).
validates("system-description-valid", Curve, File) :- describes(Curve, File).
%! means division(Curve, Division): the division is {Division:name}
%! word standardized: Standardized
%! word serviced: Serviced
%! word rdi: RDI
%! word available: Available
%! word preview: Preview
division(Curve, @lower(@strip(Text))) :- describes(Curve, File), field(File, "division", Text).
% The status has three spellings, which must agree.
status_key("system_availability_status"; "publication_status"; "availability_status").
%! unless status_claim(Curve, _, _): no availability status is given
status_claim(Curve, Key, @lower(@strip(Text))) :-
    describes(Curve, File),
    status_key(Key),
    field(File, Key, Text),
    Text != "".
%! means publication_status(Curve, Status): the publication status is {Status:name}
publication_status(Curve, Status) :-
    status_claim(Curve, Key, Status),
    Key = #max { Any : status_claim(Curve, Any, _) }.
node_type(Curve, Node) :- describes(Curve, File), item(File, "node_types", _, Node).
%! unless target_day(Curve, _): that is not a valid date
target_day(Curve, @day(Text)) :- describes(Curve, File), field(File, "target_availability_date", Text).

#program description_valid__division.
%! error division: division is {found}, but must be one of {choices}
%! fix Correct it in every point's system_desc.json
expect("system-description-valid", Curve, division, at(File, "division"), listed(Division, "divisions")) :-
    describes(Curve, File),
    division(Curve, Division).

#program description_valid__status.
%! error status: {key} is {found}, but must be one of {choices}
%! error no_status: system_availability_status is not given
%! error statuses_differ(Other): {key} is {found}, but {Other} is {bound}
%! fix Correct it in every point's system_desc.json
expect("system-description-valid", Curve, status, at(File, Key), listed(Status, "publication_statuses")) :-
    describes(Curve, File),
    status_claim(Curve, Key, Status).
expect("system-description-valid", Curve, statuses_differ(OtherKey), at(File, Key), equal(Status, Other)) :-
    describes(Curve, File),
    status_claim(Curve, Key, Status),
    status_claim(Curve, OtherKey, Other),
    Key < OtherKey.
violation("system-description-valid", Curve, no_status, at(File, "system_availability_status")) :-
    describes(Curve, File),
    readable(File),
    not status_claim(Curve, _, _),
    not invalid(File, at(File, "system_availability_status"), _).

#program description_valid__availability.
%! error no_url: the system is Available, but gives no availability_url
%! fix Link to the page where the system can be ordered
%! error no_date: the system is in Preview, but gives no target_availability_date
%! error date(Text): target_availability_date is {Text:quoted}, which is not a date of the form YYYY-MM-DD
%! fix Give the day by which the system will be Available, as YYYY-MM-DD
availability_key("availability_url"; "target_availability_date").
blank(File, Key) :- describes(_, File), availability_key(Key), omitted(File, Key).
blank(File, Key) :-
    describes(_, File),
    availability_key(Key),
    field(File, Key, Text),
    @strip(Text) = "".
violation("system-description-valid", Curve, no_url, at(File, "availability_url")) :-
    describes(Curve, File),
    publication_status(Curve, "available"),
    blank(File, "availability_url").
violation("system-description-valid", Curve, no_date, at(File, "target_availability_date")) :-
    describes(Curve, File),
    publication_status(Curve, "preview"),
    blank(File, "target_availability_date").
violation("system-description-valid", Curve, date(Text), at(File, "target_availability_date")) :-
    describes(Curve, File),
    field(File, "target_availability_date", Text),
    not blank(File, "target_availability_date"),
    not target_day(Curve, _).

#program description_valid__short_name.
%! error short_name_blank: shortened_system_name is blank
%! error short_name_long: shortened_system_name has {found} characters, but at most {bound} are allowed
%! fix Choose a short name for the plots
violation("system-description-valid", Curve, short_name_blank, at(File, "shortened_system_name")) :-
    describes(Curve, File),
    field(File, "shortened_system_name", Name),
    @strip(Name) = "".
expect("system-description-valid", Curve, short_name_long, at(File, "shortened_system_name"),
       at_most(@length(Name), Most)) :-
    describes(Curve, File),
    field(File, "shortened_system_name", Name),
    catalog("max_short_name_length", Most).

#program description_valid__cores.
%! error no_cores: this node type gives neither host_processor_core_count nor host_processor_vcpu_count
%! fix Give one of the two
violation("system-description-valid", Curve, no_cores, at(Node, "host_processor_core_count")) :-
    node_type(Curve, Node),
    omitted(Node, "host_processor_core_count"),
    omitted(Node, "host_processor_vcpu_count").

#program description_valid__accelerators.
%! error accelerators_null: accelerator_info is null
%! fix List the accelerators, or write [] for none
% Older files put the accelerator's fields on the node itself, and then the list may be null or empty.
flat_accelerator(Node) :- node_type(_, Node), catalog("accelerator_fields", Key), field(Node, Key, _).
tolerated(at(Node, "accelerator_info")) :-
    flat_accelerator(Node),
    written(Node, "accelerator_info", (""; map(0); n("0"); false)).
% Beside a list, the official checker ignores those fields.
tolerated(at(Node, Key)) :-
    node_type(_, Node),
    item(Node, "accelerator_info", 0, _),
    invalid(_, at(Node, Key), _),
    catalog("accelerator_fields", Key).
violation("system-description-valid", Curve, accelerators_null, at(Node, "accelerator_info")) :-
    node_type(Curve, Node),
    written(Node, "accelerator_info", null),
    not flat_accelerator(Node).

#program description_tolerance.
% tolerated(Place): if the field is mistyped, the official checker lets it pass. field-types reports it.
%! hide tolerated
reported_elsewhere(Place) :- tolerated(Place).
% In these fields it reads quoted numbers as Python does, so with the digits of any script.
tolerated(at(File, Key)) :-
    describes(_, File),
    Key = ("input_token_average"; "output_token_average"),
    written(File, Key, Text),
    @finite(@number(Text)) = true.
tolerated(at(Node, "system_node_ensemble_id")) :-
    node_type(_, Node),
    written(Node, "system_node_ensemble_id", Text),
    @matches(Text, "^\\s*[-+]?\\d+(_\\d+)*\\s*$") = true.

#program description_valid__pools.
%! error pools(Count): disaggregated is {Count}, but must be true or false
%! stricter The Rules let a number above 1 mean disaggregated; the official checker does not
%! fix Write true
counts_pools(File, Count) :-
    describes(_, File),
    invalid(File, at(File, "disaggregated"), _),
    written(File, "disaggregated", Count),
    @above(Count, 1) = true.
reported_elsewhere(at(File, "disaggregated")) :- counts_pools(File, _).
violation("system-description-valid", Curve, pools(Count), at(File, "disaggregated")) :-
    describes(Curve, File),
    counts_pools(File, Count).

#program truth_numbers.
% To the official checker, true is 1 and false is 0.
truth_number(true, n("1"); false, n("0")).

#program description_consistency.
%! rule system-description-consistency per curve: All points describe the same system
%! source checker
%! clause §8.5, §9.1
%! why A curve is one system. Only its parallelism, batch, utilisation and summary may change between points.
%! stricter The Rules only flag this; the official checker fails it
%! error differs(Path, Key): {key} is {found} here, but {bound} at other points
%! fix Give every point the same value, or submit the other system as a curve of its own
%! word absent: left out
described_node(Point, top, desc(Point)) :- readable(desc(Point)).
described_node(Point, (Path, Key, Index), Child) :-
    described_node(Point, Path, Node),
    item(Node, Key, Index, Child),
    not varies_by_point(Path, Key).
%! hide varies_by_point
varies_by_point(top, Key) :- per_point_key(Key).
per_point_key(Key) :- catalog("per_point_description_fields", Key), not fixed_across_points(Key).
%! hide fixed_across_points
fixed_across_points(Key) :-
    reading("tuning_by_point", "fixed"),
    catalog("per_point_description_fields", Key),
    Key != "tps_utilization".
per_point_key(Key) :- per_point_key(Parent), subkey(Parent, _, Key).

% Values are compared as written: "8" is not 8, and null is not the same as leaving the key out.
%! word long_value: a long value with the digest
as_written(Point, Path, Key, Value) :- described_node(Point, Path, Node), written(Node, Key, Value).
as_written(Point, Path, Key, long_value(Digest)) :-
    described_node(Point, Path, Node),
    digest(Node, Key, Digest).
as_written(Point, Path, Key, Value) :-
    described_node(Point, Path, Node),
    field(Node, Key, Value),
    not written(Node, Key, _),
    not digest(Node, Key, _).
%! hide truth_as_number
truth_as_number(Curve, Path, Key, Truth, Number) :-
    truth_number(Truth, Number),
    as_written(Point, Path, Key, Truth),
    point(Curve, Point),
    point(Curve, Other),
    as_written(Other, Path, Key, Number).
described_key(Curve, Path, Key) :-
    point(Curve, Point),
    as_written(Point, Path, Key, _),
    Key != "",
    not varies_by_point(Path, Key).
described_key(Curve, Path, "") :-
    point(Curve, Point),
    as_written(Point, Path, "", Value),
    not is_mapping(Value).
is_mapping(map(Size)) :- as_written(_, _, "", map(Size)).

agree("system-description-consistency", Curve, differs(Path, Key), at(Node, Key), Value) :-
    point(Curve, Point),
    as_written(Point, Path, Key, Value),
    described_key(Curve, Path, Key),
    described_node(Point, Path, Node),
    not truth_as_number(Curve, Path, Key, Value, _),
    not already_invalid(Node, Key).
agree("system-description-consistency", Curve, differs(Path, Key), at(Node, Key), Number) :-
    truth_as_number(Curve, Path, Key, Truth, Number),
    point(Curve, Point),
    as_written(Point, Path, Key, Truth),
    described_key(Curve, Path, Key),
    described_node(Point, Path, Node).
agree("system-description-consistency", Curve, differs(Path, Key), at(Node, Key), absent) :-
    described_key(Curve, Path, Key),
    point(Curve, Point),
    described_node(Point, Path, Node),
    not field(Node, Key, _),
    not written(Node, Key, _),
    not already_invalid(Node, Key).
%! hide already_invalid
already_invalid(Node, Key) :-
    describes(_, File),
    invalid(File, at(Node, Key), _),
    not reported_elsewhere(at(Node, Key)).
needs("system-description-consistency", Curve, desc(Point)) :- point(Curve, Point).

#program c_max.
%! rule max-concurrency-declared per curve: C_max is declared
%! source checker
%! clause §5.4
%! why The regions are computed from it. A missing or mistyped value is reported by system-description-valid.
%! means c_max(Curve, Most): C_max is {Most}
%! unless c_max(Curve, _): C_max is not known
c_max_place(Curve, at(File, "max_supported_concurrency")) :- describes(Curve, File).
c_max(Curve, @int(Most)) :- c_max_place(Curve, at(File, Key)), field(File, Key, Most).
satisfied("max-concurrency-declared", Curve, Place) :- c_max(Curve, _), c_max_place(Curve, Place).
needs("max-concurrency-declared", Curve, Place) :- c_max_place(Curve, Place).
uses("max-concurrency-declared", description).

#program region_basis.
%! rule region-basis per curve: The regions can be worked out
%! source checker
%! clause §5.4
%! why Coverage, placement and duration all rest on the regions.
%! warning no_c_max: with no usable max_supported_concurrency, the regions cannot be worked out
%! fix Declare max_supported_concurrency in each point's system_desc.json
violation("region-basis", Curve, no_c_max, folder(Curve)) :- derives_c_min(Curve), not c_max(Curve, _).
satisfied("region-basis", Curve, folder(Curve)) :- c_min(Curve, _), c_max(Curve, _).
uses("region-basis", regions).

#program c_min_override.
%! rule c-min-override per curve: c_min_override is valid, and the same at every point
%! source checker
%! clause §5.4
%! why An override lets a curve carry points below its C_min without moving its regions.
%! error not_whole(Value): c_min_override is {Value:quoted}, but must be a JSON integer
%! error range: c_min_override is {found}, but must be within {low}–{high}
%! error absent: other points declare c_min_override, but this one does not
%! error differs: c_min_override is {found} here, but {bound} at other points
%! error no_point(Level): c_min_override is {Level}, but no fixed-concurrency point has that concurrency
%! fix Give every point the concurrency of one submitted point as c_min_override, or remove the key everywhere
override_place(Curve, Point, at(desc(Point), "c_min_override")) :- point(Curve, Point).
reported_elsewhere(Place) :- override_place(_, _, Place).
%! means declares_override(Curve): a system_desc.json declares c_min_override
declares_override(Curve) :- point(Curve, Point), field(desc(Point), "c_min_override", _).
declares_override(Curve) :- point(Curve, Point), written(desc(Point), "c_min_override", _).
%! means derives_c_min(Curve): no point declares c_min_override
derives_c_min(Curve) :- curve(Curve), not declares_override(Curve).
exempt("c-min-override", Curve, "no point declares c_min_override") :- derives_c_min(Curve).

stated_override(Curve, Point, Value) :- point(Curve, Point), field(desc(Point), "c_min_override", Value).
violation("c-min-override", Curve, not_whole(Value), at(File, Key)) :-
    override_place(Curve, _, at(File, Key)),
    written(File, Key, Value).
violation("c-min-override", Curve, absent, at(File, Key)) :-
    declares_override(Curve),
    override_place(Curve, _, at(File, Key)),
    omitted(File, Key).
expect("c-min-override", Curve, range, Place, between(Value, 1, Limit)) :-
    stated_override(Curve, Point, Value),
    override_place(Curve, Point, Place),
    catalog("ultra_low_max", Limit).
agree("c-min-override", Curve, differs, Place, Value) :-
    stated_override(Curve, Point, Value),
    override_place(Curve, Point, Place).
requires("c-min-override", desc, "c_min_override").

%! means override_contested(Curve, Value): not every point declares {Value}
override_contested(Curve, Value) :-
    stated_override(Curve, _, Value),
    point(Curve, Point),
    not stated_override(Curve, Point, Value).
%! means override(Curve, Level): every point declares c_min_override {Level}
override(Curve, @int(Value)) :-
    stated_override(Curve, _, Value),
    not override_contested(Curve, Value),
    catalog("ultra_low_max", Limit),
    @between(Value, 1, Limit) = true.
violation("c-min-override", Curve, no_point(Level), at(File, "c_min_override")) :-
    override(Curve, Level),
    describes(Curve, File),
    not c_min(Curve, Level).
