"""The results that a report needs, gathered from the other analyses."""

from __future__ import annotations

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from legalidioms.analyses.assumptions import assumptions
from legalidioms.analyses.challenge import challenge
from legalidioms.analyses.clashes import Clash
from legalidioms.analyses.evaluate import evaluate
from legalidioms.analyses.explain.waterfall import waterfall
from legalidioms.analyses.graph import graph
from legalidioms.analyses.in_turn import of_each_question, open_states
from legalidioms.analyses.inputs import amendment, inputs
from legalidioms.analyses.numbers import numbers_read
from legalidioms.analyses.open_hypotheses import as_given, deciding
from legalidioms.analyses.preassess import preassess
from legalidioms.analyses.sensitivity.curve import curve
from legalidioms.analyses.sensitivity.sensitivity import DRAWS, sensitivity
from legalidioms.analyses.show import show
from legalidioms.analyses.two_level import measured_features
from legalidioms.analyses.variants import NO_CHANGE, Variants
from legalidioms.casefile.records import VariantRecord
from legalidioms.casefile.tree import Scalar, typed
from legalidioms.compiler.compile import each_question, recompiled
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import CaseError
from legalidioms.inference.protocol import Engine
from legalidioms.network.graph import reach
from legalidioms.progress import Progress, no_progress
from legalidioms.records.challenge import Challenge
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.explanation import MOST_STEPS
from legalidioms.records.question import Answer
from legalidioms.records.report import Grounds, Report, Statement, VariantResult, WeighedQuestion
from legalidioms.records.selection import sides_in_turn
from legalidioms.records.sensitivity import Sensitivity

_MANY_NUMBERS = 500
_FEW_MOVES = 200


class Contents(Struct, frozen=True):
    """What a report is asked to hold, beyond what it always does."""

    everything: bool = False
    curve: Scalar | None = None
    expectation: bool = False


def statement(models: list[Model], engine: Engine, expectation: bool = False) -> Statement:
    """`models` is the case once for each of its questions."""
    questions = [WeighedQuestion(evaluate(m, engine), assumptions(m, engine)) for m in models]
    expected = None
    if expectation:
        analyse = partial(preassess, engine=engine, jointly=True)
        expected = of_each_question(models[0], engine, analyse, lambda model: model.evidence)
    return Statement(questions, expected, models[0].record.details, inputs(models[0], engine))


def report(
    model: Model, engine: Engine, contents: Contents, progress: Progress = no_progress
) -> Report:
    models = each_question(model)
    examiners = statement(models, engine, contents.expectation)
    grounds, variants = [], []
    for asked, weighed in zip(models, examiners.questions, strict=True):
        if open_nodes := deciding(asked, asked.findings):
            for states in open_states(asked, engine, open_nodes):
                supposing = asked.supposing(states)
                evaluation = replace(evaluate(supposing, engine), given=as_given(states))
                grounds.append(_grounds(supposing, engine, evaluation, contents, progress))
        else:
            grounds.append(_grounds(asked, engine, weighed.evaluation, contents, progress))
        variants.append(_variants(asked, engine, weighed.evaluation.question))
    features = {name: found for each in models for name, found in measured_features(each).items()}
    return Report(examiners, graph(model), show(model), grounds, variants, features)


def _grounds(
    model: Model, engine: Engine, evaluation: Evaluation, contents: Contents, progress: Progress
) -> Grounds:
    question = evaluation.question
    if question.log10_lr is None:
        return Grounds(evaluation, [], None, None)
    order = list(model.findings)
    if len(order) > MOST_STEPS and not contents.everything:
        order = sides_in_turn(order, lambda name: evaluation.findings[name].strongest)[:MOST_STEPS]
    varied = sensitivity(model, engine, _draws(model), progress=progress, evaluation=evaluation)
    name = contents.curve or _chief_prior(model, varied)
    return Grounds(
        evaluation,
        waterfall(model, engine, order, question, no_progress),
        varied,
        curve(model, engine, name, question.posterior is not None) if name else None,
        _challenge(model, engine, question),
    )


def _challenge(model: Model, engine: Engine, question: Answer) -> Challenge | None:
    """As far as is quick. The report says how far that was."""
    if question.meets_threshold is None or (model.open_nodes and len(model.findings) > _FEW_MOVES):
        return None
    is_small = len(model.findings) + len(model.sources) <= _FEW_MOVES and not model.open_nodes
    return challenge(model, engine, 2 if is_small else 1)


def _draws(model: Model) -> int:
    """In a large case they take long, so it has fewer, and only for the sake of its counts."""
    numbers = model.network.numbers.values()
    if len(numbers) <= _MANY_NUMBERS:
        return DRAWS
    return DRAWS // 10 if any(number.counted for number in numbers) else 0


def _chief_prior(model: Model, varied: Sensitivity) -> Scalar | None:
    """For a Bayes factor, the number behind the question's prior that moves the posterior most."""
    if not varied.question.depends_on_priors:
        return None
    network = model.network
    behind = set(numbers_read(network, reach(network.parents, [model.question.node.name])))
    return next((typed("curve", name) for name in varied.by_posterior if name in behind), None)


def _variants(model: Model, engine: Engine, reported: Answer) -> list[VariantResult]:
    """Each starts from the file, so that its name means what its author meant."""
    filed = recompiled(model, (), model.question_name) if model.changes else model
    changes, variants = list(model.record.variants.values()), Variants(filed, engine, [])
    variants.weigh_ahead([(change,) for change in changes])
    first = _variant(variants, None) if model.changes else VariantResult(None, reported, [], [])
    return [first, *[_variant(variants, change) for change in changes]]


def _variant(variants: Variants, change: VariantRecord | None) -> VariantResult:
    told = None if change is None else amendment(variants.model, change)
    result = VariantResult(told, None, [], [])
    try:
        _, result.question = variants.under(change or NO_CHANGE)
    except Clash as error:
        result.clash = error.items
    except CaseError as error:
        result.errors = [diagnostic.message for diagnostic in error.diagnostics]
    return result
