// Times our programs against the baselines, side by side, and checks that they agree.
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "common/io/source.h"
#include "common/tools/cli/arguments.h"
#include "common/tools/os/scratch.h"
#include "gridlock/tools/formats/list/puzzle_list.h"
#include "gridlock/tools/making/board_maker.h"
#include "tests/benchmark/large_boards.h"
#include "tests/benchmark/long_replies.h"
#include "tests/gridlock/naive.h"

namespace benchmark {
namespace {

using common::concat;
using Answers = std::vector<std::string>;

const std::string kGridlock = BUILD_FOLDER "/bin/gridlock";
const std::string kTetris = BUILD_FOLDER "/bin/tetris3d";
const std::string kHere = BUILD_FOLDER "/tests/benchmark/";

// The counts of moves, as the baseline spells them.
Answers moveCounts(const std::string& path) {
  Answers counts;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const std::string count = line.substr(0, line.find(' '));
    counts.push_back(count == "--" ? "-1" : count == "00" ? "1" : concat(std::stoi(count)));
  }
  return counts;
}

Answers sortedLines(const std::string& path) {
  Answers lines;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  std::sort(lines.begin(), lines.end());
  return lines;
}

// Bare boards with the target named A, as the baseline reads them.
void writePuzzles(const std::optional<std::string>& given, const std::string& path) {
  std::ofstream file(path);
  if (given) {
    const std::string text = common::readSource(*given).bytes;
    gridlock::PuzzleList list(gridlock::streamOf(text), "puzzles");
    while (const std::optional<gridlock::Entry> entry = list.next())
      file << tests::toNotation(entry->puzzle().board) << '\n';
    return;
  }
  common::Random random(1);
  gridlock::BoardMaker maker(random);
  for (int i = 0; i < 1000; ++i) file << tests::toNotation(maker.anyBoard(random.between(11, 13))) << '\n';
}

// The first contender is the baseline.
void race(const char* title, const std::string& input, std::uint64_t turns, Answers (*answersIn)(const std::string&),
          std::vector<Contender> contenders) {
  for (Contender& each : contenders) each.output = concat(input, '.', &each - contenders.data());
  for (std::uint64_t turn = 0; turn < turns; ++turn) {
    for (Contender& each : contenders) runOnce(each, input);
  }
  std::printf("\n%-44s %10s %8s %9s\n", title, "median ms", "speed", "peak MB");
  for (const Contender& each : contenders) {
    const Ending comparison = inChild([&] {
      if (each.hasAnswers && answersIn(each.output) != answersIn(contenders.front().output)) _exit(2);
    });
    expectSuccess("comparing the answers of " + each.name, comparison.status);
    std::printf("  %-42s %10.2f %7.1fx %9.1f\n", each.name.c_str(), each.median(),
                contenders.front().median() / each.median(), static_cast<double>(each.peakKibibytes) / 1024);
    std::fflush(stdout);
  }
}

void timeLargeBoards(const common::Arguments& arguments) {
  const common::ScratchFolder scratch;
  std::vector<std::string> boards = writeRandomBoards(arguments.number("--random", 1, 100000).value_or(0), scratch);
  boards.insert(boards.begin(), arguments.files().begin(), arguments.files().end());
  std::vector<std::string> programs{kGridlock};
  if (const std::optional<std::string> other = arguments.value("--against")) programs.push_back(*other);
  const auto maxSeconds = static_cast<unsigned>(arguments.number("--seconds", 1, 100000).value_or(60));
  std::printf("for each board and program: moves, seconds, peak MB; then our speed\n");
  for (const std::string& board : boards)
    timeLargeBoard(board, programs, arguments.number("--turns", 1, 1000).value_or(1), maxSeconds, scratch);
}

// Python reads the records and does nothing with them, so it has no answers to compare.
void timeLongReplies(const common::Arguments& arguments) {
  const common::ScratchFolder scratch;
  const std::string input = scratch.pathOf("input");
  for (const ReplyFormat& format : kReplyFormats) {
    expectSuccess("writing the replies", inChild([&] { writeLongReplies(format, input); }).status);
    std::vector<Contender> readers;
    const auto addScorer = [&](const std::string& name, const std::string& program) {
      const std::string call = R"(exec "$0" batch --verify --json --answer reply --threads 1)";
      readers.push_back({name + ", into a file", {"sh", "-c", call, program}});
      readers.push_back({name + ", into /dev/null", {"sh", "-c", call + " > /dev/null", program}});
      readers.back().hasAnswers = false;
    };
    addScorer("batch --verify --json", kGridlock);
    if (const std::optional<std::string> other = arguments.value("--against")) addScorer("the other build", *other);
    readers.push_back(
        {format.python, {"python3", "-c", concat("import csv, json, sys\nfor _ in ", format.python, ": pass")}});
    readers.back().hasAnswers = false;
    const std::string title = concat(format.title, ", ", std::filesystem::file_size(input) / 1000000, " MB");
    race(title.c_str(), input, arguments.number("--turns", 1, 1000).value_or(5), sortedLines, readers);
  }
}

void run(const common::Arguments& arguments) {
  if (arguments.has("--replies")) return timeLongReplies(arguments);
  if (!arguments.files().empty() || arguments.has("--random")) return timeLargeBoards(arguments);
  const std::uint64_t turns = arguments.number("--turns", 1, 1000).value_or(5);
  const std::uint64_t shortTurns = 100 * turns;
  const common::ScratchFolder scratch;
  const std::string input = scratch.pathOf("input");
  const Contender baseline{"gridlock_textbook", {kHere + "gridlock_textbook"}};

  const Ending reading = inChild([&] {
    try {
      writePuzzles(arguments.value("--puzzles"), input);
    } catch (const common::Error& error) {
      common::os::report(error.what());
      _exit(2);
    }
  });
  expectSuccess("reading the puzzles", reading.status);
  std::vector<Contender> solvers{baseline,
                                 {"the default search, one thread", {kGridlock, "batch", "--threads", "1"}},
                                 {"the default search, two threads", {kGridlock, "batch", "--threads", "2"}}};
  solvers.push_back(
      {"the portable search, one thread", {"env", "GRIDLOCK_SEARCH=portable", kGridlock, "batch", "--threads", "1"}});
  if (const std::optional<std::string> other = arguments.value("--against"))
    solvers.push_back({"the other build, one thread", {*other, "batch", "--threads", "1"}});
  if (const std::optional<std::string> peer = arguments.value("--peer"))
    solvers.push_back({"peer", {"sh", "-c", *peer}});
  race("many puzzles", input, turns, moveCounts, solvers);
  race("the same by cells, with --steps", input, turns, moveCounts,
       {{"the default search, one thread", {kGridlock, "batch", "--steps", "--threads", "1"}},
        {"the portable search, one thread",
         {"env", "GRIDLOCK_SEARCH=portable", kGridlock, "batch", "--steps", "--threads", "1"}}});

  const auto census = [](const char* search, const char* threads) {
    return Contender{
        concat("--threads ", threads, ' ', search),
        {"sh", "-c", concat(search, " exec \"$0\" census --part 1/400 --threads ", threads, " 2>&1"), kGridlock}};
  };
  race("gridlock census --part 1/400", input, turns, sortedLines,
       {census("", "1"), census("", "2"), census("GRIDLOCK_SEARCH=portable", "1")});
  const auto levels = [](const char* threads) {
    return Contender{concat("--threads ", threads),
                     {kGridlock, "levels", "--seed", "1", "--count", "500", "--moves", "5-30", "--threads", threads}};
  };
  race("500 levels of 5 to 30 moves", input, turns, sortedLines, {levels("1"), levels("2")});

  common::os::writeInPlace(input, "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo\n");
  Contender empty{"empty process", {kHere + "empty_process"}};
  empty.hasAnswers = false;
  race("the 51-move board", input, shortTurns, moveCounts, {baseline, {"gridlock", {kGridlock}}, empty});

  for (const char* family : {"max", "packed"}) {
    Contender generator{"tetris3d gen", {kTetris, "gen", "--seed", "1", "--family", family}, input};
    runOnce(generator, "/dev/null");
    race(concat("the tetris game of the family ", family).c_str(), input, shortTurns, sortedLines,
         {{"tetris3d_textbook", {kHere + "tetris3d_textbook"}}, {"tetris3d", {kTetris}}});
  }
}

}  // namespace
}  // namespace benchmark

int main(int argc, char** argv) try {
  benchmark::run(
      {common::os::argumentsOf(argc, argv),
       {"--puzzles FILE", "--peer COMMAND", "--against PROGRAM", "--random N", "--seconds S", "--turns N", "--replies"},
       SIZE_MAX});
} catch (const std::exception& error) {
  common::os::report(error.what());
  return 2;
}
