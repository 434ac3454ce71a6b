"""A problem's limits, groups of tests and programs, from its manifest and its sources."""

import pathlib
from typing import NamedTuple, Optional

from statement import Statement

ROOT = pathlib.Path(__file__).parents[3]
LANGUAGES = {"en": "english", "ru": "russian"}


def read(path: pathlib.Path) -> str:
    return path.read_text("utf-8")


class Test(NamedTuple):
    number: int
    name: str
    input: str
    answer: str

    @property
    def stem(self) -> str:
        """Judges run tests in the order of their names, and Hydro finds none whose name has no number."""
        return f"{self.number:02}-{self.name}"


class Group(NamedTuple):
    name: str
    points: int
    tests: list[Test]

    @property
    def is_samples(self) -> bool:
        return self.name == "samples"

    def points_of(self, test: Test) -> int:
        """For a judge that wants the tests' points to add up to the group's: the last test has them all."""
        return self.points if test is self.tests[-1] else 0


class Solution(NamedTuple):
    file: str
    verdict: str
    source: str


def without_includes(path: str) -> str:
    header = read(ROOT / "tests/solutions/mistake.h").replace("#pragma once\n", "")
    return read(ROOT / path).replace('#include "tests/solutions/mistake.h"\n', header)


class Problem:
    def __init__(self, name: str, bundles: pathlib.Path) -> None:
        self.name = name
        self.checker = read(bundles / f"{name}_check.cpp")
        self.validator = read(bundles / f"{name}_validate.cpp")
        self.solver = Solution("fast.cpp", "OK", read(bundles / f"{name}.cpp"))
        self.plain_solutions: list[Solution] = []
        self.limits: dict[str, int] = {}
        self.groups: list[Group] = []
        self.tests: list[Test] = []
        samples = ROOT / "samples" / name
        for line in read(samples / "manifest.txt").splitlines():
            kind, *row = (field.strip() for field in line.split("|"))
            if kind == "limit":
                self.limits[row[0]] = int(row[1])
            elif kind == "group":
                self.groups.append(Group(row[0], int(row[1]), []))
            elif kind == "test":
                texts = read(samples / f"{row[0]}.in"), read(samples / f"{row[0]}.out")
                self.tests.append(Test(len(self.tests) + 1, row[0], *texts))
                self.groups[-1].tests.append(self.tests[-1])
            elif kind == "right":
                self.plain_solutions.append(Solution(pathlib.Path(row[0]).name, "OK", without_includes(row[0])))
            elif kind == "wrong":
                source = f'#define MISTAKE "{row[0]}"\n' + without_includes(f"tests/solutions/{name}.cpp")
                self.plain_solutions.append(Solution(f"{row[0]}.cpp", row[1], source))
        self.solutions = [*self.plain_solutions, self.solver]
        self.samples = [test for group in self.groups if group.is_samples for test in group.tests]

    def statements(self, streams: Optional[bool] = None) -> dict[str, Statement]:
        return {language: Statement(ROOT / self.name, language, streams) for language in LANGUAGES}
