"""What the picture of the network shows: which nodes, and what it says of each."""

from __future__ import annotations

from collections.abc import Collection

from msgspec.structs import replace

from legalidioms.blocks import Card, CardKind, Diagram, Frame, Picture, StateBar
from legalidioms.network.nodes import Node
from legalidioms.records.evaluation import Evaluation, NodeResult
from legalidioms.records.report import Graph
from legalidioms.records.selection import sides_in_turn
from legalidioms.views.common import caution_blocks, caution_sentences
from legalidioms.views.nodes import finding_label
from legalidioms.views.wording import Wording

_MOST_STATES = 6
_MOST_GROUPS = 16
_PARENTS_BESIDE = 4  # drawn with a finding before the next finding gets its turn
_KEY = ("group", "question", "hypothesis", "supposed", "observed", "unobserved", "frame", "bar")


def network_picture(result: Evaluation, graph: Graph, say: Wording) -> Picture:
    branches = _by_importance(result, graph)

    def part(most: int) -> Diagram:
        chosen: dict[str, None] = {}
        for branch in branches:
            if len(chosen) + len(branch) > most:
                if len(chosen) == 1:  # not even one finding fits, with its whole way
                    chosen.update(dict.fromkeys(branch[: most - 1]))
                break
            chosen.update(dict.fromkeys(branch))
        return _diagram(result, graph, chosen.keys(), say)

    return Picture(len(graph.parents), part, say("picture.elsewhere"))


def group_picture(result: Evaluation, graph: Graph, group: str, say: Wording) -> Picture:
    """One group's nodes, with their direct causes and their ways to the question."""
    members = [name for name, node in result.case.nodes.items() if node.chapter == group]
    towards, _ = _ways(result, graph)
    chosen = {result.case.proposition.node.name, *members}
    for name in members:
        chosen.update(graph.parents[name])
        while name in towards and towards[name] != name:
            name = towards[name]
            chosen.add(name)
    whole = replace(
        _diagram(result, graph, chosen, say, say("group.only", name=group)), title=group
    )
    return Picture(len(chosen), lambda most: whole, say("picture.elsewhere"), is_slide=True)


def overview_picture(result: Evaluation, say: Wording) -> Picture:
    """A box for each group of findings, round the question that they bear on."""
    case = result.case
    cards = [_card(result, case.proposition.node.name, 0, say)]
    for name in say.strongest(
        list(result.groups), lambda name: result.groups[name].strongest, _MOST_GROUPS
    ):
        group = result.groups[name]
        remarks = [say("group.findings", count=len(group.findings))]
        if group.log10_lr_alone is not None:
            remarks.append(say("picture.ratio", ratio=say.ratio(group.log10_lr_alone)))
        if group.log10_lr_given_rest is not None:
            remarks.append(say("group.given_rest", ratio=say.ratio(group.log10_lr_given_rest)))
        cards.append(Card("group", name, None, remarks, []))
    notes = [say("finding.two_ratios"), *_notes(result, say)]
    if unshown := len(result.groups) + 1 - len(cards):
        notes.append(say("left_out.groups", count=unshown))
    if rest := [name for name in result.findings if not case.nodes[name].chapter]:
        cards.append(
            Card("group", say("group.rest"), None, [say("group.findings", count=len(rest))], [])
        )
    arrows = [(0, position) for position in range(1, len(cards))]
    title = result.title or say("group.title")
    whole = Diagram(
        title, cards, arrows, [], {kind: say(f"key.{kind}") for kind in _KEY}, notes, is_star=True
    )
    return Picture(len(cards), lambda most: whole, say("picture.elsewhere"), is_slide=True)


def _ways(result: Evaluation, graph: Graph) -> tuple[dict[str, str], list[str]]:
    """Each node's neighbour on a shortest way to the question; and the nodes, the nearest first."""
    neighbours = {name: list(parents) for name, parents in graph.parents.items()}
    for name, parents in graph.parents.items():
        for parent in parents:
            neighbours[parent].append(name)
    question = result.case.proposition.node.name
    towards, nearest = {question: question}, [question]
    for name in nearest:
        for neighbour in neighbours[name]:
            if neighbour not in towards:
                towards[neighbour] = name
                nearest.append(neighbour)
    return towards, nearest


