"""usage: build.py BUNDLE_FOLDER OUTPUT_FOLDER

Writes each problem's package for each judge, and its statements to print.
"""

import os
import pathlib
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

from judges import PACKAGES, Files
from problem import Problem
from statement import pdf

TOOLS = {"pandoc": "pandoc", "rsvg-convert": "librsvg2-bin", "weasyprint": "weasyprint"}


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


def write_problem(problem: Problem, output: pathlib.Path) -> None:
    for language, statement in problem.statements().items():
        (output / f"{problem.name}-{language}.pdf").write_bytes(pdf(statement))
    for judge, files_of in PACKAGES.items():
        write_zip(output / f"{problem.name}-{judge}.zip", files_of(problem))


def main(bundles: pathlib.Path, output: pathlib.Path) -> None:
    missing = [f"{tool} (Debian's {package})" for tool, package in TOOLS.items() if not shutil.which(tool)]
    if missing:
        sys.exit("the packages need " + ", ".join(missing) + "; install that, and build them again")
    os.environ.update(SOURCE_DATE_EPOCH="0", PYTHONHASHSEED="0")  # the fonts in a PDF would differ from run to run
    output.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor() as pool:  # the time goes on waiting for the tools
        for job in [pool.submit(write_problem, Problem(name, bundles), output) for name in ["gridlock", "tetris3d"]]:
            job.result()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]))
