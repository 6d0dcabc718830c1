"""`lidiom evaluate`."""

from __future__ import annotations

from collections.abc import Iterator

from legalidioms.analyses.evaluate import Evaluation
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import listing
from legalidioms.network.nodes import Node
from legalidioms.reports import figures
from legalidioms.reports.terminal.page import BAR, Column, Page, name, note
from legalidioms.reports.terminal.question import print_cautions, print_conclusion, print_question


def print_evaluation(page: Page, result: Evaluation, model: Model, language: str = "en") -> None:
    print_cautions(page, result.cautions)
    print_question(page, model)
    print_conclusion(page, result.question, model, language)
    given = [n for n in model.nodes if result.nodes[n.name].prior or result.nodes[n.name].posterior]
    hypotheses = [node for node in given if node.role == "hypothesis"]
    if hypotheses:
        page.heading(
            "Hypotheses" + ": these rest on the priors, which are for the court" * model.has_prior
        )
        _print_nodes(page, hypotheses, result, model, ("Hypothesis", "Prior", "Posterior"))
    if not model.has_prior:
        page.gap()
        question = model.question.node.name
        page.say(f"{question} has no prior, so no probability that needs one is given.", "dim")
    elif result.question.span:
        page.say("The posteriors take each level at its limit nearest to 1.", "dim")
    if result.findings:
        _print_findings(page, result, model)
    is_given = set(given)
    unused = [
        n.name
        for n in model.nodes
        if n not in is_given and n.role == "evidence" and n.name not in model.findings
    ]
    if unused:
        page.gap()
        page.say(f"Not observed, and so not counted: {listing(unused)}.", "dim")
    unknown = [
        node for node in given if node.role == "evidence" and node.name not in model.findings
    ]
    if unknown:
        page.heading("Predictions for evidence not yet known")
        _print_nodes(page, unknown, result, model, ("Evidence", "Prior", "Predicted"))


def _print_nodes(
    page: Page, nodes: list[Node], result: Evaluation, model: Model, titles: tuple[str, str, str]
) -> None:
    question = model.question
    shown = page.foremost(
        nodes, lambda n: 2 if n is question.node else result.nodes[n.name].movement
    )

    def rows(node: Node) -> Iterator[tuple[str, ...]]:
        found = result.nodes[node.name]
        before, after = found.prior or {}, found.posterior or {}
        states = (
            [node.affirmed] if node.is_boolean else [node.at(s) for s in range(len(node.states))]
        )
        if node is question.node and node.is_boolean:
            states = [question.proposition]
        for state in page.foremost(states, lambda s: after.get(s.state_names[0], 0)):
            key = state.state_names[0]
            words = (
                state.words()
                if node.is_boolean and node.text
                else state.own_words or (node.text or "") * (state == states[0])
            )
            chances = figures.percent(before.get(key)), figures.percent(after.get(key))
            yield (
                state.label,
                *chances,
                page.bar(after.get(key)),
                "supposed" if found.state else words,
            )
        if len(page.foremost(states)) < len(states):
            yield (
                f"{node.name}: {len(states) - len(page.foremost(states))} more states",
                "",
                "",
                "",
                "",
            )
        if node is question.node and len(question.proposition.states) > 1:
            answer = result.question
            chances = figures.percent(answer.prior), figures.percent(answer.posterior)
            yield answer.proposition, *chances, page.bar(answer.posterior), "the proposition"

    columns = [name(titles[0]), Column(titles[1]), Column(titles[2]), BAR, note()]
    table = [row for node in shown for row in rows(node)]
    if all(row[2] == figures.NOT_GIVEN for row in table):
        table = [(*row[:2], "", *row[3:]) for row in table]
    page.table(columns, table)
    page.left_out(shown, nodes, "which the findings move less")


def _print_findings(page: Page, result: Evaluation, model: Model) -> None:
    page.heading("Findings")
    findings = list(result.findings.items())
    shown = page.foremost(findings, lambda item: item[1].strength)
    rows = [
        (
            finding_name,
            finding.found,
            figures.ratio(finding.log10_lr_alone, model.scale),
            figures.level(finding.level_alone),
            figures.ratio(finding.log10_lr_given_rest, model.scale),
            figures.level(finding.level_given_rest),
        )
        for finding_name, finding in shown
    ]
    ratios = [Column("Ratio alone"), Column("Level"), Column("Given the rest"), Column("Level")]
    page.table([name("Finding"), name("Observed"), *ratios], rows)
    page.left_out(shown, findings, "with weaker ratios")
