"""Seeded copies of sound submissions with odd files, and what both checkers say of each."""

import json
import logging
import random
import shutil
from functools import reduce
from operator import getitem

import yaml
from builder import build, figure

from endpoints_lint.engine.judge import check_many

AGENTIC = {"accuracy": (16, 24, 64, 256), "elected": None}
SOUND = {
    "llama": {},
    "gpt-oss": {"model": "gpt-oss-120b", "c_min_override": 16},
    "dedicated": {
        "model": "deepseek-r1",
        "accuracy": (16, 24, 64, 256, 4388),
        "elected": None,
        "dedicated": 4388,
    },
    "qwen": {"model": "qwen3_6-35b-a3b", **AGENTIC},
    "kimi": {"model": "kimi-k3", **AGENTIC},
}
POWER = "system_power.json"
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "utf-8")
NAN, INFINITY = float("nan"), float("inf")
ODD_NUMBERS = (NAN, INFINITY, -INFINITY, "NaN", "inf", True, False, 0, -1, 1.0, 2.0, "٣", "1_0", "0")
ODD_VALUES = (*ODD_NUMBERS, None, "", " ", [], {})


def load(path):
    return (json.loads if path.suffix == ".json" else yaml.safe_load)(path.read_text("utf-8"))


def save(path, data):
    as_json = path.suffix == ".json"
    path.write_text(json.dumps(data, indent=1) if as_json else yaml.safe_dump(data, sort_keys=False), "utf-8")


def places(data, steps=()):
    """The steps to each value in nested data."""
    for step, inner in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*steps, step)
        if isinstance(inner, dict | list):
            yield from places(inner, (*steps, step))


def put(data, steps, value):
    reduce(getitem, steps[:-1], data)[steps[-1]] = value


