"""Plants known boards and answers in seeded lists, as pandas, json.dumps and spreadsheets write them.

usage: lists.py GRIDLOCK COUNT

Other fields hold decoys: a reference solution, an example board, a line inside quotes that looks like a row. With the
fields named, `batch` must give every planted result in order. Without, it must do that too, or give no result and
exit 2. A list with no decoy and no other words must need no option.
"""

import csv
import io
import json
import random
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Optional

# Each board with its best answer, and a longer one.
PUZZLES = [
    ("ooBoooooBoooAABooooooooooooooooooooo", "B+3 A+4", "B+1 B+2 A+4"),
    ("oooBoooooBooAAoBoooooooooooooooooooo", "B+3 A+4", "A+1 B+3 A+3"),
    ("...B.....B..AA.B.........CC.........", "B+3 A+4", "C-1 B+3 A+4"),
    ("ooooooooooooooAABCooooBCoooooooooooo", "B-2 C-2 A+2", "B+1 C+1 A-1 A+3"),
    ("oooooooooxooAAooooooBBoooooooooooooo", "A+4", "A+1 A+3"),
    ("..B..AAB.................", "B+2 A+3", "B+1 B+1 A+3"),
]
Record = dict[str, object]


@dataclass
class Planted:
    board: str
    answer: str
    verdict: str
    best: str


@dataclass
class Table:
    """Records with the same keys, of which one has the board and one may have the answer."""

    records: list[Record]
    board: str
    answer: Optional[str]
    is_plain: bool  # no other field could be the board or the answer


@dataclass
class Written:
    text: str
    options: list[str] = field(default_factory=list)  # those that name its fields, if it has any
    is_plain: bool = True


def plant(rng: random.Random) -> list[Planted]:
    few = rng.sample(PUZZLES, rng.choice([1, 2, 6]))
    planted = []
    for _ in range(rng.choice([1, 2, 3, 5, 9])):
        board, best, longer = rng.choice(few)
        verdict = rng.choice(["ok", "ok", "long", "unfinished", "illegal"])
        answers = {"ok": best, "long": longer, "unfinished": "", "illegal": rng.choice(["B+9 A+1", "no idea"])}
        planted.append(Planted(board, answers[verdict], verdict, best))
    return planted


def rows_of(board: str) -> list[str]:
    side = round(len(board) ** 0.5)
    return [board[at : at + side] for at in range(0, len(board), side)]


def numbered(moves: str) -> str:
    return "\n".join(f"{number}. {move}" for number, move in enumerate(moves.split(), 1))


def table_of(rng: random.Random, planted: list[Planted], verifies: bool, is_json: bool) -> Table:
    board_key = rng.choice(["board", "board", "puzzle", "Уровень", "Board"])
    answer_key = rng.choice(["answer", "moves", "reply", "output"]) if verifies else None
    as_board: Callable[[str], object] = rng.choice(
        [str] * 6 + [lambda board: "\n".join(rows_of(board))] + [rows_of] * is_json
    )
    as_answer: Callable[[str], object] = rng.choice(
        [str] * 3
        + [lambda text: text.replace(" ", ", "), lambda text: text.replace("+", " +"), numbered]
        + [str.split] * is_json
    )
    harmless: dict[str, Callable[[int, Planted], object]] = {
        "id": lambda number, _: rng.choice([number, f"q{number}", f"A-{number}"]),
        "score": lambda *_: rng.choice([0.5, 12]),
    }
    other = PUZZLES[1][0].replace("B", "Q")
    decoys: dict[str, Callable[[int, Planted], object]] = {
        "level": lambda *_: rng.choice(["easy", 'the 6" one', "a, b; c", "лёгкий", None]),
        "solution": lambda _, each: each.best,
        "example": lambda *_: other,
        "prompt": lambda *_: f"For example, {other} takes Q+3 A+4.",
        "thinking": lambda number, _: f"Let me restate it:\n{number},{other},Q+3 A+4" + rng.choice(["", "\nso"]),
    }
    if not verifies and is_json:
        del decoys["example"]  # an object of two boards may be a collection, whose boards are all solved
    chosen = rng.sample(sorted(decoys), rng.choice([0, 0, 1, 1, 2, 3]))
    keys = [board_key, *([answer_key] if answer_key else []), *rng.sample(sorted(harmless), rng.randint(0, 2)), *chosen]
    if rng.random() < 0.5:
        rng.shuffle(keys)
    records: list[Record] = []
    for number, each in enumerate(planted, 1):
        values = {key: make(number, each) for key, make in (harmless | decoys).items()}
        values[board_key] = as_board(each.board)
        values[answer_key or ""] = as_answer(each.answer)
        records.append({key: values[key] for key in keys})
    return Table(records, board_key, answer_key, not chosen and not (verifies and "score" in keys))


def naming(table: Table) -> list[str]:
    return ["--board", table.board] + (["--answer", table.answer] if table.answer else [])


def spreadsheet(rng: random.Random, table: Table) -> Written:
    text = io.StringIO()
    separator = rng.choice(",,;\t")
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator=rng.choice(["\n", "\r\n"]))
    rows = [list(table.records[0]), *(list(record.values()) for record in table.records)]
    index = rng.choice([None, None, "", "#"])
    if index is not None:
        rows = [[index if number == 0 else number - 1, *row] for number, row in enumerate(rows)]
    if rng.random() < 0.2:
        writer.writerow([rng.choice(["Rush Hour", "Set 2, by level"])] + [""] * rng.choice([0, len(rows[0]) - 1]))
    writer.writerows(rows)
    return Written(rng.choice(["", "\ufeff"]) + text.getvalue(), naming(table), table.is_plain and len(rows[0]) > 1)


