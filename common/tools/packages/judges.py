"""The files of each judge's package.

The folder of a judge's name, beside this file, holds that judge's own files, with $names to fill in.
A name loses the ending .template, which keeps linters away from a file that is not yet valid.
"""

import json
import pathlib
import string
import uuid
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Union

from problem import LANGUAGES, Group, Problem, Solution, Test, read
from statement import page, pdf

Content = Union[str, bytes]
Files = dict[str, Content]

# A solution's verdict gives its folder, as Kattis names them, and its tag in Polygon.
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


def under(folder: str, files: Mapping[str, Content]) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def solution_path(solution: Solution) -> str:
    return f"{KINDS[solution.verdict][0]}/{solution.file}"


def solution_files(folder: str, solutions: Iterable[Solution]) -> Files:
    return under(folder, {solution_path(solution): solution.source for solution in solutions})


def test_files(tests: Iterable[Test], input_name: str, answer_name: str) -> Files:
    """The names are formats, which take a Test."""
    files: Files = {}
    for test in tests:
        files.update({input_name.format(test): test.input, answer_name.format(test): test.answer})
    return files


def templates(problem: Problem, judge: str, **values: object) -> Files:
    seconds, megabytes = problem.limits["seconds"], problem.limits["megabytes"]
    statements = problem.statements()
    values.update(
        name=problem.name,
        title=statements["en"].title,
        title_ru=statements["ru"].title,
        seconds=seconds,
        milliseconds=seconds * 1000,
        megabytes=megabytes,
        kilobytes=megabytes << 10,
        bytes=megabytes << 20,
        test_count=len(problem.tests),
        sample_count=len(problem.samples),
        points=sum(group.points for group in problem.groups),
        uuid=uuid.uuid5(uuid.NAMESPACE_OID, f"olympiad-solvers {problem.name}"),
    )
    folder = pathlib.Path(__file__).parent / judge
    files: Files = {}
    for path in filter(pathlib.Path.is_file, folder.rglob("*")):
        name = path.relative_to(folder).as_posix().replace("NAME", problem.name).removesuffix(".template")
        files[name] = string.Template(read(path)).substitute(values)
    return files


def kattis_tests(folder: str, tests: Iterable[Test]) -> Files:
    return under(f"data/{folder}", test_files(tests, "{0.stem}.in", "{0.stem}.ans"))


def kattis_common(problem: Problem, type_settings: str) -> Files:
    statements = problem.statements(streams=True)
    files: Files = {
        **templates(problem, "kattis", type_settings=type_settings),
        **kattis_tests("sample", problem.samples),
        "input_validators/validate.cpp": problem.validator,
        "output_validators/checker/check.cpp": problem.checker,
        # DOMjudge shows one file, so this has a page for each language.
        "problem_statement/problem.pdf": pdf(*statements.values()),
    }
    for language, statement in statements.items():
        tex = f"{CYRILLIC_FONTS}\n\\problemname{{{statement.title}}}\n\n{statement.latex()}"
        files.update(under("problem_statement", {f"problem.{language}.tex": tex, **statement.figures}))
    return files


def hydro_subtask(number: int, group: Group) -> str:
    # Hydro skips the rest of a `min` subtask once its score is 0, and the samples' score starts there.
    head = f"- id: {number}\n  score: {group.points}\n  type: {'min' if group.points else 'sum'}\n  cases:\n"
    return head + "\n".join(f"  - {{input: {test.stem}.in, output: {test.stem}.ans}}" for test in group.tests)


def hydro_solution(solution: Solution) -> Solution:
    """Hydro builds a package's solutions as C++14 with no -O, whatever their names."""
    pragma = '#ifndef __OPTIMIZE__\n#pragma GCC optimize("O2,inline")\n#endif\n'
    return solution._replace(source=pragma + solution.source)


def kattis(problem: Problem) -> Files:
    """Pass or fail in Kattis and DOMjudge. Hydro fails on a folder in data/secret, and has its own file of groups."""
    subtasks = "\n".join(hydro_subtask(number, group) for number, group in enumerate(problem.groups, 1))
    files: Files = {
        **kattis_common(problem, "type: pass-fail"),
        **templates(problem, "hydro", subtasks=subtasks),
        **kattis_tests("secret", (test for test in problem.tests if test not in problem.samples)),
        **solution_files("submissions", map(hydro_solution, problem.plain_solutions)),  # the solver needs C++17
        # Hydro takes the last file here, and builds it as C++14 unless its name says otherwise.
        "output_validators/checker/hydro.cc.cc17o2": problem.checker,
    }
    for language, statement in problem.statements(streams=True).items():
        files[f"problem_{language}.md"] = statement.markdown(figure_prefix="file://")  # for Hydro
    return files


def kattis_points(problem: Problem) -> Files:
    """DOMjudge refuses a problem with points in a pass-or-fail contest, and the reverse, so this is a zip apart."""
    files: Files = {
        **kattis_common(problem, "type: scoring\ngrading: {show_test_data_groups: true}"),
        **templates(problem, "kattis-points"),
        # With points, a wrong solution that passes one group is accepted, and would belie its folder.
        **solution_files("submissions", (solution for solution in problem.solutions if solution.verdict == "OK")),
    }
    for number, group in enumerate(problem.groups):
        folder = "sample" if group.is_samples else f"secret/{number}-{group.name}"
        files.update(kattis_tests(folder, group.tests))
        files[f"data/{folder}/testdata.yaml"] = (
            f"on_reject: break\ngrader_flags: min\naccept_score: {group.points}\nrange: 0 {group.points}\n"
        )
    return files