class Oddities:
    """Each public method makes one oddity in a copy, and says what it did."""

    def __init__(self, root, rng):
        self.root, self.rng, self.pick = root, rng, rng.choice

    def _files(self, name="*.[jy][sa][om][nl]"):
        return sorted(path for path in self.root.glob(f"results/**/{name}") if path.is_file())

    def _point(self):
        return self.pick(sorted(self.root.glob("results/*/*/r*[0-9]")))

    def _edit(self, paths, change):
        for path in paths:
            change(data := load(path))
            save(path, data)

    def _one_or_all(self, path):
        return self.pick([[path], self._files(path.name)])

    def _score(self):
        path = self.pick(self._files("accuracy_results.json"))
        data = load(path)
        return path, data, self.pick(data["accuracy_scores"])

    def encoding(self):
        path, encoding = self.pick(self._files()), self.pick(ENCODINGS)
        text = path.read_text("utf-8")
        accented = '{"note": "café",' + text[1:] if path.suffix == ".json" else f"# café\n{text}"
        text = self.pick([text, accented, text.replace("\n", "\r\n"), text.replace("\n", "\r")])
        path.write_bytes(self.pick([b"", b"", b"", b"\xef\xbb\xbf"]) + text.encode(encoding))
        return f"{path} as {encoding}"

    def older_results_file(self):
        point, encoding = self._point(), self.pick(ENCODINGS)
        data = {"responses": {"a": self.pick(["café", "tea"])}}
        if (scores := point / "accuracy_results.json").exists() and self.rng.random() < 0.7:
            data |= load(scores)
            scores.unlink()
        text = json.dumps(data, ensure_ascii=False)
        (point / "results.json").write_bytes(self.pick([text, text, text[:-1]]).encode(encoding))
        return f"{point}/results.json as {encoding}"

    def key_order(self):
        def shuffled(value):
            if isinstance(value, dict):
                return {key: shuffled(value[key]) for key in self.rng.sample(list(value), len(value))}
            return list(map(shuffled, value)) if isinstance(value, list) else value

        for path in self._files():
            save(path, shuffled(load(path)))
        return "all keys shuffled"

    def several_metrics(self):
        path, data, entry = self._score()
        score = entry["score"] if isinstance(entry["score"], dict) else {"resolved_rate": entry["score"]}
        name = self.pick(["error_rate", "total", "score", next(iter(score)).upper()])
        other = {name: self.pick([0.01, 0.99, 99, "text", None])}
        entry["score"] = self.pick([score | other, other | score])
        if self.rng.random() < 0.3:
            entry |= entry["score"] | {"score": None}
        save(path, data)
        return f"{path}: score {entry['score']}"

    def older_scores(self):
        path, data, entry = self._score()
        entry["dataset_name"] = self.pick([entry["dataset_name"], "responses", "histogram", "a.b", ""])
        scores = {each["dataset_name"]: each for each in data["accuracy_scores"]}
        save(path, self.pick([scores, {"accuracy_scores": scores}, list(scores.values())]))
        return f"{path}: datasets {list(scores)} in an older form"

    def long_description(self):
        key, size = self.pick(["pip", "histogram", "responses"]), self.pick([3, 128, 129, 200, 20_000])
        as_list, odd = self.pick([True, False]), self.pick([1, 1.0, True, 2, "1", NAN])
        paths = self._files("system_desc.json")
        target = self.pick(paths)
        for path in paths:
            values = [odd if path == target and index == 2 else 1 for index in range(size)]
            named = list(enumerate(values))[:: -1 if path == target else 1]
            long = values if as_list else {f"package{index}": value for index, value in named}
            self._edit([path], lambda data, long=long: data.update({key: long}))
        return f"{key} of {size} items, one of them {odd!r} in {target}"

    def long_container(self):
        data = load(path := self.pick(self._files()))
        containers = [data, *(reduce(getitem, steps, data) for steps in places(data))]
        long = self.pick([each for each in containers if isinstance(each, dict | list) and each])
        if isinstance(long, list):
            long += [long[-1]] * 150
        else:
            long[self.pick(list(long))] = self.pick([0.01, long[next(iter(long))]])
            long |= {str(index / 2): 1 for index in range(1, 150)}
        save(path, data)
        return f"{path}: {str(long)[:60]} made long"

    def odd_value(self):
        path, value = self.pick(self._files()), self.pick([*ODD_VALUES, *[NAN] * 8])
        steps = self.pick(list(places(load(path))))
        self._edit(self._one_or_all(path), lambda data: steps in places(data) and put(data, steps, value))
        return f"{path}: {steps} is {value!r}"

    def optional_figure(self):
        path, value = self.pick(self._files("result_summary.json")), self.pick([NAN, NAN, INFINITY, "1", 1])
        keys = ["system_tps", "tps_per_user", "system_tps_per_kw", "e2e_avg_interactivity"]
        keys += ["e2e_turn_time_seconds_total", "output_tokens_per_turn_total"]
        figures = dict.fromkeys(self.rng.sample(keys, self.pick([1, 1, 3])), value)
        self._edit([path], lambda data: data.update(figures))
        return f"{path}: {figures}"

    def sample_counts(self):
        path, data, entry = self._score()
        keys = self.rng.sample(["unit_samples", "num_samples", "num_repeats", "n_repeats"], self.pick([1, 2]))
        counts = {key: self.pick([*ODD_NUMBERS, None, "١٣٣٦٨"]) for key in keys}
        entry.update(counts)
        save(path, data)
        return f"{path}: {counts}"

    def described_hardware(self):
        """With power figures that rest on the description."""
        key = self.pick(
            ["system_node_ensemble_id", "host_processor_core_count", "accelerator_info", "cooling"]
        )
        node = load(self._files("system_desc.json")[0])["node_types"][0]
        node |= self.pick([{}, {"accelerators_per_node": 8}, {"accelerator_frequency": "2 GHz"}])
        odd = node | {
            key: self.pick([*ODD_VALUES, 0.0, "٠", 200]),
            "accelerators_per_node": self.pick([4, 8]),
        }
        nodes = self.pick([[odd], [odd], [node, odd], [odd, node]])
        self._edit(self._files("system_desc.json"), lambda data: data.update(node_types=nodes))
        published = {
            "power_method": "published_system",
            "published_power": figure(14_000),
            "components": None,
        }
        by_default = {"cpu": {"model": self.pick(["Xeon", "Grace"]), "count_per_node": 2}}
        if by_cores := self.pick([True, False]):
            self._edit(self._files(POWER), lambda data: data["node_sets"][0]["components"].update(by_default))
        else:
            self._edit(self._files(POWER), lambda data: data["node_sets"][0].update(published))
        return f"{len(nodes)} node type(s), one with {key} {odd[key]!r}; power by cores: {by_cores}"

    def deployment(self):
        path, key = (
            self.pick(self._files("system_desc.json")),
            self.pick(["disaggregated", "tensor_parallel"]),
        )
        values = {"data_parallel": self.pick([1, 4]), key: self.pick([*ODD_VALUES, 2, 2.5])}
        self._edit([path], lambda data: data.update(values))
        return f"{path}: {values}"

    def percentile_twice(self):
        path, name = self.pick(self._files("result_summary.json")), self.pick(["ttft", "tpot"])
        values = {key: self.pick([NAN, NAN, 5, 5.0, INFINITY]) for key in ("99", self.pick(["99.0", "099"]))}
        self._edit([path], lambda data: data[name]["percentiles"].update(values))
        return f"{path}: {name} {values}"

    def nested_description(self):
        key = self.pick(["batch", "tensor_parallel", "flag", "a.b", ""])
        usual, odd = self.pick([(1, True), (0, False), (1, 2), (1, 1.0), (NAN, NAN), ({"b": 1}, {"b": 2})])
        paths, steps = self._files("system_desc.json"), self.pick([(key,), ("node_types", 0, key)])
        self._edit(paths, lambda data: put(data, steps, usual))
        self._edit([self.pick(paths)], lambda data: put(data, steps, odd))
        return f"{steps} is {usual}, and once {odd}"

    def dotted_key(self):
        data = load(path := self.pick(self._files()))
        steps = self.pick([s for s in places(data) if s[1:] and all(isinstance(each, str) for each in s)])
        block = reduce(getitem, steps[:-1], data)
        data[".".join(steps)] = self.pick([block.pop, block.get, lambda _: 0])(steps[-1])
        save(path, data)
        return f"{path}: {'.'.join(steps)} as one key"

    def linked_away(self):
        path = self.pick(sorted(self.root.rglob("*")))
        store = self.pick([self.root / "store", self.root.with_name(f"{self.root.name}-outside")])
        store.mkdir(exist_ok=True)
        path.symlink_to(path.rename(store / path.name))
        return f"{path} is a link into {store.name}"

    def stray_link(self):
        folder = self.pick([self._point(), self._point(), self._point().parent, self.root / "src"])
        name = self.pick(["accuracy_results.json", "results.json", "extra", "r48"])
        (outside := self.root.with_name(f"{self.root.name}-outside")).mkdir(exist_ok=True)
        (outside / "file").write_text("{}")
        target = self.pick(["nowhere", name, "..", outside, outside / "file"])
        (folder / name).symlink_to(target)
        return f"{folder / name} is a link to {target}"

    def doubled_point(self):
        source, scored = self._point(), self.pick(self._files("accuracy_results.json"))
        level = source.name[1:]
        name = self.pick([f"r0{level}", f"r0{level}", f"r{level}0", f"r{level} copy", "r0_old", f"R{level}"])
        twin = shutil.copytree(source, source.with_name(name))
        changed = self.pick([source, twin]) / scored.name
        change = self.pick(["nothing", "no scores", "low scores", "another's scores", "offline", "cooling"])
        if change == "no scores":
            changed.unlink(missing_ok=True)
        elif change == "offline":
            self._edit([changed.with_name("point.yaml")], lambda data: data.update(offline="none"))
        elif change == "cooling":
            self._edit(
                [twin / "system_desc.json"], lambda data: data["node_types"][0].update(cooling="water")
            )
        elif change != "nothing":
            save(changed, load(scored))
            if change == "low scores":
                self._edit([changed], lambda data: data["accuracy_scores"][-1].update(score=0.01))
        return f"{source} copied to {name}, with {change} at {changed.parent.name}"

    def doubled_folder(self):
        folder = self.pick([self._point(), *self._point().parents[:3], self.root / "src", self.root / "docs"])
        shutil.copytree(folder, spare := self.root.with_name(f"{self.root.name}-spare"), symlinks=True)
        target = spare.rename(self.pick([folder / folder.name, folder.with_name(f"{folder.name} 2")]))
        return f"{folder} copied to {target}"


