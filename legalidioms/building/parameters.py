"""Rules for a parameter's name, for a new value in place of its own, and for its range."""

from __future__ import annotations

from fractions import Fraction

from legalidioms.building.names import check_name
from legalidioms.casefile.literals import SOME_OF_ALL
from legalidioms.casefile.numbers import not_a_probability, reads_as_number
from legalidioms.casefile.tree import Mapping, Scalar, Value
from legalidioms.casefile.twins import appearance, looks_like_number
from legalidioms.diagnostics import problem
from legalidioms.network.numbers import Domain, Number


def in_place_of(old: Value, new: Value) -> Value:
    """A new value keeps the number's range and words, but not the source of the old value."""
    long_form, kept = Mapping(new.source, new.line, new.column), ["text"]
    if isinstance(new, Mapping):
        long_form.keys, long_form.values = dict(new.keys), dict(new.values)
    elif isinstance(new, Scalar) and SOME_OF_ALL.fullmatch(new.text.strip()):
        long_form.put(new.part("counts"), new)
        kept.append("prior_count")
    elif isinstance(new, Scalar) and isinstance(old, Mapping):
        long_form.put(new.part("value"), new)
        kept.append("range")
    else:
        return new
    for name in kept:
        if isinstance(old, Mapping) and name in old.keys and name not in long_form.keys:
            long_form.put(old.keys[name], old.values[name])
    return long_form


def check_parameter_name(name: Scalar, others: set[str]) -> None:
    check_name(name, "a parameter's name", "=")
    text = name.text
    if text.isascii() and text.isidentifier() and not looks_like_number(text):
        return
    if looks_like_number(text) or reads_as_number(text):
        message = f"a parameter's name cannot look like a number, as {text!a} does"
        raise problem("bad-name", message, name, "give it a name in words")
    if reads_as_number(appearance(text), others):
        message = f"the name '{text}' could also be read as arithmetic on other parameters"
        raise problem("bad-name", message, name, "rename it, with _ between its words")


def checked_range(
    low: Fraction, high: Fraction, number: Number, written: Value
) -> tuple[Fraction, Fraction]:
    if low > high:
        raise problem("bad-range", "this range runs backwards", written, "put the lower end first")
    if number.is_varied:
        return min(low, number.value), max(high, number.value)
    if not low <= number.value <= high:
        raise problem("bad-range", f"the value {number.written} is outside its range", written)
    return low, high


def require(number: Number, origin: Number, domain: Domain, use: Value) -> None:
    """Give a number the domain of a use. `origin` is the number itself, or the one it names."""
    above, below = number.value.as_integer_ratio()
    if domain == "probability" and not 0 <= above <= below:
        raise not_a_probability(origin.written, origin.value, origin.place)
    if domain == "positive" and above < 0:
        raise problem("out-of-range", f"this cannot be negative, but is {number.written}", use)
    if number.range and domain != "real":
        low, high = number.range
        if low < 0 or (domain == "probability" and high > 1):
            within = "between 0 and 1" if domain == "probability" else "at or above 0"
            message = f"the range of '{number.name}' must lie {within}"
            raise problem("bad-range", message, number.place)
    if number.domain is None or domain != "real":
        number.domain = domain
