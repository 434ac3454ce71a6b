"""usage: package_contents.py PACKAGES_FOLDER

Reads the tests, groups, points and statements of each package as its judge does, and holds them to the sources.
It shares no code with what writes the packages.
"""

import json
import pathlib
import re
import subprocess
import sys
import zipfile
from typing import Any
from xml.etree import ElementTree

ROOT = pathlib.Path(__file__).parents[2]
# Each group's points, and the input and the answer of each of its tests.
Groups = list[tuple[int, list[tuple[str, str]]]]


class Package:
    def __init__(self, path: pathlib.Path) -> None:
        self.archive = zipfile.ZipFile(path)
        self.names = sorted(self.archive.namelist())

    def text(self, name: str) -> str:
        return self.archive.read(name).decode()

    def test(self, input_name: str, answer_name: str) -> tuple[str, str]:
        return self.text(input_name), self.text(answer_name)

    def kattis_tests(self, folder: str) -> list[tuple[str, str]]:
        return [self.test(name, name[:-2] + "ans") for name in self.names if re.fullmatch(rf"{folder}/[^/]*\.in", name)]

    def setting(self, name: str, key: str) -> str:
        (value,) = re.findall(rf'^{key} ?[:=] "?(.*?)"?$', self.text(name), re.M)
        return str(value)


def require(holds: object, what: str) -> None:
    if not holds:
        raise SystemExit(f"not so: {what}")


def manifest_groups(problem: str) -> Groups:
    folder = ROOT / "samples" / problem
    groups: Groups = []
    for line in (folder / "manifest.txt").read_text("utf-8").splitlines():
        row = [field.strip() for field in line.split("|")]
        if row[0] == "group":
            groups.append((int(row[2]), []))
        elif row[0] == "test":
            groups[-1][1].append(((folder / f"{row[1]}.in").read_text(), (folder / f"{row[1]}.out").read_text()))
    return groups


def check_kattis(package: Package, groups: Groups) -> None:
    found = package.kattis_tests("data/sample") + package.kattis_tests("data/secret")
    require(found == [test for _, tests in groups for test in tests], "the kattis zip has every test, in order")
    require(package.setting("problem.yaml", "type") == "pass-fail", "the kattis zip is pass or fail")


def check_hydro(package: Package, groups: Groups) -> None:
    paths = {name.split("/")[-1]: name for name in package.names if re.match("data/(sample|secret)/", name)}
    for name, path in paths.items():
        require(re.fullmatch(r"data/\w+/\d+-[\w-]+\.(in|ans)", path), f"Hydro takes {name}: a number, and no subfolder")
    found: Groups = []
    for subtask in package.text("testdata/config.yaml").split("- id:")[1:]:
        ((points, rule),) = re.findall(r"score: (\d+)\n +type: (\w+)", subtask)
        require(rule == ("sum" if points == "0" else "min"), "Hydro runs the samples, and counts other groups whole")
        cases = re.findall(r"input: (.*), output: (.*)}", subtask)
        found.append((int(points), [package.test(paths[test], paths[answer]) for test, answer in cases]))
    require(found == groups, "Hydro's subtasks are the manifest's groups")
    for language in ["en", "ru"]:
        (figure,) = re.findall(r"\(file://(.*?)\)", package.text(f"problem_{language}.md"))
        require(f"problem_statement/{figure}" in package.names, f"Hydro has {figure}")


def check_kattis_points(package: Package, groups: Groups) -> None:
    found: Groups = []
    for name in package.names:
        if re.fullmatch(r"data/(sample|secret/[^/]+)/testdata\.yaml", name):
            require(package.setting(name, "grader_flags") == "min", f"{name} counts its group whole")
            found.append((int(package.setting(name, "accept_score")), package.kattis_tests(name.rpartition("/")[0])))
    require(found == groups, "Kattis's groups are the manifest's")
    require(package.setting("problem.yaml", "type") == "scoring", "the kattis-points zip gives points")
    require(package.setting("data/secret/testdata.yaml", "on_reject") == "continue", "Kattis runs every group")


def check_dmoj(package: Package, groups: Groups) -> None:
    found = [
        (int(batch.split()[0]), [package.test(*case) for case in re.findall(r"{in: (.*), out: (.*)}", batch)])
        for batch in package.text("init.yml").split("- points:")[1:]
    ]
    require(found == groups[1:] + groups[:1], "DMOJ's batches are the manifest's groups, with the samples last")


