"""From a model to the bytes of its report. The same input gives the same bytes."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from legalidioms.analyses.cautions import reversed_numbers
from legalidioms.analyses.dossier import Dossier, Statement, dossier, statement
from legalidioms.analyses.evaluate import Evaluation
from legalidioms.analyses.results import Progress, no_progress
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import listing, problem
from legalidioms.inference.protocol import Engine
from legalidioms.reports.document import charts, listings, probabilities, provenance
from legalidioms.reports.document.content import Document, Paragraph, Section
from legalidioms.reports.document.markdown import as_markdown
from legalidioms.reports.document.statement import statement_section
from legalidioms.reports.document.wording import LANGUAGES, Wording
from legalidioms.reports.picture.templating import fill


def as_html(document: Document) -> str:
    return fill("legalidioms.reports.document", "report.html.j2", document=document)


FORMATS: dict[str, Callable[[Document], str]] = {".html": as_html, ".md": as_markdown}


def render_report(
    model: Model,
    engine: Engine,
    ending: str,
    language: str = "en",
    statement_only: bool = False,
    progress: Progress = no_progress,
    threshold: Fraction | None = None,
) -> bytes:
    """`ending` is `.html` or `.md`, with or without its dot."""
    write = FORMATS.get("." + ending.lower().removeprefix("."))
    if write is None:
        message = f"a report cannot be written to a file that ends in '{ending}'"
        hint = f"the endings are {listing(FORMATS)}; a browser prints the first as a PDF"
        raise problem("usage", message if ending else "the report's file has no ending", hint=hint)
    if language not in LANGUAGES:
        hint = f"the languages are {listing(LANGUAGES)}"
        raise problem("language", f"a report cannot be written in '{language}'", hint=hint)
    if statement_only and threshold is not None:
        raise problem("usage", "a threshold is for the posterior, which a statement does not give")

    say = Wording(str(language))
    result = statement(model, engine, say.language)
    sections = [statement_section(model, result, say, statement_only)]
    if not statement_only:
        gathered = dossier(model, engine, result.evaluation, threshold, progress)
        sections += _grounds(model, result.evaluation, gathered, say.language)
    sections.append(provenance.record_section(model, engine.name, say))

    document = Document(
        model.record.title or say("untitled"),
        "" if statement_only else say("report"),
        say.language,
        _cautions(model, result, say, statement_only),
        sections,
    )
    return write(document).encode()


def _cautions(model: Model, result: Statement, say: Wording, is_alone: bool) -> list[Paragraph]:
    """A statement alone keeps every caution, but not the priors that one may quote."""
    listed = set(result.assumptions.numbers if is_alone else model.network.numbers)
    told = [say("caution", text=caution) for caution in result.evaluation.cautions]
    for number, _ in reversed_numbers(model):
        if number.name not in listed:
            quoted = f" {number.name} = {number.written} "
            told = [text.replace(quoted, f" {say('other number')} ") for text in told]
    if changes := "; ".join(provenance.changes(model, say, listed)):
        told.append(say("changed", changes=changes))
    return [Paragraph(text, "caution") for text in told]


def _grounds(
    model: Model, evaluation: Evaluation, gathered: Dossier, language: str
) -> list[Section]:
    answer = evaluation.question
    parts = [
        ("network", "The network", probabilities.network(model, evaluation)),
        (
            "waterfall",
            "The findings one by one",
            charts.waterfall(model, answer, gathered.waterfall),
        ),
        (
            "sensitivity",
            "How much the numbers matter",
            charts.robustness(model, gathered.sensitivity),
        ),
        ("variants", "Variants", listings.variants(model, answer, gathered.variants)),
        (
            "priors",
            "The posterior against the prior",
            probabilities.posterior_against_prior(model, answer),
        ),
        ("scale", "The scale", listings.scale(model, answer, language)),
        ("numbers", "Every number and its source", listings.numbers(model)),
        ("tables", "Every table", listings.tables(model)),
    ]
    sections = [Section(id, title, list(blocks)) for id, title, blocks in parts]
    return [section for section in sections if section.blocks]
