"""The other analyses as multiples of `evaluate`, on a large case and on a dense one."""

import random
import re
from itertools import combinations

from benchmarks import repeated
from benchmarks.casework import casework
from benchmarks.timing import LIDIOM, heading, process, row, shown


def every_pair(hypotheses):
    """A `causes` finding on each pair of the hypotheses, so that no two are independent."""
    rng, pairs = random.Random(0), list(combinations(range(hypotheses), 2))
    lines = ["question: H0", "hypotheses:"]
    lines += [f"  H{n}: {{prior: 0.3}}" for n in range(hypotheses)]
    lines += ["evidence:"]
    lines += [f"  E{a}_{b}: {{observed: {rng.choice(('true', 'false'))}}}" for a, b in pairs]
    lines += ["idioms:"]
    for a, b in pairs:
        causes = ", ".join(f"H{n}: {rng.randint(3, 8) / 10}" for n in (a, b))
        lines.append(f"  - causes: {{effect: E{a}_{b}, causes: {{{causes}}}, leak: 0.1}}")
    return "\n".join([*lines, ""])


def _in_turn(path, commands, rounds):
    """The least time of `evaluate` and of each command. They take turns, as the machine drifts."""
    runs = [("evaluate", []), *commands.items()]
    times = [[process(LIDIOM, name, path, *rest)[0] for name, rest in runs] for _ in range(rounds)]
    return list(map(min, zip(*times, strict=True)))


def _multiples(title, path, commands, target):
    heading(f"{title}, whole process", "Command", "Time", "Multiple of `evaluate`", "Target")
    base, *times = _in_turn(path, commands, rounds=7)
    row("`evaluate`", shown(base), "", "")
    for name, time in zip(commands, times, strict=True):
        verdict = f"{target}x" if time <= target * base else f"{target}x, missed"
        row(f"`{name}`", shown(time), f"{time / base:.1f}x", verdict)


def analyses(folder):
    path, other = folder / "case.yaml", folder / "other.yaml"
    path.write_text(casework(2000))
    other.write_text(casework(2000, disputed=2))
    report = ["--force", "-o", folder / "report.html"]
    commands = {"explain": [], "sensitivity": [], "report": report, "compare": [other]}
    _multiples("2,000 findings", path, commands, 4)


def _disputed(text):
    """The other side's case: ten findings are left out, and the question has another prior."""
    text = re.sub(r"Guilty: \{prior: [\d.]+\}", "Guilty: {prior: 0.3}", text)
    return re.sub(r"observed: \w+", "observed: ", text, count=10)


def kinds(folder):
    path, other = folder / "case.yaml", folder / "other.yaml"
    report = ["--force", "-o", folder / "report.html"]
    commands = {"explain": [], "sensitivity": [], "report": report, "compare": [other]}
    title = "2,000 findings of one kind: multiples of `evaluate`, whole process (target: 4x)"
    heading(title, "Case", "`evaluate`", *(f"`{name}`" for name in commands))
    for name, text in repeated.cases(2000):
        path.write_text(text)
        other.write_text(_disputed(text))
        base, *times = _in_turn(path, commands, rounds=3)
        multiples = (f"{t / base:.1f}x{'' if t <= 4 * base else ', missed'}" for t in times)
        row(name, shown(base), *multiples)


def dense(folder):
    path = folder / "case.yaml"
    path.write_text(every_pair(23))
    title = "23 hypotheses with a finding on every pair"
    _multiples(title, path, {"explain": [], "sensitivity": []}, 10)
