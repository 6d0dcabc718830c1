"""The product beside pgmpy and pyAgrum. A race counts only if the answers agree."""

import json
import sys
from pathlib import Path

import numpy as np
import yaml

import legalidioms
from benchmarks import peer_pyagrum as agrum
from benchmarks.shapes import SHAPES, witnesses
from benchmarks.timing import LIDIOM, best, best_process, heading, race, race_heading, row, shown

HERE = Path(__file__).parent


def agree(ours, theirs, within=1e-8):
    np.testing.assert_allclose(
        np.array(ours, dtype=float), np.array(theirs, dtype=float), rtol=0, atol=within
    )


def agree_in_full(ours, theirs):
    names = list(theirs["posteriors"])
    agree(
        [ours["nodes"][n]["posterior"]["true"] for n in names],
        [theirs["posteriors"][n] for n in names],
    )
    keys = ("log10_lr_alone", "log10_lr_given_rest")
    agree(
        [[ours["findings"][n][k] for k in keys] for n in theirs["ratios"]],
        list(theirs["ratios"].values()),
    )


def cases(folder, findings):
    for name, make in SHAPES.items():
        shape = make(findings)
        yield name, shape.spec(), *shape.write(folder, f"{name}{findings}")


def fresh(path, findings=None):
    """A case just loaded, so that no run inherits a plan. Like a peer's, its tables are filled."""

    def prepare():
        case = legalidioms.load(path)
        case = case.vary(set=findings) if findings else case
        assert case.model.network.logs.size
        return case

    return prepare


def small(folder):
    race_heading("`lidiom evaluate`, 10 findings, whole process")
    for name, _, path, spec_path in cases(folder, 10):
        theirs, out, _ = best_process(sys.executable, HERE / "peer_pgmpy.py", "evaluate", spec_path)
        agree_in_full(legalidioms.load(path).evaluate().to_dict(), json.loads(out)[0])
        ours = best_process(LIDIOM, "evaluate", path)[0]
        race(name, "pgmpy script", ours, theirs, 6)
        race(
            name,
            "pyAgrum script",
            ours,
            best_process(sys.executable, HERE / "peer_pyagrum.py", spec_path)[0],
            2,
        )


def ratios(folder):
    from benchmarks import peer_pgmpy as pgmpy

    race_heading("All posteriors and both ratios of every finding, 100 findings, in process")
    for name, spec, path, _ in cases(folder, 100):
        for peer, module, work, target in (
            ("pgmpy", pgmpy, pgmpy.evaluate, 300),
            ("pyAgrum, for each finding", agrum, agrum.evaluate, 30),
            ("pyAgrum, by division", agrum, agrum.evaluate_by_division, 4),
            ("pyAgrum, by soft evidence", agrum, agrum.evaluate_softly, 4),
        ):
            model = module.build(spec)
            theirs, answer = best(lambda: work(model, spec))
            ours, result = best(legalidioms.Case.evaluate, fresh(path))  # at once: speeds drift
            agree_in_full(result.to_dict(), answer)
            race(name, peer, ours, theirs, target)


def posteriors(folder):
    race_heading("Posteriors alone, 1,000 findings, in process")
    for name, spec, path, _ in cases(folder, 1000):
        ours, result = best(legalidioms.Case.posteriors, fresh(path))
        network = agrum.build(spec)
        theirs, answer = best(lambda: agrum.posteriors(network, spec))
        agree([result[n]["true"] for n in answer], list(answer.values()))
        race(name, "pyAgrum, Shafer-Shenoy", ours, theirs, 2)


def medium(folder):
    race_heading("`lidiom evaluate`, 200 findings, whole process")
    for name, _, path, spec_path in cases(folder, 200):
        theirs, out, _ = best_process(sys.executable, HERE / "peer_pyagrum.py", spec_path)
        agree_in_full(legalidioms.load(path).evaluate().to_dict(), json.loads(out))
        race(
            name,
            "pyAgrum script, for each finding",
            best_process(LIDIOM, "evaluate", path)[0],
            theirs,
            8,
        )


def growth(folder):
    title = "`lidiom evaluate` from 500 to 5,000 findings (target: at most 12x, under 500 MB)"
    heading(title, "Case", "500", "5,000", "Growth", "Peak memory")
    for few, many in zip(cases(folder, 500), cases(folder, 5000), strict=True):
        (short, _, _), (long, _, peak) = (
            best_process(LIDIOM, "evaluate", c[2]) for c in (few, many)
        )
        row(few[0], shown(short), shown(long), f"{long / short:.1f}x", f"{peak:.0f} MB")


