import random
import shutil
from collections import Counter

import pytest

import legalidioms
from tests.oracle.seeds import TIMES
from tests.support import CASES, MINICAB, changed, weights, write

MORE = "      reliable: Reliable\n"

# What is changed, the place of the problem, and what is said about it.
FAULTS = [
    ("    prior: 0.8", "    prior: 80", "9:12", "did you mean 80%?"),
    ("    prior: 0.8", "    prior: 6,000", "9:12", "write 6000 or 6"),
    ("    prior: 0.8", "    prior: {value: 0,8}", "9:20", "the comma splits 0,8"),
    (
        "    prior: 0.8",
        "    prior: {value: 0.8, range: [0,5, 0,9]}",
        "9:33",
        "the comma splits 0,5",
    ),
    ("    prior: 0.8", "    prior: {value: 0.8, range: [0.1, 0.5]}", "9:32", "outside its range"),
    ("    prior: 0.8", "    prior: {value: 0.8, range: [0.1, 5]}", "9:20", "between 0 and 1"),
    ("    prior: 0.8", "    prior: {true: 0.8, false: 0.3}", "9:12", "sum to 1.1 here"),
    ("    prior: 0.8", "    prior: {true: 0.8, yes: 0.2}", "9:24", "given twice"),
    ("    prior: 0.8", "    prior:", "9:11", "a number is missing"),
    ("    prior: 0.8", "    prior:0.8", "9:5", "space after the colon"),
    ("    prior: 0.8", "\tprior: 0.8", "9:1", "indented with a tab"),
    ("    prior: 0.8", "    priro: 0.8", "9:5", "did you mean 'prior'?"),
    ("    prior: 0.8", "    prior: 0.8\n    prior: 0.7", "10:5", "the first is on line 9"),
    ("    prior: 0.8", "    text: a", "8:3", "nothing says how probable 'Reliable' is"),
    ("    prior: 0.8", "    prior: !!python/object/apply:os.getpid []", "9:12", "no YAML tags"),
    ("text: the suspect", "text: he said: the suspect", "5:18", "put quotes around text"),
    ("text: the suspect", 'text: "the suspect', "5:11", "quote is never closed"),
    ("hypothesis: Guilty", "hypothesis: Gulty", "15:19", "did you mean 'Guilty'?"),
    ("hypothesis: Guilty", "hypothesis: Guilty=maybe", "15:26", "the states are: true and false"),
    ("report: Identification", "report: Identifcation", "16:15", "did you mean 'Identification'?"),
    ("- reliability", "- reliabilty", "14:5", "did you mean 'reliability'?"),
    ("observed: true", "observed: ture", "12:15", "did you mean 'true'?"),
    ("observed: true", "observed: true\n    prior: 0.5", "15:5", "from 'prior' at case.yaml:13:12"),
    ("question: Guilty", "question: guilty", "2:11", "did you mean 'Guilty'?"),
    (
        "question: Guilty",
        "question: {proposition: Guilty, alternative: Reliable}",
        "2:46",
        "must be about 'Guilty'",
    ),
    ("title: Minicab", "given: {Identification: true}", "1:9", "'given' is for hypotheses"),
    ("title: Minicab", "scale: sk1", "1:8", "did you mean 'skl'?"),
    ("title: Minicab", "```yaml", "1:1", "a Markdown fence"),
    (
        "question: Guilty",
        "question: \uff27\uff55\uff49\uff4c\uff54\uff59",
        "2:11",
        "did you mean 'Guilty'?",
    ),
    ("title: Minicab", "title: Exhibit #2", "1:16", "cut the text short"),
    ("    prior: 0.8", "    prior: [0.8, 0.2]", "9:12", "name each state"),
    ("title: Minicab", "variants: {v: {Reliable: no}}", "1:16", "write set: {Reliable: no}"),
    ("title: Minicab", 'given: {Reliable: no, "Reliable ": yes}', "1:23", "given twice"),
    ("    prior: 0.8", "    <<: {prior: 0.8}\n    <<: {prior: 0.7}", "10:5", "'<<' is given twice"),
    ("expect: {Guilty: 8.33%}", "{lr: 9, within: 1}", "19:21", "no effect without 'expect'"),
    ("title: Minicab", "format: 2", "1:9", "upgrade lidiom"),
    ("title: Minicab", "parameters: {a: b, b: a}", "1:17", "a -> b -> a"),
    ("title: Minicab", "variants: {v: {set: {Relible: no}}}", "1:22", "did you mean 'Reliable'?"),
    ("expect: {Guilty: 8.33%}", "name: nothing", "19:5", "expects nothing"),
    ("expect: {Guilty: 8.33%}", "above: v", "19:12", "no variant 'v'"),
    (
        MORE,
        MORE + "  - opportunity: {hypothesis: Guilty, requires: Reliable}\n",
        "7:12",
        "'if_present'",
    ),
]


