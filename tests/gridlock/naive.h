// The search's naive twin: a board is its 36 characters, and a move slides letters one cell at a time.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "gridlock/game/board.h"

namespace tests {

// The target is A. No block is O or X, which other tools read differently.
inline std::string toNotation(const gridlock::Board& board) {
  std::string text(gridlock::kCellCount, 'o');
  for (int index = 0; index < gridlock::kCellCount; ++index) {
    const gridlock::Cell cell{index / 6, index % 6};
    char& mark = text[static_cast<std::size_t>(index)];
    if (board.isWall(cell)) mark = 'x';
    if (const std::optional<std::size_t> owner = board.ownerOf(cell)) mark = "ABCDEFGHIJKLMNPQRS"[*owner];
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

inline bool solves(std::string text, const gridlock::Solution& solution) {
  for (const gridlock::Move& move : solution) {
    if (move.shift == 0 || !slide(text, "ABCDEFGHIJKLMNPQRS"[move.block], move.shift)) return false;
  }
  return text[17] == 'A';
}

inline std::vector<std::string> neighboursOf(const std::string& text) {
  std::vector<std::string> neighbours;
  for (char letter = 'A'; letter <= 'S'; ++letter) {
    if (text.find(letter) == std::string::npos) continue;
    for (const int way : {-1, 1}) {
      for (std::string next = text; slide(next, letter, way);) neighbours.push_back(next);
    }
  }
  return neighbours;
}

// The least moves to each position from the nearest of the starts.
inline std::unordered_map<std::string, int> naiveDistances(std::vector<std::string> queue) {
  std::unordered_map<std::string, int> distance;
  for (const std::string& start : queue) distance[start] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const std::string text = queue[head];
    const int here = distance[text];
    for (const std::string& next : neighboursOf(text)) {
      if (distance.emplace(next, here + 1).second) queue.push_back(next);
    }
  }
  return distance;
}

struct NaiveResult {
  int moves = -1;  // -1 if there is no solution
  std::size_t reachable = 0;
};

inline NaiveResult naiveSearch(const std::string& start) {
  NaiveResult result;
  for (const auto& [text, moves] : naiveDistances({start})) {
    ++result.reachable;
    if (text[17] == 'A' && (result.moves < 0 || moves < result.moves)) result.moves = moves;
  }
  return result;
}

}  // namespace tests
