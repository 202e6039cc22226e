% Each file is there, can be parsed, and has fields of the right type.

#program file_faults.
%! checks file_faults
%! error unreadable(Cause): {file} cannot be read: {Cause}
%! fix Restore {file} as the client wrote it
%! instead typed_by_hand: Mend {file}
%! doubt past_limit(Cause): {file} cannot be read: {Cause}
%! fix This is a limit of endpoints-lint, not of the Rules. If the file is correct, judge it with the official
%!   checker
%! doubt unopened(Cause): {file} was not read: {Cause}
%! fix Put a regular, readable file there
%! error invalid(Cause): {key} {Cause}
%! fix Correct {key} in {file}
%! error encoding(Name): {file} is saved as {Name:name}, which the official checker cannot read
%! fix Save it as UTF-8 without a byte-order mark
%! word utf-8-sig: UTF-8 with a byte-order mark
%! word utf-16: UTF-16
%! word utf-16-le: UTF-16
%! word utf-16-be: UTF-16
%! word utf-32: UTF-32
%! word utf-32-le: UTF-32
%! word utf-32-be: UTF-32

% opens(Rule, Subject, File): the rule reports a file that cannot be parsed.
% validates(Rule, Subject, File): it reports the file's mistyped fields too.
opens(Rule, Subject, File) :- validates(Rule, Subject, File).
violation(Rule, Subject, unreadable(Cause), File) :-
    opens(Rule, Subject, File),
    unreadable(File, Cause),
    not past_limit(File),
    not unopened(File).
violation(Rule, Subject, unopened(Cause), File) :-
    opens(Rule, Subject, File),
    unreadable(File, Cause),
    unopened(File).
violation(Rule, Subject, past_limit(Cause), File) :-
    opens(Rule, Subject, File),
    unreadable(File, Cause),
    past_limit(File).
violation(Rule, Subject, invalid(Cause), Place) :-
    validates(Rule, Subject, File),
    invalid(File, Place, Cause),
    not reported_elsewhere(Place).
violation(Rule, Subject, encoding(Name), File) :-
    opens(Rule, Subject, File),
    encoding(File, Name),
    not unreadable(File, _),
    not officially_readable(File).
satisfied(Rule, Subject, File) :- opens(Rule, Subject, File), readable(File).
needs(Rule, Subject, File) :- opens(Rule, Subject, File).

% Its YAML parser skips a byte-order mark; its JSON parser does not.
officially_readable(point_yaml(Point)) :- encoding(point_yaml(Point), "utf-8-sig").
officially_readable(config(Point)) :- encoding(config(Point), "utf-8-sig").

#program file_presence.
%! checks file_presence
%! error missing: {file} is missing
%! fix Copy {file} from the run's folder into this point's
%! instead misnamed(Name): {Name} is not read, as only the exact name {file} is; rename it
%! instead typed_by_hand: The client does not write {file}. Adapt another point's, or let
%!   `endpoints-lint assemble` write it from the run
violation(Rule, Point, missing, File) :- must_exist(Rule, Kind), document(Point, Kind, File), missing(File).
satisfied(Rule, Point, File) :- must_exist(Rule, Kind), document(Point, Kind, File), readable(File).
satisfied(Rule, Point, File) :- must_exist(Rule, Kind), document(Point, Kind, File), unreadable(File, _).

#program point_file_present.
%! rule measurement-points-present per point: Each point has a point.yaml
%! source checker
%! clause §8.1
%! why point.yaml declares what the point is.
%! with file_presence
must_exist("measurement-points-present", point_yaml).

#program point_file_valid.
%! rule point-config-valid per point: point.yaml is well formed
%! source checker
%! clause §6.3, §8.3
%! why A field of the wrong type, or a warmup that cannot have happened, says nothing reliable about the run.
%! with file_faults
validates("point-config-valid", Point, point_yaml(Point)) :- point(_, Point).

#program point_file_valid__warmup_length.
%! error warmup_too_long: the warmup lasts {found} s, but at most {bound} s are allowed
%! fix Shorten the warmup, and run the point again
expect("point-config-valid", Point, warmup_too_long, at(point_yaml(Point), "warmup.duration_s"),
       at_most(Seconds, Most)) :-
    field(point_yaml(Point), "warmup.duration_s", Seconds),
    catalog("max_warmup_s", Most).

#program point_file_valid__warmup_counts.
%! error warmup_counts: the warmup completed {found} requests, but issued only {bound}
%! error warmup_concurrency: warmup.concurrency is 0, although a warmup was run
%! fix Copy the figures from the warmup's log
expect("point-config-valid", Point, warmup_counts, at(point_yaml(Point), "warmup.requests_completed"),
       at_most(Completed, Issued)) :-
    field(point_yaml(Point), "warmup.requests_completed", Completed),
    field(point_yaml(Point), "warmup.requests_issued", Issued).
violation("point-config-valid", Point, warmup_concurrency, at(point_yaml(Point), "warmup.concurrency")) :-
    warmed_up(Point),
    field(point_yaml(Point), "warmup.concurrency", n("0")).

