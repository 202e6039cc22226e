% Shape rules decide which curves are well formed: regions, counts, coverage, Offline and the placing of
% accuracy runs. They read only the predicates below, in native integers, so that `plan`,
% `repair` and `policy diff` can put those under choices. The files layer derives them from a submission.

#program shape_inputs.
%! inputs shape
#defined point/2.             % point(Curve, Point)
#defined model_folder/3.      % model_folder(System, Curve, Name)
#defined benchmark/2.         % benchmark(Curve, Model)
#defined level/2.             % level(Point, Concurrency)
#defined offline_mode/2.      % offline_mode(Point, "none" | "elected" | "dedicated")
#defined accuracy_run/1.      % accuracy_run(Point)
#defined accuracy_unclear/1.  % accuracy_unclear(Point): it has results that cannot be read
#defined declared_region/2.   % declared_region(Point, Label)
#defined benchmark_type/2.    % benchmark_type(Curve, "single_turn" | "agentic")
#defined partly_agentic/1.    % partly_agentic(Curve): some of its points are agentic, but not all
#defined c_max/2.             % c_max(Curve, Concurrency)
#defined c_max_place/2.       % c_max_place(Curve, Place): where C_max is declared
#defined override/2.          % override(Curve, Concurrency): a valid c_min_override
#defined derives_c_min/1.     % derives_c_min(Curve): no override is declared

is_offline("elected"; "dedicated").
fixed(Point) :- offline_mode(Point, Mode), Mode != "dedicated".
offline_point(Curve, Point, Mode) :- point(Curve, Point), offline_mode(Point, Mode), is_offline(Mode).

%! word benchmark_type: the curve's load pattern
known(benchmark_type, Curve) :- benchmark_type(Curve, _).
rests_on(benchmark_type, ("measurement-points-present"; "point-config-valid")).
