"""The page as a reader uses it: by pointer, by keyboard, on a phone and on paper."""

import math
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.page.agreement import agrees
from tests.page.browser import address, need
from tests.support import CASES, ROOT, write

MINICAB = CASES / "minicab/case.yaml"
WAREHOUSE = CASES / "warehouse/case.yaml"
AXE = ROOT / ".venv/node/node_modules/axe-core/axe.min.js"


def choose(reader, name, state, within="#lists"):
    reader.tab.locator(f"{within} [data-sets='{name}']").select_option(state)


def enter(reader, name, text):
    field = reader.tab.locator(f"[data-number='{name}'] [type=text]")
    field.fill(text)
    field.press("Enter")


def test_a_change_beside_the_filed_case_and_back(reader):
    """The figures are those of Lagnado, Fenton and Neil 2012, Figures 6 and 7."""
    reader.open(MINICAB)
    assert reader.text("#status") == "The case as filed"
    choose(reader, "Reliable", "false")
    assert reader.figures()["ratio"] == ["9", "1"]
    assert reader.figures()["posterior"] == ["8.33%", "1%"]
    assert reader.text("#status") == "Not as filed: 1 change"
    assert "the victim is an unreliable witness" in reader.text("#changes")
    assert "changed" in reader.text("li[data-name=Reliable]")
    assert reader.text("#command") == "lidiom whatif case.yaml --set Reliable=false"
    reader.tab.wait_for_url("**#set=Reliable%3Dfalse")
    reader.tab.reload()
    assert reader.figures()["ratio"] == ["9", "1"]
    reader.tab.click("#reset")
    assert reader.figures()["ratio"] == ["9"]
    assert reader.text("#command") == "lidiom evaluate case.yaml"
    reader.tab.wait_for_url("**.html")


def test_an_exclusion_a_clash_and_a_number_that_breaks_its_table(reader):
    reader.open(MINICAB, at=address(variant="reliable"))
    assert "cannot occur if someone else committed the robbery" in reader.text("#answer")
    choose(reader, "Guilty", "false")
    assert "Guilty=false, Reliable=true and Identification=true cannot hold" in reader.text(
        "#answer"
    )
    assert reader.figures() == {}
    assert "%" not in reader.text("#lists") + reader.tab.locator("#pictures").text_content()
    reader.tab.get_by_role("button", name="Undo: Guilty=false").click()
    enter(reader, "reliability", "80")
    assert "reliability is 80, which is above 1" in reader.text("#answer")
    enter(reader, "reliability", "30/70")
    assert "Write 30:70 or (30/70)" in reader.text("#answer")
    enter(reader, "reliability", "")
    assert reader.figures()["ratio"] == ["9", "infinite"]


def test_no_posterior_until_the_reader_gives_a_prior(reader):
    agrees(reader.open(CASES / "laboratory/fibres.yaml"))
    assert "posterior" not in reader.figures()
    assert "There is no posterior until you give one" in reader.text("#start")
    enter(reader, "Drove.prior", "1:125")
    assert reader.figures()["ratio"] == ["125", "125"]
    assert reader.figures()["posterior"][0] == "-"
    assert 49.8 < float(reader.figures()["posterior"][1].rstrip("%")) < 50.2
    agrees(reader)


QUESTIONS = """
questions:
  source: {proposition: Source=suspect, alternative: Source=stranger, findings: [Profile]}
  activity: {proposition: Drove, given: {Source: suspect}}
open: [Lent]
hypotheses:
  Source: {states: [suspect, brother, stranger]}
  Drove:
  Lent:
  Sat:
evidence:
  Profile: {observed: true}
  Wheel: {observed: true}
idioms:
  - evidence:
      hypothesis: Source
      report: Profile
      likelihoods: {suspect: 1, brother: 1/100, stranger: 1e-6}
  - any_of: {node: Sat, of: [Drove, Lent]}
  - evidence: {hypothesis: Sat, report: Wheel, if_true: 0.6, if_false: 0.01}
variants:
  brother: {question: {proposition: Source=suspect, alternative: Source=brother}}
  broken: {parameters: {Wheel.if_true: 2}}
"""