def library(folder):
    shelf, specs = folder / "library", []
    shelf.mkdir()
    for seed in range(1000):
        (shelf / f"{seed // 100}").mkdir(exist_ok=True)
        specs.append(witnesses(9, seed).write(shelf / f"{seed // 100}", f"case{seed}")[1])
    race_heading("`lidiom check --no-verify`, 1,000 cases of 30 nodes, whole process")
    for work, label in (("hypotheses", "and every posterior"), ("question", "on the question")):
        from_tables, out, _ = best_process(sys.executable, HERE / "peer_pgmpy.py", work, *specs)
        # The peer's figures become the cases' checks, so a passing library is an agreeing one.
        for seed, (spec, figures) in enumerate(zip(specs, json.loads(out), strict=True)):
            shape = witnesses(9, seed)
            shape.checks = list(map(_check, ("{}", "{Laboratory0: false}"), figures))
            spec.with_suffix(".yaml").write_text(shape.case_file())
        ours, _, peak = best_process(LIDIOM, "check", "--no-verify", shelf)
        alone = best_process(LIDIOM, "check", "--no-verify", "--jobs", 1, shelf)[0]
        paths = [spec.with_suffix(".yaml") for spec in specs]
        script = (sys.executable, "-m", "benchmarks.peer_yaml", work)
        theirs, again, _ = best_process(*script, "CSafeLoader", *paths)
        agree(*([[ratio for ratio, _ in case] for case in json.loads(o)] for o in (out, again)))
        both, one = f"two checks {label}, two cores", f"two checks {label}, one core"
        race(both, "pgmpy script, reading the YAML", ours, theirs, 10)
        # Spared the reading, the peer sets a target only where inference is most of the work.
        target = 10 if work == "hypotheses" else None
        race(both, "pgmpy script, given the tables", ours, from_tables, target)
        race(one, "pgmpy script, reading the YAML", alone, theirs, 10)
    slowly = best_process(*script, "SafeLoader", *paths)[0]
    race(one, "the same with `yaml.safe_load`", alone, slowly, None)
    parsing = best(lambda: list(map(_parse_only, paths)), runs=3)[0]
    few = best_process(LIDIOM, "check", "--no-verify", shelf / "0")[2]
    verified = best_process(LIDIOM, "check", shelf)[0]
    print(f"\nWith two checks on the question, verification on pgmpy makes it {shown(verified)}.")
    print(f"PyYAML's parser alone, on one core and building nothing, takes {shown(parsing)}.")
    print(f"The largest process peaks at {few:.0f} MB for 100 cases, and {peak:.0f} MB for 1,000.")


def _parse_only(path):
    for _ in iter(yaml.CBaseLoader(path.read_bytes()).get_event, None):
        pass


def _check(given, figures):
    ratio, posteriors = figures
    expect = ", ".join(f"{name}: {value:.9f}" for name, value in posteriors.items())
    lr = f"lr: {10**ratio:.8e}, lr_within: 1e-7"
    return f"  - {{set: {given}, {lr}, expect: {{{expect}}}, within: 1e-8}}"


def draws(folder):
    race_heading("10,000 joint draws, 30 findings, in process")
    for name, spec, path, _ in cases(folder, 30):
        ours, result = best(lambda case: case.sensitivity(draws=10_000), fresh(path))
        shares = np.random.default_rng(1).random((10_000, len(spec["numbers"]))).tolist()
        network = agrum.build(spec)
        theirs, found = best(lambda: agrum.draws(network, spec, shares))
        # The two draw apart, so their quantiles agree only as samples do.
        for quantile, value in result.draws.posterior.items():
            agree(np.mean(np.array(found) <= value), float(quantile), within=0.03)
        race(name, "pyAgrum loop", ours, theirs, 20)


def sensitivity(folder):
    race_heading("Every number's range and tipping points, 100 findings, in process")
    for name, spec, path, _ in cases(folder, 100):
        ours, result = best(lambda case: case.sensitivity(draws=0), fresh(path))
        network = agrum.build(spec)
        theirs, ends = best(lambda: agrum.tornado(network, spec))
        found = [(x.posterior_min, x.posterior_max) for x in result.parameters.values()]
        agree(np.sort(found, axis=0), np.sort(ends, axis=0))
        race(name, "pyAgrum, two propagations a number", ours, theirs, 10)
