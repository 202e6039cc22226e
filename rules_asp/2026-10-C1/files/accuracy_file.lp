% Accuracy results: where they are, and what they hold.

#program accuracy_file.
% Older clients left the scores in results.json, which counts only where there is no accuracy_results.json.
%! unless accuracy_file(Point, _): {Point} has no accuracy results
accuracy_file(Point, accuracy(Point)) :- point(_, Point), file(Point, "accuracy_results.json", _).
accuracy_file(Point, accuracy(Point)) :- unreadable(accuracy(Point), _).
accuracy_file(Point, results(Point)) :-
    missing(accuracy(Point)),
    datasets(results(Point), _, Count, _),
    Count > 0.
accuracy_file(Point, results(Point)) :-
    missing(accuracy(Point)),
    invalid(results(Point), at(results(Point), "accuracy_scores"), _).

% The official checker keeps one set of scores for each concurrency: those of the last folder that has any.
shares_level(Point, Other) :-
    point(Curve, Point),
    point(Curve, Other),
    level(Point, Level),
    level(Other, Level),
    Point != Other.
%! means superseded(Point, Later): the scores of {Later} count for {Point}, as both have one concurrency
%! hide superseded
superseded(Point, Later) :-
    shares_level(Point, Later),
    accuracy_file(Later, _),
    position(Curve, Index, Point),
    position(Curve, LaterIndex, Later),
    Index < LaterIndex.
superseded(Point, Other) :- shares_level(Point, Other), accuracy_file(Other, _), not accuracy_file(Point, _).
exempt(("accuracy-gate"; "accuracy-sample-count"; "agentic-accuracy-inline"), Point,
       "the official checker takes the scores of another folder with this concurrency") :-
    superseded(Point, _).

scored(Point, Index, Name, Node) :- accuracy_file(Point, File), dataset(File, Index, Name, Node).

% The inline score is measured on the performance run itself, so it is no accuracy run.
%! means inline_entry(Point, Node): {Point} has an inline entry
%! unless inline_entry(Point, _): {Point} has no entry with dataset_type "performance"
typed_inline(Point, Node) :- scored(Point, _, _, Node), field(Node, "dataset_type", "performance").
inline_entry(Point, Node) :- typed_inline(Point, Node).
inline_entry(Point, Node) :-
    scored(Point, _, "performance", Node),
    omitted(Node, "dataset_type"),
    not written(Node, "dataset_type", _),
    not typed_inline(Point, _).

%! means accuracy_run(Point): {Point} has an accuracy run
%! unless accuracy_run(Point): {Point} has no accuracy run
accuracy_run(Point) :-
    scored(Point, _, _, Node),
    not inline_entry(Point, Node),
    not superseded(Point, _),
    not shares_level_with_offline(Point, _).
% Among folders with one concurrency, the run is the Offline point's.
%! hide shares_level_with_offline
shares_level_with_offline(Point, Other) :-
    shares_level(Point, Other),
    offline_mode(Point, "none"),
    offline_mode(Other, ("elected"; "dedicated")).
accuracy_run(Other) :-
    shares_level_with_offline(Point, Other),
    scored(Point, _, _, Node),
    not inline_entry(Point, Node),
    not superseded(Point, _).
%! means accuracy_unclear(Point): the accuracy results of {Point} are unreadable, or are not known yet
accuracy_unclear(Point) :- accuracy_file(Point, File), not dataset(File, _, _, _).
% A malformed entry may be the very run, or the very inline score, that seems to be missing.
accuracy_unclear(Point) :- accuracy_file(Point, File), invalid(File, Place, _), not reported_elsewhere(Place).
accuracy_unclear(Point) :- scored(Point, _, _, Node), digest(Node, "score", _), field(Node, "score", map(_)).

% score(Node, Metric, Key, Value): a lone number is the metric "score". ROUGE comes as numeric strings.
%! unless score(Node, _, _, _): {Node} holds no numeric score
score(Node, "score", "score", @number(Value)) :- scored(_, _, _, Node), field(Node, "score", Value).
score(Node, Metric, Key, @number(Value)) :-
    scored(_, _, _, Node),
    subkey("score", Metric, Key),
    field(Node, Key, Value).
score(Node, Key, Key, @number(Value)) :-
    scored(_, _, _, Node),
    omitted(Node, "score"),
    subkey("", Key, Key),
    field(Node, Key, Value),
    not catalog("accuracy_bookkeeping_keys", Key).

#program accuracy_valid.
%! rule accuracy-valid per point: The accuracy results are well formed
%! source checker
%! clause §4.3
%! why A score can be gated only if it is clear which dataset it belongs to.
%! with file_faults
validates("accuracy-valid", Point, File) :- accuracy_file(Point, File).
exempt("accuracy-valid", Point, "it has no accuracy results") :-
    missing(accuracy(Point)),
    not accuracy_file(Point, _),
    not must_open(Point, _),
    not misread(Point, _).
% The official checker looks at an entry's name and at whether it has a score; field-types has the rest.
reported_elsewhere(at(Node, Key)) :-
    accuracy_file(_, File),
    item(File, _, _, Node),
    invalid(File, at(Node, Key), _),
    Key != "",
    Key != "dataset_name",
    Key != "score".
listed_score(Point, Index, Name, Node) :-
    accuracy_file(Point, File),
    datasets(File, _, _, list),
    dataset(File, Index, Name, Node).
client_name("unit_samples", "num_samples"; "num_repeats", "n_repeats").

