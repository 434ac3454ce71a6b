#include "gridlock/tools/verbs/batch_entry.h"

#include <algorithm>

#include "gridlock/search/bfs/cluster.h"
#include "gridlock/search/bfs/labels.h"
#include "gridlock/tools/formats/json.h"
#include "gridlock/tools/formats/notation.h"
#include "gridlock/tools/formats/results.h"
#include "gridlock/tools/judge/verify.h"
#include "gridlock/tools/running/search_messages.h"

namespace gridlock {
namespace {

using Mode = BatchOptions::Mode;

void appendObject(std::string& output, const Entry& entry, const std::string& keys) {
  output.reserve(output.size() + keys.size() + entry.input.size() * 9 / 8 + 64);
  output += concat(R"({"line": )", entry.line, ", ", keys, R"(, "input": )");
  if (entry.isJson) {
    appendJsonValue(output, entry.input);
  } else {
    appendJsonString(output, entry.input);
  }
  output += "}\n";
}

// An Error has the cause alone.
class EntryAnswerer {
 public:
  EntryAnswerer(const Entry& entry, const BatchOptions& options, FastSearch& search, Chunk& chunk)
      : entry_(entry),
        options_(options),
        search_(search),
        chunk_(chunk),
        puzzle_(entry.puzzle(options.board.reading.target)) {}

  void answer() {
    if (options_.mode == Mode::kPositions) return labelPositions();
    const std::string result = resultOfMode();
    if (options_.isJson) {
      appendObject(chunk_.output, entry_, result);
    } else {
      chunk_.output += result;
    }
  }

 private:
  // A line, or with --json the keys that only a board has.
  std::string resultOfMode() {
    if (options_.mode == Mode::kVerify) return verify();
    return options_.mode == Mode::kSolve ? solve() : countStates();
  }

  std::string place() const { return concat(options_.file, ':', entry_.line); }
  void setNegativeResult() { chunk_.status = std::max(chunk_.status, common::kNegativeResult); }

  void noteLimit(const Finding& found) {
    if (!found.isProved()) chunk_.messages.push_back(noteIfUnproved(found, solving_.metric, place()));
  }

  Finding searchFromStart(const Finding& known) {
    const auto solve = [&] { return options_.memory.solve(puzzle_.board, solving_, search_, known); };
    return fitsFastSearch(puzzle_.board) ? solve() : solveUntilInterrupted(puzzle_, place(), solving_, solve);
  }

  std::string solve() {
    const Finding found = searchFromStart({});
    if (!isPrintable(found, solving_)) throw common::Error(whyNotPrintable(puzzle_, found, solving_));
    noteLimit(found);
    if (!found.solution) setNegativeResult();
    return options_.isJson ? writeJsonKeys(puzzle_, found, solving_.metric)
                           : writeResult(puzzle_, found, solving_.metric);
  }

  std::string countStates() {
    if (!fitsFastSearch(puzzle_.board)) throw common::Error("--cluster and --hardest take boards up to 6x6");
    const bool wantsHardest = options_.mode == Mode::kHardest;
    const std::optional<Cluster> cluster = wantsHardest ? clusterOf(search_, puzzle_.board) : std::nullopt;
    if (cluster) {
      puzzle_.board = cluster->hardest();
      puzzle_.text = writeCells(puzzle_.board, puzzle_);
    }
    const Finding found{search_.solve(puzzle_.board)};
    if (!found.solution) setNegativeResult();
    const std::size_t states = cluster ? cluster->size() : search_.countReachable(puzzle_.board);
    if (!options_.isJson) return writeCounted(writeBest(found, Metric::kMoves), puzzle_.text, states);
    std::string keys = concat(writeJsonKeys(puzzle_, found), R"(, "states": )", states);
    if (wantsHardest) keys += R"(, "cluster": )" + (cluster ? jsonString(inCensusLetters(puzzle_.board).text) : "null");
    return keys;
  }

