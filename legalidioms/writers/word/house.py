"""All of a Word file but its body: ours, or taken from a laboratory's own file.

Nothing is copied unless it is named here: the styles, the lists, the theme, the first section's
page, and that section's headers and footers with their images. Each is cleaned on its way.
"""

from __future__ import annotations

import posixpath
from functools import cached_property, lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree
from msgspec import Struct

from legalidioms import limits
from legalidioms.casefile.archives import open_archive, refusing_damage
from legalidioms.diagnostics import Place, Source, problem, too_large
from legalidioms.writers.word import styles
from legalidioms.writers.word.cleaning import clean, shows_page_number
from legalidioms.writers.word.markup import DECLARATION, RELATIONSHIPS, WORD, R, W

# Marks for what differs between documents. A laboratory's file is stripped of any such marks.
TITLE, REFERENCE, LANGUAGE = b"<?title here?>", b"<?reference here?>", b"<?language here?>"

_A4 = (
    '<w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1304" w:right="1304" w:bottom="1418" '
    'w:left="1304" w:header="680" w:footer="680" w:gutter="0"/>'
)
_PAGE_SETUP = ("pgSz", "pgMar", "pgBorders", "pgNumType", "titlePg")
_SETTINGS = ("mirrorMargins", "evenAndOddHeaders")
_LEAST_ROOM = 2835  # 5 cm
_CURRENT_WORD = (
    '<w:compat><w:compatSetting w:name="compatibilityMode" '
    'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>'
)
_IMAGES = {  # by their first bytes; an SVG can hold links, and comes with a PNG of itself
    b"\x89PNG": "png",
    b"\xff\xd8\xff": "jpeg",
    b"GIF8": "gif",
    b"BM": "bmp",
    b"II*\0": "tiff",
    b"MM\0*": "tiff",
    b"\1\0\0\0": "emf",
    b"\xd7\xcd\xc6\x9a": "wmf",
}


class Link(NamedTuple):
    id: str
    kind: str
    target: str


class PackagePart(NamedTuple):
    name: str  # within the folder word/
    kind: str
    content: bytes
    links: tuple[Link, ...] = ()


class House(Struct, frozen=True, eq=False, dict=True):
    parts: list[PackagePart]
    page_setup: str
    width: int  # between the margins, in twips
    height: int

    @property
    def links(self) -> list[Link]:
        return [Link(p.name, p.kind, p.name) for p in self.parts if p.kind != "image"]

    @cached_property
    def titled(self) -> list[PackagePart]:
        """The parts that differ between documents."""
        footers = (part for part in self.parts if part.kind == "footer")
        return [part for part in footers if TITLE in part.content or REFERENCE in part.content]


@lru_cache(maxsize=4)
def read_house(style: bytes | None, path: str) -> House:
    if style is None:
        return _Assembly().house(path)
    with refusing_damage(path, ".docx"):
        assembly = _Assembly()
        assembly.take(_StyleFile(open_archive(path, style), path))
        return assembly.house(path)


def _element(tag: str, content: str = "") -> Any:
    namespaces = f'xmlns:w="{WORD}" xmlns:r="{RELATIONSHIPS}"'
    return etree.fromstring(f"<w:{tag} {namespaces}>{content}</w:{tag}>")


class _StyleFile:
    def __init__(self, archive: ZipFile, path: str) -> None:
        self.archive = archive
        self.whole = Place(Source(path))
        self.parsed = 0
        types = " ".join(e.get("ContentType", "") for e in self.xml("[Content_Types].xml"))
        if "macroEnabled" in types or "vbaProject" in types:
            hint = "save it as a Word document (.docx), which leaves them out"
            raise problem("bad-style", "a style file cannot have macros", self.whole, hint)
        main = next(link.target for link in self.links("") if link.kind == "officeDocument")
        self.related = self.links(main)
        self.body = self.xml(main).find(f"{W}body")

    def xml(self, name: str) -> Any:
        self.parsed += self.archive.getinfo(name).file_size
        if self.parsed > limits.FILE_BYTES:
            hint = "delete the file's body, which is not used"
            raise too_large(
                "too many bytes of text and styles", limits.FILE_BYTES, self.whole, hint
            )
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        root = etree.fromstring(self.archive.read(name), parser)
        if root.getroottree().docinfo.doctype:
            raise ValueError("Word writes no document type")
        return root

    def links(self, name: str) -> list[Link]:
        """Those that lead from a part to others inside the file."""
        folder, base = posixpath.split(name)
        listed = posixpath.join(folder, "_rels", f"{base}.rels")
        return [
            Link(
                entry.get("Id"),
                entry.get("Type").removeprefix(f"{RELATIONSHIPS}/"),
                posixpath.normpath(posixpath.join("/", folder, unquote(entry.get("Target"))))[1:],
            )
            for entry in (self.xml(listed) if listed in self.archive.namelist() else ())
            if entry.get("TargetMode") != "External"
        ]


