#include "gridlock/tools/formats/moves.h"

#include "gridlock/tools/formats/line.h"

namespace gridlock {
namespace {

// Each sign, and under it the direction that it means.
constexpr std::string_view kSigns = "+-UDLRudlr^vV<>";
constexpr std::string_view kDirections = "+-UDLRUDLRUDDLR";

void skipBlanks(std::string_view& text) {
  while (!text.empty() && (text.front() == ' ' || text.front() == '\n' || text.front() == '\t')) text.remove_prefix(1);
}

// Whether the text starts with a move whose name, sign and number stand apart, as in "B + 3". If so, takes it.
std::optional<WrittenMove> takeSpacedMove(std::string_view& text) {
  std::string_view rest = text;
  std::string word(common::prefixWhile(rest, common::isLetterOrDigit));
  rest.remove_prefix(word.size());
  skipBlanks(rest);
  if (word.empty() || rest.empty() || kSigns.find(rest.front()) == std::string_view::npos) return std::nullopt;
  word += rest.front();
  rest.remove_prefix(1);
  skipBlanks(rest);
  const std::string_view number = common::prefixWhile(rest, common::isDigit);
  rest.remove_prefix(number.size());
  if (number.empty() || !common::prefixWhile(rest, common::isLetterOrDigit).empty()) return std::nullopt;
  text = rest;
  return parseMove(word.append(number));
}

// The text starts with a word.
WrittenMove takeMoveOrWord(std::string_view& text) {
  std::string_view rest = text;
  std::string word(takeToken(rest));
  if (!word.empty() && word.back() == '.' && !hasToken(rest)) word.pop_back();
  WrittenMove move = parseMove(std::move(word));
  if (move.direction == 0) {
    if (std::optional<WrittenMove> spaced = takeSpacedMove(text)) return *spaced;
  }
  text = rest;
  return move;
}

// Such as "1.", "1)" or "-". Empty if the text does not start with one.
std::string_view listMarkAt(std::string_view text) {
  for (const std::string_view bullet : {"-", "+", "\u2022"}) {
    if (common::startsWith(text, bullet)) return bullet;
  }
  const std::size_t digits = common::prefixWhile(text, common::isDigit).size();
  const bool isNumbered = digits > 0 && text.substr(digits, 1).find_first_of(".):") == 0;
  return text.substr(0, isNumbered ? digits + 1 : 0);
}

void skipToWord(std::string_view& text) {
  std::string_view rest = text;
  text.remove_prefix(static_cast<std::size_t>(takeToken(rest).data() - text.data()));
}

}  // namespace

WrittenMove parseMove(std::string word) {
  constexpr std::uint64_t kMaxCells = 1000;
  std::size_t digits = word.size();
  while (digits > 0 && common::isDigit(word[digits - 1])) --digits;
  const std::size_t sign = digits < 2 || digits == word.size() ? std::string_view::npos : kSigns.find(word[digits - 1]);
  if (sign == std::string_view::npos) return {std::move(word)};
  const std::uint64_t cells =
      common::parseNumber(std::string_view(word).substr(digits), 0, kMaxCells).value_or(kMaxCells);
  std::string name = word.substr(0, digits - 1);
  return {std::move(word), std::move(name), kDirections[sign], static_cast<int>(cells)};
}

WrittenMove takeMove(std::string_view& answer) {
  skipToWord(answer);
  const std::string_view mark = listMarkAt(answer);
  if (mark.empty()) return takeMoveOrWord(answer);
  std::string_view item = answer.substr(mark.size());
  skipToWord(item);
  WrittenMove move = takeMoveOrWord(item);
  if (move.word.empty()) return takeMoveOrWord(answer);
  answer = item;
  return move;
}

bool hasMove(std::string_view text) {
  for (std::string_view word = takeToken(text); !word.empty(); word = takeToken(text)) {
    if (parseMove(std::string(word)).name.size() == 1) return true;
  }
  return false;
}

}  // namespace gridlock
