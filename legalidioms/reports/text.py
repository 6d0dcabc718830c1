"""Text from a case is shown, never obeyed."""

import re

# Control characters, and those that reorder or hide the text around them.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def harmless(text: str) -> str:
    """The text with each unsafe character spelt out, and on one line."""
    return visible(text.replace("\n", " "))


def visible(text: str) -> str:
    """The same, keeping its line breaks."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\t", " "))
