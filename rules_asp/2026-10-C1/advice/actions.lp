% The actions of a repair: how each one reads, and what it does at a point.

#program actions.
% action(Name, Order, Text): actions are applied and listed in this order. In the text, {point} is the name of
% the point's folder, and {level} is its concurrency.
action(drop_point, 10, "Drop the point {point}").
action(drop_accuracy, 20, "Take the accuracy result out of {point}").
action(run_point, 30, "Run a point at concurrency {level}").
action(rerun_point, 40, "Run {point} again").
action(run_offline, 50, "Run a dedicated Offline point, at concurrency {level}").
action(run_accuracy, 60, "Run accuracy at concurrency {level}, straight after a new performance run, by --mode both").
action(clear_offline, 70, "Set offline: none in {point}/point.yaml").
action(elect_offline, 80, "Set offline: elected in {point}/point.yaml").

% effect(Name, Change): an action may have several. These changes need no run: set(File, Key, Value),
% unset(File, Key), remove(File), remove_point and remove_accuracy. File is a name in the point's folder.
% These need one: new_point(OfflineMode), new_run and new_accuracy_run. Accuracy counts only straight after its
% performance run (§4.3), so the last is priced with one, unless the point gets a new run anyway.
effect(drop_point, remove_point).
effect(drop_accuracy, remove_accuracy).
effect(run_point, new_point("none")).
effect(rerun_point, new_run).
effect(run_offline, new_point("dedicated")).
effect(run_accuracy, new_accuracy_run).
effect(clear_offline, set("point.yaml", "offline", "none")).
effect(elect_offline, set("point.yaml", "offline", "elected")).

% mends(Number, Action, Point): this action, which needs no run, may clear that error. It is tried on a copy
% before any run is planned, and kept if it clears an error and brings no new one.
#defined mends/3.