  std::string verify() {
    const Metric metric = solving_.metric;
    const PlayedAnswer played = playAnswer(puzzle_, entry_.answer, metric);
    const Finding found = searchFromStart(played.asKnown());
    const Judgement judgement = judgeAnswer(puzzle_, played, found, metric);
    const bool isOk = judgement.kind == Judgement::Kind::kOk;
    // Status 0 says that every answer is a shortest one, unless --time-limit has asked for less.
    const bool isGoodEnough = judgement.kind == Judgement::Kind::kSolved && solving_.maxTime;
    if (!isOk && !isGoodEnough) setNegativeResult();
    noteLimit(found);
    if (options_.isJson) {
      return concat(writeJsonKeys(puzzle_, found, metric), R"(, "verdict": ")", judgement.name(), R"(", "given": )",
                    played.given, R"(, "reason": )", jsonString(isOk && found.solution ? "" : judgement.reason),
                    keysOfPartialCredit(played, found));
    }
    return concat(judgement.name(), ' ', writeCount(played.given), ' ', writeBest(found, metric), ' ', puzzle_.text,
                  played.replay.isFinished ? "" : ' ' + judgement.reason, '\n');
  }

  std::string keysOfPartialCredit(const PlayedAnswer& played, const Finding& fromStart) {
    std::string keys =
        concat(R"(, "legal": )", played.legal, R"(, "reached": ")", writeCells(played.replay.board, puzzle_), '"');
    const Finding rest = solveRest(played.replay, fromStart);
    if (rest.isProved()) keys += R"(, "left": )" + writeJsonCost(rest, solving_.metric);
    if (played.fault) keys += concat(R"(, "fault": ")", played.fault->name, '"');
    return keys;
  }

  // Moves can be taken back, so a board that has no solution never gains one.
  Finding solveRest(const Replay& replay, const Finding& fromStart) {
    if (replay.board.isSolved()) return {Solution()};
    const bool hasNoSolution = fromStart.isProved() && !fromStart.solution;
    return replay.count == 0 || hasNoSolution ? fromStart : options_.memory.solve(replay.board, solving_, search_);
  }

  void appendLabel(std::string& text, const std::string& cells, const Label& label) const {
    if (options_.isJson) {
      text += concat(R"({"line": )", entry_.line, R"(, "board": ")", cells, R"(", "best": )",
                     label.distance ? concat(*label.distance) : "null", R"(, "bestMoves": )",
                     writeJsonMoves(puzzle_, label.bestMoves), "}\n");
      return;
    }
    text += label.distance ? writeCount(*label.distance) : "--";
    text += ' ';
    text += cells;
    appendMoves(text, puzzle_, label.bestMoves);
    text += '\n';
  }

  void labelPositions() {
    if (!fitsFastSearch(puzzle_.board)) throw common::Error("--positions takes boards up to 6x6");
    const std::string emptyBoard = writeEmptyBoard(puzzle_.board, puzzle_);
    std::string cells;
    forEachLabel(puzzle_.board, solving_.metric, search_, [&](const Label& label) {
      if (!label.distance) setNegativeResult();
      cells = emptyBoard;
      addBlocks(cells, label.board, puzzle_);
      appendLabel(chunk_.output, cells, label);
    });
  }

  const Entry& entry_;
  const BatchOptions& options_;
  SolveOptions solving_ = options_.board.solving;  // its time is for all searches of this entry
  FastSearch& search_;
  Chunk& chunk_;
  Puzzle puzzle_;
};

}  // namespace

void answerEntry(const Entry& entry, const BatchOptions& options, FastSearch& search, Chunk& chunk) try {
  EntryAnswerer(entry, options, search, chunk).answer();
  ++chunk.work;
} catch (const common::Error& error) {
  chunk.status = common::kError;
  if (options.isJson) {
    appendObject(chunk.output, entry, R"("error": )" + jsonString(error.what()));
  } else {
    // The output may replace the list, so the error keeps the line.
    const std::string quoted = entry.input.empty() ? "" : "; it reads: " + entry.input;
    chunk.messages.push_back(concat(options.file, ':', entry.line, ": ", error.what(), quoted));
  }
}

}  // namespace gridlock
