"""Past a limit comes a refusal, under a cap of 1 GB. `make bench` times the same files."""

import re

import pytest

from legalidioms import limits
from tests.casefile.oversized import PAST
from tests.support import ROOT, write

resource = pytest.importorskip("resource")


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))  # a runaway fails, and does not hang


@pytest.mark.parametrize("said", PAST)
def test_a_refusal(lidiom, said):
    write(PAST[said]())
    done = lidiom.process("evaluate", preexec_fn=cap, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr


def test_the_manual_states_every_limit():
    manual = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    stated = set(re.findall(r"\| ([\d,]+)\b", manual))
    assert {f"{value:,.0f}" for name, value in vars(limits).items() if name.isupper()} <= stated
