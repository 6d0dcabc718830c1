"""Results as files, `render`, and the Python API's checks on plain values."""

import gc
import json
import pickle
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from legalidioms import CaseError, load, render
from tests.report.support import Page
from tests.support import MINICAB, weights, write

CHANGE = {"set": {"Reliable": False}}
# Each command, the same through the API, and a figure of the minicab case that it must show.
ANALYSES = {
    "evaluate": (lambda case: case.evaluate(), "8.33%"),
    "whatif --set Reliable=false": (lambda case: case.whatif(**CHANGE), "8.33%"),
    "explain": (lambda case: case.explain(), "1:11"),
    "explain --qualitative": (lambda case: case.qualitative(), "directly"),
    "sensitivity --draws 20": (lambda case: case.sensitivity(draws=20), "8.33%"),
    "preassess --unset Identification": (
        lambda case: case.vary(unset="Identification").preassess(),
        "90%",
    ),
    "compare case.yaml --set Reliable=false": (lambda c: c.compare(c.vary(**CHANGE)), "÷ 9"),
    "show": (lambda case: case.show(), "1/100"),
}
FIGURES = {command: figure for command, (_, figure) in ANALYSES.items()} | {"scale 250": "+2"}


@pytest.fixture
def case(lidiom):
    return load(write(MINICAB))


@pytest.mark.parametrize("command", FIGURES)
def test_every_analysis_goes_to_a_file_of_each_kind(lidiom, case, command):
    texts = {}
    for name in ("a.txt", "a.md", "a.html", "a.json", "B.MD"):
        assert lidiom.ok(*command.split(), "-o", name).out == f"Wrote {name}\n"
        texts[name] = Path(name).read_text(encoding="utf-8")
    assert texts["a.txt"] == lidiom.ok(*command.split(), columns=100).out
    assert texts["a.md"].startswith("# ") and texts["a.md"] == texts["B.MD"]
    assert texts["a.html"].startswith("<!DOCTYPE html>")
    assert json.loads(texts["a.json"]) == lidiom.json(*command.split())
    for text in (texts["a.txt"], texts["a.md"], Page(texts["a.html"]).text()):
        assert FIGURES[command] in text


@pytest.mark.parametrize("command", FIGURES)
@pytest.mark.parametrize("name", ["mine.md", "mine.json"])
def test_a_file_is_replaced_only_when_asked(lidiom, case, command, name):
    path = write("my own notes", name)
    assert "--force" in lidiom.refuses(*command.split(), "-o", name)
    assert path.read_text() == "my own notes"
    lidiom.ok(*command.split(), "-o", name, "--force")
    assert "my own notes" not in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("command", FIGURES)
@pytest.mark.parametrize("options", ["a.xyz", "a", "a.md --format json", "a.md --language xx"])
def test_a_refusal_leaves_no_file(lidiom, case, command, options):
    lidiom.refuses(*command.split(), "-o", *options.split())
    assert [path.name for path in Path().iterdir()] == ["case.yaml"]


@pytest.mark.parametrize("command", ANALYSES)
def test_render_gives_the_bytes_that_the_command_writes(lidiom, case, command):
    result = ANALYSES[command][0](case)
    assert result.to_dict() == lidiom.json(*command.split())
    for ending, language in ((".txt", "en"), ("md", "sv"), (".HTML", "sv")):
        path = Path(f"result.{ending.strip('.')}")
        lidiom.ok(*command.split(), "--language", language, "-o", path)
        assert render(result, ending, language) == path.read_bytes()


def test_render_shortens_a_long_list_unless_everything_is_asked_for(lidiom):
    result = load(write(weights(*(f"lr: {n}" for n in range(2, 42))))).evaluate()
    assert b"E0 " not in render(result)
    assert b"E0 " in render(result, everything=True)


@pytest.mark.parametrize(
    "settings",
    [
        {"Reliable": False},
        {"Reliable": "false"},
        {"Reliable": "no"},
        [("Reliable", "false")],
        [["Reliable", False]],
        {"Reliable": ["false"]}.items(),
    ],
)
def test_the_ways_to_set_a_state(case, settings):
    assert case.vary(set=settings).evaluate().question.posterior == pytest.approx(0.01)


def test_one_name_needs_no_list(lidiom):
    case = load(write(weights("lr: 2", "lr: 3", "lr: 5")))
    for order in ("E2", ["E2"], iter(["E2", "E0"])):
        assert case.explain(order=order).waterfall[0].finding == "E2"
    assert case.vary(unset="E1").evidence().keys() == {"E0", "E2"}


@pytest.mark.parametrize(
    "ratio",
    [
        *(1.25, 6.125, 250.001, 0.125, 1e-7, 1e22, 6000, 1000.0),
        *(np.float64(6.125), np.int64(7), Fraction(1, 3), Decimal("2.5")),
    ],
    ids=repr,
)
def test_a_number_is_taken_for_what_it_is(lidiom, ratio):
    case = load(write(weights("lr: x") + "parameters: {x: 2}"))
    answer = case.vary(parameters={"x": ratio}).evaluate().question
    assert 10**answer.log10_lr == pytest.approx(float(ratio), rel=1e-12)


@pytest.mark.parametrize("threshold", [0.125, "12.5%", Fraction(1, 8)])
def test_the_ways_to_give_a_threshold(case, threshold):
    assert case.sensitivity(threshold, draws=0).threshold == pytest.approx(0.125)


@pytest.mark.parametrize(
    ("method", "argument", "values"),
    [
        ("vary", "set", [None, "Reliable", [("A", "b")], ["ab"], {"Reliable": None}, {1: True}]),
        ("vary", "unset", [None, 3, [None], "Nobody"]),
        ("vary", "parameters", [None, {"Guilty.prior": None}, {"Guilty.prior": float("nan")}]),
        ("vary", "variant", [3, "none such"]),
        ("vary", "question", [3, "Nobody"]),
        ("whatif", "set", [None, [("A", "b")]]),
        ("explain", "order", [None, "Name", [3]]),
        ("sensitivity", "draws", [-1, None, 1.5, True, "20"]),
        ("sensitivity", "seed", [-1, None]),
        ("sensitivity", "threshold", [95, -0.1, "high", object()]),
        ("compare", "other", [None, "case.yaml"]),
        ("evaluate", "language", [None, "xx"]),
        ("report", "ending", [None, ".xyz"]),
    ],
)
def test_a_bad_value_is_refused_by_its_arguments_name(case, method, argument, values):
    for value in values:
        with pytest.raises(CaseError, match=argument) as refusal:
            getattr(case, method)(**{argument: value})
        assert "--" not in str(refusal.value), "the API has no options"


def test_what_cannot_be_loaded_or_rendered(case):
    with pytest.raises(CaseError, match="path"):
        load(None)
    for result in (None, case, case.evaluate().to_dict()):
        with pytest.raises(CaseError, match="result"):
            render(result)
    with pytest.raises(CaseError, match="'nl'"):
        render(case.evaluate(), language="nl")


def test_the_callers_garbage_collection_is_left_as_it_was(lidiom):
    before = gc.get_threshold()
    case = load(write(MINICAB))
    case.evaluate()
    with pytest.raises(CaseError):
        case.whatif(set={"Nobody": True})
    assert gc.get_threshold() == before


@pytest.mark.parametrize("command", ANALYSES)
def test_a_result_can_leave_its_process_and_shows_only_its_own_fields(lidiom, command):
    result = ANALYSES[command][0](load(write(MINICAB)))
    assert pickle.loads(pickle.dumps(result)).to_dict() == result.to_dict()
    assert "Node(" not in repr(result)