#program accuracy_valid__older_file.
%! doubt passed_over(Name): {file} is saved as {Name:name}, so the official checker either ignores it or
%!   crashes
%! fix Save it as UTF-8 without a byte-order mark
% It opens results.json wherever there is no accuracy_results.json. Bytes that are no UTF-8 stop it, and it
% passes over any other fault.
older_file(Point, results(Point)) :- missing(accuracy(Point)).
crashes_the_checker(File) :- older_file(_, File), encoding(File, ("unknown"; "utf-16"; "utf-32")).
%! hide must_open
must_open(Point, File) :- older_file(Point, File), crashes_the_checker(File).
must_open(Point, File) :- older_file(Point, File), past_limit(File).
must_open(Point, File) :- older_file(Point, File), unopened(File).
opens("accuracy-valid", Point, File) :- must_open(Point, File).
officially_readable(File) :- older_file(_, File), encoding(File, _), not crashes_the_checker(File).
%! hide misread
misread(Point, Name) :-
    accuracy_file(Point, results(Point)),
    encoding(results(Point), Name),
    Name = "utf-8-sig".
misread(Point, Name) :- older_file(Point, File), encoding(File, Name), @matches(Name, "-[bl]e$") = true.
violation("accuracy-valid", Point, passed_over(Name), results(Point)) :- misread(Point, Name).

#program accuracy_valid__long_score.
%! doubt long_score(Count): {key} has {Count} metrics, more than endpoints-lint reads
%! fix This is a limit of endpoints-lint, not of the Rules. If the file is correct, judge it with the official
%!   checker
violation("accuracy-valid", Point, long_score(Count), at(Node, "score")) :-
    scored(Point, _, _, Node),
    digest(Node, "score", _),
    field(Node, "score", map(Count)).

#program accuracy_valid__empty.
%! error empty: {file} holds no scores
%! fix Use the file as the client wrote it
violation("accuracy-valid", Point, empty, at(File, Key)) :-
    accuracy_file(Point, File),
    datasets(File, Key, 0, _),
    readable(File).

#program accuracy_valid__names.
%! error blank_name: dataset_name is blank
%! error name_twice(Name): the dataset {Name:quoted} is listed twice
%! fix Use the file as the client wrote it
violation("accuracy-valid", Point, blank_name, at(Node, "dataset_name")) :-
    listed_score(Point, _, Name, Node),
    Name != "",
    @strip(Name) = "".
violation("accuracy-valid", Point, name_twice(Name), at(Node, "dataset_name")) :-
    scored(Point, First, Name, _),
    scored(Point, Second, Name, Node),
    First < Second.

#program accuracy_valid__inline.
%! error inline_twice: two entries have dataset_type "performance", so the inline score is ambiguous
%! fix Use the file as the client wrote it
violation("accuracy-valid", Point, inline_twice, at(Second, "dataset_type")) :-
    typed_inline(Point, First),
    typed_inline(Point, Second),
    First < Second.

#program accuracy_valid__aliases.
%! error aliases_differ(Other): {key} is {found}, but {Other} is {bound}
%! error alias_nan(Other): {key} and {Other} cannot agree, as one of them is NaN
%! fix Use the file as the client wrote it
expect("accuracy-valid", Point, aliases_differ(Older), at(Node, Key), equal(Value, Other)) :-
    listed_score(Point, _, _, Node),
    client_name(Key, Older),
    count_as_written(Node, Key, Value),
    count_as_written(Node, Older, Other).
violation("accuracy-valid", Point, alias_nan(Older), at(Node, Key)) :-
    listed_score(Point, _, _, Node),
    client_name(Key, Older),
    count_as_written(Node, Key, Value),
    count_as_written(Node, Older, Other),
    n("nan") = (Value; Other).
count_key(Key) :- client_name(Key, _).
count_key(Older) :- client_name(_, Older).
count_as_written(Node, Key, Value) :- count_key(Key), written(Node, Key, Value), not truth_number(Value, _).
count_as_written(Node, Key, Number) :- count_key(Key), written(Node, Key, Truth), truth_number(Truth, Number).
count_as_written(Node, Key, Value) :- count_key(Key), field(Node, Key, Value), not written(Node, Key, _).

#program accuracy_present.
%! rule accuracy-present per submission: The submission has accuracy results
%! source checker
%! clause §4.3
%! why Speed counts only for a model that is shown to be accurate.
%! error missing: no point has an accuracy_results.json
%! fix Run accuracy at one point in each region, and at the Offline point
violation("accuracy-present", ".", missing, folder("results")) :- system(_), not accuracy_file(_, _).
satisfied("accuracy-present", ".", File) :- accuracy_file(_, File).
uses("accuracy-present", systems).

%! word systems: a system in results/
known(systems, ".") :- system(_).
rests_on(systems, ("path-exists"; "required-dir"; "system-results-dir")).

#program accuracy_present__linked.
%! doubt linked: {file} is a link, and the official checker looks for accuracy results only outside of linked
%!   folders
%! fix Put the folder itself there
%! hide behind_link
behind_link(Point, Point) :- point(_, Point), linked_folder(Point).
behind_link(Point, Folder) :- point(_, Point), inside(Point, Folder), linked_folder(Folder).
%! hide has_unlinked_accuracy
has_unlinked_accuracy(".") :- accuracy_file(Point, _), not behind_link(Point, _).
violation("accuracy-present", ".", linked, folder(Folder)) :-
    accuracy_file(Point, _),
    behind_link(Point, Folder),
    not has_unlinked_accuracy(".").
