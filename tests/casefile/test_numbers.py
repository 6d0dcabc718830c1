import random
from fractions import Fraction as F

import pytest

from legalidioms import CaseError
from legalidioms.arithmetic import evaluate
from legalidioms.casefile.formulas import Formula
from legalidioms.casefile.numbers import read_number
from legalidioms.casefile.tree import typed

NAMES = {"x": F(1, 4), "lab-error": F(1, 50), "rate in Malmö": F(1, 5), "in": F(3)}


def value(text):
    return evaluate(read_number(typed("--param", text), NAMES).expression, NAMES.__getitem__)


SPELLINGS = {
    F(4, 5): [
        "0.8",
        ".8",
        "0,8",
        ",8",
        "0,800",
        "80%",
        "80 %",
        "80\u00a0%",
        "4/5",
        "8e-1",
        "8E-1",
        "4:1",
        "4 : 1",
        "+0.8",
    ],
    F(1, 2_000_000): [
        "1 in 2 000 000",
        "1 in 2,000,000",
        "1 in 2.000.000",
        "1/2\u202f000\u202f000",
        "1 in 2 million",
        "0.5 in a million",
        "1 in 2_000_000",
        "5 × 10^-7",
        "5x10^−7",
        "1 in 2 * 10^6",
        "1 in 2'000'000",
        "0,00005%",
    ],
    F(12345, 10): ["1,234.5", "1.234,5", "1 234,5", "1234,5", "1234,500"],
    F(10): ["010", "10.", "1e1", "2 * (2 + 3)", "12 - 2", "100^1 / 10"],
    F(1, 10): ["1:9"],
    1 - F(66, 10**23): ["1 - 6.6e-22", "1-6.6e-22", "1 − 6.6e-22"],
    F(3, 4): ["1 - x", "1-x", "3 * x", "1 - 1 in 4"],
    F(49, 50): ["1 - lab-error", "1 in 100 * 98"],
    F(2, 5): ["2*rate in Malmö", "2 * rate in Malmo\u0308"],
    F(-1, 16): ["-x^2", "-x**2"],
    F(10) ** 600: ["1e600"],
}


@pytest.mark.parametrize(
    ("text", "exact"),
    [(t, x) for x, ts in SPELLINGS.items() for t in ts],
    ids=lambda x: str(x)[:20],
)
def test_a_spelling_is_read_exactly(text, exact):
    assert value(text) == exact


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("6,000", "could mean 6000 or 6"),
        ("1,250", "could mean 1250 or 1.25"),
        ("1/2,750", "could mean 2750 or 2.75"),
        ("1 in 6.000", "could mean 6000 or 6"),
        ("1 in 2.500", "could mean 2500 or 2.5"),
        ("1 in 1.234", "write 1234 or 1.2340"),
        ("1/6.000", "could mean 6000 or 6"),
        ("1:1.000", "could mean 1000 or 1"),
        ("1/2*10^6", "what the power of ten multiplies"),
        ("2^3*10^2", "what the power of ten multiplies"),
        ("1,00,000", "fit no way of writing"),
        ("1.2.3", "fit no way of writing"),
        ("0.5 0.3", "cannot be read"),
        ("177 cm", "cannot be read"),
        ("0x10", "cannot be read"),
        ("nan", "neither a number nor a parameter"),
        ("__import__('os')", "neither a number nor a parameter"),
        ("1 - y", "'y' is neither"),
        ("1/0", "divides by zero"),
        ("0:0", "divides by zero"),
        ("", "missing"),
        ("1e1001", "too large or too fine"),
        ("9^9^9^9", "too large or too fine"),
        ("(" * 100 + "1" + ")" * 100, "nested too deeply"),
        ("1" * 401, "too long"),
    ],
    ids=lambda x: x[:20],
)
def test_what_is_no_number_is_refused_with_its_cause(text, said):
    with pytest.raises(CaseError, match=said):
        value(text)


def test_any_text_gives_a_number_or_a_diagnostic():
    rng = random.Random(1)
    pieces = [*"0123456789.,e-+*/^():% _x", " in ", "000", "million", "−", "٣", "²", "\n", "1e999"]
    read = 0
    for _ in range(20_000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 8)))
        try:
            expression = read_number(typed("--param", text), NAMES).expression
        except CaseError as error:
            assert error.diagnostics[0].message
        else:
            read += isinstance(expression, F)
    assert read > 1000


@pytest.mark.parametrize("seed", range(5))
def test_the_shortcut_for_plain_numbers_reads_as_the_grammar_does(seed):
    rng = random.Random(seed)
    for _ in range(300):
        decimals = "".join(rng.choices("0015", k=rng.randrange(6)))
        whole = rng.choice(["0", "1", "6", "10", "250"]) + (f".{decimals}" if decimals else "")
        text = whole + rng.choice(["", "%", "e5", "e-07", "e+12", "e0"])
        ours, theirs = read_number(typed("--param", text)), Formula(text, ()).read()
        assert ours.expression == theirs.expression == F(text.replace("%", "e-2")), text
        assert ours.last_digit == theirs.last_digit, text
        assert bool(ours.thousands) == bool(theirs.thousands), text
