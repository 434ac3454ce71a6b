"""usage: build.py BUNDLE_FOLDER OUTPUT_FOLDER

Writes each problem's package for each judge, and its statements to print, from its manifest and its sources.
The folder of a judge's name, beside this file, holds that judge's own files, with $names to fill in.
"""

import json
import os
import pathlib
import shutil
import string
import sys
import uuid
import zipfile
from collections.abc import Mapping
from typing import Optional, Union

from statement import HERE, Statement

Content = Union[str, bytes]
Files = dict[str, Content]

ROOT = HERE.parents[2]
TOOLS = {"pandoc": "pandoc", "rsvg-convert": "librsvg2-bin", "weasyprint": "weasyprint"}
LANGUAGES = {"en": "english", "ru": "russian"}
# A wrong solution's verdict gives its folder, as Kattis names them, and its tag in Polygon.
KINDS = {
    "OK": ("accepted", "accepted"),
    "WA": ("wrong_answer", "wrong-answer"),
    "PE": ("wrong_answer", "rejected"),
    "TL": ("time_limit_exceeded", "time-limit-exceeded"),
    "ML": ("run_time_error", "memory-limit-exceeded"),
    "RE": ("run_time_error", "rejected"),
}
# In a PDF, problemtools would drop the Russian letters of headings and code.
CYRILLIC_FONTS = r"\ifdefined\setsansfont\setsansfont{CMU Sans Serif}\setmonofont{CMU Typewriter Text}\fi"


def read(path: pathlib.Path) -> str:
    return path.read_text("utf-8")


class Problem:
    def __init__(self, name: str, bundles: pathlib.Path) -> None:
        self.name = name
        samples = ROOT / "samples" / name
        lines = [[field.strip() for field in line.split("|")] for line in read(samples / "manifest.txt").splitlines()]

        def rows(kind: str) -> list[list[str]]:
            return [line[1:] for line in lines if line[0] == kind]

        self.limits = {unit: int(amount) for unit, amount in rows("limit")}
        tests = sorted(rows("test"), key=lambda row: row[1] != "statement")
        self.tests = [
            (test, made == "statement", read(samples / f"{test}.in"), read(samples / f"{test}.out"))
            for test, made, _ in tests
        ]
        self.checker = read(bundles / f"{name}_check.cpp")
        self.validator = read(bundles / f"{name}_validate.cpp")

        def alone(path: str) -> str:
            header = read(ROOT / "tests/solutions/mistake.h").replace("#pragma once\n", "")
            return read(ROOT / path).replace('#include "tests/solutions/mistake.h"\n', header)

        self.solutions = [(pathlib.Path(path).name, "OK", alone(path)) for (path,) in rows("right")]
        self.solutions.append(("fast.cpp", "OK", read(bundles / f"{name}.cpp")))
        self.solutions += [
            (f"{mistake}.cpp", verdict, f'#define MISTAKE "{mistake}"\n' + alone(f"tests/solutions/{name}.cpp"))
            for mistake, verdict, _ in rows("wrong")
        ]

    def statements(self, streams: Optional[bool] = None) -> dict[str, Statement]:
        return {language: Statement(ROOT / self.name, language, streams) for language in LANGUAGES}

    def solution_files(self, folder: str) -> Files:
        return {f"{folder}/{KINDS[verdict][0]}/{name}": text for name, verdict, text in self.solutions}

    def templates(self, judge: str, **values: object) -> Files:
        seconds, megabytes = self.limits["seconds"], self.limits["megabytes"]
        statements = self.statements()
        values.update(
            name=self.name,
            title=statements["en"].title,
            title_ru=statements["ru"].title,
            seconds=seconds,
            milliseconds=seconds * 1000,
            megabytes=megabytes,
            kilobytes=megabytes << 10,
            bytes=megabytes << 20,
            test_count=len(self.tests),
            sample_count=sum(test[1] for test in self.tests),
            uuid=uuid.uuid5(uuid.NAMESPACE_OID, f"olympiad-solvers {self.name}"),
        )
        return {
            path.relative_to(HERE / judge).as_posix().replace("NAME", self.name): string.Template(
                read(path)
            ).substitute(values)
            for path in (HERE / judge).rglob("*")
            if path.is_file()
        }


def under(folder: str, files: Mapping[str, Content]) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def kattis(problem: Problem) -> Files:
    files: Files = {
        **problem.templates("kattis"),
        **problem.solution_files("submissions"),
        "input_validators/validate.cpp": problem.validator,
        "output_validators/checker/check.cpp": problem.checker,
        # Hydro takes the last file here, and builds it as C++14 unless its name says otherwise.
        "output_validators/checker/hydro.cc.cc17o2": problem.checker,
    }
    for name, is_sample, test, answer in problem.tests:
        files.update(under("data/sample" if is_sample else "data/secret", {f"{name}.in": test, f"{name}.ans": answer}))
    statements = problem.statements(streams=True)
    for language, statement in statements.items():
        tex = f"{CYRILLIC_FONTS}\n\\problemname{{{statement.title}}}\n\n" + "\n".join(statement.latex_parts())
        files.update(under("problem_statement", {f"problem.{language}.tex": tex, **statement.figures}))
    files["problem_statement/problem.pdf"] = statements["en"].pdf()  # for DOMjudge and Hydro
    return files


