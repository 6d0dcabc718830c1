from __future__ import annotations

from msgspec.structs import replace

from legalidioms.building.entry import Entry, Idiom
from legalidioms.building.target import Target
from legalidioms.casefile.keys import NODE, PROBABILITY, PROPOSITION, Key, Keys
from legalidioms.diagnostics import problem
from legalidioms.idioms import testimony
from legalidioms.network.distributions import Bernoulli, Distribution
from legalidioms.network.kinds import Alibi
from legalidioms.network.nodes import Proposition
from legalidioms.network.tables import Row

MANUAL = """
Testimony that the suspect lacked the opportunity (Lagnado, Fenton and Neil 2012, Figure 10). A
witness who is mistaken, biased or lying gives the alibi anyway, unless an `if_` key says not.

`knows` is what sways the witness to lie: guilt itself, or something that the witness may have seen.
With it, the entry also makes the table of `veracity`, which is then left out or names a node
without a prior. A lie then counts against the suspect. Without `knows`, it only undoes the alibi.

An innocent person often has nobody to vouch for him. `if_absent` is the probability that a sound
witness gives the alibi when the suspect lacked the opportunity. It must be stated before the
*absence* of an alibi can be weighed or pre-assessed.
"""

EXAMPLE = """
question: Guilty
hypotheses:
  AtScene: {prior: 0.5}
  Guilty:
evidence:
  Alibi: {observed: true}
idioms:
  - opportunity: {hypothesis: Guilty, requires: AtScene, if_present: 0.2}
  - alibi:
      opportunity: AtScene
      report: Alibi
      knows: Guilty
      lies_if_knows: 0.6
      lies_otherwise: 0.3
      if_absent: 0.8
"""

KEYS = Keys(
    Key("opportunity", PROPOSITION, "The opportunity, which the alibi denies.", required=True),
    Key("report", NODE, "The alibi.", required=True),
    *testimony.witness_keys("1", "1"),
    Key("if_absent", PROBABILITY, "A sound witness's report if the opportunity was lacking.", "1"),
    Key("knows", PROPOSITION, "What the witness knows, that bears on whether to lie."),
    Key("lies_if_knows", PROBABILITY, "The probability of a lie if `knows` holds."),
    Key("lies_otherwise", PROBABILITY, "The probability of a lie if `knows` is false."),
)

ROLES = tuple(
    replace(role, made_with="knows") if role.key == "veracity" else role for role in testimony.ROLES
)


def _swayed_veracity(entry: Entry) -> Proposition:
    if "veracity" in entry and entry.builder.quantities.is_number(entry["veracity"]):
        message = "with 'knows', veracity follows from 'lies_if_knows' and 'lies_otherwise'"
        hint = "leave 'veracity' out, or name a node without a prior"
        raise problem("conflicting-keys", message, entry["veracity"], hint)
    knows, veracity = entry.proposition("knows"), entry.source("veracity")
    if entry.is_sound:
        lie = Target(entry, ~veracity)
        lie.state(True)
        lie.give(lie.row("lies_if_knows", knows), lie.row("lies_otherwise"))
    return veracity


def _sound_witness(report: Target) -> Distribution:
    """The report where the suspect lacked the opportunity."""
    certain = report.certainly(True)
    if not report.entry.builder.needs_numbers and "if_absent" not in report.entry:
        return certain
    return Bernoulli(report.probability("if_absent"), report.state(True))


def build(entry: Entry) -> None:
    opportunity = entry.proposition("opportunity")
    qualities = {}
    for role in ROLES:
        if role.key == "veracity" and "knows" in entry:
            qualities[role.key] = _swayed_veracity(entry)
        elif role.key in entry:
            qualities[role.key] = entry.source(role.key)
    for key in ("lies_if_knows", "lies_otherwise"):
        if key in entry and "knows" not in entry:
            message = f"'{key}' has no effect without 'knows'"
            entry.fail(problem("conflicting-keys", message, entry[key], "add 'knows'"))
    report = entry.target("report")
    builder, sound = entry.builder, tuple(qualities.values())
    given = _sound_witness(report)
    number = builder.quantities.numbers.get(given.names[0]) if given.names else None
    is_stated = "if_absent" in entry or number is None or number.is_varied
    report.give(
        Row((~opportunity, *sound), given),
        *(report.row(key, ~quality) for key, quality in testimony.failures(entry, qualities)),
        Row((), report.certainly(False)),
        kind=Alibi(report.affirmed, opportunity, sound, entry["opportunity"], is_stated),
    )


IDIOM = Idiom("alibi", KEYS, build, MANUAL, EXAMPLE, ROLES)
