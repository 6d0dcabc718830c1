"""JUnit XML: a suite for each case, and a test for each check or faulty file."""

from __future__ import annotations

from pathlib import Path
from xml.etree import ElementTree

from legalidioms.analyses.checking.records import FileResult, LibraryResult
from legalidioms.diagnostics import Diagnostic
from legalidioms.reports.faults import check_faults, file_faults
from legalidioms.reports.text import harmless


def is_own_report(path: Path) -> bool:
    """Whether the file is empty or an earlier run's report, which the next run may replace."""
    try:
        with path.open("rb") as file:
            head = file.read(100)
    except OSError:
        return False
    return not head or b'<testsuites name="lidiom"' in head


def junit_report(result: LibraryResult, strict: bool) -> bytes:
    root = ElementTree.Element("testsuites", name="lidiom")
    for file in result.files:
        if tests := _tests(file, strict):
            suite = ElementTree.SubElement(root, "testsuite", name=harmless(file.path))
            suite.extend(tests)
    if not result.cases:
        suite = ElementTree.SubElement(root, "testsuite", name="lidiom")
        fault = Diagnostic("no-case", "no case was found")
        suite.append(_test(FileResult("lidiom"), "there is a case", 1, "error", [fault]))
    for element in (root, *root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"


def _tests(file: FileResult, strict: bool) -> list[ElementTree.Element]:
    faults = [fault for fault in file_faults(file, strict) if fault.severity == "error"]
    tests = [_test(file, "the file is valid", 1, "error", faults)] if faults else []
    for check in file.checks:
        tests.append(_test(file, check.name, check.line, "failure", check_faults(file.path, check)))
    return tests


def _test(
    file: FileResult, name: str, line: int, tag: str, faults: list[Diagnostic]
) -> ElementTree.Element:
    path = harmless(file.path)
    test = ElementTree.Element(
        "testcase", name=harmless(name), classname=path, file=path, line=str(line)
    )
    if faults:
        fault = ElementTree.SubElement(
            test, tag, message=harmless(faults[0].message), type=faults[0].id
        )
        fault.text = "\n".join(harmless(str(each)) for each in faults)
    return test