def test_questions_open_hypotheses_and_a_prior_over_several_states(reader):
    agrees(reader.open(write(QUESTIONS)))
    assert reader.figures()["ratio"] == ["1,000,000"]
    assert "Not weighed for this question" in reader.text("li[data-name=Wheel]")
    enter(reader, "Source.prior.suspect", "0.1")
    assert "sum to 0.1 here" in agrees(reader)["refusal"]
    enter(reader, "Source.prior.stranger", "0.9")
    assert reader.figures()["prior"] == ["-", "10%"]
    reader.tab.locator("[data-number='Source.prior.suspect'] [type=range]").fill("0")
    assert reader.figures()["prior"] == ["-", "50%"]
    agrees(reader)
    reader.tab.click("#reset")
    reader.tab.select_option("#question", "activity")
    assert reader.figures()["ratio"] == ["1 to 60"]
    agrees(reader)
    enter(reader, "Lent.prior", "1/2")
    assert reader.figures()["ratio"] == ["1 to 60", "1.97"]  # 0.6 / (0.3 + 0.005)
    agrees(reader)
    # The filed ratio is about other sides, and is not set beside this one.
    assert reader.go(variant="brother").figures()["ratio"] == ["100"]
    assert "“broken” cannot be weighed" in reader.go(variant="broken").text("#answer")


def test_a_page_opens_with_the_options_that_it_was_made_with(reader):
    options = (
        "--variant",
        "unreliable",
        "--param",
        "reliability=(1 - 1/3) / 2",
        "--threshold",
        "2/3",
    )
    agrees(reader.open(MINICAB, *options, "--set", "Reliable=yes", "--scale", "enfsi"))
    assert reader.text("#status") == "Not as filed: 3 changes"
    reader.tab.click("#reset")
    reader.tab.wait_for_url("**#variant=")
    reader.tab.reload()
    assert reader.figures()["ratio"] == ["9"]
    agrees(reader.open(MINICAB, "--question", "Reliable=false"))
    assert reader.text("#answer dd >> nth=0") == "the victim is an unreliable witness"


def test_an_absence_is_never_called_false_beside_its_own_words(reader):
    reader.open(CASES / "laboratory/fibres.yaml")
    chosen = reader.tab.locator("#lists [data-sets=OnJumper] option:checked").text_content()
    assert chosen == "observed"
    assert "no fibres like the seat's are found" in reader.text("li[data-name=OnJumper] .label")
    reader.tab.emulate_media(media="print")
    assert "false" not in reader.text("li[data-name=OnJumper]")


def test_by_keyboard_alone(reader):
    keyboard = reader.open(MINICAB).tab.keyboard

    def tab_to(selector):
        for _ in range(40):
            keyboard.press("Tab")
            if reader.tab.evaluate("query => document.activeElement.matches(query)", selector):
                return
        raise AssertionError(selector)

    tab_to("#priors [type=range]")
    for _ in range(20):  # a power of ten in the odds
        keyboard.press("ArrowRight")
    assert reader.figures()["prior"] == ["1%", "9.1%"]
    tab_to(".card.question")
    keyboard.press("ArrowDown")
    keyboard.press("Enter")
    assert reader.text("#picked-title") == "Identification"
    tab_to("#picked select")
    keyboard.press("ArrowUp")
    assert "Identification is left out" in reader.text("#changes")
    keyboard.press("Escape")
    assert reader.tab.locator("#picked").is_hidden()
    assert "Identification" in reader.tab.evaluate("document.activeElement.textContent")


