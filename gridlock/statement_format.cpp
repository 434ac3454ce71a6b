#include "gridlock/statement_format.h"

#include "common/io/decode.h"

namespace gridlock {
namespace {

Block readBlock(common::WordReader& words, int number) {
  const std::string_view word = words.next();
  const char letter = word.size() == 1 ? common::toLower(word.front()) : '?';
  if (letter != 'h' && letter != 'v') words.failExpected(concat("H or V for block ", number));
  const int row = words.number(1, kSide, "the row X of block ", number);
  const int column = words.number(1, kSide, "the column Y of block ", number);
  const int length = words.number(2, 3, "the length of block ", number);
  return blockAt(letter == 'v', row - 1, column - 1, length);
}

void refuseMisplacedBlock(const common::WordReader& words, const Board& board, const Block& block) {
  const std::size_t number = board.blocks.size() + 1;
  if (board.blocks.empty() && !block.isAlongExitRow()) {
    words.fail(concat("block 1 is the target, so it must be horizontal in row 3, but it is ",
                      block.vertical ? "vertical" : concat("in row ", block.lane + 1)));
  }
  if (block.end() > kSide) {
    words.fail(concat("block ", number, " sticks out of the board: it ends in ", block.vertical ? "row " : "column ",
                      block.end(), ", and the last is ", kSide));
  }
  if (const std::optional<Collision> overlap = board.overlapOf(block))
    words.fail(concat("block ", number, " overlaps block ", *overlap->block + 1, " at ", describe(overlap->cell)));
}

}  // namespace

bool beginsAsStatement(std::string_view text) {
  std::string_view word = common::takeWord(text);
  if (!isOrientation(word)) word = common::takeWord(text);
  for (int numbers = 0; numbers < 3; ++numbers) {
    if (!common::parseNumber(common::takeWord(text))) return false;
  }
  return isOrientation(word);
}

bool isPlainlyTest(const common::Source& source) {
  constexpr std::size_t kEnoughBytes = 256;
  const std::string start = common::withPlainCharacters(common::decodeText(source.bytes.substr(0, kEnoughBytes)));
  std::string_view rest = start;
  return beginsAsStatement(start) && common::parseNumber(common::takeWord(rest));
}

Board readBoard(common::WordReader& words) {
  Board board;
  std::string_view start = words.remaining();
  if (isOrientation(common::takeWord(start))) words.startAtNumberInTitle();
  const int count = words.number(1, kMaxBlocks, "the number of blocks");
  for (int number = 1; number <= count; ++number) {
    const Block block = readBlock(words, number);
    refuseMisplacedBlock(words, board, block);
    board.blocks.push_back(block);
  }
  words.expectEnd(common::pluralized(count, "block"));
  return board;
}

Board readBoard(common::Source source) {
  common::WordReader words(std::move(source));
  return readBoard(words);
}

std::string writeSolution(const Solution& solution) {
  std::string text = concat(statementMoveCount(solution), '\n');
  for (std::size_t i = 0; i + 1 < solution.size(); ++i)
    text += concat(solution[i].block + 1, ' ', solution[i].shift, '\n');
  return text;
}

std::string describe(Cell cell) { return concat("row ", cell.row + 1, ", column ", cell.column + 1); }

common::Error noSolutionError(const std::string& file) {
  return common::Error(file + ": the board has no solution: no moves clear the target's way to the exit",
                       common::kNegativeResult);
}

}  // namespace gridlock
