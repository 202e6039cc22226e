"""The values that each argument of each predicate can take: declared for base predicates, else inferred."""
