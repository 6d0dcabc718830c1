"""A case before and after a change."""

from __future__ import annotations

import math

import numpy as np

from legalidioms.analyses.evaluate import evaluate
from legalidioms.analyses.in_turn import joined, paired_questions
from legalidioms.analyses.logs import SAME, log10
from legalidioms.analyses.open_hypotheses import reached
from legalidioms.analyses.sides import batches, log_odds_given, minus, supposed, weigh_sides
from legalidioms.compiler.compile import each_question
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Engine
from legalidioms.network.graph import Trails, reach, shown_parents
from legalidioms.network.nodes import Node, Proposition
from legalidioms.records.evaluation import Evaluation, FindingResult, chance_of
from legalidioms.records.whatif import Change, ExplainedAway, Move, WhatIf


def whatif_in_turn(old: Model, new: Model, engine: Engine) -> WhatIf:
    if new.question_name and len(each_question(new)) == 1:  # the change picks one of the questions
        old = next((m for m in each_question(old) if m.question_name == new.question_name), old)
    result = joined([whatif(before, after, engine) for before, after in paired_questions(old, new)])
    for part in result.in_turn():
        if name := part.after.question_name:
            part.question_name = name
            result.before.questions[name] = part.before.question
            result.after.questions[name] = part.after.question
    return result


def whatif(old: Model, new: Model, engine: Engine) -> WhatIf:
    before, after = evaluate(old, engine), evaluate(new, engine)
    changes = _changes(old, new, before, after)
    # A finding that is left out is predicted; as 100% "before" it would top the list.
    observed = old.findings | old.set_aside | new.set_aside
    moves = [
        _move(node, before, after)
        for node in new.nodes
        if node.name not in observed and not new.network.tables[node.name].is_weight
    ]
    forecasts = [_forecast(name, before, after) for name in old.findings | new.findings]
    is_comparable = all(change.kind in ("finding", "supposition") for change in changes)
    return WhatIf(
        before,
        after,
        changes,
        sorted(moves, key=lambda move: move.size, reverse=True),
        sorted((f for f in forecasts if f and any(f.size)), key=lambda f: f.size, reverse=True),
        _supposition_factor(old, new, engine, changes),
        _explained_away(new, engine, before, after, changes) if is_comparable else None,
    )


def _changes(old: Model, new: Model, before: Evaluation, after: Evaluation) -> list[Change]:
    varied = {name for name, number in new.network.numbers.items() if number.is_varied}
    for model in (old, new):
        if not model.has_prior:
            varied.update(model.network.tables[model.question.node.name].rows[0].distribution.names)

    def settings(model: Model, result: Evaluation) -> dict[tuple[str, str], str]:
        question = result.question
        numbers = model.network.numbers
        return {
            **{("supposition", name): state for name, state in result.suppositions.items()},
            **{("finding", name): finding.state for name, finding in result.findings.items()},
            **{("finding", name): result.case.as_counted(name) for name in result.case.counts},
            **{("parameter", name): x.written for name, x in numbers.items() if name in varied},
            ("question", "question"): f"{question.proposition} against {question.alternative}",
        }

    was, now = settings(old, before), settings(new, after)
    return [
        Change(*key, was.get(key), now.get(key))
        for key in was | now
        if was.get(key) != now.get(key)
    ]


def _move(node: Node, before: Evaluation, after: Evaluation) -> Move:
    """A state that is known; a true/false node's true state; or the state that moves most."""
    was, now = before.nodes[node.name].posterior or {}, after.nodes[node.name].posterior or {}
    states = node.affirmed.state_names if len(node.states) == 2 else node.states
    if (known := after.nodes[node.name].state) in node.states:
        states = [known]
    moves = [Move(node.name, state, was.get(state), now.get(state)) for state in states]
    return max(moves, key=lambda move: move.size)


def _forecast(name: str, before: Evaluation, after: Evaluation) -> Move | None:
    finding = after.case.findings.get(name) or before.case.findings[name]
    was, now = (chance_of(finding, result.nodes[name].prior) for result in (before, after))
    return None if was is None and now is None else Move(name, finding.written_states, was, now)


