"""Numbers, each with what it stands for and where it came from."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from legalidioms.arithmetic import log10_of
from legalidioms.blocks import Column, Grid, Label, grid
from legalidioms.records.listing import ShownNumber
from legalidioms.views.wording import Wording

_MOST_USES = 3


def numbers_table(numbers: dict[str, ShownNumber], say: Wording) -> Grid:
    rows = [
        (
            _label(name, number.text, number.meaning),
            value_label(number, say),
            Label(source_label(number, say), number.line),
        )
        for name, number in numbers.items()
    ]
    return _table(rows, say)


def assumed_numbers_table(numbers: dict[str, ShownNumber], say: Wording) -> Grid:
    """For a statement. A number that only repeats a parameter is folded into that one's row."""
    rows: dict[str, tuple[Label, Label, Label]] = {}
    uses: dict[str, list[str]] = {}
    for name, number in numbers.items():
        label = _label(name, number.text, number.meaning)
        if number.prior_of and number.meaning and not number.is_parameter:
            # Such as a witness's reliability, which a reader must not take for the case's prior.
            label = _label(number.meaning, number.text or say.about(number.prior_of))
        has_own = any(
            (
                number.is_parameter,
                number.is_read,
                number.source,
                number.text,
                number.range,
                number.basis,
            )
        )
        if number.origin == "alias" and number.written in rows and not has_own:
            uses.setdefault(number.written, []).append(number.meaning or label.text)
        else:
            rows[name] = label, value_label(number, say), Label(source_label(number, say))
    for name, found in uses.items():
        label, value, source = rows[name]
        more = say("list.more", count=len(found) - _MOST_USES) if found[_MOST_USES:] else None
        rows[name] = _label(label.text, label.note, *found[:_MOST_USES], more), value, source
    return _table(rows.values(), say)


def lacks_source(number: ShownNumber) -> bool:
    return number.origin in ("stated", "counted") and not number.source


def _table(rows: Iterable[tuple[Label, Label, Label]], say: Wording) -> Grid:
    texts = [Column(say(f"column.{id}"), "text") for id in ("value", "source")]
    return grid([Column(say("column.number"), "name"), *texts], rows)


def _label(name: str, *notes: str | None) -> Label:
    return Label(name, "; ".join(filter(None, notes)))


def value_label(number: ShownNumber, say: Wording) -> Label:
    is_as_written = number.origin in ("stated", "logical", "measured")
    value = say.written(number.written, number.exact) if is_as_written else say.exact(number.exact)
    note = None
    if counts := number.counts:
        added = say.number(counts.prior_count)
        total = f"{say.locale.whole(counts.size)} + {counts.outcomes} × {added}"
        note = f"({say.locale.whole(counts.count)} + {added}) / ({total})"
    if number.exact_range:
        low, high = map(say.exact, number.exact_range)
        if number.origin == "level":
            plain = replace(say, digits=None, cap=None)
            value, low, high = (
                plain.ratio(log10_of(x)) for x in (number.exact, *number.exact_range)
            )
        note = say("number.range", low=low, high=high)
    return Label(value, note, say("mark.default") if number.origin == "default" else None)


def source_label(number: ShownNumber, say: Wording) -> str:
    told = [say("number.changed") if number.is_changed else None, number.source]
    if counts := number.counts:
        counted = say("number.counted", times=counts.count, size=counts.size)
        told[-1] = f"{counted}, {number.source}" if number.source else counted
    if number.origin in ("alias", "derived"):
        told.append(say(f"origin.{number.origin}", written=say.written(number.written)))
    elif not any(told):
        is_impossible = number.origin == "logical" and not number.exact
        told.append(say("origin.impossible" if is_impossible else f"origin.{number.origin}"))
    if number.basis:
        told.append(say(f"basis.{number.basis}"))
    if number.overridden_line:
        told.append(say("number.overrides", line=number.overridden_line))
    return "; ".join(filter(None, told))
