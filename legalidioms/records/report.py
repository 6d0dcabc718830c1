"""What a report is made from, beside the results of the analyses."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.casefile.details import Details
from legalidioms.records.challenge import Challenge
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.explanation import Step
from legalidioms.records.inputs import Amendment, Inputs
from legalidioms.records.listing import Listing, ShownNumber
from legalidioms.records.outline import Outline
from legalidioms.records.preassessment import Preassessment
from legalidioms.records.question import Answer
from legalidioms.records.results import Result
from legalidioms.records.sensitivity import Curve, Sensitivity
from legalidioms.records.two_level import Feature


class Assumptions(Struct):
    """What the ratio rests on, apart from how probable the two sides are to begin with."""

    numbers: dict[str, ShownNumber]
    blocks: dict[str, int]  # tables whose numbers have no names, each with how many
    independent: list[list[str]]  # the findings, in groups that are independent of each other
    densities: dict[str, dict[str, str]]  # each measurement's family, by condition
    withheld: list[str]  # nodes whose tables make the question's prior, and move a Bayes factor


class Graph(Struct):
    """The arrows as the case file has them, without the inner links of wide gates."""

    parents: dict[str, list[str]]  # with each node after its own
    frames: dict[str, tuple[int, str]]  # the use of an idiom that a node belongs to, and its name


class WeighedQuestion(Struct):
    evaluation: Evaluation
    assumptions: Assumptions


class Statement(Result):
    """The examiner's part."""

    questions: list[WeighedQuestion]
    expectation: Preassessment | None  # of what is not yet examined, if it is to go on record
    details: Details
    inputs: Inputs

    @property
    def outline(self) -> Outline:
        return self.questions[0].evaluation.case


class VariantResult(Struct):
    amendment: Amendment | None  # None for the case as its file has it
    question: Answer | None  # None where it cannot be weighed
    clash: list[str]  # the findings and suppositions that then cannot hold together
    errors: list[str]  # or any other reason


class Grounds(Struct):
    """Of one question; where its ratio depends on open hypotheses, in one of their states."""

    evaluation: Evaluation
    waterfall: list[Step]  # in the file's order; of many findings, only the strongest on each side
    sensitivity: Sensitivity | None  # None where the ratio is not defined
    curve: Curve | None
    challenge: Challenge | None = None  # where there is a threshold to cross


class Report(Result):
    """The statement, with what the court may want beside it."""

    statement: Statement
    graph: Graph
    listing: Listing
    grounds: list[Grounds]
    variants: list[list[VariantResult]]  # for each question
    features: dict[str, list[Feature]]  # of each two-level finding

    @property
    def outline(self) -> Outline:
        return self.statement.outline
