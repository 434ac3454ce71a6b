// Records as an evaluation of a language model saves them: a board, 21 KB of reasoning, and a short reply.
#pragma once

#include <fstream>

#include "common/tools/strings.h"
#include "gridlock/search/bfs/fast_search.h"
#include "gridlock/tools/formats/json.h"
#include "gridlock/tools/formats/notation.h"
#include "gridlock/tools/formats/results.h"
#include "gridlock/tools/making/board_maker.h"

namespace benchmark {

struct ReplyFormat {
  const char* title;
  const char* python;  // what reads it there
  bool isCsv;
  bool isRussian;
  bool hasEscapes;
};

constexpr const char* kJsonLoads = "map(json.loads, sys.stdin.buffer)";
constexpr std::array<ReplyFormat, 4> kReplyFormats{{{"JSON Lines in English", kJsonLoads, false, false, false},
                                                    {"in Russian, with \\u", kJsonLoads, false, true, true},
                                                    {"in Russian, as UTF-8", kJsonLoads, false, true, false},
                                                    {"CSV in English", "csv.reader(sys.stdin)", true, false, false}}};

inline std::string anyReasoning(common::Random& random, const ReplyFormat& format) {
  const std::vector<std::string> english{"the", "block", "B",    "is",   "in",   "row",   "3,",
                                         "so",  "it",    "must", "move", "down", "first."};
  const std::vector<std::string> russian{"\u0431\u043B\u043E\u043A", "B",  "\u0432",
                                         "\u0440\u044F\u0434\u0443", "3,", "\u0441\u0434\u0432\u0438\u043D\u0435\u043C",
                                         "\u0432\u043D\u0438\u0437."};
  const std::vector<std::string>& words = format.isRussian ? russian : english;
  std::string text;
  for (std::size_t bytes = 0; bytes < 21000;) {
    std::string word = random.oneIn(100) ? "\"A+1\"" : words[random.below(words.size())];
    word += random.oneIn(20) ? '\n' : ' ';
    bytes += format.hasEscapes ? gridlock::jsonString(word).size() - 2 : word.size();
    text += word;
  }
  return text;
}

inline void writeLongReplies(const ReplyFormat& format, const std::string& path) {
  using common::replaced;
  common::Random random(1);
  gridlock::FastSearch search;
  std::ofstream file(path);
  if (format.isCsv) file << "id,board,reasoning,reply\n";
  for (int id = 0; id < 5000; ++id) {
    const gridlock::Puzzle puzzle = gridlock::inCensusLetters(gridlock::BoardMaker(random).anyBoard(10));
    const std::string reply = writeMoves(puzzle, search.solve(puzzle.board).value());
    const std::string text = anyReasoning(random, format);
    if (format.isCsv) {
      file << id << ',' << puzzle.text << ",\"" << replaced(text, "\"", "\"\"") << "\"," << reply << '\n';
      continue;
    }
    const std::string asTyped = '"' + replaced(replaced(text, "\"", "\\\""), "\n", "\\n") + '"';
    file << R"({"id": )" << id << R"(, "board": ")" << puzzle.text << R"(", "reasoning": )"
         << (format.hasEscapes ? gridlock::jsonString(text) : asTyped) << R"(, "reply": ")" << reply << "\"}\n";
  }
}

}  // namespace benchmark