def _notes(result: Evaluation, say: Wording) -> list[str]:
    notes = [block.text for block in caution_blocks(caution_sentences(result.case, say), say)]
    return [*notes, say("ratio.at_nearest_limit")] if result.question.has_levels else notes


def _by_importance(result: Evaluation, graph: Graph) -> list[list[str]]:
    """All the nodes, in runs that are drawn whole or not at all, so that none is left dangling.

    The question comes first. Then come the findings, the strongest of each side in turn, each with
    its way to what is already drawn and a few of its parents. The rest follow by nearness.
    """
    question = result.case.proposition.node.name
    towards, nearest = _ways(result, graph)
    branches, drawn = [[question]], {question}
    for finding in sides_in_turn(result.findings, lambda name: result.findings[name].strongest):
        way = [finding]
        while way[-1] in towards and way[-1] not in drawn:
            way.append(towards[way[-1]])
        wanted = dict.fromkeys([*reversed(way), *graph.parents[finding][:_PARENTS_BESIDE]])
        branches.append([name for name in wanted if name not in drawn])
        drawn.update(wanted)
    return branches + [
        [name] for name in dict.fromkeys([*nearest, *graph.parents]) if name not in drawn
    ]


def _diagram(
    result: Evaluation, graph: Graph, chosen: Collection[str], say: Wording, why: str | None = None
) -> Diagram:
    position = {name: n for n, name in enumerate(filter(chosen.__contains__, graph.parents))}
    cards, arrows = [], []
    frames: dict[tuple[int, str], list[int]] = {}
    for name, index in position.items():
        parents = [position[parent] for parent in graph.parents[name] if parent in position]
        cards.append(_card(result, name, len(graph.parents[name]) - len(parents), say))
        arrows += [(parent, index) for parent in parents]
        if name in graph.frames:
            frames.setdefault(graph.frames[name], []).append(index)
    notes = _notes(result, say)
    if len(chosen) < len(graph.parents):
        notes.append(why or say("picture.part", drawn=len(chosen), all=len(graph.parents)))
    return Diagram(
        result.title or say("picture.title"),
        cards,
        arrows,
        [Frame(label, members) for (_, label), members in frames.items()],
        {kind: say(f"key.{kind}") for kind in _KEY},
        notes,
    )


def _card(result: Evaluation, name: str, hidden_parents: int, say: Wording) -> Card:
    case, node = result.case, result.case.nodes[name]
    kind: CardKind
    text, bars = say.about(node), []
    if name in case.findings:
        kind, label = "observed", finding_label(case, name, say)
        found = label.mark or label.text.partition("=")[2]
        text, remarks = label.note, [_known(kind, found, say)]
        if (alone := result.findings[name].log10_lr_alone) is not None:
            remarks.append(say("picture.ratio", ratio=say.ratio(alone)))
    elif supposed := case.suppositions.get(name):
        kind, words = "supposed", say.own_clause(supposed)
        text, remarks = words or text, [_known(kind, "" if words else supposed.written_states, say)]
    else:
        kind = "unobserved" if node.role == "evidence" else "hypothesis"
        bars, remarks = _bars(node, result.nodes[name], say), []
        if not bars:
            remarks.append(say("picture.weight" if name in case.weights else "picture.no_prior"))
        elif len(node.states) > _MOST_STATES:
            remarks.append(say("nodes.more_states", count=len(node.states) - _MOST_STATES))
    if hidden_parents:
        remarks.append(say("picture.hidden_parents", count=hidden_parents))
    return Card("question" if node is case.proposition.node else kind, name, text, remarks, bars)


def _known(kind: CardKind, state: str, say: Wording) -> str:
    return f"{say(f'key.{kind}')}: {state}" if state else say(f"key.{kind}")


def _bars(node: Node, result: NodeResult, say: Wording) -> list[StateBar]:
    posterior, prior = result.posterior, result.prior or {}
    if not posterior:
        return []
    states = node.affirmed.state_names if node.is_boolean else node.states
    likeliest = sorted(states, key=lambda s: -round(posterior[s].log_odds, 9))[:_MOST_STATES]
    return [
        StateBar(
            say(f"clause.state_{state}") if node.is_boolean else state,
            say.percent(posterior[state]),
            posterior[state],
            prior.get(state),
        )
        for state in filter(likeliest.__contains__, states)
    ]
