"""A card's words, broken into lines that fit its box."""

from __future__ import annotations

from typing import NamedTuple

from msgspec.structs import replace

from legalidioms.blocks import Card, StateBar
from legalidioms.writers.picture.lettering import width_of, wrap

WIDTH, PADDING = 168, 8
NAME_LINE, LINE, BAR_LINE = 15, 14, 23
_INSIDE = WIDTH - 2 * PADDING
_BOLD_NAME, _TEXT = 13.8, 11.5  # font sizes, allowing for the width of bold letters


class LetteredCard(NamedTuple):
    kind: str
    title: str  # in full; the rest is cut to fit
    name: list[str]
    text: list[str]
    remarks: list[str]
    bars: list[StateBar]

    @property
    def head(self) -> int:
        return NAME_LINE * len(self.name) + PADDING

    @property
    def height(self) -> int:
        lines = len(self.text) + len(self.remarks)
        return self.head + LINE * lines + BAR_LINE * len(self.bars) + PADDING + 2


def lettered(card: Card) -> LetteredCard:
    def fitted(bar: StateBar) -> StateBar:
        room = _INSIDE - width_of(bar.figure, _TEXT + 0.5) - 4
        return replace(bar, state="".join(wrap(bar.state, room, _TEXT, 1)))

    return LetteredCard(
        card.kind,
        f"{card.name}: {card.text}" if card.text else card.name,
        wrap(card.name, _INSIDE, _BOLD_NAME, 3),
        wrap(card.text or "", _INSIDE, _TEXT, 4),
        [line for remark in card.remarks for line in wrap(remark, _INSIDE, _TEXT + 0.5, 3)],
        list(map(fitted, card.bars)),
    )
