"""A statement's one Markdown source, in the forms that judges and printers take."""

import base64
import functools
import html
import pathlib
import re
import string
import subprocess
from typing import Optional

HERE = pathlib.Path(__file__).parent
FILE_LINES = {
    "en": ("Read standard input, and write standard output.", "Input: `{0}.in`. Output: `{0}.out`."),
    "ru": ("Читайте стандартный ввод, пишите в стандартный вывод.", "Ввод: `{0}.in`. Вывод: `{0}.out`."),
}
FIGURE = re.compile(r"figures/([\w-]+)\.svg")
SAMPLE = re.compile(r"([^\n]+):\n\n```\n(.*?)```\n", re.S)


@functools.cache
def convert(command: tuple[str, ...], data: bytes) -> bytes:
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def pandoc(markdown: str, form: str) -> str:
    return convert(("pandoc", "--from=gfm", "--wrap=none", "--to=" + form), markdown.encode()).decode()


class Statement:
    """The source has a title, a line of limits, a line of file names, the story, and four sections.

    `streams` is True for a judge with only the standard streams, False for one with only files, None to keep the line.
    """

    def __init__(self, folder: pathlib.Path, language: str, streams: Optional[bool] = None) -> None:
        self.language = language
        source = (folder / ("statement.md" if language == "en" else f"statement.{language}.md")).read_text("utf-8")
        title, self.limits, self.files, text = source.split("\n\n", 3)
        if streams is not None:
            self.files = FILE_LINES[language][not streams].format(folder.name)
        self.title = title.lstrip("# ")
        self.figures = {
            f"{name}.png": convert(("rsvg-convert", "--zoom=2"), (folder / "figures" / f"{name}.svg").read_bytes())
            for name in FIGURE.findall(text)
        }
        self.story, *self.sections = re.split(r"\n(?=## )", FIGURE.sub(r"\1.png", text))
        self.samples = SAMPLE.findall(self.sections[3])
        self.samples_heading, self.notes = SAMPLE.sub("", self.sections[3]).split("\n", 1)

    def markdown(self) -> str:
        return "\n\n".join([self.limits, self.files, self.story, *self.sections])

    def html_body(self) -> str:
        heads = "".join(f"<th>{html.escape(head)}</th>" for head, _ in self.samples)
        cells = "".join(f"<td><pre><code>{html.escape(text)}</code></pre></td>" for _, text in self.samples)
        table = f'<table class="samples"><tr>{heads}</tr><tr>{cells}</tr></table>'
        parts = [f"{self.limits} {self.files}", self.story, *self.sections[:3], self.samples_heading, table, self.notes]
        return pandoc("\n\n".join(parts), "html")

    def page(self) -> str:
        """HTML that holds its figures."""
        body = self.html_body()
        for name, png in self.figures.items():
            body = body.replace(f'"{name}"', f'"data:image/png;base64,{base64.b64encode(png).decode()}"')
        template = string.Template((HERE / "page.html").read_text("utf-8"))
        return template.substitute(language=self.language, title=self.title, body=body)

    def pdf(self) -> bytes:
        return convert(("weasyprint", "--quiet", "--encoding=utf-8", "-", "-"), self.page().encode())

    def latex(self, markdown: str) -> str:
        """With none of the macros that pandoc's own preamble would define."""
        text = pandoc(markdown, "latex-auto_identifiers").replace("\\tightlist\n", "")
        text = re.sub(r"\\pandocbounded|\\def\\LTcaptype\{\w*\}", "", text)
        width = "0.22" if "longtable" in text else "0.9"
        text = re.sub(r"\\includegraphics(\[.*?\])?\{", rf"\\includegraphics[width={width}\\textwidth]{{", text)
        return text.replace("\\subsection{", "\\section*{")

    def latex_parts(self) -> list[str]:
        """The story, the input, the output and the notes. A judge adds the samples itself."""
        return [self.latex(part) for part in [f"{self.files}\n\n{self.story}", *self.sections[:3], self.notes]]