@pytest.mark.parametrize(("old", "new", "place", "said"), FAULTS, ids=[f[3] for f in FAULTS])
def test_one_slip_is_one_problem_with_its_place_and_cause(lidiom, old, new, place, said):
    write(changed(MINICAB, (old, new)))
    message = lidiom.refuses("evaluate")
    assert message.startswith(f"case.yaml:{place}: error: ")
    assert said in " ".join(message.split())
    assert message.count("error: ") == 1


IDIOM_FAULTS = [
    ("evidence: {hypothesis: H, report: E, if_true: 0.5}", "needs 'if_false'"),
    ("evidence: {hypothesis: H, report: E, lr: 2, if_true: 0.5}", "in one way"),
    ("evidence: {hypothesis: H, report: E, lr: 1:9}", "odds such as 1:99"),
    ("evidence: {hypothesis: H, report: E, lr: -2}", "cannot be negative"),
    ("evidence: {hypothesis: H, report: E, level: 5}", "from -4 to +4"),
    ("evidence: {hypothesis: M, report: E, lr: 2}", "say which is meant: M=a"),
    ("evidence: {hypothesis: M, report: E, likelihoods: {a: 1, b: 1}}", "lacks c"),
    ("evidence: {hypothesis: E, report: E, if_true: 1, if_false: 0}", "E -> E"),
    ("table: {node: E, rows: [{when: {M: a|b}, p: 1}]}", "no row of 'E' covers M=c"),
    ("table: {node: E, rows: [{when: {M: a}, p: 0,8}, {p: 1}]}", "the comma splits 0,8"),
    ("testimony: {hypothesis: H, report: E, if_lying: 0.9}", "no effect without 'veracity'"),
    ("alibi: {opportunity: H, report: E, knows: H, veracity: 0.5}", "leave 'veracity' out"),
    ("scenario: {node: M, stories: {a: [E]}}", "give it under 'otherwise'"),
    ("causes: {effect: E, causes: {H: 1.5}}", "1.5 is above 1"),
]


@pytest.mark.parametrize(("entry", "said"), IDIOM_FAULTS, ids=[f[1] for f in IDIOM_FAULTS])
def test_a_faulty_entry(lidiom, entry, said):
    write(f"""
        question: H
        hypotheses: {{H: {{prior: 0.5}}, M: {{states: [a, b, c], prior: a}}}}
        evidence: {{E: }}
        idioms: [{{{entry}}}]
    """)
    message = lidiom.refuses("evaluate")
    assert said in " ".join(message.split())
    assert message.count("error: ") == 1


def test_a_state_that_reads_as_a_number_needs_the_mapping(lidiom):
    text = "question: H=1\nhypotheses: {H: {states: [0, 1], prior: %s}}"
    write(text % "1")
    assert "write {1: 1} for the state" in lidiom.refuses("evaluate")
    write(text % "{1: 1}")
    assert lidiom.json("evaluate")["question"]["prior"] == 1


