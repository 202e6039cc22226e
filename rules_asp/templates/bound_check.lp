%! error ${check}: ${key} is {found}, but must be ${limit} {bound}
%! fix Bring ${key} to ${limit} {bound}
expect("${id}", ${Subject}, ${check}, at(${kind}(${Subject}), "${key}"), ${test}(Value, Bound)) :-
    field(${kind}(${Subject}), "${key}", Value),
    catalog("${name}_${test}", Bound).
