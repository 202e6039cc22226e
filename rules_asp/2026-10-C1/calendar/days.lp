% Cohorts and business days around the declared dates. A day is a native count, and day \ 7 is 1 on a Monday.

#program declared_days.
%! means public_holiday(Date, Name): {Date} is {Name}
#defined public_holiday/2.
declared_day(Key, @day(Date)) :- declared(Key, Date).
objection_day(Number, Key, @day(Date)) :- declared_item("objections", Number, Key, Date).
period(Name, @int(Days)) :- catalog("calendar_days", Name, Days).
business_period(Name, @int(Days)) :- catalog("business_days", Name, Days).
cohort_count(Name, @int(Cohorts)) :- catalog("cohort_counts", Name, Cohorts).

holiday(Day) :- declared_day("holidays", Day).
holiday(@day(Date)) :- public_holiday(Date, _).
working(@int(Weekday) \ 7) :- catalog("working_weekdays", Weekday).

#program cohort_calendar.
% A year of cohorts on each side of a date that something is counted from is enough for every rule.
reference_day(Day) :- declared_day(Key, Day), Key != "holidays", Key != "audit_votes".
reference_day(Day) :- objection_day(_, _, Day).
reference_day(@day(@replace(@strip(Name), "C\\d", "01"))) :-
    declared(_, _),
    catalog("approved_drafters", _, "approved_cohort", Name).
reference_day(@day(@replace(Name, "C\\d", "01"))) :-
    declared(_, _),
    catalog("seed_sets", _, ("published"; "cohorts"), Name).
four_week_period(Day / 28 + Offset) :- reference_day(Day), Offset = -14..14.
%! means calendar_cohort(_): -
calendar_cohort(@replace(@date(28 * Count), "\\d+$", Half)) :-
    four_week_period(Count),
    catalog("cohort_weeks", Half).
cohort_name(Name) :- calendar_cohort(Name).
dated_cohort(Name) :- calendar_cohort(Name).
cohort_span(Number, Day, Next - 1) :- cohort_day(Number, Day), cohort_day(Number + 1, Next).

#program cut_off.
% §4.3: a result joins the first cohort whose cut-off it meets.
day_before_cohort(Number, Day) :-
    cohort_day(Number, Cohort),
    has_review_date,
    Day = Cohort - (1..21),
    working(Day \ 7).
has_review_date :- checks_pass(_).
has_review_date :- declared("finalized", _).
day_off(Day) :- day_before_cohort(_, Day), holiday(Day), reading("cut_off_day", "local_holidays").
extra_day :- has_review_date, reading("cut_off_day", "full_day").
cut_off_lead(Days) :- business_period("cut_off", Days), not extra_day.
cut_off_lead(Days + 1) :- business_period("cut_off", Days), extra_day.
%! means cut_off(_, _): -
cut_off(Number, Day) :- cohort_day(Number, Day), cut_off_lead(0).
cut_off(Number, Day) :-
    day_before_cohort(Number, Day),
    not day_off(Day),
    cut_off_lead(Lead),
    Lead = #count { Later : day_before_cohort(Number, Later), not day_off(Later), Later >= Day }.
%! means intake(_, _, _): -
intake(Number, Before + 1, Last) :- cut_off(Number, Last), cut_off(Number - 1, Before).

#program business_days.
% §6.3: the submitter's public holidays do not count. Only objections run on business days.
in_view(Day) :- objection(_, Filed), Day = Filed - 1..Filed + 90.
in_view(Day) :- objection(_, _), review_starts(Start), Day = Start..Start + 365.
business_day(Day) :- in_view(Day), working(Day \ 7), not holiday(Day).
next_business_day(Day - 1, Day) :- business_day(Day).
next_business_day(Day - 1, Next) :- next_business_day(Day, Next), in_view(Day), not business_day(Day).
longest_count(Most) :- Most = #max { Days : business_period(_, Days) }.
counted(Day, 0, Day) :- in_view(Day).
counted(Day, Count + 1, Next) :-
    counted(Day, Count, Reached),
    longest_count(Most),
    Count < Most,
    next_business_day(Reached, Next).
% after(Day, Period, End): the period, counted from the day after Day, ends on End.
%! means after(_, _, _): -
after(Day, Period, End) :- business_period(Period, Count), counted(Day, Count, End).
