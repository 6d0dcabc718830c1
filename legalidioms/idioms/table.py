from __future__ import annotations

from legalidioms.building.entry import Entry, Idiom
from legalidioms.building.names import state_of, states_of
from legalidioms.building.target import Target
from legalidioms.casefile.keys import (
    DISTRIBUTION,
    NODE,
    STATE,
    TEXT,
    Key,
    Keys,
    list_of,
    mapping_of,
    one_or_more,
)
from legalidioms.casefile.tree import Value, as_items, as_mapping, as_scalar
from legalidioms.diagnostics import CaseError, listing, problem
from legalidioms.network.distributions import Uniform
from legalidioms.network.nodes import Proposition
from legalidioms.network.tables import Row, check_size

MANUAL = """
Any table that no other idiom makes. Each row has `when`, from parent to state, and `p`, the node's
distribution there. The first row that matches counts. A parent left out of `when` matches any
state, and `a|b` matches either. A combination that no row covers is an error.

A large table of plain numbers can be given whole, with `parents`, `columns` and `block` in place of
`rows`. Under `block: |` stands one line for each combination of the parents' states, such as
`true, false: 0.9 0.1 0`. It has the states in the order of `parents`, a colon, and the
probabilities in the order of `columns`. The lines may come in any order. A line may leave out its
first parents, which then keep their states from the line above. A state with a comma in it goes in
double quotes, and a line that starts with `#` is a comment.

The numbers of a block are parted by spaces, so none has a space in it: `0.25`, `25%`, `1/4` and
`1e-400` will do. They cannot be parameters and have no names, so `sensitivity` and `--param` do not
vary them. Use `rows` for numbers that are open to dispute.
"""

EXAMPLE = """
question: Source
hypotheses:
  Source: {prior: 0.5}
  Degraded: {prior: 0.2}
evidence:
  Profile:
    states: [full, partial, none]
    observed: partial
  Stain: {observed: true}
idioms:
  - table:
      node: Profile
      rows:
        - {when: {Source: false}, p: {partial: 0.01, none: 0.99}}
        - {when: {Degraded: true}, p: {full: 0.1, partial: 0.6, none: 0.3}}
        - {p: {full: 0.9, partial: 0.1}}
  - table:
      node: Stain
      parents: [Source, Degraded]
      columns: [true, false]
      block: |
        true, true: 0.4 0.6
        true, false: 0.9 0.1
        false, true: 0.1 0.9
        false, false: 0.3 0.7
"""

ROW = Keys(
    Key("when", mapping_of("parent to state", one_or_more("", STATE)), "Where the row applies."),
    Key("p", DISTRIBUTION, "The node's distribution there."),
)

KEYS = Keys(
    Key("node", NODE, "The node whose table this is.", required=True),
    Key("rows", list_of("list of `when` and `p`", ROW.kind("")), "The rows."),
    Key("parents", list_of("list of nodes", NODE), "With `block`: whose states start each line."),
    Key("columns", list_of("list of states", STATE), "With `block`: the state of each number."),
    Key("block", TEXT, "In place of `rows`: a line for each combination of the parents' states."),
)
_BLOCK_KEYS = ("block", "parents", "columns")


def _name(when: list[Proposition]) -> str:
    """By its condition and not its position, so that two files name the same row alike."""
    parts = []
    for item in when:
        part = item.node.name
        for state in item.states:
            part += f"_{item.node.states[state]}"
        parts.append(part)
    parts.sort()
    return "if_" + "_".join(parts) if parts else "otherwise"


def _row(target: Target, value: Value) -> Row:
    builder = target.entry.builder
    keys = ROW.read(value, "a row", builder.problems)
    when = []
    if "when" in keys:
        conditions = as_mapping(keys["when"], "'when'")
        for name, states in conditions.values.items():
            when.append(states_of(builder.names.node(conditions.keys[name]), states))
    if "p" in keys:
        return Row(tuple(when), target.distribution(keys["p"], _name(when)), "direction", value)
    if builder.needs_numbers:
        raise problem("missing-key", "a row needs 'p'", value, ROW.by_name["p"].about)
    return Row(tuple(when), Uniform(len(target.node.states)), None, value)


def _block(entry: Entry, target: Target) -> Row:
    from legalidioms.building.blocks import read_block

    node = target.node
    if "rows" in entry:
        message = "a table has either 'rows', or 'parents', 'columns' and 'block'"
        raise problem("conflicting-keys", message, entry["rows"], "keep one form")
    parents = [entry.builder.names.node(name) for name in as_items(entry["parents"], "'parents'")]
    if not parents or len(set(parents)) < len(parents):
        message = "'parents' should name one or more nodes, each once"
        raise problem("wrong-shape", message, entry["parents"])
    check_size(node, parents, entry.place)
    columns = [state_of(node, state) for state in as_items(entry["columns"], "'columns'")]
    if sorted(columns) != list(range(len(node.states))):
        message = f"'columns' should name each state of '{node.name}' once"
        raise problem(
            "bad-states", message, entry["columns"], f"the states are {listing(node.states)}"
        )
    return Row((), read_block(as_scalar(entry["block"], "'block'"), node, parents, columns))


def build(entry: Entry) -> None:
    target = entry.target("node")
    if not entry.values.keys().isdisjoint(_BLOCK_KEYS):
        target.give(_block(entry, target))
        return
    items = as_items(entry["rows"], "'rows'")
    if not items:
        raise problem("missing-key", "'rows' needs at least one row", entry["rows"])
    rows = []
    for item in items:
        try:
            rows.append(_row(target, item))
        except CaseError as error:
            entry.fail(error)
    target.give(*rows)


IDIOM = Idiom("table", KEYS, build, MANUAL, EXAMPLE)
