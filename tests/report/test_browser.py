"""The page in headless Chromium, on screen and in print."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.report.support import MINICAB, witnesses, written
from tests.support import write

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium")

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)

# The report allows no script of its own, so the probe goes in ahead of its policy.
PROBE = """<script>addEventListener("load", () => {
  const all = query => [...document.querySelectorAll(query)];
  const right = element => element.getBoundingClientRect().right;
  const picture = document.querySelector("#network svg");
  document.documentElement.dataset.probe = encodeURIComponent(JSON.stringify({
    wide: all("html, .table").filter(e => e.scrollWidth > e.clientWidth + 1).length,
    spilt: all(".node text").filter(t => right(t) > right(t.parentNode.children[1])).length,
    scale: picture.getBoundingClientRect().width / picture.viewBox.baseVal.width,
    title: document.querySelector("h1").textContent,
  }));
})</script>"""


def chromium(page, *options):
    as_root = ["--no-sandbox"] if os.name == "posix" and os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [CHROMIUM, *FLAGS.split(), *as_root, f"--user-data-dir={profile}", *options]
        command.append(Path(page).resolve().as_uri())
        return subprocess.run(command, capture_output=True, check=True, timeout=120).stdout


def test_a_large_case_with_long_names_is_readable_on_screen(lidiom):
    title = "<script>document.title = 1</script>"
    case = witnesses(100) | {"title": title}
    case = json.loads(json.dumps(case).replace("Witness100", "WMW" * 40))
    case["hypotheses"]["H"]["text"] = "a long word " + "m" * 300
    write(written(lidiom, case).replace("<head>", "<head>" + PROBE), "probed.html")
    dom = chromium("probed.html", "--window-size=1100,900", "--dump-dom").decode()
    found = json.loads(unquote(re.search('data-probe="(.*?)"', dom)[1]))
    assert (found["wide"], found["spilt"], found["title"]) == (0, 0, title)
    assert found["scale"] > 0.55


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_in_print_the_statement_has_pages_of_its_own(lidiom):
    written(lidiom, MINICAB)
    chromium("report.html", "--no-pdf-header-footer", f"--print-to-pdf={Path('r.pdf').resolve()}")
    text = subprocess.run(["pdftotext", "r.pdf", "-"], capture_output=True, check=True).stdout
    pages = text.decode().split("\f")
    first = next(n for n, page in enumerate(pages) if "The network" in page)
    assert "Likelihood ratio 9, level +1" in pages[0]
    assert "Assumptions" not in pages[first]
    assert "8.33%" in pages[first]
    assert not any("8.33%" in page for page in pages[:first])
    assert re.search("[0-9a-f]{64}", pages[-2])
