"""The sections that show the network, and what the priors make of the findings."""

from __future__ import annotations

import math
from collections.abc import Iterator

from legalidioms.analyses.evaluate import Evaluation
from legalidioms.analyses.question import Answer
from legalidioms.analyses.results import probability
from legalidioms.arithmetic import LN10
from legalidioms.compiler.model import Model
from legalidioms.network.nodes import Node
from legalidioms.reports import figures
from legalidioms.reports.document.content import (
    Bar,
    Block,
    Cell,
    Column,
    Curve,
    Entry,
    Heading,
    Paragraph,
    Picture,
    table,
)
from legalidioms.reports.picture import for_a_page
from legalidioms.scales.scale import AT_LIMIT

AT_NEAREST_LIMIT = Paragraph("These figures take each level at its limit nearest to 1.", "note")
_MOST_STATES = 20
_STEPS = 120


def network(model: Model, evaluation: Evaluation) -> Iterator[Block]:
    if model.has_prior:
        yield Paragraph(
            "From here on the report also uses the case's priors. They are for the court to "
            "judge, and every posterior rests on them."
            + " Each prior is given what is supposed."
            * bool(model.suppositions)
        )
    else:
        name = model.question.node.name
        yield Paragraph(f"{name} has no prior, so no probability that needs one is given.")
    yield Picture(for_a_page(model, evaluation))
    for role, heading, after in (
        ("hypothesis", "Hypotheses", "Posterior"),
        ("evidence", "Evidence not yet known", "Predicted"),
    ):
        nodes = [n for n in model.nodes if n.role == role and n.name not in model.findings]
        if rows := [row for node in nodes for row in _rows(model, evaluation, node)]:
            yield Heading(heading)
            titles = Column(role.capitalize(), "name"), Column("Prior"), Column(after)
            yield table([*titles, Column("", "bar")], rows)
    if evaluation.question.span and model.has_prior:
        yield AT_NEAREST_LIMIT


def _rows(model: Model, evaluation: Evaluation, node: Node) -> Iterator[tuple[Cell, ...]]:
    result, answer = evaluation.nodes[node.name], evaluation.question
    before, after = result.prior or {}, result.posterior or {}
    if not (before or after):
        return
    states = [node.affirmed] if node.is_boolean else [node.at(n) for n in range(len(node.states))]
    if node.name in model.suppositions:
        states = [model.suppositions[node.name]]
    elif len(states) > _MOST_STATES:
        states.sort(key=lambda state: -round(after.get(state.state_names[0], 0), 12))
    rows = [
        (state, before.get(state.state_names[0]), after.get(state.state_names[0]))
        for state in states[:_MOST_STATES]
    ]
    if node is model.question.node and all(row[0] != model.question.proposition for row in rows):
        rows.append((model.question.proposition, answer.prior, answer.posterior))
    for state, prior, posterior in rows:
        words = state.words() if node.is_boolean and node.text else state.own_words
        yield (
            Entry(state.label, words, "supposed" if result.state else None),
            figures.percent(prior),
            figures.percent(posterior),
            "" if posterior is None else Bar(0, posterior, prior, "chance"),
        )
    if len(states) > _MOST_STATES:
        yield f"{node.name}: {len(states) - _MOST_STATES:,} more states", "", "", ""


def posterior_against_prior(model: Model, answer: Answer) -> Iterator[Block]:
    ratio = answer.log10_lr
    if ratio is None or answer.exclusion:
        yield Paragraph(f"There is no curve to draw. {answer.conclusion}")
        return
    if answer.depends_on_priors:
        yield Paragraph(
            "No curve is drawn. The ratio is a Bayes factor, which can itself change with the "
            "priors, so it cannot simply be applied to another prior."
        )
        return
    yield Paragraph(
        "The ratio does not depend on the prior of the proposition, so a reader can bring their "
        f"own. The curve and the table take a prior that {answer.proposition_text} to its "
        "posterior, given the findings."
    )
    if len(model.question.node.states) > 2:
        yield Paragraph(
            f"{model.question.node.name} has other states too. The probabilities in this section "
            "are given that the proposition or its alternative is true."
        )
    own = answer.log10_prior_odds
    own = own if own is not None and math.isfinite(own) else None
    # Wide enough to hold the case's own prior, and that at which the posterior is one half.
    held = [-3, 1, -ratio - 1, -ratio + 1, own or 0]
    low, high = math.floor(min(held) + AT_LIMIT), math.ceil(max(held) - AT_LIMIT)
    step = math.ceil((high - low) / 7)
    decades = range(low // step * step, high + step, step)
    yield _curve(ratio, own, decades)
    priors: list[float] = list(decades)
    if own is not None:
        priors = sorted([own, *(odds for odds in priors if abs(odds - own) > AT_LIMIT)])
    rows = [
        (
            Entry(figures.odds(odds), mark="this case" if odds == own else None),
            figures.odds_as_percent(odds * LN10),
            figures.odds(odds + ratio),
            figures.odds_as_percent((odds + ratio) * LN10),
        )
        for odds in priors
    ]
    titles = Column("Prior odds", "text"), *map(Column, ("Prior", "Posterior odds", "Posterior"))
    yield table(titles, rows, None if own is None else priors.index(own))
    if answer.span:
        yield AT_NEAREST_LIMIT


def _curve(ratio: float, own: float | None, decades: range) -> Curve:
    low, width = decades[0], decades[-1] - decades[0]

    def point(odds: float, moved: float) -> tuple[float, float]:
        return (odds - low) / width, probability((odds + moved) * LN10)

    priors = [low + width * n / _STEPS for n in range(_STEPS + 1)]
    return Curve(
        "The posterior against the prior odds",
        [point(odds, ratio) for odds in priors],
        [point(odds, 0) for odds in priors],
        [((decade - low) / width, figures.odds(decade)) for decade in decades],
        None if own is None else point(own, ratio),
    )
