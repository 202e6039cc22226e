#program ${name}.
%! rule ${id} per ${per}: ${file} gives ${key}
%! clause ${clause}
%! why Readers of a result need to know its ${key}.
%! error absent: ${file} does not give ${key}
%! fix Add ${key} to ${file}
expect("${id}", ${Subject}, absent, at(${kind}(${Subject}), "${key}"), given) :- subject(${per}, ${Subject}).
