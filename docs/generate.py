"""Writes what derives from the code: the JSON Schemas, and the marked parts of the manual."""

import json
import re
from pathlib import Path

import typer.main

from legalidioms.analyses.cautions import RULES
from legalidioms.analyses.show import show
from legalidioms.building.data_keys import FAMILIES
from legalidioms.casefile import format
from legalidioms.casefile.keys import COUNT_FAMILIES, COUNTS, LONG_NUMBER
from legalidioms.cli.app import make_app
from legalidioms.compiler.loading import compile_source
from legalidioms.diagnostics import Source
from legalidioms.idioms.registry import IDIOMS
from legalidioms.json_schemas import SCHEMAS
from legalidioms.records.scale import level_rows
from legalidioms.scales import files
from legalidioms.views import figures
from legalidioms.views.scale import level_interval
from legalidioms.views.wording import wording

ROOT = Path(__file__).parents[1]
LANGUAGE_NAMES = {"en": "English", "sv": "Swedish", "nl": "Dutch"}
MARKED = re.compile(r"(<!-- generated: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(titles, rows):
    lines = [titles, ["---"] * len(titles), *rows]
    return "".join(
        "| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines
    )


def keys_table(keys):
    def meaning(key):
        default = f" Default: `{key.default}`." if key.default else ""
        return key.about + default + " Required." * key.required

    return table(
        ["Key", "Takes", "Meaning"], [(f"`{k.name}`", k.kind.label, meaning(k)) for k in keys]
    )


def sketch(listing):
    ids = {name: f"n{number}" for number, name in enumerate(listing.tables)}
    lines = [
        f'  {ids[name]}["{name}"]' if shown.role == "evidence" else f'  {ids[name]}(["{name}"])'
        for name, shown in listing.tables.items()
    ]
    lines += [
        f"  {ids[p]} --> {ids[name]}" for name, t in listing.tables.items() for p in t.parents
    ]
    return "```mermaid\ngraph TD\n" + "\n".join(lines) + "\n```\n"


def idiom_page(idiom):
    listing = show(compile_source(Source(str(ROOT / "example.yaml"), idiom.example, b"")))
    parts = [f"## `{idiom.name}`\n", idiom.manual.lstrip(), keys_table(idiom.keys)]
    parts += [f"```yaml{idiom.example}```\n", sketch(listing)]
    for name, shown in listing.tables.items():
        if shown.idiom == idiom.name and shown.rows[0].p:
            rows = [
                [
                    ", ".join(f"{p}={'|'.join(s)}" for p, s in row.when.items()) or "otherwise",
                    *(figures.percent(p.log_odds, 6) for p in row.p.values()),
                ]
                for row in shown.rows
            ]
            parts.append(table(["When", *(f"{name}={state}" for state in shown.states)], rows))
    return "\n".join(parts)


def families_table(title, families):
    rows = [(f"`{kind}`", f"`{k.name}`", k.about) for kind, keys in families.items() for k in keys]
    return table([title, "Key", "Meaning"], rows)


def scales():
    parts = []
    for scale in map(files.built_in, files.BUILT_IN):
        languages = [code for code in LANGUAGE_NAMES if scale.speaks(code)]
        rows = [
            [figures.level(row.level), f"`{level_interval(row, wording('en'))}`"]
            + [scale.words(row.level, code) for code in languages]
            for row in level_rows(scale)
            if row.level >= 0
        ]
        parts.append(f"### `{scale.name}`\n\n{scale.title} ({scale.source}). {scale.note}\n")
        parts.append(table(["Level", "Ratio", *map(LANGUAGE_NAMES.get, languages)], rows))
    return "\n".join(parts)


def commands():
    """Each command with its own options; those that several share stand once, at the end."""
    group = typer.main.get_command(make_app())

    def row(option):
        is_argument = option.param_type_name == "argument"
        names = (
            option.name.upper() if is_argument else ", ".join(option.opts + option.secondary_opts)
        )
        if choices := getattr(option.type, "choices", None):
            names += " " + "|".join(map(str, choices))
        elif option.metavar:
            names = option.metavar if is_argument else f"{names} {option.metavar}"
        default = option.default
        shown = f" Default: `{default}`." if default not in (None, False, True) else ""
        return f"`{names}`", (option.help or "") + shown

    rows = {name: [row(p) for p in command.params] for name, command in group.commands.items()}
    everywhere = [item for items in rows.values() for item in items]
    common = [item for item in dict.fromkeys(everywhere) if everywhere.count(item) > 2]
    parts = []
    for name, command in group.commands.items():
        examples = "\n".join(command.epilog.split("\n\n")[1:])
        parts.append(f"## `lidiom {name}`\n\n{command.help}\n\n```\n{examples}\n```\n")
        if own := [item for item in rows[name] if item not in common]:
            parts.append(table(["Option", "Meaning"], own))
        if shared := [
            item[0].split()[0].rstrip("`,") + "`" for item in rows[name] if item in common
        ]:
            parts.append(f"Shared options: {', '.join(shared)}.\n")
    return "\n".join([*parts, "## Shared options\n", table(["Option", "Meaning"], common)])


PARTS = {
    "idioms": lambda: "\n".join(map(idiom_page, IDIOMS.values())),
    "densities": lambda: families_table("Density", FAMILIES),
    "count-distributions": lambda: families_table("Distribution", COUNT_FAMILIES),
    "counts-keys": lambda: keys_table(COUNTS),
    "scales": scales,
    "commands": commands,
    "warnings": lambda: table(
        ["Id", "Given when", "Remedy"], [(f"`{r.id}`", r.about, r.remedy) for r in RULES.values()]
    ),
    "case-keys": lambda: keys_table(format.CASE),
    "node-keys": lambda: keys_table(format.EVIDENCE),
    "question-keys": lambda: keys_table(format.QUESTION),
    "check-keys": lambda: keys_table(format.CHECK),
    "template-keys": lambda: keys_table(format.TEMPLATE),
    "number-keys": lambda: keys_table(LONG_NUMBER),
    "scale-keys": lambda: keys_table(files.SCALE) + "\n" + keys_table(files.LEVEL),
}


def generated():
    """What each file should hold."""
    texts = {
        ROOT / "schemas" / f"{name}.schema.json": json.dumps(make(), indent=2) + "\n"
        for name, make in SCHEMAS.items()
    }
    for page in sorted((ROOT / "docs").glob("*.md")):
        text = page.read_text(encoding="utf-8")
        if MARKED.search(text):
            texts[page] = MARKED.sub(lambda part: part[1] + PARTS[part[2]]() + part[3], text)
    return texts


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