def dmoj_batch(group: Group) -> str:
    cases = "\n".join(f"  - {{in: {test.stem}.in, out: {test.stem}.out}}" for test in group.tests)
    return f"- points: {group.points}\n  batched:\n{cases}"


def samples_last(problem: Problem) -> list[Group]:
    """In DMOJ and VNOJ, a failure in a batch of no points ends the judging. A partial solution may fail a sample."""
    return sorted(problem.groups, key=lambda group: group.is_samples)


def dmoj(problem: Problem) -> Files:
    files: Files = {
        **templates(problem, "dmoj", batches="\n".join(map(dmoj_batch, samples_last(problem)))),
        **solution_files("solutions", problem.solutions),
        **test_files(problem.tests, "{0.stem}.in", "{0.stem}.out"),
        "check.cpp": "#define DMOJ\n" + problem.checker,
        "validate.cpp": problem.validator,
    }
    for language, statement in problem.statements(streams=True).items():
        files.update(under("statement", {f"{language}.md": statement.markdown(), f"{language}.pdf": pdf(statement)}))
        files.update(under("statement", statement.figures))
    return files


def ejudge_group(group: Group) -> str:
    tests = f"{group.tests[0].number}-{group.tests[-1].number}"
    return f"group {group.name} {{\n  tests {tests};\n  score {group.points};\n}}"


def ejudge(problem: Problem) -> Files:
    files: Files = {
        **solution_files("solutions", problem.solutions),
        **test_files(problem.tests, "tests/{0.number:03}.dat", "tests/{0.number:03}.ans"),
        "check.cpp": problem.checker,
        "validate.cpp": problem.validator,
    }
    values = {
        "groups": "\n".join(map(ejudge_group, problem.groups)),
        "test_points": " ".join(str(group.points_of(test)) for group in problem.groups for test in group.tests),
    }
    for language, statement in problem.statements(streams=False).items():
        files.update(under("attachments", {f"{language}.pdf": pdf(statement), **statement.figures}))
        values[f"statement_{language}"] = statement.html(lambda figure: "${getfile}=" + figure)
    return {**templates(problem, "ejudge", **values), **under(f"problems/{problem.name}", files)}


def polygon_statements(problem: Problem, languages: Sequence[str]) -> Files:
    files: Files = {}
    for language in languages:
        statement = problem.statements(streams=False)[language]
        properties = {
            "name": statement.title,
            **statement.latex_fields(),
            "interaction": None,
            "tutorial": "",
            "sampleTests": [{"input": test.input, "output": test.answer} for test in problem.samples],
        }
        folder = LANGUAGES[language]
        files.update(under(folder, statement.figures))
        files[f"{folder}/problem.tex"] = statement.latex()
        files[f"{folder}/problem-properties.json"] = json.dumps(properties)
        files[f".html/{folder}/problem.html"] = page(statement)
        files[f".pdf/{folder}/problem.pdf"] = pdf(statement)
    return under("statements", files)


def polygon_statement_list(languages: Sequence[str]) -> str:
    rows = [
        '<statement charset="UTF-8" language="{0}" path="statements/{0}/problem.tex" type="application/x-tex"/>',
        '<statement charset="UTF-8" language="{0}" path="statements/.html/{0}/problem.html" type="text/html"/>',
        '<statement language="{0}" path="statements/.pdf/{0}/problem.pdf" type="application/pdf"/>',
    ]
    return "\n".join("    " + row.format(LANGUAGES[language]) for row in rows for language in languages)


def polygon_group(group: Group) -> str:
    feedback = "complete" if group.is_samples else "icpc"
    return (
        f'        <group feedback-policy="{feedback}" name="{group.name}" points="{group.points}"'
        ' points-policy="complete-group"/>'
    )


def polygon_package(problem: Problem, languages: Sequence[str], groups: Sequence[Group]) -> Files:
    tests = []
    for group in problem.groups:
        sample = ' sample="true"' if group.is_samples else ""
        tests += [
            f'        <test group="{group.name}" method="manual" points="{group.points_of(test)}"{sample}/>'
            for test in group.tests
        ]
    solutions = [
        f'      <solution tag="{"main" if solution.file == "model.cpp" else KINDS[solution.verdict][1]}">'
        f'<source path="solutions/{solution_path(solution)}" type="cpp.g++17"/></solution>'
        for solution in problem.solutions
    ]
    return {
        **templates(
            problem,
            "polygon",
            tests="\n".join(tests),
            groups="\n".join(map(polygon_group, groups)),
            statements=polygon_statement_list(languages),
            solutions="\n".join(solutions),
            points_and_sizes=[[group.points, len(group.tests)] for group in problem.groups],
        ),
        **polygon_statements(problem, languages),
        **solution_files("solutions", problem.solutions),
        **test_files(problem.tests, "tests/{0.number:02}", "tests/{0.number:02}.a"),
        "files/check.cpp": problem.checker,
        "files/validate.cpp": problem.validator,
    }


def polygon(problem: Problem) -> Files:
    return polygon_package(problem, list(LANGUAGES), problem.groups)


def vnoj(problem: Problem) -> Files:
    """VNOJ has no Russian. Its form would make that the English statement, and then refuse the real one."""
    return polygon_package(problem, ["en"], samples_last(problem))


PACKAGES: dict[str, Callable[[Problem], Files]] = {
    "kattis": kattis,
    "kattis-points": kattis_points,
    "dmoj": dmoj,
    "ejudge": ejudge,
    "polygon": polygon,
    "vnoj": vnoj,
}
