"""Plants known boards and answers in seeded lists, as pandas, json.dumps and spreadsheets write them.

usage: lists.py GRIDLOCK COUNT [OLDER_GRIDLOCK...]

`batch` must give every planted result in order, or exit 2, and nine lists in ten must need no option. What an older
program reads rightly, this one must read rightly too.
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


@dataclass
class Table:
    """Records with the same keys, of which one has the board and one may have the answer."""

    records: list[Record]
    board: str
    answer: Optional[str]

    def needs_names(self) -> bool:
        """With no names, the id A-1 beside the answer A+4 is an answer of two moves."""
        return self.answer is not None and self.records[0].get("id") == "A-1"


@dataclass
class Written:
    text: str
    options: list[str] = field(default_factory=list)  # those that name its fields, if it has any
    pairs_answers: bool = True


def plant(rng: random.Random) -> list[Planted]:
    few = rng.sample(PUZZLES, rng.choice([1, 2, 6]))
    planted = []
    for _ in range(rng.choice([1, 2, 3, 5, 9])):
        board, best, longer = rng.choice(few)
        answers = {"ok": best, "long": longer, "unfinished": "", "illegal": "B+9 A+1"}
        verdict = rng.choice(["ok", "ok", "long", "unfinished", "illegal"])
        planted.append(Planted(board, answers[verdict], verdict))
    return planted


def rows_of(board: str) -> list[str]:
    side = round(len(board) ** 0.5)
    return [board[at : at + side] for at in range(0, len(board), side)]


def table_of(rng: random.Random, planted: list[Planted], verifies: bool, is_json: bool) -> Table:
    board_key = rng.choice(["board", "board", "puzzle", "layout", "Board"])
    answer_key = rng.choice(["answer", "moves", "solution", "reply", "output"]) if verifies else None
    as_board: Callable[[str], object] = rng.choice(
        [str] * 6 + [lambda board: "\n".join(rows_of(board))] + [rows_of] * is_json
    )
    as_answer: Callable[[str], object] = rng.choice(
        [str] * 3 + [lambda text: text.replace(" ", ", "), lambda text: text.replace(" ", "\n")] + [str.split] * is_json
    )
    extras: dict[str, Callable[[int], object]] = {
        "id": rng.choice([int, "q{}".format, "A-{}".format, "#{}".format if is_json else int]),
        "level": lambda _: rng.choice(["easy", "very hard", 'the 6" one', "a, b; c", "лёгкий"]),
        "score": lambda _: rng.choice([0.5, 12, None]),
    }
    keys = [board_key, *([answer_key] if answer_key else []), *rng.sample(sorted(extras), rng.randint(0, 3))]
    if rng.random() < 0.5:
        rng.shuffle(keys)
    records: list[Record] = []
    for number, each in enumerate(planted, 1):
        values = {key: make(number) for key, make in extras.items()}
        values[board_key] = as_board(each.board)
        values[answer_key or ""] = as_answer(each.answer)
        records.append({key: values[key] for key in keys})
    return Table(records, board_key, answer_key)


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
    has_header = rng.random() < 0.8 or table.needs_names()
    if rng.random() < 0.2:
        writer.writerow([rng.choice(["Rush Hour", "Set 2, by level"])] + [""] * rng.choice([0, len(rows[0]) - 1]))
    writer.writerows(rows if has_header else rows[1:])
    return Written(rng.choice(["", "\ufeff"]) + text.getvalue(), naming(table) if has_header else [])


def typed_table(rng: random.Random, table: Table) -> Written:
    """Joined by hand, with ditto marks, and no care for quotes."""
    separator = rng.choice(",\t")
    lines = []
    for number, record in enumerate(table.records, 1):
        cells = [record[table.board], record[table.answer]] if table.answer else [record[table.board]]
        words = [" ".join(str(cell).replace(",", "").split()) for cell in cells]
        lines.append(separator.join([str(number), rng.choice(["easy", '"', '"Warm up', '6"']), *words]))
    return Written("\n".join(lines) + "\n")


def json_lines(rng: random.Random, table: Table) -> Written:
    write = rng.choice([json.dumps, json.dumps, repr, lambda record: json.dumps(record, indent=1)])
    return Written("".join(write(record) + "\n" for record in table.records), naming(table))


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
        {"version": 2, "title": "Rush Hour", "data": {"levels": records}, "count": len(records)},
        {"schema": {"fields": [{"name": key, "type": "string"} for key in keys]}, "data": records},
        {"easy": records[:half], "hard": records[half:]},
        {str(number): record for number, record in enumerate(records)},
    ]
    by_columns: list[object] = [
        {key: {str(number): record[key] for number, record in enumerate(records)} for key in keys},
        {key: [record[key] for record in records] for key in keys},
    ]
    has_none = list(by_columns) if not table.answer or rng.random() < 0.3 else []
    if not table.needs_names():
        has_none = [*has_none, values, {"columns": keys, "index": list(range(len(records))), "data": values}]
    if not table.answer:
        has_none.append([record[table.board] for record in records])
        has_none.append({f"level {number}": record[table.board] for number, record in enumerate(records)})
    boards = [str(record[table.board]) for record in records]
    if len(set(boards)) == len(boards) and boards[0].isascii() and "[" not in boards[0]:
        has_none.append({board: record.get(table.answer or "", 2) for board, record in zip(boards, records)})
    value = rng.choice(has_fields + has_none)
    indent = rng.choice([None, None, 0, 1, 4, "\t"])
    separators = rng.choice([None, (",", ":")])
    text = json.dumps(value, indent=indent, separators=separators, ensure_ascii=rng.random() < 0.5)
    if indent is None and rng.random() < 0.3:
        text = text.replace("}, ", "},\n").replace("[{", "[\n{")
    return Written(text + rng.choice(["", "\n"]), naming(table) if value in has_fields else [], value not in by_columns)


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
    write = rng.choice([spreadsheet] * 4 + [json_value] * 5 + [json_lines, json_lines, typed_table, None])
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


def check_list(seed: int, program: str, older: list[str], tally: Counter[str]) -> None:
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
        must_be_right = options != mode or (
            (written.pairs_answers or not verifies) and any(batch(each, options, [data]) == right for each in older)
        )
        if got != right and (got[1] != 2 or must_be_right):
            tally["wrong"] += 1
            print(f"seed {seed}, {options}: expected {right}, got {got}, for\n{written.text}\n")
        if options == mode:
            tally[kind] += 1
            tally["need no option"] += got == right
    tally["with equal boards"] += len({each.board for each in planted}) < len(planted)
    tally["with a pause"] += len(pieces) > 1


def main() -> int:
    program, count, *older = sys.argv[1:]
    tally: Counter[str] = Counter()
    for seed in range(int(count)):
        check_list(seed, program, older, tally)
    print(dict(tally))
    kinds = [
        "spreadsheet",
        "typed_table",
        "json_lines",
        "json_value",
        "plain_lines",
        "with equal boards",
        "with a pause",
    ]
    is_mixed = all(tally[kind] >= int(count) / 20 for kind in kinds)
    return 0 if tally["wrong"] == 0 and tally["need no option"] >= 0.9 * int(count) and is_mixed else 1


if __name__ == "__main__":
    sys.exit(main())
