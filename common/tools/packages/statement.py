"""A statement's one Markdown source, in the forms that judges and printers take."""

import base64
import functools
import html
import json
import pathlib
import string
import subprocess
from collections.abc import Callable
from typing import Any, Optional

Node = dict[str, Any]  # of pandoc's document tree: "t" is its type, and "c" its content

FILE_LINES = {
    "en": ("Read standard input, and write standard output.", "Input: `{0}.in`. Output: `{0}.out`."),
    "ru": ("Читайте стандартный ввод, пишите в стандартный вывод.", "Ввод: `{0}.in`. Вывод: `{0}.out`."),
}


@functools.cache
def convert(command: tuple[str, ...], data: bytes) -> bytes:
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def parse(markdown: str) -> Any:
    """Headings get no identifiers, which LaTeX would make into labels."""
    return json.loads(convert(("pandoc", "--from=gfm-gfm_auto_identifiers", "--to=json"), markdown.encode()))


def write(blocks: list[Node], form: str) -> str:
    document = json.dumps({**parse(""), "blocks": blocks})
    return convert(("pandoc", "--from=json", "--wrap=none", "--to=" + form), document.encode()).decode()


def replace(tree: Any, kind: str, change: Callable[[Node], Node]) -> Any:
    """A copy of the tree, with every node of that kind changed."""
    if isinstance(tree, list):
        return [replace(item, kind, change) for item in tree]
    if not isinstance(tree, dict):
        return tree
    return change(tree) if tree.get("t") == kind else {key: replace(item, kind, change) for key, item in tree.items()}


def address_of(image: Node) -> str:
    return str(image["c"][2][0])


def with_addresses(blocks: list[Node], address: Callable[[str], str]) -> list[Node]:
    def change(image: Node) -> Node:
        return {"t": "Image", "c": [*image["c"][:2], [address(address_of(image)), ""]]}

    return list(replace(blocks, "Image", change))


def plain(inlines: list[Node]) -> str:
    return "".join(node["c"] if node["t"] == "Str" else " " for node in inlines)


def to_latex(blocks: list[Node]) -> str:
    """With none of the macros that pandoc's own preamble would define."""

    def image(node: Node) -> Node:
        return {"t": "RawInline", "c": ["latex", rf"\includegraphics[width=0.9\textwidth]{{{address_of(node)}}}"]}

    def heading(node: Node) -> Node:
        return {"t": "RawBlock", "c": ["latex", rf"\section*{{{plain(node['c'][2])}}}"]}

    return write(replace(replace(blocks, "Image", image), "Header", heading), "latex").replace("\\tightlist\n", "")


class Statement:
    """The source has a title, a line of limits, a line of file names, the story, and four sections: the input, the
    output, the scoring and the samples. A sample's file is a paragraph and a block of code, and notes follow the last.

    `streams` is True for a judge with only the standard streams, False for one with only files, None to keep the line.
    """

    def __init__(self, folder: pathlib.Path, language: str, streams: Optional[bool] = None) -> None:
        self.language = language
        self.figures: dict[str, bytes] = {}

        def as_png(address: str) -> str:
            svg = folder / address
            self.figures[f"{svg.stem}.png"] = convert(("rsvg-convert", "--zoom=2"), svg.read_bytes())
            return f"{svg.stem}.png"

        source = (folder / ("statement.md" if language == "en" else f"statement.{language}.md")).read_text("utf-8")
        title, self.limits, self.files, *blocks = with_addresses(parse(source)["blocks"], as_png)
        self.title = plain(title["c"][2])
        if streams is not None:
            (self.files,) = parse(FILE_LINES[language][not streams].format(folder.name))["blocks"]
        parts: list[list[Node]] = [[]]
        for block in blocks:
            if block["t"] == "Header":
                parts.append([])
            parts[-1].append(block)
        self.story, self.input, self.output, self.scoring, last = parts
        self.text = self.story + self.input + self.output + self.scoring
        end = max(index for index, block in enumerate(last) if block["t"] == "CodeBlock") + 1
        self.samples, self.notes = last[:end], last[end:]

    def markdown(self, figure_prefix: str = "") -> str:
        blocks = [self.limits, self.files, *self.text, *self.samples, *self.notes]
        return write(with_addresses(blocks, lambda figure: figure_prefix + figure), "gfm")

    def html(self, address: Callable[[str], str]) -> str:
        """The samples stand side by side. `address` gives a figure's address from its name."""
        heads = "".join(f"<th>{html.escape(plain(head['c']).rstrip(':'))}</th>" for head in self.samples[1::2])
        cells = "".join(f"<td><pre><code>{html.escape(code['c'][1])}</code></pre></td>" for code in self.samples[2::2])
        table = {"t": "RawBlock", "c": ["html", f'<table class="samples"><tr>{heads}</tr><tr>{cells}</tr></table>']}
        first = {"t": "Para", "c": [*self.limits["c"], {"t": "Space"}, *self.files["c"]]}
        return write(with_addresses([first, *self.text, self.samples[0], table, *self.notes], address), "html")

    def data_address(self, figure: str) -> str:
        return "data:image/png;base64," + base64.b64encode(self.figures[figure]).decode()

    def latex(self) -> str:
        """A judge adds the title, the limits and the samples itself."""
        return to_latex([self.files, *self.text, *self.notes])

    def latex_fields(self) -> dict[str, str]:
        """By Polygon's names, and with no headings."""
        return {
            "legend": to_latex([self.files, *self.story]),
            "input": to_latex(self.input[1:]),
            "output": to_latex(self.output[1:]),
            "scoring": to_latex(self.scoring[1:]),
            "notes": to_latex(self.notes),
        }


def page(*statements: Statement) -> str:
    """HTML that holds its figures. In print, each statement starts a page."""
    body = "".join(
        f'<article lang="{each.language}">\n<h1>{each.title}</h1>\n{each.html(each.data_address)}</article>\n'
        for each in statements
    )
    template = string.Template((pathlib.Path(__file__).parent / "page.html").read_text("utf-8"))
    return template.substitute(language=statements[0].language, title=statements[0].title, body=body)


def pdf(*statements: Statement) -> bytes:
    return convert(("weasyprint", "--quiet", "--encoding=utf-8", "-", "-"), page(*statements).encode())
