"""Bars, curves and the picture's cards stand where their figures say."""

import math

import pytest

from legalidioms import load
from legalidioms.analyses.report import Contents, report
from legalidioms.blocks import Bar, Grid, Picture, Plot
from legalidioms.views.axis import axis
from legalidioms.views.registry import document_of
from tests.oracle.answers import Oracle
from tests.oracle.files import read_case
from tests.report.support import evidence, save, simple
from tests.support import MINICAB, weights, write
from tests.views.support import FOLDER

BURGLARY = FOLDER / "cases" / "burglary.yaml"


def blocks(result, kind):
    sections = document_of(result, "en").sections
    return [block for section in sections for block in section.blocks if isinstance(block, kind)]


def bars(result, title):
    """By each row's label, in the first table that has bars and this column."""
    for table in blocks(result, Grid):
        rows = [(row[0], cell) for row in table.rows for cell in row if isinstance(cell, Bar)]
        if rows and title in [column.title for column in table.columns]:
            return {getattr(label, "text", label): bar for label, bar in rows}
    raise AssertionError(f"no bars beside {title}")


def is_bar(bar, start, end, line, style):
    drawn = bar.start, bar.end, bar.axis
    return drawn == pytest.approx((start, end, line), abs=1e-5) and bar.style == style


def reported(path):
    case = load(path)
    return report(case.model, case.engine, Contents())


def test_a_chance_runs_to_the_posterior_with_a_tick_where_it_was(lidiom):
    case = load(write(MINICAB))
    assert is_bar(bars(case.evaluate(), "Posterior")["Guilty"], 0, 1 / 12, 0.01, "chance")
    moves = bars(case.whatif(set={"Reliable": False}), "After")
    assert is_bar(moves["Guilty"], 0, 0.01, 1 / 12, "chance")


def test_each_step_starts_where_the_last_ended(lidiom):
    steps = bars(load(write(weights("lr: 1000", "lr: 1e-4", "lr: 100"))).explain(), "Adds")
    assert is_bar(steps["E0"], 0.25, 1, 0.25, "plain")
    assert is_bar(steps["E1"], 0, 1, 0.25, "against")
    assert is_bar(steps["E2"], 0, 0.5, 0.25, "plain")


@pytest.mark.parametrize(
    ("values", "places"),
    [
        ([0, 4, math.inf], [0, 0.8, 1]),
        ([-math.inf, 0, 4], [0, 0.2, 1]),
        ([-math.inf, 2, math.inf], [0, 0.5, 1]),
        ([3, 3], [0.5, 0.5]),
    ],
)
def test_an_exclusion_lies_beyond_every_ratio(values, places):
    assert list(map(axis(values), values)) == pytest.approx(places)


def test_a_tornado_shows_both_ends_and_whose_range_it_is(lidiom):
    case = load(write(weights("lr: {value: 8, range: [1, 32]}", "lr: 3")))
    swings = bars(case.sensitivity(draws=0), "Range")
    assert is_bar(swings["E0.lr"], 0, 1, 0.6, "plain")
    assert is_bar(swings["E1.lr"], 0.4, 0.8, 0.6, "assumed")


def test_a_share_points_to_its_side(lidiom):
    case = load(write(weights("lr: 100", "lr: 0.1")))
    shares = bars(case.compare(case.vary(unset=["E0", "E1"])), "Share")
    assert is_bar(shares["E0"], 0, 0.5, 0.5, "against")
    assert is_bar(shares["E1"], 0.5, 0.75, 0.5, "plain")


@pytest.mark.parametrize("ratio", [40, 0.002, 1e12])
def test_the_curve_of_the_posterior_against_the_prior(lidiom, ratio):
    result = reported(write(weights(f"lr: {ratio}", prior="0.2")))
    _, plot = blocks(result, Plot)  # the first is of the joint draws
    sides = [[float(n.replace(",", "")) for n in text.split(":")] for _, text in plot.x.ticks]
    logs = [math.log10(ours / theirs) for ours, theirs in sides]

    def odds(x):
        return 10 ** (logs[0] + x * (logs[-1] - logs[0]))

    assert [odds(x) for x, _ in plot.x.ticks] == pytest.approx([10**log for log in logs])
    assert plot.y.ticks == [(n / 4, f"{25 * n}%") for n in range(5)]
    assert len(logs) <= 10
    assert odds(0) <= min(1e-3, 0.1 / ratio) and odds(1) >= max(10, 10 / ratio)
    for series, moved in zip(plot.series, (ratio, 1, ratio), strict=True):
        for x, y in series.points:
            assert y == pytest.approx(odds(x) * moved / (1 + odds(x) * moved))
    assert [x for x, _ in plot.series[0].points[:: len(plot.series[0].points) - 1]] == [0, 1]
    assert odds(plot.series[2].points[0][0]) == pytest.approx(0.25)


def diagram(path):
    (picture,) = blocks(reported(path), Picture)
    return picture.part(picture.size)


def test_the_cards_and_arrows_of_the_picture():
    drawn, oracle = diagram(BURGLARY), Oracle(read_case(BURGLARY))
    cards = {card.name: card for card in drawn.cards}
    kinds = {"Guilty": "question", "Present": "hypothesis", "Customer": "supposed"}
    for name, kind in (kinds | {"Tool": "unobserved", "Fibres": "observed"}).items():
        assert cards[name].kind == kind
    assert cards["Customer"].text == "he had never been in the shop"
    assert list(cards["Customer"].remarks) == ["supposed"]
    assert list(cards["Baker"].remarks) == [
        "observed",
        f"ratio alone: {float(oracle.alone('Baker')):.3}",
    ]
    for name in ("Guilty", "Present", "Honest", "Tool"):
        (bar,) = cards[name].bars
        exact = oracle.posteriors()[name]["true"], oracle.priors()[name]["true"]
        assert (bar.posterior, bar.prior) == pytest.approx(tuple(map(float, exact)))
        assert (bar.state, bar.figure, cards[name].remarks) == (
            "true",
            f"{100 * bar.posterior:.3}%",
            [],
        )
    arrows = {(drawn.cards[a].name, drawn.cards[b].name) for a, b in drawn.arrows}
    assert {parent for parent, child in arrows if child == "Print"} == {"Guilty", "Customer"}
    assert not drawn.notes


def test_a_frame_names_both_idioms_that_make_a_node(lidiom):
    case = simple(evidence("Seen", if_true=0.8, if_false=0.1))
    case["hypotheses"] |= {"Grudge": {"prior": 0.5}, "Near": {"prior": 0.5}}
    case["idioms"] += [
        {"motive": {"hypothesis": "H", "motive": "Grudge", "if_true": 0.5, "if_false": 0.1}},
        {"opportunity": {"hypothesis": "H", "requires": "Near"}},
    ]
    drawn = diagram(save(case))
    frames = {f.label: {drawn.cards[n].name for n in f.members} for f in drawn.frames}
    assert frames["opportunity, motive"] == {"H", "Grudge", "Near"}


def test_a_card_gives_the_value_measured_and_the_level_stated():
    cards = {card.name: card for card in diagram(FOLDER / "cases" / "window.yaml").cards}
    assert cards["Index"].remarks[0] == "observed: 1.5211"
    assert cards["Shoe"].remarks[0].startswith("observed: level -3")
