# What `policy lint` knows before it reads a rule. It infers the sorts of all other predicates, and takes the
# shape of any other catalog entry from its value. A base predicate that is left out here takes anything.

# Each is a folder's path, and never another of these.
folders: [implementation, system, curve, point]

sorts:
  truth: either(true, false)
  value: either(text, number, truth, map(count), list(count))
  node: either(file, nth(node, text, either(count, text)))
  place: either(at(node, text), node, folder(folder), file(folder, text), line(folder, count))
  model: listed_in("models")
  division: listed_in("divisions")
  status: listed_in("publication_statuses")
  scenario: listed_in("scenarios")
  region: argument(bounds, 2)
  benchmark_type: argument(benchmark_type, 2)
  logged_figure: >-
    either("issued", "completed", "failed", "conversations", "most_in_flight", "duration_ns", "latency_ns",
    "ttft_p50_ns", "ttft_p90_ns", "ttft_p95_ns", "ttft_p99_ns")
  changed_thing: >-
    either(constant(system), constant(curve), constant(point), constant(folder), constant(file),
    constant(field), constant(figure))
  change_verb: either(constant(added), constant(removed), constant(edited), constant(renamed), constant(unread))

predicates:
  # Folders
  - folder(folder)
  - subfolder(folder, text, folder)
  - file(folder, text, number)
  - system(system)
  - model_folder(system, curve, text)
  - point(curve, point)
  - position(curve, count, point)
  - folder_number(point, number)
  - refused(folder, text)
  - unexamined(folder, either(constant(file), constant(anything)))
  - linked_folder(folder)
  - planned(folder)
  # Files
  - document(either(point, system), kind, file)
  - readable(file)
  - missing(file)
  - unreadable(file, text)
  - past_limit(file)
  - unopened(file)
  - partial(file)
  - encoding(file, text)
  - secret(folder, count, text)
  - blank(folder)
  - unsearched(folder)
  # Fields. Where a file's model names the key, it gives the value's sort.
  - field(node, text, value)
  - item(node, text, either(count, text), node)
  - subkey(text, text, text)
  - omitted(node, text)
  - written(node, text, either(value, null))
  - decimal(node, text)
  - digest(node, text, text)
  - key_position(node, text, count)
  - invalid(file, at(node, text), text)
  - duplicate(file, at(node, text))
  - near_key(file, at(node, text), text)
  - json(node, text, text)
  - names_folder(point_yaml(point), either("shared_src", "shared_docs"))
  - datasets(either(accuracy(point), results(point)), text, count, either(constant(list), constant(map)))
  - dataset(either(accuracy(point), results(point)), count, text, nth(either(accuracy(point), results(point)), text, anything))
  # The policy. Its own files give the names and choices of catalog entries, readings and declarations.
  - catalog_int(text, count)
  - rule(rule, argument(subject, 1))
  - excepted(rule, model, text)
  - registry_fault(either("seed_sets", "approved_drafters"), text)
  - reading(text, text)
  - declared(text, value)
  - declared_item(text, count, text, value)
  - public_holiday(text, text)
  # What shape rules read
  - level(point, count)
  - offline_mode(point, text)
  - accuracy_run(point)
  - accuracy_unclear(point)
  - declared_region(point, listed_in("region_labels"))
  - benchmark_type(curve, text)
  - partly_agentic(curve)
  - c_max(curve, count)
  - c_max_place(curve, place)
  - override(curve, count)
  - derives_c_min(curve)
  # A file may give any text for these, but only the listed names mean something.
  - division(curve, division)
  - publication_status(curve, status)
  - benchmark(curve, model)
  # Configs and runs
  - at_stage(point, either("config", "run", "watched", "point"))
  - scores_only(point)
  - scored_apart(point)
  - verdict_without_flags(point, text)
  - stands_alone(curve)
  - planned_whole(curve)
  - same_level_as(point, text)
  - unset_variable(point, text, text)
  - aimed_cohort(text)
  - bound_cohort(text)
  - set_in_use(text)
  - accuracy_mode(point)
  - generation_key(point, either(constant(older), constant(newer)), text)
  - log_read(point)
  - log_unreadable(point, text)
  - log_damaged(point, number)
  - log_reaches(point, either("start", "stop", "end"))
  - logged(point, logged_figure, number)
  - logged_warmup(point, text, value)
  - expected_pace(point, number, number)
  # Errors to mend, and changes between two versions
  - error(count, rule, text, folder)
  - blames(count, place)
  - problem(count, rule, text, text, folder)
  - problem_in(count, point)
  - reported_at(count, text)
  - given_path(point, text, text)
  - judges_form(rule)
  - edited(place, number)
  - change(count, changed_thing, change_verb)
  - change_path(count, folder)
  - change_in(count, folder)
  - change_file(count, kind)
  - change_key(count, text)
  - was(count, either(value, null))
  - now(count, either(value, null))
  - newly_rejected(curve)
  # What the commands read
  - shown(either(curve, point), text, anything)
  - shown_key(either(constant(curve), constant(point)), count, text)
  - shown_label(text, text, text)
  - milestone(anything, count, text, text)
  - basis(anything, count, text, text)
  - correction(anything, place, anything)
  - implies(node, text, anything)
  - records(node, text, anything)
  - settles(node, text, anything)
  # Tables that a proposal adds rows to
  - must_cover(rule, region)
  - region_order(count, region)
  - rests_on(anything, rule)
  - known(anything, folder)
  - size(anything, count)
  - term(anything, count, either(count, number))

# What rules state. The second argument of those that have a folder there is the rule's subject.
statements:
  - expect(rule, folder, anything, place, test)
  - violation(rule, folder, anything, place)
  - satisfied(rule, folder, place)
  - agree(rule, folder, anything, place, anything)
  - exempt(rule, folder, anything)
  - needs(rule, folder, anything)
  - awaits(rule, folder, anything)
  - requires(rule, kind, text)
  - reads(rule, kind, text)
  - only_with(rule, kind, text)
  - uses(rule, argument(known, 1))

# A shape is a sort, [SHAPE] for a list, or a mapping. There, $SORT stands for any key of that sort, and a
# key that ends in ? may be left out.
catalog:
  models: {$text: {type: benchmark_type, "spelling?": text}}
  accuracy_reference: {$model: {$text: number}}
  length_reference: {$model: {$text: number}}
  accuracy_samples: {$model: number}
  performance_samples: {$model: number}
  agentic_targets: {$model: {$text: number}}
  swebench_templates: {$model: text}
  fixed_sampling: {$model: {$listed_in("sampling_keys"): value}}
  example_sampling: {$model: {$listed_in("sampling_keys"): value}}
  approved_drafters: {$text: {benchmark: model, approved_cohort: text}}
  review_load_range: {$benchmark_type: {low: number, high: number}}
  division_scenarios: {$division: [scenario]}
  division_statuses: {$division: [status]}
  divisions_that_alter_the_model: [division]
  divisions_that_disclose_software: [division]
  divisions_without_power: [division]
  result_names: {"$either(division, status)": text}
  obligations: {$text: {$division: text}}
  conditions:
    $text: {rule: rule, clause: text, needs: text, "division?": division, "scenario?": scenario, "status?": status}
  drifting_verdicts: [listed_in("steady_verdicts")]
