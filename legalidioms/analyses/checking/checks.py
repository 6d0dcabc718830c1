"""Running one case's checks."""

from __future__ import annotations

from typing import Any

from legalidioms.analyses import marginals as column
from legalidioms.analyses.cautions import cautions
from legalidioms.analyses.checking.confirmation import confirm
from legalidioms.analyses.logs import SAME
from legalidioms.analyses.marginals import Marginals
from legalidioms.analyses.open_hypotheses import reached
from legalidioms.analyses.variants import NO_CHANGE, Variants
from legalidioms.building.names import Names
from legalidioms.casefile.records import CheckRecord, VariantRecord
from legalidioms.casefile.tree import Scalar, typed
from legalidioms.compiler.expectations import Expectations
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import CaseError, Problems, diagnose, listing, problem
from legalidioms.inference.protocol import Engine
from legalidioms.records.checking import CheckResult, FileResult, Miss, Summary
from legalidioms.records.question import Answer


def check_case(
    model: Model, engine: Engine, verify: bool = True, strict: bool = False
) -> FileResult:
    record = model.record
    result = FileResult(record.sources[0].path, cautions=cautions(model, in_library=True))
    names = Names.of(model.nodes, Problems())
    asked = [names.proposition(name) for e in model.expectations for name, _ in e.posteriors]
    runs = Variants(model, engine, [proposition.node.name for proposition in asked])
    variants = [(change,) for change in record.variants.values()]
    runs.weigh_ahead([(), *variants, *[tuple(each.changes) for each in model.expectations]])
    for name, change in [(None, NO_CHANGE), *record.variants.items()]:
        try:
            conclusion = _conclusion(runs.under(change)[1])
        except CaseError as error:
            prefix = f"in the variant '{name}', " if name and not result.errors else ""
            fresh = [d for d in error.diagnostics if d not in result.errors]
            result.errors += [d._replace(message=prefix + d.message) for d in fresh]
        else:
            if name is None:
                result.conclusion = conclusion
            else:
                result.variants[name] = conclusion
    for name in list(record.questions)[1:]:
        try:
            picked = VariantRecord(question=typed("question", name))
            result.questions[name] = _conclusion(runs.under(picked)[1])
        except CaseError as error:
            result.errors += [d for d in error.diagnostics if d not in result.errors]
    result.checks = [
        _run(c, e, runs) for c, e in zip(record.checks, model.expectations, strict=True)
    ]
    if verify:
        confirm(result, [marginals for marginals, _ in runs.done.values()], engine)
    faults = result.errors or (strict and result.cautions)
    result.passed = not faults and all(check.passed for check in result.checks)
    return result


def _conclusion(found: Answer) -> Summary:
    ends = (found.span.log10_low, found.span.log10_high) if found.conditional and found.span else ()
    sides = found.proposition, found.alternative
    odds = found.log10_posterior_odds
    return Summary(*sides, found.log10_lr, found.level, found.scale, found.posterior, odds, *ends)


def _run(check: CheckRecord, expected: Expectations, runs: Variants) -> CheckResult:
    result = CheckResult(check.name, check.place.line)
    try:
        result.misses = _misses(expected, runs)
    except CaseError as error:
        result.errors = list(error.diagnostics)
    result.passed = not (result.misses or result.errors)
    return result


def _miss(kind: str, written: Scalar, **found: Any) -> Miss:
    shown = diagnose("", "", written).source_line
    return Miss(kind, written.text.strip(), written.line, written.column, shown, **found)


def _misses(expected: Expectations, runs: Variants) -> list[Miss]:
    marginals, found = runs.under(*expected.changes)
    names = Names.of(marginals.model.nodes, Problems())
    misses = []
    for name, interval in expected.posteriors:
        posterior = marginals.probability(names.proposition(name), column.POSTERIOR)
        if posterior is None or not interval.holds(posterior.log_odds):
            misses.append(
                _miss("expect", interval.written, proposition=name.text, posterior=posterior)
            )
    if expected.ratio and found.conditional:
        left_open = listing(found.conditional[0].given)
        message = f"the ratio has no one value, since it depends on the open {left_open}"
        hint = "check each state with 'set', or check the 'level'"
        raise problem("no-prior", message, expected.ratio.written, hint)
    if expected.ratio and not expected.ratio.holds(marginals.log_lr):
        misses.append(_miss("lr", expected.ratio.written, log10_lr=found.log10_lr))
    if expected.level and expected.level[1] != found.level:
        misses.append(_miss("level", expected.level[0], log10_lr=found.log10_lr, level=found.level))
    for relation, name, change in expected.comparisons:
        other_marginals, other = runs.under(change)
        if _relation(marginals, found, other_marginals, other, name) != relation:
            misses.append(
                _miss(relation, name, posterior=found.posterior, other_posterior=other.posterior)
            )
    return misses


def _relation(
    marginals: Marginals, found: Answer, rival: Marginals, other: Answer, name: Scalar
) -> str:
    if found.posterior is not None and other.posterior is not None:
        ours, theirs = found.posterior.log_odds, other.posterior.log_odds
    elif any(
        reached(m, m.open_nodes, m.known) & {m.question.node.name}
        for m in (marginals.model, rival.model)
    ):
        raise problem("no-prior", "a posterior that hangs on an open hypothesis has no order", name)
    elif (found.proposition, found.alternative) == (other.proposition, other.alternative):
        # Whatever the missing prior is, it multiplies both odds alike.
        ours, theirs = marginals.log_odds(column.POSTERIOR), rival.log_odds(column.POSTERIOR)
    else:
        raise problem("no-prior", "without a prior, two questions cannot be compared", name)
    if ours == theirs or abs(ours - theirs) <= SAME:
        return "same_as"
    return "above" if ours > theirs else "below" if ours < theirs else "undefined"
