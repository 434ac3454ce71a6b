#include "common/io/output.h"
#include "gridlock/tools/formats/notation.h"
#include "gridlock/tools/running/options.h"
#include "gridlock/tools/verbs/verbs.h"

namespace gridlock {
namespace {

constexpr std::string_view kConvertHelp = R"(usage: gridlock convert [IN] --to line|statement [OPTIONS] [-o OUT]

Writes one board of any format as a line of the notation, whose target is A, or
in the statement's format. A board is turned so that its exit is on the right,
and for a line, walls fill it out to a square.

  --target NAME   the block that must leave
  --board FIELD   the column or the key that has the board, in CSV or JSON
  --size N        the side of the board, for a table of cars

example: gridlock gen --seed 1 | gridlock convert --to line
)";

// With the exit on the right, and with walls below and on the left, up to that size.
Board turned(const Board& board, int rows, int columns) {
  const Block& target = board.blocks[kTarget];
  const auto place = [&](Cell cell) {
    const int fromExit = board.exitIsAtEnd ? board.laneLength(target) - 1 - target.alongOf(cell) : target.alongOf(cell);
    return Cell{target.vertical ? cell.column : cell.row, columns - 1 - fromExit};
  };
  Board result{{}, rows, columns};
  for (int i = 0; i < rows * columns; ++i) result.toggleWall({i / columns, i % columns});
  for (int i = 0; i < board.rows * board.columns; ++i) {
    const Cell cell{i / board.columns, i % board.columns};
    if (!board.isWall(cell)) result.toggleWall(place(cell));
  }
  for (const Block& block : board.blocks) {
    const Cell first = place(block.cellAt(block.position));
    const int column = std::min(first.column, place(block.cellAt(block.end() - 1)).column);
    result.blocks.push_back(blockAt(block.vertical != target.vertical, first.row, column, block.length));
  }
  return result;
}

std::string asLine(const Input& input) {
  const Board& board = input.puzzle.board;
  if (board.blocks.size() > kLetters.size())
    throw common::Error(concat(input.name, ": a line has letters for only ", kLetters.size(), " blocks"));
  const int side = std::max(board.rows, board.columns);
  const Board square = turned(board, side, side);
  // On 6x6, another block along row 3 would be taken for the target.
  const auto isAlongExitRow = [](const Block& block) { return block.isAlongExitRow(); };
  const bool hasRival = side == kSide && !square.blocks[kTarget].isAlongExitRow() &&
                        std::any_of(square.blocks.begin(), square.blocks.end(), isAlongExitRow);
  return inCensusLetters(hasRival ? turned(board, side + 1, side + 1) : square).text + '\n';
}

std::string asStatement(const Input& input) {
  const auto refuse = [&](const auto&... cause) {
    throw common::Error(concat(input.name, ": the statement's format cannot hold this board: ", cause...));
  };
  const Board& given = input.puzzle.board;
  if (given.rows != kSide || given.columns != kSide) refuse("it is ", given.rows, 'x', given.columns, ", and not 6x6");
  if (given.hasWalls()) refuse("it has walls");
  const Board board = turned(given, kSide, kSide);
  if (!board.blocks[kTarget].isAlongExitRow()) refuse("its target is not in row 3");
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    if (board.blocks[i].length > 3) refuse("block ", input.puzzle.names[i], " is longer than 3 cells");
  }
  return writeBoard(board);
}

int runConvert(const common::CommandLine& words) {
  const common::Arguments arguments(words,
                                    {"--to line|statement", "--target NAME", "--board FIELD", "--size N", "-o OUT"}, 1);
  const std::string format = arguments.value("--to").value_or("");
  if (format != "line" && format != "statement") throw common::UsageError("give --to line or --to statement");
  const std::string output = arguments.value("-o").value_or("-");
  common::os::File file = common::openInput(arguments.fileOrStandardInput(), output);
  const Input input = BoardOptions(arguments).read(common::readSource(file));
  common::writeOutput(output, format == "line" ? asLine(input) : asStatement(input));
  for (const std::string& note : input.notes) common::os::report(note);
  return common::kSuccess;
}

}  // namespace

common::Verb convertVerb() { return {"convert", "write a board in another format", kConvertHelp, runConvert}; }

}  // namespace gridlock
