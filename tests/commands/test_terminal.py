import re
import signal
import subprocess
import sys

import pytest

import legalidioms
from legalidioms.cli.app import COMMANDS
from legalidioms.views import figures
from tests.support import CASES, MINICAB, changed, weights, write

VIEWS = [
    "evaluate",
    "show",
    "explain",
    "explain --qualitative",
    "sensitivity --draws 50",
    "preassess",
]
SHIPPED = [
    p for p in sorted(CASES.rglob("*.yaml")) if "\nquestion:" in p.read_text(encoding="utf-8")
]
LIDIOM = [sys.executable, "-m", "legalidioms"]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_every_view_of_a_shipped_case_fits_80_columns(lidiom, monkeypatch, path):
    monkeypatch.chdir(CASES)
    for view in VIEWS:
        printed = lidiom.ok(*view.split(), path.relative_to(CASES)).out
        assert max(map(len, printed.splitlines())) <= 80, view
        assert not re.search(r"…|\x1b|\bnan\b|\bNone\b| $", printed, re.MULTILINE), view


@pytest.mark.parametrize("columns", [20, 40, 80])
def test_no_figure_is_cut_beside_a_long_name(lidiom, columns):
    text = weights("if_true: 1.234567e-12, if_false: 1", prior="1e-300")
    write(text.replace("E0", "An_" * 40 + "end"))
    printed = lidiom.ok("evaluate", columns=columns).out
    assert printed.count("1/8.1e11") == 3
    assert "1.23e-312" in printed
    assert "1.23457e-12" in lidiom.ok("show", columns=columns).out


def test_a_title_in_wide_letters_stands_whole_over_its_figures(lidiom):
    write("""
question: H
hypotheses: {H: {prior: 0.5}}
evidence: {Blood: {states: [一致する, 一致しない], observed: 一致する}}
idioms:
  - evidence: {hypothesis: H, report: Blood=一致する, if_true: 0.9, if_false: 0.2}
""")
    lines = lidiom.ok("show").out.splitlines()
    assert "When       一致する  一致しない" in lines
    assert "H=true          90%         10%" in lines


@pytest.mark.parametrize(
    ("log_odds", "text"),
    [
        (-4.59512, "1%"),
        (-2.397895, "8.33%"),
        (0, "50%"),
        (4.60517, "99.01%"),
        (8.699515, "99.983%"),
        (13.81551, "99.9999%"),
        (39.78261, "1 - 5.28e-18"),
        (-2302.585093, "1e-1000"),
        (4.5941, "99%"),
    ],
)
def test_a_probability_never_rounds_to_certainty(log_odds, text):
    assert figures.percent(log_odds) == text


@pytest.mark.parametrize("view", [*VIEWS, "check --no-verify", "whatif --set Guilty=no"])
def test_a_cases_text_reaches_the_terminal_as_text(lidiom, view):
    nasty = r"[sic] [/x] :100: \e[2J \x9b \u202e"
    text = changed(
        MINICAB,
        ("Minicab", f'"{nasty}"'),
        ("the suspect committed the robbery", f'"{nasty}"'),
        ("Reliable", f'"R{nasty}"'),
        ("- expect: {Guilty: 8.33%}", f'- {{name: "{nasty}", lr: 1}}'),
    )
    write(text)
    outcome = lidiom(*view.split())
    assert r"[sic] [/x] :100: \x1b[2J \x9b \u202e" in outcome.prose
    assert not re.search("[\x1b\x9b\u202e]", outcome.out + outcome.err)


def test_whatif_says_what_was_explained_away(lidiom):
    write(MINICAB)
    said = (
        "Reliable=false explains Identification away: the probability that the suspect committed "
        "the robbery falls from 8.33% to its prior, 1%."
    )
    assert said in lidiom.ok("whatif", "--set", "Reliable=false").prose
    for change in (
        ["--set", "Reliable=true"],
        ["--unset", "Identification"],
        ["--set", "Guilty=no"],
    ):
        assert "away" not in lidiom.ok("whatif", *change).prose


def test_supposing_the_fact_that_a_finding_reports_does_not_explain_it_away(lidiom):
    write("""
        question: Guilty
        hypotheses: {Grudge: {prior: 0.1}, Guilty: }
        evidence: {Texts: {observed: true}}
        idioms:
          - motive: {hypothesis: Guilty, motive: Grudge, if_true: 0.1, if_false: 0.01}
          - evidence: {hypothesis: Grudge, report: Texts, if_true: 0.8, if_false: 0.1}
    """)
    assert lidiom.json("whatif", "--set", "Grudge=true")["explained_away"] is None


def test_a_known_lie_moves_the_prior_and_is_not_credited_to_explaining_away(lidiom):
    path = CASES / "pemberton/cross-examination.yaml"
    printed = lidiom.ok("whatif", path, "--variant", "lying").prose
    assert "explains Alibi away: the ratio goes from 7.58 to 5.53." in printed
    assert "multiplies the odds that the suspect committed the robbery by 1.96" in printed


