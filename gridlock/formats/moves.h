// Moves as people write them: B+3, ThinkFun's BD3, or with an arrow, as in Bv3 and A>4.
#pragma once

#include <string>
#include <string_view>

namespace gridlock {

// A word of an answer.
struct WrittenMove {
  std::string word;
  std::string name = {};
  char direction = 0;  // + or -, U, D, L or R; 0 if the word is no move
  int cells = 0;
  bool hasArrow = false;

  // The blocks of a list have names of one character.
  bool mayBeInList() const { return name.size() == 1; }
};

WrittenMove parseMove(std::string word);
// Takes the next word of an answer. A full stop at its end, and a key of JSON, are no words. Empty if there is none.
WrittenMove takeMove(std::string_view& answer);

// Whether any word is a move. Arrows do not count here, as "n>5" may stand in any title.
bool hasMove(std::string_view text);

}  // namespace gridlock
