"""A plain decimal is read by a short way, which must give what the rules for any number give."""

import gc

import pytest
from msgspec.structs import asdict

from legalidioms import CaseError, load
from legalidioms.building.quantities import Quantities
from tests.oracle.files import write_case
from tests.oracle.judging import possible_case
from tests.oracle.seeds import seeds
from tests.support import CASES, MINICAB, changed, write

SHIPPED = sorted(path for path in CASES.rglob("*.yaml") if "\nidioms:" in path.read_text("utf-8"))


def numbers(path, **changes):
    try:
        read = load(path).vary(**changes).model.network.numbers
    except CaseError as error:
        return str(error)
    return [
        {key: str(value) for key, value in asdict(number).items() if key != "counted"}
        for number in read.values()
    ]


def assert_both_ways_agree(path, **changes):
    short = numbers(path, **changes)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Quantities, "plain_probability", lambda *_: None)
        assert numbers(path, **changes) == short
    return short


def test_every_shipped_case():
    assert len(SHIPPED) > 20
    for path in SHIPPED:
        assert_both_ways_agree(path)


@seeds(20)
def test_a_random_case(lidiom, seed, engine):
    assert_both_ways_agree(write_case(possible_case(seed, data=seed % 2)))


@pytest.mark.parametrize("prior", ["0.0", "0.800", "0." + "3" * 30, "0." + "3" * 31, "' 0.8'"])
def test_the_edges_of_the_short_way(lidiom, prior):
    read = assert_both_ways_agree(write(changed(MINICAB, ("0.8", prior))))
    assert prior.strip("' ") in [number["written"] for number in read]


def test_a_new_value_stands_over_a_plain_one(lidiom):
    read = assert_both_ways_agree(write(MINICAB), parameters={"Reliable.prior": "0.25"})
    assert [n["value"] for n in read if n["name"] == "Reliable.prior"] == ["1/4"]


def test_a_parameter_keeps_a_name_that_a_plain_number_would_take(lidiom):
    read = assert_both_ways_agree(write(MINICAB + "parameters: {Reliable.prior: 0.25}\n"))
    values = {number["name"]: number["value"] for number in read}
    assert (values["Reliable.prior"], values["Reliable.prior'"]) == ("1/4", "4/5")


def test_a_checked_case_leaves_nothing_for_the_collector():
    """Cycles would keep each case of a library in memory until the collector runs."""
    path = CASES / "pemberton" / "cross-examination.yaml"
    load(path).check(verify=False)
    gc.collect()
    load(path).check(verify=False)
    assert gc.collect() == 0
