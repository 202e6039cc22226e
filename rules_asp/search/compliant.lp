% Any curve without an error will do.
:- rejected(main).
:- point_count(main, Count), at_least_points(Least), Count < Least.
