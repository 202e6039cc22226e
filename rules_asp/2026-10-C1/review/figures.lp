% What a submission shows to the others of its round. The rules in round/ see nothing else of its files.

#program round_figures.
%! means figure(Folder, Name, Value): {Folder} has the {Name:name} {Value:quoted}
%! unless figure(Folder, Name, _): the {Name:name} of {Folder} is not known
%! word system_id: system ID
%! word provisioned_kw: power in kW
%! word like_hardware: processor or accelerator
%! word hardware_count: number of processors or accelerators
%! word peak_tps: peak throughput
figure(Curve, "submitter", Name) :- describes(Curve, File), field(File, "submitter_org_names", Name).
figure(Curve, "peak_tps", Rate) :- top_point(Curve, Point), system_tps(Point, Rate).
figure(Curve, "peak_tps_per_kw", Rate) :- top_point(Curve, Point), tps_per_kw(Point, Rate).
figure(Point, "concurrency", @number(Level)) :- fixed_level(_, Point, Level).
figure(Point, "system_tps", Rate) :- valid_tps(_, Point, Rate).
figure(System, "provisioned_kw", Kilowatts) :- provisioned_kw(System, Kilowatts).
figure(System, "system_id", Id) :- field(power(System), "system_desc_id", Id).

valid_tps(Curve, Point, Rate) :-
    point(Curve, Point),
    system_tps(Point, Rate),
    @above(Rate, 0) = true,
    @finite(Rate) = true.
top_point(Curve, Point) :-
    valid_tps(Curve, _, _),
    (Order, Point) = #max { (@order(Rate), Any) : valid_tps(Curve, Any, Rate) }.

#program round_hardware.
% A system counts by its accelerators, or by its processors if it has none. One that mixes models has no like.
figure(System, "like_hardware", Name) :- chip(System, Name), 1 = #count { Any : chip(System, Any) }.
figure(System, "hardware_count", Count) :- chip_part(System, Part), total(installed(System, Part), Count).

chip_part(System, accelerators) :- total(installed(System, accelerators), Count), @above(Count, 0) = true.
chip_part(System, processors) :- total(installed(System, accelerators), Count), @equal(Count, 0) = true.

chip_text(System, Name) :-
    chip_part(System, accelerators),
    typed_nodes(System, _, Node, _),
    item(Node, "accelerator_info", _, Entry),
    field(Entry, "accelerator_model_name", Name).
chip_text(System, Name) :-
    chip_part(System, accelerators),
    typed_nodes(System, _, Node, _),
    field(Node, "accelerator_model_name", Name),
    not item(Node, "accelerator_info", 0, _).
chip_text(System, Name) :-
    chip_part(System, processors),
    typed_nodes(System, _, Node, _),
    field(Node, "host_processor_model_name", Name).

% "NVIDIA H200-SXM-141GB" and "H200" are one model. A name with no known model in it counts whole.
known_chip(System, Text, @capture(@lower(Text), Pattern)) :-
    chip_text(System, Text),
    catalog("review_hardware_models", Pattern).
chip(System, Name) :- known_chip(System, _, Name).
chip(System, @strip(@replace(@lower(Text), "[^a-z0-9]+", " "))) :-
    chip_text(System, Text),
    not known_chip(System, Text, _).
