% The actions that every repair in a frame must take. A frame that these make too dear is not searched.
% A repair gives tried(Frame, Least, Most, Type, Override), and the measured slots as it does for repair.lp.

% To learn what the policy asks of a frame, it judges a curve of two points: one at C_min, and one far too high.
point(Frame, (Frame, (lowest; far))) :- tried(Frame, _, _, _, _).
level((Frame, lowest), Least; (Frame, far), 1000000000) :- tried(Frame, Least, _, _, _).
offline_mode(Point, "none") :- point(_, Point).
benchmark(Frame, Model) :- tried(Frame, _, _, _, _), benchmark(main, Model).
model_folder(system, Curve, Model) :- benchmark(Curve, Model).
benchmark_type(Frame, Type) :- tried(Frame, _, _, Type, _).
c_max(Frame, Most) :- tried(Frame, _, Most, _, _).
override(Frame, Least) :- tried(Frame, Least, _, _, 1).
derives_c_min(Frame) :- tried(Frame, _, _, _, 0).
demands(Rule, Subject, Check, Test) :-
    failure(Rule, Subject, Check, _, Test),
    faulty(Rule, Subject, Severity),
    counts(Rule, Severity).

must_drop(Frame, Slot) :- tried(Frame, Least, _, _, 0), slot(Slot, Level), Level < Least.
must_drop(Frame, Slot) :-
    demands("concurrency-in-range", (Frame, far), outside, between(_, _, Last)),
    slot(Slot, Level),
    Level > Last,
    not was_marked(Slot, "dedicated").
may_stay(Frame, Slot, Level) :- tried(Frame, _, _, _, _), slot(Slot, Level), not must_drop(Frame, Slot).

% The region that ends at C_max is left out, as the margin or a dedicated Offline run may cover it.
wants_point(Frame, Least, Least) :- tried(Frame, Least, _, _, _).
wants_point(Frame, First, Last) :-
    demands(Rule, Frame, uncovered(_, First, Last), _),
    must_cover(Rule, _),
    not c_max(Frame, Last).
wants_accuracy(Frame, First, Last) :-
    demands("accuracy-coverage", Frame, missing(_, First, Last), _),
    not c_max(Frame, Last),
    not unclear_accuracy(_).
wants_accuracy(Frame, First, 1000000000) :-
    demands("accuracy-coverage", Frame, missing(_, First, Last), _),
    c_max(Frame, Last),
    not unclear_accuracy(_).
lacks_point(Frame, First, Last) :-
    wants_point(Frame, First, Last),
    #count { Slot : may_stay(Frame, Slot, Level), not invalid_run(Slot), First <= Level <= Last } = 0.

% unavoidable(Frame, Action, Name, First, Last): it is done at a concurrency within First–Last.
unavoidable(Frame, drop_point, Slot, Level, Level) :- must_drop(Frame, Slot), slot(Slot, Level).
unavoidable(Frame, run_point, region, First, Last) :- lacks_point(Frame, First, Last).
unavoidable(Frame, run_point, Number, 1, 1000000000) :-
    demands("point-count", Frame, too_few, at_least(_, Least)),
    Valid = #count { Slot : may_stay(Frame, Slot, _), not invalid_run(Slot) },
    Planned = #count { First : lacks_point(Frame, First, _) },
    Number = Valid + Planned + 1..Least.
unavoidable(Frame, run_accuracy, band, First, Last) :-
    wants_accuracy(Frame, First, Last),
    #count {
        Slot : may_stay(Frame, Slot, Level), has_accuracy(Slot), not invalid_accuracy(Slot), First <= Level <= Last
    } = 0.