def test_all_problems_come_at_once_each_with_its_line(lidiom):
    slips = ("1/100", "1/0"), ("0.8", "80"), ("hypothesis: Guilty", "hypothesis: Gulty")
    write(changed(MINICAB, *slips, (MORE, MORE + "      if_true: 2\n      colour: red\n")))
    message = lidiom.refuses("evaluate")
    assert message.count("error: ") == 5
    assert "  15 |       hypothesis: Gulty\n     |                   ^^^^^\n" in message


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--set", "Relible=false"], "--set: error: no hypothesis or evidence is called 'Relible'"),
        (["--set", "Reliable=flase"], "did you mean 'false'?"),
        (["--set", "Reliable"], "--set Reliable=true"),
        (["--set", "Reliable=no", "--unset", "Reliable"], "more than once"),
        (["--param", "x=1"], "there is no parameter 'x'"),
        (["--set", "Guilty.prior=0.5"], "with --param"),
        (["--variant", "v"], "there is no variant 'v'"),
        (["--set", "Reliable=no", "--engine", "pgmy"], "did you mean 'pgmpy'?"),
        ([], "whatif needs a change"),
    ],
)
def test_a_faulty_option(lidiom, options, said):
    write(MINICAB)
    assert said in lidiom.refuses("whatif", *options)


def mutated(text, rng):
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("#")]
    words = text.split()
    scraps = [
        *"{}[]:,-&*!|>'\"$=%",
        "0",
        "1",
        "1e-999",
        "[]",
        "{}",
        "~",
        "<<: ",
        "{a: 1}",
        "[1, 2]",
    ]
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(lines))
        parts = lines[at].split(" ")
        match rng.randrange(5):
            case 0:
                parts = []
            case 1:
                parts = [rng.choice(lines)]
            case 2:
                parts[-1] = rng.choice(scraps)
            case _:
                parts[rng.choice([-1, rng.randrange(len(parts))])] = rng.choice(words)
        lines[at] = " ".join(parts)
    return "\n".join(lines)


def test_any_mangled_case_gives_a_result_or_a_diagnostic(tmp_path):
    folder = shutil.copytree(CASES, tmp_path / "cases")
    files, rng, outcomes = sorted(folder.rglob("*.yaml")), random.Random(2), Counter()
    users = sorted(folder.glob("*/*.yaml"))
    for _ in range(1200 * TIMES):
        path = rng.choice(files)
        text = path.read_text(encoding="utf-8")
        path.write_text(mutated(text, rng), encoding="utf-8")
        try:
            case = legalidioms.load(path if "question" in text else rng.choice(users))
            case.evaluate()
            outcomes[case.check(verify=False).passed] += 1
        except legalidioms.CaseError as error:
            assert error.diagnostics
            outcomes[None] += 1
        path.write_text(text, encoding="utf-8")
    assert min(outcomes[key] for key in (True, False, None)) > 5


def test_an_idiom_does_not_guess_which_state_is_guilt(lidiom):
    text = """
        question: Verdict=guilty
        hypotheses: {There: {prior: 0.5}, Verdict: {states: [innocent, guilty]}}
        idioms: [opportunity: {hypothesis: %s, requires: There, if_present: 0.2}]
    """
    write(text % "Verdict")
    assert "write Verdict=innocent or Verdict=guilty" in lidiom.refuses("evaluate")
    write(text % "Verdict=guilty")
    assert lidiom.json("evaluate")["question"]["prior"] == pytest.approx(0.1)


def test_a_weight_says_nothing_of_its_absence(lidiom):
    write(weights("lr: 100"))
    assert "cannot be the question" in lidiom.refuses("evaluate", "--question", "E0")
    assert "nothing about its absence" in lidiom.refuses("evaluate", "--set", "E0=false")
    write(weights("lr: 100").replace("{H:", "{G: , H:") + "  - any_of: {node: G, of: E0}")
    assert "no other idiom can read it" in lidiom.refuses("evaluate")


def test_long_sums_in_a_chain_of_parameters(lidiom):
    chain = "".join(f"  p{n}: p{n + 1}{'*1' * 150}\n" for n in range(45))
    write(weights("lr: p0") + f"parameters:\n{chain}  p45: 10")
    assert lidiom.json("evaluate")["question"]["log10_lr"] == pytest.approx(1)
