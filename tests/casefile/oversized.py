"""Files past each limit, by what the refusal says."""

import random

from legalidioms import limits
from tests.support import MINICAB


def aliases():
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["a0: &a0 [x]", *lines])


def templates(width, depth):
    lines = [
        f"  t{n}: {{keys: [], idioms: [{', '.join([f't{n + 1}: {{}}'] * width)}]}}"
        for n in range(depth)
    ]
    last = f"  t{depth}: {{keys: [], idioms: []}}"
    return "\n".join(["question: H", "idioms: [t0: {}]", "templates:", *lines, last])


def roots(count):
    return "question: H0\nhypotheses:\n" + "".join(
        f"  H{n}: {{prior: 0.5}}\n" for n in range(count)
    )


def wide_tables(parents, tables):
    when = ", ".join(f"H{n}: true" for n in range(parents))
    rows = f"rows: [{{when: {{{when}}}, p: 1}}, {{p: 0}}]"
    nodes = "".join(f"  T{n}:\n" for n in range(tables))
    return (
        roots(parents)
        + nodes
        + "idioms:\n"
        + "".join(f"  - table: {{node: T{n}, {rows}}}\n" for n in range(tables))
    )


def dense(count=60):
    rng = random.Random(0)
    groups = [", ".join(f"H{m}" for m in rng.sample(range(count), 4)) for _ in range(300)]
    evidence = "".join(f"  E{n}: {{observed: true}}\n" for n in range(300))
    idioms = "".join(f"  - any_of: {{node: E{n}, of: [{of}]}}\n" for n, of in enumerate(groups))
    return f"{roots(count)}evidence:\n{evidence}idioms:\n{idioms}"


def squares():
    return (
        MINICAB
        + "parameters:\n  p0: 1e-900\n"
        + "".join(f"  p{n + 1}: p{n} * p{n}\n" for n in range(60))
    )


PAST = {
    "too many bytes": lambda: MINICAB + "#" * limits.FILE_BYTES,
    "nested too deeply": lambda: "a: " + "[" * 100_000,
    "counting what aliases stand for": aliases,
    "too many values": lambda: "a: [" + "x," * 2_000_000 + "]",
    "too many uses of templates": lambda: templates(9, 12),
    "templates are nested too deeply": lambda: templates(1, 500),
    "too many nodes": lambda: roots(limits.NODES + 1),
    "too many states": lambda: f"hypotheses: {{H: {{states: {list(range(2000))}}}}}",
    "would have too many cells": lambda: wide_tables(40, 1),
    "the tables have too many cells": lambda: wide_tables(18, 400),
    "too large or too fine": squares,
    "exponents go to 1,000": lambda: MINICAB.replace("0.8", "1e-999999999"),
    "too densely connected for exact inference, around H": dense,
}