class _Assembly:
    """Starts as our own house, and takes over what a laboratory's file has."""

    def __init__(self) -> None:
        self.roots = {"styles": styles.own_styles(), "numbering": _element("numbering")}
        self.page = {etree.QName(setting).localname: setting for setting in _element("sectPr", _A4)}
        self.margins: dict[tuple[str, str], Any] = {}  # headers and footers, by kind and pages
        self.pictures: dict[Any, dict[Link, None]] = {}  # of each root
        self.images: dict[str, PackagePart] = {}
        self.settings = ""

    def take(self, file: _StyleFile) -> None:
        for link in {link.kind: link for link in file.related}.values():
            if link.kind in ("styles", "numbering", "theme"):
                self.roots[link.kind] = self._cleaned(file, link.target)
            elif link.kind == "settings":
                root = file.xml(link.target)
                self.settings = "".join(f"<w:{n}/>" for n in _SETTINGS if _is_on(root.find(W + n)))
        targets = {link.id: link.target for link in file.related}
        for setting in list(next(file.body.iter(f"{W}sectPr"), ())):
            name = etree.QName(setting).localname
            if name in ("headerReference", "footerReference"):
                pages = setting.get(f"{W}type")
                place = (
                    name.removesuffix("Reference"),
                    pages if pages in ("first", "even") else "default",
                )
                self.margins[place] = self._cleaned(file, targets[setting.get(f"{R}id")])
            elif name in _PAGE_SETUP:
                clean(setting, lambda id: None)
                self.page[name] = setting
        styles.complete(self.roots["styles"], [self.roots["numbering"], *self.margins.values()])

    def _cleaned(self, file: _StyleFile, name: str) -> Any:
        root = file.xml(name)
        targets = {link.id: link.target for link in file.links(name) if link.kind == "image"}
        links = self.pictures[root] = {}

        def picture(id: str) -> str | None:
            image = self._image(file, targets[id]) if id in targets else None
            if image is None:
                return None
            link = Link(posixpath.basename(image.name), "image", image.name)
            links[link] = None
            return link.id

        clean(root, picture)
        return root

    def _image(self, file: _StyleFile, name: str) -> PackagePart | None:
        if name not in self.images:
            with file.archive.open(name) as opened:
                start = opened.read(4)
            format = next((it for first, it in _IMAGES.items() if start.startswith(first)), None)
            if format is None:
                return None
            new_name = f"media/image{len(self.images) + 1}.{format}"
            self.images[name] = PackagePart(new_name, "image", file.archive.read(name))
        return self.images[name]

    def house(self, path: str) -> House:
        width = self._room("w", "left", "right", "gutter")
        height = self._room("h", "top", "bottom")
        if min(width, height) < _LEAST_ROOM:
            message = "its margins leave less than 5 cm for the text"
            raise problem("bad-style", message, Place(Source(path)), "make them narrower")
        styles.add_bullets(self.roots["styles"], self.roots["numbering"])
        styles.mark_language(self.roots["styles"], etree.ProcessingInstruction("language", "here"))
        self._number_the_pages(width)
        self.roots["settings"] = _element("settings", self.settings + _CURRENT_WORD)
        parts = [self._part(f"{kind}.xml", kind, root) for kind, root in self.roots.items()]
        setup = _element("sectPr")
        for number, ((kind, pages), root) in enumerate(self.margins.items(), 1):
            parts.append(self._part(f"{kind}{number}.xml", kind, root))
            reference = {f"{W}type": pages, f"{R}id": parts[-1].name}
            etree.SubElement(setup, f"{W}{kind}Reference", reference)
        setup.extend(self.page[name] for name in _PAGE_SETUP if name in self.page)
        written = etree.tostring(setup, encoding="unicode")
        return House([*parts, *self.images.values()], written, width, height)

    def _room(self, side: str, *margins: str) -> int:
        taken = sum(abs(float(self.page["pgMar"].get(W + margin, 0))) for margin in margins)
        return round(float(self.page["pgSz"].get(W + side)) - taken)

    def _number_the_pages(self, width: int) -> None:
        """A page that has strayed from a statement should tell where it belongs."""
        is_numbered = any(map(shows_page_number, self.margins.values()))
        page, pages = (_field(code) for code in ("PAGE", "NUMPAGES"))
        line = (
            f'<w:pPr><w:pStyle w:val="PageLine"/><w:tabs><w:tab w:val="right" w:pos="{width}"/>'
            f"</w:tabs></w:pPr><w:r><w:t>{TITLE.decode()}</w:t><w:tab/></w:r>{page}"
            f'<w:r><w:t xml:space="preserve"> / </w:t></w:r>{pages}'
        )
        kinds = {
            "default": True,
            "first": _is_on(self.page.get("titlePg")),
            "even": "evenAndOddHeaders" in self.settings,
        }
        for kind in filter(kinds.get, kinds):
            blank = _element("ftr", "<w:p/>" if is_numbered else "")  # no footer may be empty
            reference = etree.ProcessingInstruction("reference", "here")
            footer = self.margins.setdefault(("footer", kind), blank)
            footer.append(reference if is_numbered else _element("p", line))

    def _part(self, name: str, kind: str, root: Any) -> PackagePart:
        content = DECLARATION.encode() + etree.tostring(root, encoding="utf-8")
        return PackagePart(name, kind, content, tuple(self.pictures.get(root, ())))


def _is_on(setting: Any) -> bool:
    return setting is not None and setting.get(f"{W}val") not in ("0", "false", "off")


def _field(code: str) -> str:
    return f'<w:fldSimple w:instr=" {code} "><w:r><w:t>1</w:t></w:r></w:fldSimple>'