#program point_rules_skipped.
%! rule point-rules-skipped per point: The official checker can judge the point
%! source checker
%! clause §8.3
%! why The official checker drops a point.yaml with any fault, so fixing one fault can uncover others.
%! warning skipped: the official checker skips this point's other checks until point.yaml is fixed
%! fix Fix point.yaml first
point_file_faulty(Point) :- missing(point_yaml(Point)).
point_file_faulty(Point) :- unreadable(point_yaml(Point), _).
point_file_faulty(Point) :- invalid(point_yaml(Point), _, _).
violation("point-rules-skipped", Point, skipped, point_yaml(Point)) :- point_file_faulty(Point).
satisfied("point-rules-skipped", Point, point_yaml(Point)) :- readable(point_yaml(Point)).

#program config_file_present.
%! rule config-file-present per point: Each point has a readable config.yaml
%! source checker
%! clause §8.1
%! why config.yaml is what the client really ran.
%! with file_presence
%! with file_faults
must_exist("config-file-present", config).
opens("config-file-present", Point, config(Point)) :- point(_, Point).

#program summary_present.
%! rule result-summary-present per point: Each point has a result_summary.json
%! source checker
%! clause §8.1
%! why Every metric is derived from the summary.
%! with file_presence
must_exist("result-summary-present", summary).

#program summary_valid.
%! rule result-file-valid per point: result_summary.json is well formed
%! source checker
%! clause §8.1
%! why Every metric is derived from the summary.
%! with file_faults
%! error percentile_name(Name): the key {Name:quoted} is not a percentile: it must be a number from 0 to 100
%! error percentile_twice: {key} is {found}, but another spelling of that percentile has {bound}
%! error percentile_nan: {key} is NaN, so it cannot agree with the other spelling of that percentile
%! fix Use the summary as the client wrote it
validates("result-file-valid", Point, summary(Point)) :- point(_, Point).
% The official checker does not look at a dedicated Offline run's interactivity.
reported_elsewhere(at(summary(Point), "tps_per_user")) :- offline_mode(Point, "dedicated").

distribution(
    "ttft.percentiles"; "tpot.percentiles"; "latency.percentiles"; "output_sequence_lengths.percentiles"
).
% "90" and "90.0" name the same percentile.
percentile_key(Parent, Rank, Key) :-
    distribution(Parent),
    subkey(Parent, Name, Key),
    Rank = @number(Name),
    @between(Rank, 0, 100) = true.
percentile(Point, Parent, Rank, Key, Value) :-
    percentile_key(Parent, Rank, Key),
    field(summary(Point), Key, Value).
violation("result-file-valid", Point, percentile_name(Name), at(summary(Point), Key)) :-
    distribution(Parent),
    subkey(Parent, Name, Key),
    not percentile_key(Parent, _, Key),
    field(summary(Point), Key, _).
expect("result-file-valid", Point, percentile_twice, at(summary(Point), Key), equal(Value, Other)) :-
    percentile(Point, Parent, Rank, Key, Value),
    percentile(Point, Parent, Rank, OtherKey, Other),
    Key < OtherKey.
% NaN is equal to nothing, not even to NaN.
violation("result-file-valid", Point, percentile_nan, at(summary(Point), Key)) :-
    percentile(Point, Parent, Rank, Key, n("nan")),
    percentile(Point, Parent, Rank, OtherKey, _),
    Key != OtherKey.

#program description_present.
%! rule system-description-present per point: Each point has a system_desc.json
%! source checker
%! clause §8.2
%! why Since v1.0 each point describes the system as it was set up for that run.
%! with file_presence
must_exist("system-description-present", desc).

#program field_types.
%! rule field-types per point: Fields that the official checker does not validate have the right type
%! source rules
%! clause §8.1
%! why The official checker validates no field of config.yaml, few of an accuracy file, and only a curve's
%!   first system_desc.json. A mistyped field there is silently ignored.
%! warning invalid(Cause): {key} {Cause}
%! fix Correct {key} in {file}
%! instead duration: Give milliseconds, or a number that ends in ms, s or m, such as 120m
%! instead dataset_text: Write the dataset as a mapping, or as PATH,key=value
violation("field-types", Point, invalid(Cause), Place) :- invalid(config(Point), Place, Cause).
violation("field-types", Point, invalid(Cause), at(desc(Point), Key)) :-
    invalid(desc(Point), at(desc(Point), Key), Cause),
    per_point_key(Key),
    not reference_description(_, Point).
violation("field-types", Point, invalid(Cause), Place) :-
    accuracy_file(Point, File),
    invalid(File, Place, Cause),
    reported_elsewhere(Place).
violation("field-types", Point, invalid(Cause), Place) :-
    invalid(desc(Point), Place, Cause),
    tolerated(Place).
violation("field-types", Point, invalid(Cause), Place) :-
    invalid(summary(Point), Place, Cause),
    reported_elsewhere(Place).
satisfied("field-types", Point, config(Point)) :- readable(config(Point)).
needs("field-types", Point, config(Point)) :- point(_, Point).
