from __future__ import annotations

from legalidioms.building import weights
from legalidioms.building.data_keys import DENSITY
from legalidioms.building.entry import Entry, Idiom
from legalidioms.casefile.keys import (
    DISTRIBUTION,
    NODE,
    NUMBER,
    PROBABILITY,
    PROPOSITION,
    TEXT,
    Key,
    Keys,
    mapping_of,
)
from legalidioms.diagnostics import listing, problem
from legalidioms.network.distributions import Bernoulli
from legalidioms.network.tables import Row

MANUAL = """
A hypothesis makes a report more or less probable (Lagnado, Fenton and Neil 2012, Figure 3). Give
the strength of the link in one of five ways: `if_true` with `if_false`, `likelihoods`, `lr`,
`level` or `densities`.

The last three are *weights*: they say how much the finding counts, and nothing about its absence.
Such a report is evidence that no other idiom reads. It can be observed or left out, but never set
false, predicted or pre-assessed.

A `level` stands in as its limit nearest to 1, and level 0 as 1. The result then also gives the span
of the whole ratio over the levels' intervals, and concludes with the weakest level in that span.
"""

EXAMPLE = """
question: Guilty
hypotheses:
  Guilty: {prior: 1/100}
evidence:
  Identification: {observed: true}
idioms:
  - evidence: {hypothesis: Guilty, report: Identification, if_true: 0.9, if_false: 0.1}
"""

KEYS = Keys(
    Key("hypothesis", PROPOSITION, "What the report is evidence of.", required=True),
    Key("report", NODE, "The evidence.", required=True),
    Key("if_true", DISTRIBUTION, "The report's probability if the hypothesis holds."),
    Key("if_false", DISTRIBUTION, "The report's probability if the hypothesis is false."),
    Key(
        "likelihoods",
        mapping_of("state to probability", PROBABILITY),
        "The probability that the report is true, for every state of the hypothesis' node.",
    ),
    Key("lr", NUMBER, "A weight: the likelihood ratio alone."),
    Key("level", TEXT, "A weight: a level of the case's scale."),
    Key(
        "densities",
        mapping_of("state to density", DENSITY),
        "A weight: a density for every state of the hypothesis' node. `observed` is the value.",
    ),
)


def _probabilities(entry: Entry) -> None:
    hypothesis = entry.proposition("hypothesis")
    report = entry.target("report")
    report.give(report.row("if_true", hypothesis), report.row("if_false"))


def _likelihoods(entry: Entry) -> None:
    report = entry.target("report")
    state = report.two_states()
    rows = []
    for cause, value in weights.for_every_state(entry, "likelihoods"):
        name = f"{report.node.name}.likelihoods.{cause.state_names[0]}"
        rows.append(Row((cause,), Bernoulli(entry.probability(value, name), state), "direction"))
    report.give(*rows)


def _densities(entry: Entry) -> None:
    from legalidioms.building.measurements import from_densities

    from_densities(entry)


_WAYS = {
    "if_true": _probabilities,
    "if_false": _probabilities,
    "likelihoods": _likelihoods,
    "lr": weights.from_ratio,
    "level": weights.from_level,
    "densities": _densities,
}


def build(entry: Entry) -> None:
    given = [key for key in _WAYS if key in entry]
    if len({_WAYS[key] for key in given}) > 1:
        message = f"'evidence' takes its strength in one way, but has {listing(given)}"
        raise problem("conflicting-keys", message, entry[given[-1]], "keep one of them")
    if not given and entry.builder.needs_numbers:
        hint = "give 'if_true' and 'if_false', or 'likelihoods', 'lr', 'level' or 'densities'"
        raise problem("missing-key", "'evidence' needs a strength", entry.place, hint)
    _WAYS[given[0] if given else "if_true"](entry)


IDIOM = Idiom("evidence", KEYS, build, MANUAL, EXAMPLE)
