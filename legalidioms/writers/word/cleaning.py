"""Takes out of a laboratory's part whatever could fetch, run, or tell of the file's own past."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from lxml import etree
from msgspec import Struct

from legalidioms.writers.word.markup import R, W

_LEFT_OUT = """
    object OLEObject control altChunk subDoc contentPart movie binData script webExtensionRef
    del moveFrom delText delInstrText cellDel rsid permStart permEnd bookmarkStart bookmarkEnd
    moveFromRangeStart moveFromRangeEnd moveToRangeStart moveToRangeEnd cellIns cellMerge
    pPrChange rPrChange sectPrChange tblPrChange tblPrExChange trPrChange tcPrChange tblGridChange
    numberingChange commentRangeStart commentRangeEnd commentReference footnoteReference
    endnoteReference sdtPr sdtEndPr customXmlPr smartTagPr ffData fldData numPicBullet
    lvlPicBulletId hlinkClick hlinkHover extLst vanish
""".split()  # noqa: SIM905
_UNWRAPPED = ("hyperlink", "ins", "moveTo", "customXml", "smartTag", "sdt", "sdtContent")
_ADDRESSES = ("src", "href", "althref", "gfxdata", "movie")  # attributes of the older shapes

_LIVE_FIELD = re.compile(
    r'\s*(PAGE|NUMPAGES|SECTIONPAGES|SECTION|STYLEREF\s+("[\w ]+"|\w+))(\s*\\\*\s*\w+)*\s*', re.I
)
# What these show belongs to the letterhead. A date or a file's name would be the style's own.
_FIELD_KEPT_AS_TEXT = re.compile(r"\s*(HYPERLINK|INCLUDEPICTURE|DOCPROPERTY)\b", re.I)


def clean(root: Any, picture: Callable[[str], str | None]) -> None:
    """`picture` gives the new id of a relationship, if it leads to an image that may be kept."""
    for hidden in root.findall(f".//{W}r/{W}rPr/{W}vanish"):
        if hidden.get(f"{W}val") not in ("0", "false", "off"):
            _remove(hidden.getparent().getparent())
    etree.strip_elements(root, *(f"{{*}}{name}" for name in _LEFT_OUT), with_tail=False)
    etree.strip_tags(root, *(W + name for name in _UNWRAPPED))
    _clean_fields(root)
    for element in list(root.iter()):
        for name, value in element.items():
            short = name.rpartition("}")[2]
            if name.startswith(R) or short == "relid":
                _relink(element, name, picture(value))
            elif short.lower() in _ADDRESSES or short.startswith("rsid"):
                del element.attrib[name]


def _remove(element: Any) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def _relink(element: Any, attribute: str, new_id: str | None) -> None:
    """A drawing that has lost what it showed goes too."""
    if new_id:
        element.set(attribute, new_id)
        return
    del element.attrib[attribute]
    if attribute in (f"{R}embed", f"{R}id") or not any(n.startswith(R) for n in element.attrib):
        _remove(next(element.iterancestors(f"{W}drawing", f"{W}pict"), element))


class _Field(Struct):
    """A field runs from a `begin` mark through its code to `separate`, and its result to `end`."""

    marks: list[Any] = []
    code: list[Any] = []
    result: list[Any] = []
    is_nested: bool = False

    def unwanted(self) -> list[Any]:
        code = "".join(element.text or "" for element in self.code)
        if _LIVE_FIELD.fullmatch(code) and not self.is_nested:
            return []
        shown = [] if _FIELD_KEPT_AS_TEXT.match(code) else self.result
        return [*self.marks, *self.code, *shown]


def _clean_fields(root: Any) -> None:
    for simple in list(root.iter(f"{W}fldSimple")):
        code = simple.get(f"{W}instr", "")
        if _FIELD_KEPT_AS_TEXT.match(code):
            simple.tag = "unwrapped"
        elif not _LIVE_FIELD.fullmatch(code):
            _remove(simple)
    etree.strip_tags(root, "unwrapped")
    unwanted: list[Any] = []
    unfinished: list[_Field] = []
    for element in root.iter(*(W + n for n in ("fldChar", "instrText", "t", "drawing", "pict"))):
        mark = element.get(f"{W}fldCharType") if element.tag == f"{W}fldChar" else None
        is_code = element.tag in (f"{W}fldChar", f"{W}instrText")
        if mark == "begin":
            if unfinished:
                unfinished[-1].is_nested = True
            unfinished.append(_Field([element], is_nested=bool(unfinished)))
        elif mark == "end" and unfinished:
            unfinished[-1].marks.append(element)
            unwanted += unfinished.pop().unwanted()
        elif unfinished and len(unfinished[-1].marks) == 1:
            (unfinished[-1].marks if mark == "separate" else unfinished[-1].code).append(element)
        elif is_code:
            unwanted.append(element)
        elif unfinished:
            unfinished[-1].result.append(element)
    for broken in unfinished:
        unwanted += [*broken.marks, *broken.code]
    for element in unwanted:
        _remove(element)


def shows_page_number(root: Any) -> bool:
    pieces = root.iter(f"{W}instrText", f"{W}fldChar")  # a mark has no text, and parts two codes
    codes = "".join(piece.text or "\n" for piece in pieces).splitlines()
    codes += [element.get(f"{W}instr") for element in root.iter(f"{W}fldSimple")]
    return any(re.match(r"\s*PAGE\b", code, re.I) for code in codes)
