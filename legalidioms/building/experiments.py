"""Reading `counts`: how often each outcome of an experiment was seen."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction

from legalidioms import limits
from legalidioms.arithmetic import ONE, Expression
from legalidioms.building.names import check_name
from legalidioms.casefile.keys import BASES, COUNTS
from legalidioms.casefile.tree import Mapping, Scalar, Value, as_scalar, pairs, text_of
from legalidioms.diagnostics import Place, Problems, listing, problem, suggest, too_large
from legalidioms.network.experiments import Counted, Experiment
from legalidioms.network.numbers import Number

_SOME_OF_ALL = re.compile(r"(.+?)(?: +(?:out +of|of|in) +| */ *)(.+)", re.IGNORECASE)
_FORMS = "write counts: 7 of 40, or counts: {none: 33, low: 7, high: 0}"
_LEAST_PRIOR_COUNT = Fraction(1, 100)
_MOST_COUNTED = 10**12

Constant = Callable[[Value], Fraction]


def has_counts(value: Value) -> bool:
    return isinstance(value, Mapping) and "counts" in value.keys


def outcomes_of(value: Value) -> list[Scalar]:
    """The outcomes that counts name. Any other value, `7 of 40` among them, has none."""
    counts = value.values.get("counts") if isinstance(value, Mapping) else None
    return list(counts.keys.values()) if isinstance(counts, Mapping) else []


def read_basis(value: Value | None) -> str | None:
    basis = text_of(value, "'basis'")
    if basis and basis.lower() not in BASES:
        hint = suggest(basis, BASES, "bases")
        raise problem("bad-basis", f"'{basis}' is not a basis for a number", value, hint)
    return basis and basis.lower()


class Experiments:
    """Counts that are written once are one experiment, however often a template repeats them."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._known: dict[object, Experiment] = {}

    def some_of_all(self, name: str, value: Value, constant: Constant) -> Number:
        return _number(name, Counted(self._experiment(name, value, constant), 0), value)

    def members(
        self, owner: str, value: Value, names: dict[str, str], constant: Constant
    ) -> dict[str, Number]:
        """`names` has a name for each outcome's number."""
        experiment = self._experiment(owner, value, constant)
        return {
            outcome.text: _number(names[outcome.text], Counted(experiment, position), outcome)
            for position, outcome in enumerate(outcomes_of(value))
        }

    def _experiment(self, name: str, value: Value, constant: Constant) -> Experiment:
        read = _read_experiment(name, value, constant, self._problems)
        identity = value.source, value.line, value.column, read.outcomes, read.counts
        return self._known.setdefault((*identity, read.prior_count), read)


def _number(name: str, counted: Counted, place: Place) -> Number:
    experiment, mean = counted.experiment, counted.experiment.mean(counted.outcome)
    text = experiment.text
    if text and experiment.outcomes:
        text += f": {experiment.outcomes[counted.outcome]}"
    return Number(
        name,
        mean,
        mean,
        str(counted),
        place,
        "probability",
        source=experiment.source,
        text=text,
        basis=experiment.basis,
        counted=counted,
    )


def affirmed_member(members: dict[str, Number], counts: Value) -> Number:
    folded = {outcome.lower(): number for outcome, number in members.items()}
    if len(members) == 2 and folded.keys() in ({"true", "false"}, {"yes", "no"}):
        return folded.get("true") or folded["yes"]
    message = f"counts of {listing(members)} are used where one number is needed"
    hint = "name one outcome of a parameter, like secondary.low; or write counts: 7 of 40"
    raise problem("bad-counts", message, counts, hint)


