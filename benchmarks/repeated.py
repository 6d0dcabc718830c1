"""Cases that repeat one kind of finding, each of which strains another part of the analyses."""

import random

from benchmarks.shapes import SHAPES

_TEMPLATE = """\
templates:
  witness:
    keys: [first, second, skill]
    hypotheses: {Sound: {prior: 0.8}}
    idioms:
""" + "".join(
    f"      - reliability: {{hypothesis: Guilty, report: ${key}, reliable: Sound, "
    "if_true: $skill, if_false: 0.3, if_unreliable: 0.5}\n"
    for key in ("first", "second")
)


def _case(findings, idioms, hypotheses=(), head=""):
    lines = [f"question: Guilty\n{head}hypotheses:", "  Guilty: {prior: 0.01}"]
    lines += [f"  {name}:" for name in hypotheses]
    lines += ["evidence:", *(f"  {name}: {{observed: {value}}}" for name, value in findings)]
    return "\n".join([*lines, "idioms:", *(f"  - {idiom}" for idiom in idioms), ""])


def _either(rng, count):
    return [(f"E{n}", rng.choice(("true", "false"))) for n in range(count)]


def shared_numbers(count, rng):
    """Each witness makes two reports, whose tables share a number."""
    idioms = [
        f"witness: {{name: W{n}, first: E{n}, second: E{n + 1}, skill: 0.{rng.randint(60, 80)}}}"
        for n in range(0, count, 2)
    ]
    return _case(_either(rng, count), idioms, head=_TEMPLATE)


def levels(count, rng):
    """Each finding is a level, on a hypothesis of its own."""
    idioms = []
    for n in range(count):
        strength = f"if_true: 0.{rng.randint(60, 95)}, if_false: 0.3"
        idioms.append(f"evidence: {{hypothesis: Guilty, report: H{n}, {strength}}}")
        idioms.append(f"evidence: {{hypothesis: H{n}, report: E{n}, level: {rng.choice((-1, 1))}}}")
    findings = [(f"E{n}", "true") for n in range(count)]
    return _case(findings, idioms, [f"H{n}" for n in range(count)])


def counts(count, rng):
    """Each finding rests on an experiment of its own."""
    strengths = (f"if_true: {{counts: {rng.randint(20, 35)} of 40}}" for _ in range(count))
    idioms = [
        f"evidence: {{hypothesis: Guilty, report: E{n}, {strength}, if_false: 0.3}}"
        for n, strength in enumerate(strengths)
    ]
    return _case(_either(rng, count), idioms)


def measurements(count, rng):
    normals = "true: {normal: {mean: 180, sd: 5}}, false: {normal: {mean: 176, sd: 7}}"
    idioms = [
        f"evidence: {{hypothesis: Guilty, report: E{n}, densities: {{{normals}}}}}"
        for n in range(count)
    ]
    return _case([(f"E{n}", rng.randint(170, 185)) for n in range(count)], idioms)


def cases(count):
    """Each one's name and text."""
    for name, make in SHAPES.items():
        yield name, make(count).case_file()
    for make in (shared_numbers, levels, counts, measurements):
        yield make.__name__.replace("_", " "), make(count, random.Random(0))
