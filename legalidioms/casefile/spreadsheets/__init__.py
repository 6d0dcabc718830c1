"""Tables as laboratories save them, in CSV or xlsx. What is not clear is refused, not guessed."""

from legalidioms.casefile.spreadsheets.sheet import (
    CSV_ENDINGS,
    ENDINGS,
    Sheet,
    read_sheet,
)

__all__ = ["CSV_ENDINGS", "ENDINGS", "Sheet", "read_sheet"]