def dmoj(problem: Problem) -> Files:
    cases = [
        f"- {{in: {name}.in, out: {name}.out, points: {0 if is_sample else 1}}}"
        for name, is_sample, _, _ in problem.tests
    ]
    files: Files = {
        **problem.templates("dmoj", tests="\n".join(cases)),
        **problem.solution_files("solutions"),
        "check.cpp": "#define DMOJ\n" + problem.checker,
        "validate.cpp": problem.validator,
    }
    for name, _, test, answer in problem.tests:
        files.update({f"{name}.in": test, f"{name}.out": answer})
    for language, statement in problem.statements(streams=True).items():
        files.update(
            under(
                "statement",
                {f"{language}.md": statement.markdown(), f"{language}.pdf": statement.pdf(), **statement.figures},
            )
        )
    return files


def ejudge(problem: Problem) -> Files:
    files: Files = {
        **problem.solution_files("solutions"),
        "check.cpp": problem.checker,
        "validate.cpp": problem.validator,
    }
    for number, (_, _, test, answer) in enumerate(problem.tests, 1):
        files.update({f"tests/{number:03}.dat": test, f"tests/{number:03}.ans": answer})
    bodies = {}
    for language, statement in problem.statements(streams=False).items():
        files.update(under("attachments", {f"{language}.pdf": statement.pdf(), **statement.figures}))
        bodies[f"statement_{language}"] = statement.html_body().replace('src="', 'src="${getfile}=')
    return {**problem.templates("ejudge", **bodies), **under(f"problems/{problem.name}", files)}


def polygon(problem: Problem) -> Files:
    files: Files = {
        **problem.solution_files("solutions"),
        "files/check.cpp": problem.checker,
        "files/validate.cpp": problem.validator,
    }
    tests = []
    for number, (_, is_sample, test, answer) in enumerate(problem.tests, 1):
        files.update({f"tests/{number:02}": test, f"tests/{number:02}.a": answer})
        tests.append(
            '        <test method="manual" sample="true"/>' if is_sample else '        <test method="manual"/>'
        )
    solutions = [
        f'      <solution tag="{"main" if name == "model.cpp" else KINDS[verdict][1]}">'
        f'<source path="solutions/{KINDS[verdict][0]}/{name}" type="cpp.g++17"/></solution>'
        for name, verdict, _ in problem.solutions
    ]
    for language, statement in problem.statements(streams=False).items():
        parts = statement.latex_parts()
        legend, inputs, outputs, _, notes = parts
        properties = {
            "name": statement.title,
            "legend": legend,
            "input": inputs.split("\n", 1)[1],
            "output": outputs.split("\n", 1)[1],
            "notes": notes,
            "interaction": None,
            "scoring": None,
            "tutorial": "",
            "sampleTests": [
                {"input": test, "output": answer} for _, is_sample, test, answer in problem.tests if is_sample
            ],
        }
        folder = LANGUAGES[language]
        files.update(
            under(
                f"statements/{folder}",
                {
                    "problem.tex": "\n".join(parts),
                    "problem-properties.json": json.dumps(properties),
                    **statement.figures,
                },
            )
        )
        files[f"statements/.html/{folder}/problem.html"] = statement.page()
        files[f"statements/.pdf/{folder}/problem.pdf"] = statement.pdf()
    return {**problem.templates("polygon", tests="\n".join(tests), solutions="\n".join(solutions)), **files}


def write_zip(path: pathlib.Path, files: Files) -> None:
    """With fixed dates and order, so that the same tree gives the same bytes."""
    draft = path.with_suffix(".unfinished")
    with zipfile.ZipFile(draft, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    draft.replace(path)


def main(bundles: pathlib.Path, output: pathlib.Path) -> None:
    missing = [f"{tool} (Debian's {package})" for tool, package in TOOLS.items() if not shutil.which(tool)]
    if missing:
        sys.exit("the packages need " + ", ".join(missing) + "; install that, and build them again")
    os.environ.update(SOURCE_DATE_EPOCH="0", PYTHONHASHSEED="0")  # the fonts in a PDF would differ from run to run
    output.mkdir(parents=True, exist_ok=True)
    for name in ["gridlock", "tetris3d"]:
        problem = Problem(name, bundles)
        for language, statement in problem.statements().items():
            (output / f"{name}-{language}.pdf").write_bytes(statement.pdf())
        for judge in [kattis, dmoj, ejudge, polygon]:
            write_zip(output / f"{name}-{judge.__name__}.zip", judge(problem))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]))