def test_any_named_number_can_be_given_another_value(lidiom):
    write(MINICAB)
    options = ("--param", "Guilty.prior=1/2", "--param", "Identification.if_unreliable=1")
    assert lidiom.json("whatif", *options)["after"]["question"]["posterior"] == pytest.approx(5 / 6)
    assert not lidiom.json("show", *options)["numbers"]["Identification.if_unreliable"][
        "is_default"
    ]


def test_what_is_written_but_not_counted_is_called_out(lidiom):
    write("parameters: {strength: 9}", "house.yaml")
    text = "include: house.yaml\nparameters: {spare: 2}\n" + weights("lr: strength", "level: +2")
    write(changed(text, ("E1: {observed: true}", "E1:")))
    assert lidiom.json("evaluate")["cautions"] == [
        "E1 has a weight but no 'observed', so it is not counted.",
        "The parameter spare is not used.",
    ]
    assert re.search(r"E1 \(level \+2\) +100", lidiom.ok("evaluate", "--set", "E1=true").out)


def test_whatif_tells_of_other_weights(lidiom):
    write("""
        question: {proposition: H=a, weights: {b: 1, c: 1}}
        hypotheses: {H: {states: [a, b, c]}}
        variants: {v: {question: {proposition: H=a, weights: {b: 1, c: 9}}}}
    """)
    assert "H.weights.c=9 (was 1)" in lidiom.ok("whatif", "--variant", "v").prose


def test_whatif_answers_the_forward_question(lidiom):
    write(MINICAB)
    (forecast,) = lidiom.json("whatif", "--set", "Guilty=true")["forecasts"]
    assert (forecast["before"], forecast["after"]) == pytest.approx((0.108, 0.9))
    assert re.search(r"Identification +10.8% +90%", lidiom.ok("whatif", "--set", "Guilty=true").out)


def test_a_large_case_shows_what_matters_most_unless_all_is_asked_for(lidiom):
    write(weights(*(f"lr: 1.{n + 10}" for n in range(59)), "lr: 500"))
    printed = lidiom.ok("evaluate").out
    assert (len(re.findall(r"^E\d+", printed, re.MULTILINE)), "E59" in printed) == (20, True)
    assert len(re.findall(r"^E\d+", lidiom.ok("evaluate", "--all").out, re.MULTILINE)) == 60


def test_a_cp1252_console(lidiom):
    write(MINICAB.replace("Minicab", "Rån ≥ 強盗"))
    done = lidiom.process("evaluate", env={"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Rån" in done.stdout.decode("cp1252")
    assert b"#........." in done.stdout


@pytest.mark.parametrize("format", ["text", "json"])
def test_a_closed_pipe(lidiom, format):
    write(weights(*["lr: 2"] * 50))
    command = [*LIDIOM, "evaluate", "--format", format]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_ctrl_c(lidiom):
    write(MINICAB)
    interrupt = (
        "import signal, legalidioms.analyses.evaluate as work, legalidioms.cli.main as cli\n"
        "work.evaluate = lambda *_, **__: signal.raise_signal(signal.SIGINT)\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\ncli.main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", interrupt, "evaluate"], capture_output=True, check=False
    )
    assert (done.returncode, done.stderr.strip()) == (128 + signal.SIGINT, b"")


def test_help_imports_neither_numpy_nor_pgmpy_and_evaluate_not_pgmpy(lidiom):
    write(MINICAB)
    for arguments, absent in (
        (["--help"], "numpy|pgmpy"),
        (["evaluate"], "pgmpy|jinja2|lark|pygraphviz"),
    ):
        done = lidiom.process(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}, text=True)
        assert "| typer" in done.stderr.replace("  ", "")
        assert not re.search(rf"\| +({absent})$", done.stderr, re.MULTILINE)


@pytest.mark.parametrize("command", [name for names in COMMANDS.values() for name in names])
def test_help_has_examples(lidiom, command):
    assert f"lidiom {command}" in lidiom.ok(command, "--help").prose.partition("Examples:")[2]


def test_version_and_completion(lidiom):
    assert lidiom.ok("--version").out == f"lidiom {legalidioms.__version__}\n"
    words = {
        "_LIDIOM_COMPLETE": "complete_bash",
        "COMP_WORDS": "lidiom evaluate --scale en",
        "COMP_CWORD": "3",
    }
    assert lidiom.process(env=words, text=True).stdout.split() == ["enfsi"]


def test_init_never_overwrites(lidiom):
    lidiom.ok("init")
    assert lidiom.json("whatif", "--set", "Reliable=false")["explained_away"]
    path = write("mine")
    assert "already exists" in lidiom.refuses("init")
    assert path.read_text() == "mine"
