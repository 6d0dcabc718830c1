"""The keys of data files and densities, which an idiom can declare without their readers."""

from __future__ import annotations

from legalidioms.casefile.keys import NUMBER, TEXT, Key, Keys, either, list_of

FILE = Keys(
    Key("file", TEXT, "A CSV or Excel table, relative to the case file.", required=True),
    Key("encoding", TEXT, "That of a CSV file which is not UTF-8, such as `windows-1252`."),
)
COLUMN = Keys(*FILE, Key("column", TEXT, "The heading of the values.", required=True))
_VALUES = either("numbers, or `file` and `column`", list_of("", TEXT), COLUMN.kind(""))

FAMILIES = {
    "normal": Keys(
        Key("mean", NUMBER, "The mean.", required=True),
        Key("sd", NUMBER, "The standard deviation.", required=True),
    ),
    "lognormal": Keys(
        Key("meanlog", NUMBER, "The mean of the natural logarithm.", required=True),
        Key("sdlog", NUMBER, "The standard deviation of the natural logarithm.", required=True),
    ),
    "student_t": Keys(
        Key("location", NUMBER, "The centre.", required=True),
        Key(
            "scale", NUMBER, "The scale, which is less than the standard deviation.", required=True
        ),
        Key("df", NUMBER, "The degrees of freedom.", required=True),
    ),
    "kernel": Keys(
        Key("values", _VALUES, "The reference values, or `{file, column}`.", required=True),
        Key("bandwidth", NUMBER, "The Gaussian kernel's width; by default Silverman's rule."),
    ),
}
_DENSITY = Keys(
    *(Key(name, keys.kind(""), f"A {name} density.") for name, keys in FAMILIES.items())
)
DENSITY = _DENSITY.kind("density")