KINDS = [name for name in vars(Oddities) if not name.startswith("_")]


def write_sound(folder):
    return [build(folder / name, **curve) for name, curve in SOUND.items()]


def write_odd(folder, originals, count, seed):
    """Each copy's root, with what was done to it. The kinds take turns, and a third get a second oddity."""
    copies = {}
    for number in range(count):
        rng, root, done = random.Random(f"{seed} {number}"), folder / f"{number:04}", []
        original = rng.choice(originals)
        shutil.copytree(original, root, copy_function=shutil.copyfile)
        for path in (root, *root.rglob("*/")):
            path.chmod(0o755)
        for kind in [KINDS[number % len(KINDS)], rng.choice(KINDS)][: rng.choice([1, 1, 2])]:
            try:
                done.append(getattr(Oddities(root, rng), kind)().replace(f"{root}/", ""))
            except (OSError, ValueError, LookupError, TypeError, AttributeError, yaml.YAMLError):
                done.append(f"{kind}, as far as the files allowed")
        copies[root] = f"{original.name}: {'; '.join(done)}"
    return copies


def official_gate(root):
    from submission_checker import SubmissionChecker

    logging.disable()
    try:
        return "accept" if SubmissionChecker(root).run().passed else "reject"
    except Exception:  # a crash stops the upload too
        return "reject"
    finally:
        logging.disable(logging.NOTSET)


def outcomes(roots):
    """For each: the gate where it is right or unknown, and else what is wrong with our answer."""
    for root, report in zip(roots, check_many(roots), strict=True):
        if report.gate not in (official_gate(root), "unknown"):
            yield f"false {report.gate}"
        elif report.passed and report.gate != "accept":
            yield "false pass"
        elif report.gate == "unknown":
            yield f"unknown ({next(each.finding.key for each in report.outcomes.errors if each.doubt)})"
        else:
            yield report.gate