def check_ejudge(package: Package, groups: Groups, problem: str) -> None:
    def tests(first: str, last: str) -> list[tuple[str, str]]:
        stems = [f"problems/{problem}/tests/{number:03}" for number in range(int(first), int(last) + 1)]
        return [package.test(f"{stem}.dat", f"{stem}.ans") for stem in stems]

    rows = re.findall(r"tests (\d+)-(\d+);\s*score (\d+);", package.text(f"problems/{problem}/valuer.cfg"))
    require([(int(points), tests(first, last)) for first, last, points in rows] == groups, "ejudge has the groups")
    scores = [int(score) for score in package.setting("problem.cfg", "test_score_list").split()]
    require(len(scores) == int(rows[-1][1]), "ejudge has a score for each test")
    total = sum(points for points, _ in groups)
    require(sum(scores) == int(package.setting("problem.cfg", "full_score")) == total, "ejudge's scores add up")


def polygon_groups(package: Package) -> Groups:
    root = ElementTree.fromstring(package.text("problem.xml"))
    found: Groups = []
    for group in root.iter("group"):
        require(group.get("points-policy") == "complete-group", "Polygon counts a group whole")
        numbers = [number for number, test in enumerate(root.iter("test"), 1) if test.get("group") == group.get("name")]
        found.append((int(group.attrib["points"]), [package.test(f"tests/{n:02}", f"tests/{n:02}.a") for n in numbers]))
    return found


def polygon_languages(package: Package) -> list[str]:
    root = ElementTree.fromstring(package.text("problem.xml"))
    return [statement.attrib["language"] for statement in root.findall(".//statement[@type='application/x-tex']")]


def check_vnoj(package: Package, groups: Groups) -> None:
    require(polygon_groups(package) == groups[1:] + groups[:1], "VNOJ has the groups, with the samples last")
    require(polygon_languages(package) == ["english"], "VNOJ gets only a language that it knows")
    check_polygon_statement(package, "english")


def check_polygon(package: Package, groups: Groups) -> None:
    require(polygon_groups(package) == groups, "Polygon's groups are the manifest's")
    require(polygon_languages(package) == ["english", "russian"], "Polygon has both statements")
    settings: dict[str, Any] = {}
    exec(package.text("files/cms_conf.py"), settings)
    sizes = [[points, len(tests)] for points, tests in groups]
    require(settings["datasets"]["tests"] == {"score_type": "GroupMin", "score_type_parameters": sizes}, "CMS has them")


def check_polygon_statement(package: Package, language: str) -> None:
    """VNOJ gives each field to pandoc alone, and writes the headings itself."""
    fields = json.loads(package.text(f"statements/{language}/problem-properties.json"))
    figures = []
    for field in ["legend", "input", "output", "scoring", "notes"]:
        command = ["pandoc", "--from=latex+raw_tex", "--to=json", "--fail-if-warnings"]
        result = subprocess.run(command, input=fields[field].encode(), stdout=subprocess.PIPE)
        require(result.returncode == 0, f"pandoc reads the {language} {field}")
        tree = result.stdout.decode()
        kinds = set(re.findall(r'"t":"(\w+)"', tree))
        require("Str" in kinds, f"the {language} {field} has text")
        unwanted = kinds & {"Header", "Table", "RawBlock", "RawInline"}
        require(not unwanted, f"the {language} {field} has no {unwanted}")
        figures += re.findall(r'"([^"]+\.png)"', tree)
    require(figures and all(f"statements/{language}/{name}" in package.names for name in figures), "figures are there")


def main(folder: pathlib.Path) -> None:
    for problem in ["gridlock", "tetris3d"]:
        groups = manifest_groups(problem)
        kattis, points, dmoj, ejudge, polygon, vnoj = (
            Package(folder / f"{problem}-{judge}.zip")
            for judge in ["kattis", "kattis-points", "dmoj", "ejudge", "polygon", "vnoj"]
        )
        check_kattis(kattis, groups)
        check_hydro(kattis, groups)
        check_kattis_points(points, groups)
        check_dmoj(dmoj, groups)
        check_ejudge(ejudge, groups, problem)
        check_polygon(polygon, groups)
        check_vnoj(vnoj, groups)
        for language in ["english", "russian"]:
            check_polygon_statement(polygon, language)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(pathlib.Path(sys.argv[1]))
