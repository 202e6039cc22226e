exempt("${id}", ${Subject}, "it has no ${file}") :- missing(${kind}(${Subject})).
