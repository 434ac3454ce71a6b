// Moves as people type them: B+3 or B +3, ThinkFun's BD3, or with an arrow, as in Bv3 and A>4. They may be the items of
// a list, with numbers or bullets.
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
};

WrittenMove parseMove(std::string word);
// Takes the next move, or else the next word. A full stop at the end is no word. Empty if there is none.
WrittenMove takeMove(std::string_view& answer);

// Whether any word is a move such as B+3 or BD3. Arrows and spaces do not count here, as "n > 5" may stand in a title.
bool hasMove(std::string_view text);

}  // namespace gridlock
