#include "tetris3d/statement_format.h"

#include <cstring>

#include "common/io/word_reader.h"

namespace tetris3d {
namespace {

bool matches(std::string_view word, std::string_view lowerCase) {
  return word == lowerCase || std::equal(word.begin(), word.end(), lowerCase.begin(), lowerCase.end(),
                                         [](char given, char wanted) { return common::toLower(given) == wanted; });
}

std::optional<std::uint8_t> axisOf(std::string_view word) {
  const char letter = word.empty() ? '?' : common::toLower(word.front());
  if (letter < 'x' || letter > 'z' || (word.size() > 1 && common::isLetter(word[1]))) return std::nullopt;
  return static_cast<std::uint8_t>(letter - 'x');
}

bool startsWithOperation(std::string_view text) {
  std::string_view line = common::takeLine(text);
  if (line.front() == '#') return false;
  for (std::string_view word = common::takeWord(line); !word.empty();) {
    const bool isVerb = matches(word, "shift") || matches(word, "rotate");
    word = common::takeWord(line);
    if (isVerb && axisOf(word)) return true;
  }
  return false;
}

Operation readOperation(common::WordReader& words, int piece, int number) {
  const auto expected = [&](const char* what) {
    words.failExpected(concat(what, " in operation ", number, " of piece ", piece));
  };
  const std::string_view verb = words.next();
  const bool isShift = verb.size() == 5;
  if (!matches(verb, isShift ? "shift" : "rotate")) expected("shift or rotate");
  const std::string_view word = words.next();
  const std::optional<std::uint8_t> axis = axisOf(word);
  if (!axis || (!isShift && word.size() > 1)) expected("the axis x, y or z");
  if (!isShift) return {Operation::Kind::kRotate, *axis};
  const std::string_view sign = word.size() > 1 ? word.substr(1) : words.next();
  if (sign != "+" && sign != "-") expected("+ or -");
  return {sign == "+" ? Operation::Kind::kShiftUp : Operation::Kind::kShiftDown, *axis};
}

void readPiece(common::WordReader& words, int number, int limit, GameFile& file) {
  Piece& piece = file.game.pieces.emplace_back();
  std::vector<int>& lines = file.lines.emplace_back();
  const Point size = file.game.size;
  const int cubes = words.number(1, limit, "the number of cubes in piece ", number);
  piece.cubes.reserve(static_cast<std::size_t>(cubes));
  lines.reserve(2 * piece.cubes.capacity());
  for (int cube = 1; cube <= cubes; ++cube) {
    piece.cubes.push_back({words.number(1, size.x, "x inside the field for cube ", cube, " of piece ", number),
                           words.number(1, size.y, "y inside the field for cube ", cube, " of piece ", number),
                           words.number(1, size.z, "z inside the field for cube ", cube, " of piece ", number)});
    lines.push_back(words.line());
  }
  const int operations = words.number(0, limit, "the number of operations of piece ", number);
  piece.operations.reserve(static_cast<std::size_t>(operations));
  for (int operation = 1; operation <= operations; ++operation) {
    piece.operations.push_back(readOperation(words, number, operation));
    lines.push_back(words.line());
  }
}

}  // namespace

bool resemblesGame(std::string_view text) {
  for (; !text.empty(); common::takeLine(text)) {
    std::string_view line = text.substr(0, text.find('\n'));
    if (!line.empty() && startsWithOperation(line)) return true;
    int numbers = 0;
    while (numbers < 3 && common::parseNumber(common::takeWord(line))) ++numbers;
    if (numbers == 3) return true;  // the field's size, or a cube
  }
  return false;
}

GameFile readGame(common::Source source, int limit) {
  common::WordReader words(std::move(source), startsWithOperation);
  GameFile file{{}, {}, words.name(), words.note()};
  file.game.size = {words.number(1, limit, "the width W"), words.number(1, limit, "the depth D"),
                    words.number(1, limit, "the height H")};
  const int pieces = words.number(0, limit, "the number of pieces");
  for (int number = 1; number <= pieces; ++number) readPiece(words, number, limit, file);
  const std::size_t operations = pieces == 0 ? 0 : file.game.pieces.back().operations.size();
  words.expectEnd(pieces == 0 ? "0 pieces"
                              : concat("the ", common::pluralized(operations, "operation"), " of the last piece"));
  return file;
}

common::Error faultError(const GameFile& file, const Fault& fault) {
  const Piece& piece = file.game.pieces[fault.piece];
  const Point point = cubesAfter(piece, fault.step)[fault.cube];
  std::string cause = concat("piece ", fault.piece + 1);
  if (fault.step > 0)
    cause += concat(", operation ", fault.step, " (", describe(piece.operations[fault.step - 1]), ')');
  cause += concat(": cube ", fault.cube + 1, fault.step > 0 ? " lands at " : " appears at ", describe(point));
  if (fault.kind == Fault::Kind::kLeavesField) {
    cause += concat(", outside the ", describeSize(file.game.size), " field");
  } else if (fault.kind == Fault::Kind::kMeetsPiece) {
    cause += concat(", where piece ", ownerOf(file.game, point).value() + 1, " already is");
  } else {
    const auto twin = std::find(piece.cubes.begin(), piece.cubes.end(), point);
    cause += concat(", the same place as cube ", twin - piece.cubes.begin() + 1);
  }
  const std::size_t item = fault.step > 0 ? piece.cubes.size() + fault.step - 1 : fault.cube;
  return {file.name, file.lines[fault.piece][item], cause};
}

Field playOrThrow(const GameFile& file) {
  Field field(file.game.size);
  if (const std::optional<Fault> fault = replay(file.game, field)) throw faultError(file, *fault);
  return field;
}

std::string writeGame(const Game& game) {
  std::string text = concat(game.size.x, ' ', game.size.y, ' ', game.size.z, '\n', game.pieces.size(), '\n');
  for (const Piece& piece : game.pieces) {
    text += concat(piece.cubes.size(), '\n');
    for (const Point cube : piece.cubes) text += concat(cube.x, ' ', cube.y, ' ', cube.z, '\n');
    text += concat(piece.operations.size(), '\n');
    for (const Operation operation : piece.operations) text += describe(operation) + '\n';
  }
  return text;
}

std::string writeCubes(const Field& field) {
  // Converting numbers would be most of the work, so each is converted once, and then copied whole with its padding.
  struct Numeral {
    std::array<char, 7> text{};
    std::uint8_t length = 0;
  };
  const Point size = field.size();
  std::vector<Numeral> numerals(static_cast<std::size_t>(std::max({size.x, size.y, size.z})) + 1);
  for (std::size_t number = 1; number < numerals.size(); ++number) {
    Numeral& numeral = numerals[number];
    numeral.length = static_cast<std::uint8_t>(concat(number, ' ').copy(numeral.text.data(), numeral.text.size()));
  }
  std::string text(field.cubeCount() * kAxes.size() * numerals.back().length + sizeof(Numeral), ' ');
  char* end = text.data();
  field.forEachCube([&](Point cube) {
    for (const int coordinate : {cube.x, cube.y, cube.z}) {
      const Numeral& numeral = numerals[static_cast<std::size_t>(coordinate)];
      std::memcpy(end, &numeral, sizeof numeral);
      end += numeral.length;
    }
    end[-1] = '\n';
  });
  text.resize(static_cast<std::size_t>(end - text.data()));
  return text;
}

std::string describeSize(Point size) { return concat(size.x, 'x', size.y, 'x', size.z); }

std::string describe(Operation operation) {
  const char axis = static_cast<char>('x' + operation.axis);
  if (operation.kind == Operation::Kind::kRotate) return concat("rotate ", axis);
  return concat("shift ", axis, operation.kind == Operation::Kind::kShiftUp ? " +" : " -");
}

std::string describe(Point point) { return concat('(', point.x, ", ", point.y, ", ", point.z, ')'); }

}  // namespace tetris3d
