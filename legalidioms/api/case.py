"""A compiled case, and what can be asked of it."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from legalidioms import arguments
from legalidioms.analyses.in_turn import joined, of_each_question
from legalidioms.api.rendering import render, writer_for
from legalidioms.arguments import OneOrMore, Settings
from legalidioms.casefile.records import VariantRecord
from legalidioms.casefile.threshold import read_threshold
from legalidioms.casefile.tree import Scalar
from legalidioms.collection import collecting_seldom
from legalidioms.compiler.compile import each_question, vary
from legalidioms.compiler.model import Model
from legalidioms.compiler.settings import named_variant
from legalidioms.diagnostics import problem
from legalidioms.inference.registry import DEFAULT_ENGINE, find_engine
from legalidioms.locales.locale import DEFAULT_LANGUAGE
from legalidioms.progress import Progress
from legalidioms.records.analysis import CaseAnalysis
from legalidioms.records.results import Probability, Result
from legalidioms.views.registry import add_prose
from legalidioms.views.wording import wording

if TYPE_CHECKING:
    from legalidioms.api.cases import Cases
    from legalidioms.exchange.exporting import Export
    from legalidioms.records.challenge import Challenge
    from legalidioms.records.checking import FileResult
    from legalidioms.records.comparison import Comparison, ModelAverage
    from legalidioms.records.evaluation import Evaluation
    from legalidioms.records.explanation import Explanation
    from legalidioms.records.listing import Listing
    from legalidioms.records.preassessment import Preassessment
    from legalidioms.records.sensitivity import Sensitivity
    from legalidioms.records.structure import Structure
    from legalidioms.records.whatif import WhatIf

C = TypeVar("C", bound=CaseAnalysis)


class Case:
    """A compiled case. It never changes: `vary` gives another."""

    def __init__(self, model: Model, engine: str = DEFAULT_ENGINE) -> None:
        self._model = model
        self.engine = find_engine(arguments.text("engine", engine).text)

    def __repr__(self) -> str:
        return f"<Case {self._model.record.sources[0].path!r}>"

    @property
    def model(self) -> Model:
        if not self._model.has_numbers:
            raise ValueError("a case loaded with numbers=False answers only qualitative()")
        return self._model

    @property
    def title(self) -> str | None:
        return self._model.record.title

    @property
    def questions(self) -> list[str]:
        return list(self._model.record.questions)

    @property
    def variants(self) -> list[str]:
        return list(self._model.record.variants)

    def vary(
        self,
        set: Settings = (),
        unset: OneOrMore = (),
        parameters: Settings = (),
        variant: str | None = None,
        question: str | None = None,
        alternative: str | None = None,
    ) -> Case:
        """The case with a named variant applied, and then the other changes."""
        case = self if variant is None else self.with_variant(arguments.text("variant", variant))
        proposition, rival = (
            None if given is None else arguments.text(name, given)
            for name, given in (("question", question), ("alternative", alternative))
        )
        change = VariantRecord(
            arguments.settings("set", set),
            arguments.names("unset", unset),
            arguments.settings("parameters", parameters),
        )
        return case.with_question(proposition, rival).with_change(change)

    # These are for the command line, whose words keep their own places for its messages.

    def with_variant(self, name: Scalar) -> Case:
        return self.with_change(named_variant(self._model.record, name))

    def with_question(self, proposition: Scalar | None, alternative: Scalar | None) -> Case:
        if proposition and alternative and self._model.record.question_named(proposition):
            return self.with_question(proposition, None).with_question(None, alternative)
        question = arguments.asked(proposition, alternative, self._model)
        return self.with_change(VariantRecord(question=question))

    def with_threshold(self, written: Scalar | None) -> Case:
        if written is None:
            return self
        model = self._model._replace(threshold=read_threshold(written))
        if model.has_numbers and not any(asked.has_prior for asked in each_question(model)):
            message = "a threshold needs a posterior, and this case has no prior"
            raise problem("bad-threshold", message, written)
        return Case(model, self.engine.name)

    @collecting_seldom()
    def with_change(self, change: VariantRecord) -> Case:
        return Case(vary(self._model, change), self.engine.name)

    @collecting_seldom()
    def _in_turn(self, analyse: Callable[[Model], C], of_all_evidence: bool = False) -> C:
        """An analysis that needs one ratio, of each question and each state of what is open."""

        def evidence(model: Model) -> Collection[str]:
            return model.evidence if of_all_evidence else model.findings

        return add_prose(of_each_question(self.model, self.engine, analyse, evidence))

    def to_pgmpy(self) -> Any:
        """The network as a `DiscreteBayesianNetwork`, to be conditioned on `evidence()`."""
        from legalidioms.network.pgmpy_model import to_pgmpy

        return to_pgmpy(self.model.network)

    def evidence(self) -> dict[str, str]:
        """The suppositions and findings, node to state."""
        known = self._model.suppositions | self._model.findings
        return {name: proposition.written_states for name, proposition in known.items()}

    @collecting_seldom()
    def evaluate(self, language: str = DEFAULT_LANGUAGE) -> Evaluation:
        """Priors, posteriors, ratios and the conclusion."""
        from legalidioms.analyses.evaluate import evaluate

        result = of_each_question(self.model, self.engine, partial(evaluate, engine=self.engine))
        return add_prose(result, arguments.text("language", language).text)

    @collecting_seldom()
    def posteriors(self) -> dict[str, dict[str, Probability]]:
        """Only the posteriors of the nodes that are not known, which is quicker."""
        from legalidioms.analyses.evaluate import posteriors

        return posteriors(self.model, self.engine)

    def whatif(
        self,
        set: Settings = (),
        unset: OneOrMore = (),
        parameters: Settings = (),
        variant: str | None = None,
    ) -> WhatIf:
        """The case before and after the changes, which are those of `vary`."""
        return self.whatif_as(self.vary(set, unset, parameters, variant))

    @collecting_seldom()
    def whatif_as(self, other: Case) -> WhatIf:
        from legalidioms.analyses.whatif import whatif_in_turn

        return add_prose(whatif_in_turn(self.model, other.model, self.engine))

    @collecting_seldom()
    def show(self) -> Listing:
        """Every table, and every number with its origin."""
        from legalidioms.analyses.show import show

        return show(self.model)

    @collecting_seldom()
    def check(self, verify: bool = True, strict: bool = False) -> FileResult:
        """Run the case's checks, and with `verify` have the other engine confirm them."""
        from legalidioms.analyses.checking.checks import check_case
        from legalidioms.views.check import word_file

        return word_file(check_case(self.model, self.engine, verify, strict))

    def explain(
        self, order: OneOrMore = (), everything: bool = False, progress: Progress | None = None
    ) -> Explanation:
        """Why the ratio is what it is. Findings named in `order` come first."""
        from legalidioms.analyses.explain.explanation import explain

        first = arguments.names("order", order)
        return self._in_turn(
            lambda model: explain(
                model, self.engine, first, everything, arguments.watcher(progress)
            )
        )

    @collecting_seldom()
    def qualitative(self) -> Structure:
        """What bears on what, and in which direction, from the structure alone."""
        from legalidioms.analyses.explain.qualitative import qualitative

        return add_prose(joined(list(map(qualitative, each_question(self._model)))))

    def sensitivity(
        self,
        threshold: object = None,
        draws: int = 2000,
        seed: int = 0,
        stated_only: bool = False,
        progress: Progress | None = None,
        curve: str | None = None,
    ) -> Sensitivity:
        """How far each number moves the result, where it tips, and all varied together."""
        from legalidioms.analyses.sensitivity.sensitivity import sensitivity

        draws, seed = arguments.whole("draws", draws), arguments.whole("seed", seed)
        name = None if curve is None else arguments.text("curve", curve)
        case = self.with_threshold(arguments.threshold(threshold))
        return case._in_turn(
            lambda model: sensitivity(
                model, self.engine, draws, seed, stated_only, name, arguments.watcher(progress)
            )
        )

    def preassess(self, together: bool = False, seed: int = 0) -> Preassessment:
        """What each item not yet observed could add; with `together`, all of them at once too."""
        from legalidioms.analyses.preassess import preassess

        seed = arguments.whole("seed", seed)
        return self._in_turn(lambda model: preassess(model, self.engine, together, seed), True)

    @collecting_seldom()
    def challenge(self, up_to: int = 2, progress: Progress | None = None) -> Challenge:
        """The smallest sets of findings to exclude or sources to doubt that turn the outcome."""
        from legalidioms.analyses.challenge import challenge

        size = arguments.whole("up_to", up_to, least=1)
        analyse = partial(
            challenge, engine=self.engine, up_to=size, progress=arguments.watcher(progress)
        )
        return add_prose(of_each_question(self.model, self.engine, analyse))

    @collecting_seldom()
    def compare(
        self, other: Case, progress: Progress | None = None, average: str | None = None
    ) -> Comparison:
        """What differs in `other`, and how much of the gap each difference accounts for."""
        from legalidioms.analyses.compare.comparison import compare_in_turn

        odds = None if average is None else arguments.text("average", average)
        return add_prose(
            compare_in_turn(
                self.model, _model_of(other), self.engine, odds, arguments.watcher(progress)
            )
        )

    def average(self, *others: Case, odds: str) -> ModelAverage:
        """The posterior, averaged over this model and its rivals, at odds such as "1:1:2"."""
        from legalidioms.analyses.compare.average import average_in_turn

        models = [self.model, *map(_model_of, others)]
        return add_prose(average_in_turn(models, arguments.text("odds", odds), self.engine))

    def table(
        self,
        path: str | os.PathLike[str],
        id: str | None = None,
        ignore: OneOrMore = (),
        encoding: str | None = None,
    ) -> Cases:
        """The cases that apply this model to the rows of a table of findings."""
        from legalidioms.api.cases import Cases
        from legalidioms.compiler.cases import CaseTable

        ignored = [name.text for name in arguments.names("ignore", ignore)]
        return Cases(
            CaseTable(self.model, arguments.path("path", path), id, ignored, encoding), self.engine
        )

    @collecting_seldom()
    def report(
        self,
        ending: str = ".html",
        language: str = DEFAULT_LANGUAGE,
        statement_only: bool = False,
        threshold: object = None,
        progress: Progress | None = None,
        everything: bool = False,
        curve: str | None = None,
        expectation: bool = False,
        style: str | os.PathLike[str] | None = None,
    ) -> bytes:
        """The report, as `.html`, `.docx`, `.md` or `.txt`."""
        from legalidioms.analyses.report import Contents, report, statement

        self.check_report(ending, language, statement_only, threshold or curve, style)
        if statement_only:
            result: Result = statement(each_question(self.model), self.engine, expectation)
        else:
            contents = Contents(
                everything, None if curve is None else arguments.text("curve", curve), expectation
            )
            result = report(
                self.with_threshold(arguments.threshold(threshold)).model,
                self.engine,
                contents,
                arguments.watcher(progress),
            )
        return render(result, ending, language, everything, style)

    def check_report(
        self,
        ending: str,
        language: str,
        statement_only: bool,
        about_posterior: object,
        style: object,
    ) -> None:
        """Refuse at once what would otherwise be refused after all the work, or for every row."""
        writer_for(ending, style)
        wording(arguments.text("language", language).text, self.model.scale)
        if statement_only and about_posterior:
            raise problem(
                "usage",
                "a threshold is for the posterior, as a curve is, and a statement gives none",
            )

    def picture(
        self,
        ending: str = ".svg",
        language: str = DEFAULT_LANGUAGE,
        only: str | None = None,
        overview: bool = False,
    ) -> bytes:
        """The network as `.svg` or `.dot`: whole, `only` one group, or an `overview` of all."""
        from legalidioms.analyses.evaluate import evaluate
        from legalidioms.analyses.graph import check_group, graph
        from legalidioms.views import picture
        from legalidioms.writers.picture.drawing import draw

        say = wording(
            arguments.text("language", language).text, self.model.scale, self.model.threshold
        )
        result = evaluate(self.model, self.engine)
        if only is not None:
            group = check_group(self.model, arguments.text("only", only))
            drawn = picture.group_picture(result, graph(self.model), group, say)
        elif overview and not result.groups:
            raise problem("usage", "no finding of this case has a 'group', so it has no overview")
        elif overview:
            drawn = picture.overview_picture(result, say)
        else:
            drawn = picture.network_picture(result, graph(self.model), say)
        return draw(drawn, arguments.text("ending", ending).text.lower().removeprefix("."))

    @collecting_seldom()
    def explore(self, language: str = DEFAULT_LANGUAGE) -> bytes:
        """The live page. It opens with this case's changes, and can go back to the file's own."""
        from legalidioms.analyses.page.page import page
        from legalidioms.views.page import page_view
        from legalidioms.writers.page import write

        model = self.model
        say = wording(arguments.text("language", language).text, model.scale, model.threshold)
        return write(*page_view(page(model, self.engine), say))

    @collecting_seldom()
    def export(self, ending: str) -> Export:
        """The network in another program's format, with notes on what it cannot carry."""
        from legalidioms.exchange.exporting import export_network

        return export_network(self.model, arguments.text("ending", ending).text)


def _model_of(case: object) -> Model:
    if not isinstance(case, Case):
        raise problem("bad-argument", f"other must be a case from load(), not {case!r:.60}")
    return case.model
