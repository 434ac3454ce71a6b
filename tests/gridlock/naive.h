// The search's naive twin: a board is its 36 characters, and a move slides letters one cell at a time.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "gridlock/solver/board.h"

namespace tests {

// The target is A. No block is O or X, which other tools read differently.
inline std::string toNotation(const gridlock::Board& board) {
  std::string text(gridlock::kCellCount, 'o');
  for (gridlock::Cell cell = 0; cell < gridlock::kCellCount; ++cell) {
    if ((board.walls & common::bit(cell)) != 0) text[cell] = 'x';
    for (std::size_t i = 0; i < board.blocks.size(); ++i) {
      if ((board.blocks[i].cells() & common::bit(cell)) != 0) text[cell] = "ABCDEFGHIJKLMNPQRS"[i];
    }
  }
  return text;
}

// False, with the text half changed, if the block cannot get there.
inline bool slide(std::string& text, char letter, int shift) {
  for (; shift != 0; shift -= shift > 0 ? 1 : -1) {
    const int first = static_cast<int>(text.find(letter));
    const int last = static_cast<int>(text.rfind(letter));
    const int step = last - first >= 6 ? 6 : 1;
    const int entered = shift > 0 ? last + step : first - step;
    if (entered < 0 || entered >= 36 || (step == 1 && entered / 6 != first / 6)) return false;
    if (text[static_cast<std::size_t>(entered)] != 'o') return false;
    std::swap(text[static_cast<std::size_t>(entered)], text[static_cast<std::size_t>(shift > 0 ? first : last)]);
  }
  return true;
}

inline bool isWayClear(const std::string& text) { return text.find_first_not_of('o', text.rfind('A') + 1) >= 18; }

inline bool solves(std::string text, const gridlock::Solution& solution) {
  for (const gridlock::Move& move : solution) {
    if (move.shift == 0 || !slide(text, "ABCDEFGHIJKLMNPQRS"[move.block], move.shift)) return false;
  }
  return isWayClear(text);
}

// The least moves to each position from the nearest of the starts.
inline std::unordered_map<std::string, int> naiveDistances(std::vector<std::string> queue) {
  std::unordered_map<std::string, int> distance;
  for (const std::string& start : queue) distance[start] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const std::string text = queue[head];
    const int here = distance[text];
    for (char letter = 'A'; letter <= 'S'; ++letter) {
      if (text.find(letter) == std::string::npos) continue;
      for (const int way : {-1, 1}) {
        for (std::string next = text; slide(next, letter, way);) {
          if (distance.emplace(next, here + 1).second) queue.push_back(next);
        }
      }
    }
  }
  return distance;
}

struct NaiveResult {
  int movesBeforeLast = -1;  // -1 if there is no solution
  std::size_t reachable = 0;
};

inline NaiveResult naiveSearch(const std::string& start) {
  NaiveResult result;
  for (const auto& [text, moves] : naiveDistances({start})) {
    ++result.reachable;
    if (isWayClear(text) && (result.movesBeforeLast < 0 || moves < result.movesBeforeLast))
      result.movesBeforeLast = moves;
  }
  return result;
}

}  // namespace tests
