#include "gridlock/search/census/census.h"

#include <set>

#include "gridlock/tools/formats/target.h"
#include "tests/gridlock/naive.h"
#include "tests/support.h"

namespace tests {
namespace {

using namespace gridlock;
using common::concat;

// The census's naive twin places the lanes' blocks in every way, and searches them as text.
using Facts = std::map<std::string, std::uint64_t>;

Board blocksOf(unsigned rows, unsigned columns) {
  const std::vector<std::vector<int>> patterns{{}, {2}, {3}, {2, 2}, {2, 3}, {3, 2}};
  Board contents{{Block{false, kExitRow, 0, 2}}};
  for (const int row : {0, 1, 3, 4, 5}) {
    for (const int length : patterns[std::exchange(rows, rows / 6) % 6])
      contents.blocks.push_back({false, row, 0, length});
  }
  for (int column = 0; column < kSide; ++column, columns /= 6) {
    for (const int length : patterns[columns % 6]) contents.blocks.push_back({true, column, 0, length});
  }
  return contents;
}

void placeAll(Board& board, std::size_t index, CellMask taken, std::set<std::string>& positions) {
  if (index == board.blocks.size()) {
    positions.insert(toNotation(board));
    return;
  }
  Block& block = board.blocks[index];
  const bool follows = index > 0 && block.sharesLaneWith(board.blocks[index - 1]);
  for (block.position = follows ? board.blocks[index - 1].end() : 0; block.end() <= kSide; ++block.position) {
    if ((cellsOf(block) & taken) == 0) placeAll(board, index + 1, taken | cellsOf(block), positions);
  }
}

bool isMinimal(const std::string& text, int moves) {
  for (const char letter : std::set<char>(text.begin(), text.end())) {
    if (letter == 'A' || letter == 'o') continue;
    if (moves == 0 || naiveSearch(common::replaced(text, concat(letter), "o")).moves == moves) return false;
  }
  return true;
}

void countNaively(std::set<std::string> positions, Facts& facts) {
  while (!positions.empty()) {
    const auto cluster = naiveDistances({*positions.begin()});
    std::vector<std::string> atEdge;
    for (const auto& [text, unused] : cluster) {
      positions.erase(text);
      if (text[bitIndexOf({kExitRow, kSide - 1})] == 'A') atEdge.push_back(text);
    }
    if (atEdge.empty()) {
      facts["unsolvable positions"] += cluster.size();
      ++facts["unsolvable clusters"];
      continue;
    }
    std::map<int, std::map<std::pair<CellMask, CellMask>, std::string>> byMoves;
    for (const auto& [text, moves] : naiveDistances(atEdge)) {
      ++facts[concat(moves, " positions")];
      byMoves[moves][rankOf(parseBoard(text))] = text;
    }
    const auto& [moves, hardest] = *byMoves.rbegin();
    ++facts[concat(moves, " clusters")];
    const auto [across, down] = hardest.begin()->first;
    if (isMinimal(hardest.begin()->second, moves))
      ++facts[concat("puzzle ", moves, ' ', across, ' ', down, ' ', cluster.size())];
  }
}

void addFacts(const Census& census, const std::vector<MinimalPuzzle>& puzzles, Facts& facts) {
  const auto add = [&](const std::string& name, const Counts& counts) {
    if (counts.positions > 0) facts[name + " positions"] += counts.positions;
    if (counts.clusters > 0) facts[name + " clusters"] += counts.clusters;
  };
  add("unsolvable", census.totals().unsolvable);
  for (std::size_t moves = 0; moves < census.totals().byMoves.size(); ++moves)
    add(concat(moves), census.totals().byMoves[moves]);
  for (const MinimalPuzzle& puzzle : puzzles) {
    ++facts[concat("puzzle ", puzzle.moves, ' ', rankOf(puzzle.board).first, ' ', rankOf(puzzle.board).second, ' ',
                   puzzle.positions)];
  }
}

TEST(Census, AgreesWithItsNaiveTwin) {
  constexpr Part kPart{6, 10000};
  constexpr std::size_t kMaxPositions = 2500;  // the twin is slow
  Facts all;
  for (unsigned rows = 0; rows < kRowPatterns; ++rows) {
    if (mirroredRows(rows) <= rows) continue;
    Census census;
    const std::vector<MinimalPuzzle> puzzles = census.take(rows, kPart);
    if (census.totals().largestCluster > kMaxPositions || (puzzles.empty() && rows % 5 != 0)) continue;
    Facts fast;
    Facts naive;
    addFacts(census, puzzles, fast);
    for (unsigned columns = kPart.firstColumnPatterns(rows); columns < kColumnPatterns; columns += kPart.count) {
      for (Board contents : {blocksOf(rows, columns), blocksOf(mirroredRows(rows), mirroredColumns(columns))}) {
        std::set<std::string> positions;
        placeAll(contents, 0, 0, positions);
        countNaively(positions, naive);
      }
    }
    ASSERT_EQ(fast, naive) << "rows " << rows;
    for (const auto& [name, count] : naive) all[name[0] == 'p' ? "puzzles" : name] += count;
  }
  for (const char* name : {"puzzles", "8 positions"}) EXPECT_GE(all[name], 3U) << name;
  for (const char* name : {"unsolvable clusters", "2 clusters"}) EXPECT_GE(all[name], 20U) << name;
}

// Such rows take another way through the census: a set of columns and its mirror image are searched as one.
TEST(Census, AgreesWithItsNaiveTwinOnRowsThatAreTheirOwnMirrorImage) {
  constexpr unsigned kRows = 3 + 6 * (3 + 6 * (3 + 6 * (3 + 6 * 3)));
  constexpr Part kPart{0, 41};
  ASSERT_EQ(mirroredRows(kRows), kRows);
  Census census;
  Facts fast;
  addFacts(census, census.take(kRows, kPart), fast);
  Facts naive;
  int symmetric = 0;
  for (unsigned columns = 0; columns < kColumnPatterns; ++columns) {
    // Of the columns and their mirror image, the smaller number decides the part.
    if (std::min(columns, mirroredColumns(columns)) % kPart.count != kPart.firstColumnPatterns(kRows)) continue;
    Board contents = blocksOf(kRows, columns);
    int cells = 0;
    for (const Block& block : contents.blocks) cells += block.length;
    std::set<std::string> positions;
    if (cells <= kCellCount) placeAll(contents, 0, 0, positions);
    symmetric += !positions.empty() && mirroredColumns(columns) == columns ? 1 : 0;
    countNaively(positions, naive);
  }
  EXPECT_EQ(fast, naive);
  EXPECT_GE(symmetric, 1) << "too few boards are their own mirror image";
  EXPECT_GE(naive["5 clusters"], 3U);
}

// These rows are their own mirror image.
TEST(Census, PartsMakeTheWhole) {
  constexpr unsigned kRows = 3 + 6 * (3 + 6 * (2 + 6 * (3 + 6 * 3)));
  const auto factsOf = [](unsigned parts) {
    Facts facts;
    for (unsigned index = 0; index < parts; ++index) {
      Census census;
      addFacts(census, census.take(kRows, {index, parts}), facts);
    }
    return facts;
  };
  Facts whole = factsOf(1);
  EXPECT_EQ(factsOf(7), whole);
  EXPECT_GT(whole["10 clusters"], 10U);
}

// Users keep the numbers of parts. If the checksum changes, restore the old output.
TEST(Census, APartNeverChanges) {
  const Shell shell;
  const Result result = shell.run("gridlock census --part 7/10000 --threads 3 | tee list | cksum");
  EXPECT_EQ(result.out, "850541007 1702\n");
  EXPECT_TRUE(has(result.err, "\nall  "));
  EXPECT_EQ(shell.run("gridlock batch --hardest list").out, shell.read("list"));
  for (const std::string part : {"0/4", "5/4", "1/10001", "4", "1/2/3"}) {
    EXPECT_TRUE(has(shell.run("gridlock census --part " + part).err, "--part takes I/N")) << part;
  }
}

TEST(Hardest, KeepsTheWallsAndTheLetters) {
  const Result result = Shell().run(
      "echo '..q.....q.x.....XX..................' | gridlock batch --hardest; echo "
      "ooooooooooooAAxooooooooooooooooooooo | gridlock batch --hardest");
  EXPECT_EQ(result.out, "02 ........q.x.XXq..................... 21\n-- ooooooooooooAAxooooooooooooooooooooo 1\n");
  EXPECT_EQ(result.status, 1);
}

}  // namespace
}  // namespace tests