def json_lines(rng: random.Random, table: Table) -> Written:
    write = rng.choice([json.dumps, json.dumps, lambda record: json.dumps(record, indent=1)])
    return Written("".join(write(record) + "\n" for record in table.records), naming(table), table.is_plain)


def json_value(rng: random.Random, table: Table) -> Written:
    """The orients of pandas' to_json, and what programs wrap around their records."""
    records = table.records
    keys = list(records[0])
    values = [list(record.values()) for record in records]
    half = len(records) // 2
    has_fields: list[object] = [
        records,
        records,
        {"results": records},
        {"version": 2, "title": "Rush Hour", "levels": records, "count": len(records)},
        {"schema": {"fields": [{"name": key, "type": "string"} for key in keys]}, "data": records},
    ]
    if not table.answer:
        has_fields.append({"easy": records[:half], "hard": {"levels": records[half:]}})
        has_fields.append({str(number): record for number, record in enumerate(records)})
    has_none: list[object] = []
    if table.is_plain and "id" not in keys:
        has_none += [values, {"columns": keys, "index": list(range(len(records))), "data": values}]
    if table.is_plain and not table.answer:
        has_none.append({key: {str(number): record[key] for number, record in enumerate(records)} for key in keys})
        has_none.append({key: [record[key] for record in records] for key in keys})
        has_none.append([record[table.board] for record in records])
        has_none.append({f"level {number}": record[table.board] for number, record in enumerate(records)})
    boards = [str(record[table.board]) for record in records]
    if table.is_plain and not table.answer and len(set(boards)) == len(boards) and "[" not in boards[0]:
        has_none.append(dict.fromkeys(boards, 2))
    value = rng.choice(has_fields + has_none)
    indent = rng.choice([None, None, 0, 1, 4, "\t"])
    separators = rng.choice([None, (",", ":")])
    text = json.dumps(value, indent=indent, separators=separators, ensure_ascii=rng.random() < 0.5)
    if indent is None and rng.random() < 0.3:
        text = text.replace("}, ", "},\n").replace("[{", "[\n{")
    has_other_text = isinstance(value, dict) and any(key in value for key in ["title", "schema", "columns"])
    is_plain = table.is_plain and not (has_other_text and table.answer)
    return Written(text + rng.choice(["", "\n"]), naming(table) if value in has_fields else [], is_plain)


def plain_lines(rng: random.Random, planted: list[Planted], verifies: bool) -> Written:
    as_rows = not verifies and all(len(each.board) == 36 for each in planted) and rng.random() < 0.5
    before = rng.choice(["", "02 ", "level 7: "])
    gap = rng.choice(["", "\n", "# next\n", "Expert level\n"])
    items = [
        "\n".join(rows_of(each.board)) if as_rows else f"{before}{each.board} {each.answer * verifies}"
        for each in planted
    ]
    return Written("".join(f"{gap}{item}\n" for item in items))


def write_list(rng: random.Random, planted: list[Planted], verifies: bool) -> tuple[str, Written]:
    write = rng.choice([spreadsheet] * 4 + [json_value] * 5 + [json_lines, json_lines, None])
    if write is None:
        return "plain_lines", plain_lines(rng, planted, verifies)
    return write.__name__, write(rng, table_of(rng, planted, verifies, write in (json_lines, json_value)))


def batch(program: str, options: list[str], pieces: list[bytes]) -> tuple[list[str], int]:
    """The board of each result, after its verdict if it has one, and the exit status."""
    pipe = subprocess.PIPE
    with subprocess.Popen([program, "batch", *options], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
        for piece in pieces[:-1]:
            process.stdin.write(piece)
            process.stdin.flush()
            time.sleep(0.03)
        output, _ = process.communicate(pieces[-1])
    lines = [line.split() for line in output.decode().splitlines()]
    return [f"{words[0]} {words[3]}" if "--verify" in options else words[1] for words in lines], process.returncode


def check_list(seed: int, program: str, tally: Counter[str]) -> None:
    rng = random.Random(seed)
    verifies = rng.random() < 0.5
    planted = plant(rng)
    kind, written = write_list(rng, planted, verifies)
    results = [f"{each.verdict} {each.board}" if verifies else each.board for each in planted]
    right = (results, int(verifies and any(each.verdict != "ok" for each in planted)))
    data = written.text.encode()
    cut = rng.randrange(len(data))
    pieces = [data[:cut], data[cut:]] if rng.random() < 0.1 else [data]
    mode = ["--verify"] * verifies
    for options in [mode, mode + written.options][: 2 if written.options else 1]:
        got = batch(program, options, pieces)
        may_refuse = options == mode and not written.is_plain
        if got != right and not (may_refuse and got == ([], 2)):
            tally["wrong"] += 1
            print(f"seed {seed}, {options}: expected {right}, got {got}, for\n{written.text}\n")
        tally["refused"] += got != right
    tally[kind] += 1
    tally["with equal boards"] += len({each.board for each in planted}) < len(planted)
    tally["with a pause"] += len(pieces) > 1


def main() -> int:
    program, count = sys.argv[1:]
    tally: Counter[str] = Counter()
    for seed in range(int(count)):
        check_list(seed, program, tally)
    print(dict(tally))
    kinds = [
        "spreadsheet",
        "refused",
        "json_lines",
        "json_value",
        "plain_lines",
        "with equal boards",
        "with a pause",
    ]
    is_mixed = all(tally[kind] >= int(count) / 20 for kind in kinds)
    return 0 if tally["wrong"] == 0 and is_mixed else 1


if __name__ == "__main__":
    sys.exit(main())