def _supposition_factor(
    old: Model, new: Model, engine: Engine, changes: list[Change]
) -> float | None:
    if all(change.kind != "supposition" for change in changes):
        return None
    for model in (old, new):
        if model.question.node.name in reached(model, model.open_nodes, model.supposed):
            return None
    was, now = (log_odds_given(new, engine, model.suppositions.values()) for model in (old, new))
    return log10(now - was)


def _explained_away(
    model: Model, engine: Engine, before: Evaluation, after: Evaluation, changes: list[Change]
) -> ExplainedAway | None:
    """A finding is explained away when news of another of its causes takes weight from it."""
    network, question = model.network, model.question.node.name
    weakened = {
        name: before.findings[name]
        for name in before.findings
        if name in after.findings
        and after.findings[name].state == before.findings[name].state
        and _is_weakened(before.findings[name], after.findings[name])
    }
    by, findings = [], {}
    upstream = reach(network.parents, [question])
    for change in changes:
        if change.after is None or change.name == question:
            continue
        if change.kind == "supposition":
            causes = [change.name]
            hit = [n for n in weakened if _is_likelier(weakened[n], after.findings[n])]
        else:
            causes = [name for name in shown_parents(network, change.name) if name not in upstream]
            pull = after.findings[change.name].log10_lr_given_rest or 0.0
            opposed = {n: was for n, was in weakened.items() if pull * _weight(was) < 0}
            hit = _made_likelier(model, engine, model.findings[change.name], opposed)
        # A cause through which alone the finding bears on the question is no rival to it.
        below = reach(network.children, causes, {question})
        still_open = Trails(network, question, model.supposed.fixing(*causes))
        if hit := [name for name in hit if name in below and name in still_open]:
            by.append((model.suppositions | model.findings)[change.name])
            findings.update(dict.fromkeys(hit))
    if not by:
        return None
    wholly = all(abs(_weight(after.findings[name])) < SAME for name in findings)
    return ExplainedAway(
        [model.written(p) for p in by], [p.own_words for p in by], list(findings), wholly, by
    )


def _weight(finding: FindingResult) -> float:
    return math.nan if finding.log10_lr_given_rest is None else finding.log10_lr_given_rest


def _is_weakened(was: FindingResult, now: FindingResult) -> bool:
    towards = math.copysign(1, _weight(was))
    return abs(_weight(was)) > SAME and towards * _weight(now) < abs(_weight(was)) - SAME


def _is_likelier(was: FindingResult, now: FindingResult) -> bool:
    """Whether the finding has become more probable on the side that it told against."""
    old, new = ((f.if_alternative if _weight(was) > 0 else f.if_proposition) for f in (was, now))
    return old is None or new is None or new.log_odds > old.log_odds + SAME


def _made_likelier(
    model: Model, engine: Engine, news: Proposition, findings: dict[str, FindingResult]
) -> list[str]:
    """Those that a new finding makes more probable on the side that they told against.

    The columns hold each finding alone, and then none. They are weighed with and without the news.
    """
    names = [n for n, was in findings.items() if (was.log10_lr_alone or 0.0) * _weight(was) > 0]
    likelier = []
    for run in batches(len(names), len(model.network.logs)):
        some, chances = names[run], []
        for known in ([], [news]):
            conditions = supposed(model, len(some) + 1).hold(known)
            for name, column in zip(some, np.eye(len(some) + 1, dtype=bool), strict=False):
                conditions.hold([model.findings[name]], column)
            sides = np.array(weigh_sides(engine, model.network, model.question, conditions)[:2])
            chances.append(minus(sides[:, :-1], sides[:, -1:]))
        gains = minus(chances[1], chances[0]).T
        for name, (if_proposition, if_alternative) in zip(some, gains, strict=True):
            if (if_alternative if _weight(findings[name]) > 0 else if_proposition) > SAME:
                likelier.append(name)
    return likelier
