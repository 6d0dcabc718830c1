"""Gives every number in a case a name and an exact value."""

from __future__ import annotations

import copy
from fractions import Fraction

from legalidioms.arithmetic import Expression, evaluate, names_counted, names_in
from legalidioms.building.declarations import Declarations
from legalidioms.building.experiments import (
    Experiments,
    affirmed_member,
    has_counts,
    outcomes_of,
    read_basis,
    with_rest_shared,
)
from legalidioms.building.parameters import (
    checked_range,
    require,
)
from legalidioms.casefile.keys import LONG_NUMBER
from legalidioms.casefile.literals import Reading, has_decimal_point
from legalidioms.casefile.numbers import (
    odds_misused,
    plain_decimal,
    read_number,
    refusal,
    uncomputable,
)
from legalidioms.casefile.records import ParameterRecord
from legalidioms.casefile.tree import (
    Mapping,
    Scalar,
    Sequence,
    Value,
    as_scalar,
    scalar_at,
    text_of,
)
from legalidioms.diagnostics import (
    AlreadyReported,
    Place,
    Problems,
    Source,
    problem,
)
from legalidioms.network.numbers import Domain, Number


class Quantities(Declarations):
    def __init__(
        self,
        parameters: dict[str, ParameterRecord],
        new_values: dict[str, Value],
        problems: Problems,
        own_file: Source,
    ) -> None:
        """`new_values` replace the file's, for parameters and for any other number by its name.

        A parameter from any file but `own_file` is read only when something uses it, so that no
        output can hold a number that an included file keeps for other cases.
        """
        super().__init__(parameters, new_values, problems)
        self.numbers: dict[str, Number] = {}  # each after those that it reads
        self.stand_ins: set[str] = set()  # numbers that are not written, and take no new value
        self._defaults: set[str] = set()
        self._arguments: dict[Value, str] = {}
        self._doubtful: dict[str, tuple[Reading, Scalar]] = {}  # until a use says what they are
        self._experiments = Experiments(problems)
        self._members: dict[str, dict[str, Number]] = {}  # by owner and outcome, once read
        for name, record in parameters.items():
            if name in self.declared and record.name.source is own_file:
                with problems:
                    if not self._members_of(name, self.declared[name]):
                        self._declared(name)

    def share(self, name: str, value: Value, is_default: bool) -> tuple[Value, str]:
        """Make a template's argument one number, however often the template uses it."""
        if value not in self._arguments:
            value, name = copy.copy(value), self._unused(name)
            self.declared[name] = value
            self._arguments[value] = name
            self._declare_members(name)
            if is_default:
                self._defaults.add(name)
        return value, self._arguments[value]

    def number(self, value: Value, name: str, domain: Domain, is_decimal: bool = False) -> Number:
        """`is_decimal` says that its neighbours show the point in 1.518 to be a decimal point."""
        if domain == "probability" and (number := self.plain_probability(value, name)):
            return number
        if value in self._arguments:
            number = self._declared(self._arguments[value])
        else:
            number = self._define(self._unused(name), value)
        if self._doubtful:
            self._settle(number, domain, is_decimal)
        alias: Number | None = number
        while alias and alias.domain not in (domain, "probability"):
            require(alias, self.behind(alias), domain, value)
            alias = self._restated(alias, domain)
        if domain != "probability" and number.is_odds:
            raise odds_misused(scalar_at(value, number.written))
        return number

    def plain_probability(self, value: Value, name: str) -> Number | None:
        """Most numbers are a decimal such as 0.25, with a free name, to which no rule applies."""
        if (
            type(value) is not Scalar
            or (exact := plain_decimal(text := value.text)) is None
            or name in self.numbers
            or name in self._new_values
            or name in self._members
            or name in self.declared
            or text in self.declared
            or value in self._arguments
        ):
            return None
        number = self.numbers[name] = Number(name, exact, exact, text, value, "probability")
        return number

    def members(self, value: Value, name: str) -> dict[str, Number]:
        """Each outcome's probability, if the value is counts by outcome or names such counts."""
        if not self._owners and type(value) is Scalar and name not in self._new_values:
            return {}  # most cases have no such counts
        if value in self._arguments:
            name = self._arguments[value]
        elif name not in self._new_values and self._is_name(value):
            name = as_scalar(value, "a name").text.strip()
        else:
            name = self._unused(name)
        members = self._members_of(name, self.declared.get(name, value))
        for number in members.values():
            number.is_read = True
        return members

    def mark_whole(self, name: str) -> None:
        """The number counts things, and so do the whole numbers that it is worked out from."""
        waiting = [name]
        while waiting:
            number = self.numbers[waiting.pop()]
            if number.value.denominator == 1 and not number.is_whole:
                number.is_whole = True
                waiting += names_in(number.expression)

    def stand_in(self, name: str, value: Fraction, place: Place) -> Number:
        """A number that the case does not give."""
        name = self._unused(name)
        self.numbers[name] = Number(
            name, value, value, str(value), place, is_default=True, is_stand_in=True
        )
        self.stand_ins.add(name)
        return self.numbers[name]

    def constant(
        self, value: Value, what: str, is_decimal: bool, in_table: bool = True
    ) -> Fraction:
        """A value that is not itself one of the case's numbers, such as a count."""
        scalar = as_scalar(value, what)
        reading = read_number(scalar, self.declared)
        if reading.thousands and not is_decimal:
            raise refusal(reading.thousands, scalar)
        exact = self._evaluate(reading.expression, scalar)
        waiting = list(names_in(reading.expression)) if in_table else []
        while waiting:
            number = self.numbers[waiting.pop()]
            if not number.is_built_in:
                number.is_built_in = True
                waiting += names_in(number.expression)
        return exact

    def _exact(self, value: Value) -> Fraction:
        return self.constant(value, "a count", is_decimal=False)

    def _settle(self, number: Number, domain: Domain | None, is_decimal: bool = False) -> None:
        """Refuse a spelling that has two readings in this use. In arithmetic `domain` is None."""
        if doubtful := self._doubtful.get(self.behind(number).name):
            reading, scalar = doubtful
            if reading.as_probability and domain in ("probability", None):
                raise refusal(reading.as_probability, scalar)
            if reading.thousands and domain != "probability" and not is_decimal:
                raise refusal(reading.thousands, scalar)

    def _unused(self, name: str) -> str:
        while name in self.numbers or name in self.declared or name in self._members:
            name += "'"
        return name

    def _members_of(self, owner: str, value: Value) -> dict[str, Number]:
        if owner in self._members or not (outcomes := self._outcomes(owner, value)):
            return self._members.get(owner, {})
        self.short_names.add(owner)
        value = self._in_force(owner, value)
        names = {outcome.text: f"{owner}.{outcome.text}" for outcome in outcomes}
        if owner not in self.declared:
            names = {outcome: self._unused(name) for outcome, name in names.items()}
        with self._reading_of(owner, value):
            changed = {
                outcome: self._probability(name, self._new_values[name])
                for outcome, name in names.items()
                if name in self._new_values
            }
            if isinstance(value, Scalar):
                members = {
                    outcome: changed.get(outcome)
                    or self._probability(name, value.part(f"{value.text.strip()}.{outcome}"))
                    for outcome, name in names.items()
                }
            else:
                members = self._experiments.members(owner, value, names, self._exact)
            members = with_rest_shared(members, changed) if changed else members
        for number in members.values():
            self.numbers.pop(number.name, None)
        for number in (*changed.values(), *members.values()):
            self.numbers[number.name] = number
            number.member_of, number.is_varied = (
                owner,
                number.is_varied or owner in self._new_values,
            )
            if record := self._parameters.get(owner):
                number.is_parameter, number.overrides = True, record.overrides
        self._members[owner] = members
        return members

    def _probability(self, name: str, value: Value) -> Number:
        number = self._define(name, value)
        self._settle(number, "probability")
        require(number, self.behind(number), "probability", value)
        return number

    def _declared(self, name: str) -> Number:
        if name in self.numbers:
            return self.numbers[name]
        if owner := self._owners.get(name):
            self._members_of(owner, self.declared[owner])
            return self.numbers[name]
        value = self.declared[name]
        if self._owners and self._outcomes(name, value):
            return self._affirmed(name, value)
        with self._reading_of(name, value):
            number = self._define(name, value)
        if record := self._parameters.get(name):
            number.is_parameter, number.overrides = True, record.overrides
        return number

    def _affirmed(self, name: str, value: Value) -> Number:
        """Counts by outcome are one number only if they count true against false."""
        member = affirmed_member(self._members_of(name, value), value)
        member.is_read = True
        number = Number(name, member.name, member.value, member.name, value)
        self.numbers[name] = number
        return number

    def _define(self, name: str, value: Value) -> Number:
        if name in self._new_values:
            value = self._in_force(name, value)
        if type(value) is Mapping and has_counts(value):
            if outcomes_of(value):
                return self._affirmed(name, value)
            number = self.numbers[name] = self._experiments.some_of_all(name, value, self._exact)
            number.is_varied = name in self._new_values
            return number
        long_form: dict[str, Value] = {}
        if type(value) is Mapping:
            long_form = LONG_NUMBER.read(value, "a number", self.problems)
            if "value" not in long_form:
                raise AlreadyReported
            value = long_form["value"]
        scalar = as_scalar(value, "a number")
        reading = read_number(scalar, self.declared)
        expression, is_odds = reading.expression, reading.odds
        if reading.thousands or reading.as_probability:
            self._doubtful[name] = reading, scalar
        if type(expression) is Fraction:
            exact = expression
        else:
            exact = self._evaluate(expression, scalar)
            is_odds = is_odds or (isinstance(expression, str) and self.numbers[expression].is_odds)
        number = Number(name, expression, exact, scalar.text.strip(), scalar, is_odds=is_odds)
        number.is_varied = name in self._new_values
        number.is_default = name in self._defaults and not number.is_varied
        if long_form:
            number.source = text_of(long_form.get("source"), "'source'")
            number.text = text_of(long_form.get("text"), "'text'")
            number.basis = read_basis(long_form.get("basis"))
            if "range" in long_form:
                number.range = self._range(long_form["range"], number)
        self.numbers[name] = number
        return number

    def _evaluate(self, expression: Expression, scalar: Scalar) -> Fraction:
        for name in list(names_in(expression)):
            number = self._declared(name)
            number.is_read = True
            if self._doubtful and expression != name:
                self._settle(number, None)
        for name in names_counted(expression):
            self.mark_whole(name)
        try:
            return Fraction(evaluate(expression, lambda name: self.numbers[name].value))
        except (ArithmeticError, ValueError) as error:
            raise uncomputable(scalar, error) from None

    def _range(self, value: Value, number: Number) -> tuple[Fraction, Fraction]:
        if not isinstance(value, Sequence) or len(value.items) != 2:
            raise problem("bad-range", "a range is two numbers", value, "write it like [0.3, 0.8]")
        is_decimal = number.written.startswith("0.") or any(
            map(has_decimal_point, self.spellings(value))
        )
        low, high = (
            self.constant(end, "the end of a range", is_decimal, in_table=False)
            for end in value.items
        )
        return checked_range(low, high, number, value)

    def _restated(self, number: Number, domain: Domain) -> Number | None:
        """The parameter that has the same domain because the number is it, or is 1 minus it."""
        match number.expression:
            case str(name):
                return self.numbers[name]
            case ("-", 1, str(name)) if domain == "probability":
                return self.numbers[name]
        return None

    def behind(self, number: Number) -> Number:
        while isinstance(number.expression, str):
            number = self.numbers[number.expression]
        return number
