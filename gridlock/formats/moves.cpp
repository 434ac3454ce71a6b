#include "gridlock/formats/moves.h"

#include <algorithm>

#include "common/number.h"
#include "gridlock/formats/line.h"

namespace gridlock {

WrittenMove parseMove(std::string word) {
  constexpr std::string_view kSigns = "+-UDLRudlr^vV<>";
  constexpr std::string_view kDirections = "+-UDLRUDLRUDDLR";
  constexpr std::uint64_t kMaxCells = 1000;
  std::size_t digits = word.size();
  while (digits > 0 && common::isDigit(word[digits - 1])) --digits;
  const std::size_t sign = digits < 2 || digits == word.size() ? std::string_view::npos : kSigns.find(word[digits - 1]);
  if (sign == std::string_view::npos) return {std::move(word)};
  const std::uint64_t cells =
      common::parseNumber(std::string_view(word).substr(digits), 0, kMaxCells).value_or(kMaxCells);
  std::string name = word.substr(0, digits - 1);
  return {std::move(word), std::move(name), kDirections[sign], static_cast<int>(cells), sign >= kSigns.find('^')};
}

WrittenMove takeMove(std::string_view& answer) {
  std::string_view token = takeToken(answer);
  while (answer.substr(0, 2) == "\":") token = takeToken(answer);
  std::string word(token);
  // These two arrows end a token, since they also enclose a tag such as <answer>.
  const bool hasArrow = answer.size() > 1 && (answer[0] == '<' || answer[0] == '>') && common::isDigit(answer[1]);
  if (hasArrow) {
    word += answer[0];
    word += takeToken(answer);
  }
  if (!word.empty() && word.back() == '.' && !hasToken(answer)) word.pop_back();
  return parseMove(std::move(word));
}

bool hasMove(std::string_view text) {
  for (WrittenMove move = takeMove(text); !move.word.empty(); move = takeMove(text)) {
    if (move.mayBeInList() && !move.hasArrow) return true;
  }
  return false;
}

}  // namespace gridlock