def test_the_whole_case_its_chains_its_groups_and_several_states(reader):
    tab = reader.open(WAREHOUSE).tab
    chains = reader.lidiom.json("explain", WAREHOUSE, "--all")["findings"]
    for name in ("CoatReport", "WifeFalters", "Threat"):
        tab.locator(f"li[data-name={name}] button").dispatch_event("click")
        assert tab.locator(".chain b").all_inner_texts() == chains[name]["chain"]
        assert tab.locator(".arrow.linked").count() == len(chains[name]["chain"]) - 1
    tab.select_option("#drawing", label="Motive")
    tab.locator("figure:not([hidden]) .card", has_text="who set it").dispatch_event("click")
    tab.locator("#picked").get_by_label("Okafor").uncheck()
    assert reader.text("#command").endswith("--set 'Setter=Marsh|Lind|stranger'")
    assert "changed" in tab.locator(".card.picked >> visible=true").text_content()
    agrees(reader)


@pytest.mark.parametrize("size", [(390, 844), (1024, 768), (1920, 1080)], ids=str)
def test_it_fits_and_has_no_serious_fault_of_accessibility(reader, size):
    need(AXE.exists(), "axe-core, which 'make test' installs")
    reader.tab.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    path = WAREHOUSE if size[0] == 390 else CASES / "pemberton/cross-examination.yaml"
    tab = reader.open(path, "--threshold", "95%", at=address(set="Guilty=true")).tab
    tab.click("#reset")
    tab.locator("#lists select").first.select_option("")
    tab.locator("#lists button").first.click()
    assert tab.evaluate("document.documentElement.scrollWidth") <= size[0]
    spilt = """() => {
        const right = element => element.getBoundingClientRect().right;
        return [...document.querySelectorAll(".line b, .label, #figures")]
            .filter(each => right(each) > right(each.closest(".row, #result"))).length;
    }"""
    assert tab.evaluate(spilt) == 0
    # Wherever the reader is on the page, the result is in sight.
    tab.locator("#share").scroll_into_view_if_needed()
    box = tab.locator("#summary" if size[0] == 390 else "#figures").bounding_box()
    assert box["y"] >= 0 and 30 < box["height"] <= size[1] - box["y"] + 1
    tab.evaluate(AXE.read_text(encoding="utf-8"))
    found = tab.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_every_printed_sheet_says_that_the_case_is_changed(reader):
    reader.open(MINICAB, at=address(param="reliability=0.6")).tab.emulate_media(media="print")
    reader.tab.pdf(path=Path("page.pdf").resolve(), format="A4")
    text = subprocess.run(["pdftotext", "page.pdf", "-"], capture_output=True, check=True).stdout
    *sheets, _ = text.decode().split("\f")
    assert len(sheets) > 1
    assert all("Not as filed: 1 change" in sheet for sheet in sheets)
    assert "reliability=0.6 (was 0.8)" in sheets[0]
    assert "--param reliability=0.6" in sheets[-1]


TIMED = """
question: H
hypotheses: {H: {prior: 0.5}}
evidence: {Time: {observed: START1}}
idioms:
  - evidence:
      hypothesis: H
      report: Time
      densities:
        true: {normal: {mean: START0, sd: 2}}
        false: {normal: {mean: START5, sd: 2}}
"""


@pytest.mark.parametrize(
    ("start", "slides"),
    [(17, True), (10**7, True), (10**11, False), (10**17, False)],
)
def test_a_mean_with_more_digits_than_a_slider_has(reader, start, slides):
    """The ratio is e^((4^2 - d^2) / 8) for a mean at d from the time."""
    reader.open(write(TIMED.replace("START", str(start))))
    name = "Time.true.mean"
    reader.tab.locator("li[data-name=Time] button").dispatch_event("click")
    assert agrees(reader)["answer"]["ratio"] == pytest.approx(15 / 8 / math.log(10))
    enter(reader, name, f"{start}3")
    assert agrees(reader)["answer"]["ratio"] == pytest.approx(12 / 8 / math.log(10))
    slider = reader.tab.locator(f"[data-number='{name}'] [type=range]")
    assert slider.is_visible() == slides
    if slides:
        slider.fill("50")  # the middle, which is the case's own value
        assert agrees(reader)["answer"]["ratio"] == pytest.approx(15 / 8 / math.log(10))
