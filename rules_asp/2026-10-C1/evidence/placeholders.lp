% Rules §2.7 and §8.2: a disclosure that is there in name only.

#program placeholders.
%! means placeholder(Node, Key, Text): {Key} is {Text:quoted}, which is only a placeholder
placeholder(Node, Key, Text) :-
    must_name(Node, Key),
    field(Node, Key, Text),
    catalog("placeholder_text", Pattern),
    @matches(@lower(@strip(Text)), Pattern) = true.
%! hide must_name
must_name(Node, Key) :- names_hardware(_, Node, Key).
must_name(Node, Key) :- names_other(_, Node, Key).
%! hide names_hardware
names_hardware(Curve, Accelerator, "accelerator_model_name") :-
    obliged(Curve, "primary_accelerator"),
    node_type(Curve, Node),
    fitted_accelerator(Node, Accelerator).
names_hardware(Curve, Node, ("host_processor_model_name"; "host_memory_capacity")) :-
    obliged(Curve, "all_node_hardware"),
    node_type(Curve, Node).
%! hide names_other
names_other(Curve, File, ("submitter_org_names"; "system_name")) :- describes(Curve, File).
names_other(Curve, File, "serving_framework") :- describes(Curve, File), discloses_software(Curve).
names_other(Curve, Node, ("inference_backend"; "operating_system")) :-
    node_type(Curve, Node),
    discloses_software(Curve).

#program hardware_disclosed__placeholder.
%! warning placeholder(Text): {key} is {Text:quoted}, which is a placeholder, not the name of the hardware
%! fix Name it in every point's system_desc.json
violation("hardware-disclosed", Curve, placeholder(Text), at(Node, Key)) :-
    names_hardware(Curve, Node, Key),
    placeholder(Node, Key, Text).

#program description_complete__names.
%! warning anonymous: {key} is not given
%! warning placeholder(Text): {key} is {Text:quoted}, which is only a placeholder
%! fix Give it in every point's system_desc.json
expect("description-complete", Curve, anonymous, at(File, "submitter_org_names"), given) :-
    describes(Curve, File).
violation("description-complete", Curve, placeholder(Text), at(Node, Key)) :-
    names_other(Curve, Node, Key),
    placeholder(Node, Key, Text).
