#!/usr/bin/env python3
"""usage: mutants.py BUILD_FOLDER [PROGRAM]

Changes each constant, comparison, sign and axis of the model solutions in turn, and grades each mutant on the samples.
Fails unless those that pass are exactly the ones that tests/solutions/right_mutants.txt shows to be right.
"""

import collections
import csv
import pathlib
import re
import subprocess
import sys
import tempfile

ROOT = pathlib.Path(__file__).resolve().parents[2]
# An index out of bounds does harm only by luck, so it is made a crash.
COMPILER = "g++ -O2 -std=gnu++17 -D_GLIBCXX_ASSERTIONS"
SWAPS = {
    "<": ["<=", ">"], "<=": ["<", ">="], ">": [">=", "<"], ">=": [">", "<="], "==": ["!="], "!=": ["=="],
    "+": ["-"], "-": ["+"], "+=": ["-="], "-=": ["+="], "++": ["--"], "--": ["++"], "&&": ["||"], "||": ["&&"],
    "!": [""], "true": ["false"], "false": ["true"], "kSide": ["(kSide - 1)", "(kSide + 1)"],
    "'V'": ["'H'"], "'x'": ["'y'"], "'y'": ["'z'"], "'z'": ["'x'"], "' '": ["'0'"], "'\\n'": ["'0'"],
    '"+"': ['"-"'], '"shift"': ['"rotate"'], "dx": ["dy"], "dy": ["dz"], "dz": ["dx"],
}  # fmt: skip
# The brackets of templates have no spaces around them, and comparisons do.
TOKEN = re.compile(r"""//.*|#.*|"[^"]*"|'[^']*'|\w+|<<|>>|(?<= )[<>]=?(?= )|[-+=!]=|\+\+|--|&&|\|\||[-+!]""")


def mutants_of(source):
    """Yields the changed line and the whole changed text."""
    lines = source.split("\n")
    for number, line in enumerate(lines):
        for token in TOKEN.finditer(line):
            word = token.group()
            if line[: token.start()].endswith("int "):
                continue  # a declaration
            for new in [str(int(word) + 1), f"({int(word) - 1})"] if word.isdigit() else SWAPS.get(word, []):
                changed = line[: token.start()] + new + line[token.end() :]
                name = f"line {number + 1}: " + changed.split("//")[0].strip()
                yield name, "\n".join(lines[:number] + [changed] + lines[number + 1 :])


def survivors_of(program, build, work):
    source = (ROOT / program / "model.cpp").read_text()
    mutants = list(mutants_of(source))
    (work / "class").mkdir()
    for number, (_, text) in enumerate(mutants):
        (work / "class" / f"{number}.cpp").write_text(text)
    (work / "class" / "model.cpp").write_text(source)
    # The headers take longer to compile than the solutions.
    (work / "all.h").write_text("".join(re.findall("#include.*\n", source)))
    subprocess.run([*COMPILER.split(), work / "all.h"], check=True)
    compile_row = f'{COMPILER} -include "{work}/all.h" -o {{program}} {{source}}'
    (work / "languages").write_text(f"C++ | .cpp | {compile_row} | {{program}}\n")
    marks = subprocess.run(
        [
            build / "bin" / program,
            "grade",
            ROOT / "samples" / program,
            "--class",
            work / "class",
            "--languages",
            work / "languages",
            "--csv",
            "-",
        ],
        stdout=subprocess.PIPE,
    ).stdout
    verdicts = {
        row[0]: next((grade for grade in row[4:] if grade != "OK"), "OK")
        for row in list(csv.reader(marks.decode("utf-8-sig").splitlines()))[1:]
    }
    if verdicts.pop("model") != "OK":
        sys.exit(f"{program}: the model itself fails")
    print(f"{program}: {len(mutants)} mutants:", dict(collections.Counter(verdicts.values())), flush=True)
    return {mutants[int(name)][0] for name, verdict in verdicts.items() if verdict == "OK"}


def main(build, *programs):
    listed = (ROOT / "tests/solutions/right_mutants.txt").read_text().splitlines()
    faults = []
    for program in programs or ["gridlock", "tetris3d"]:
        with tempfile.TemporaryDirectory() as work:
            survivors = survivors_of(program, pathlib.Path(build), pathlib.Path(work))
        right = {line.split(": ", 1)[1] for line in listed if line.startswith(program + ": ")}
        faults += [f"passes, but is not listed as right: {program}: {line}" for line in sorted(survivors - right)]
        faults += [f"is listed as right, but does not pass: {program}: {line}" for line in sorted(right - survivors)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