def with_rest_shared(members: dict[str, Number], changed: dict[str, Number]) -> dict[str, Number]:
    """Where some members have new values, the others share the rest in their old proportions."""
    others = {outcome: number for outcome, number in members.items() if outcome not in changed}
    rest: Expression = ONE
    for number in changed.values():
        rest, number.is_read = ("-", rest, number.name), True
    left = ONE - sum(number.value for number in changed.values())
    names = [number.name for number in changed.values()]
    mass = sum(number.value for number in others.values())
    if left < 0 or (left and not mass):
        message = f"the new values of {listing(names)} sum to {float(1 - left):.10g}, not to 1"
        raise problem("bad-sum", message, next(iter(changed.values())).place)
    shared = {}
    for outcome, number in others.items():
        share = number.value / (mass or ONE)
        written = f"{share} * ({' - '.join(['1', *names])})"
        shared[outcome] = Number(
            number.name, ("*", share, rest), share * left, written, number.place, "probability"
        )
    return members | changed | shared


def _read_experiment(name: str, value: Value, constant: Constant, problems: Problems) -> Experiment:
    assert isinstance(value, Mapping)
    for key in value.keys.keys() & {"value", "range"}:
        message = f"counts give their own {key}, so there can be no '{key}' beside them"
        raise problem("conflicting-keys", message, value.keys[key], "keep one of the two")
    keys = COUNTS.read(value, "a number from counts", problems)
    written = keys["counts"]
    if isinstance(written, Mapping):
        counts = _by_outcome(written, constant)
    else:
        counts = _some_of_all(written, constant)
    if not any(counts):
        raise problem("bad-counts", "nothing was counted here", written, "state a judged number")
    return Experiment(
        name,
        tuple(outcome.text for outcome in outcomes_of(value)),
        counts,
        _prior_count(keys.get("prior_count"), counts, constant),
        text_of(keys.get("source"), "'source'"),
        text_of(keys.get("text"), "'text'"),
        read_basis(keys.get("basis")),
    )


def _by_outcome(written: Mapping, constant: Constant) -> tuple[int, ...]:
    if len(written.keys) < 2:
        message = "counts need two or more outcomes, since one that is not listed is impossible"
        raise problem("bad-counts", message, written, "list those never seen too, with 0")
    if len(written.keys) > limits.STATES:
        raise too_large("too many outcomes are counted", limits.STATES, written)
    for outcome in written.keys.values():
        check_name(outcome, "an outcome's name", "|")
    return tuple(_whole(count, constant) for _, count in pairs(written, "'counts'"))


def _some_of_all(written: Value, constant: Constant) -> tuple[int, int]:
    text = written.text.strip() if isinstance(written, Scalar) else ""
    found = _SOME_OF_ALL.fullmatch(text[: limits.NUMBER_LENGTH])
    if not found or found.end() < len(text):
        message = "these counts do not say what was seen, and in how many trials"
        raise problem("bad-counts", message, written, _FORMS)
    assert isinstance(written, Scalar)
    some, trials = (_whole(written.part(found[n], found.start(n)), constant) for n in (1, 2))
    if some > trials:
        raise problem("bad-counts", f"'{text}' counts more than there were trials", written)
    return some, trials - some


def _whole(value: Value, constant: Constant) -> int:
    written = as_scalar(value, "a count").text.strip()
    count = constant(value)
    if count.denominator != 1 or count < 0 or "%" in written:
        hint = "give how many were seen, and not their share"
        raise problem("bad-counts", f"a count is a whole number, unlike {written}", value, hint)
    if count > _MOST_COUNTED:
        raise too_large("this count is too large", _MOST_COUNTED, value)
    return int(count)


def _prior_count(value: Value | None, counts: tuple[int, ...], constant: Constant) -> Fraction:
    if value is None:
        return Fraction(1)
    prior_count = constant(value)
    if not prior_count and not all(counts):
        message = "with a 'prior_count' of 0, an outcome that was never seen would be impossible"
        raise problem("bad-counts", message, value, "use 1 or 1/2")
    if prior_count and not _LEAST_PRIOR_COUNT <= prior_count <= _MOST_COUNTED:
        message = f"'prior_count' is 0, or lies between {_LEAST_PRIOR_COUNT} and 1e12"
        raise problem("out-of-range", message, value, "1 and 1/2 are usual")
    return prior_count
