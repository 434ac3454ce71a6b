// Gridlock by breadth-first search over the states of the board. See editorial.md.
#include <array>
#include <fstream>
#include <iostream>
#include <unordered_set>
#include <vector>

constexpr int kSide = 6;

struct Block {
  bool vertical;
  int lane;  // its column if it is vertical, else its row
  int length;
};

using State = std::vector<int>;                           // where each block begins along its lane, from 0
using Grid = std::array<std::array<bool, kSide>, kSide>;  // true where a cell is taken

struct Node {
  State state;
  int parent;  // the place in the queue of the state before this one
  int moved;   // the block that moved since then
};

// A state as one number in base 6, with a digit for each block, which is quick to hash and to compare.
long long key(const State& state) {
  long long number = 0;
  for (const int position : state) number = number * kSide + position;
  return number;
}

bool& cell(Grid& grid, const Block& block, int along) {
  return block.vertical ? grid[along][block.lane] : grid[block.lane][along];
}

// Slides a block cell by cell (step -1 is up or left, +1 is down or right), and returns where it has to stop.
int farthest(Grid& grid, const Block& block, int position, int step) {
  int ahead = step == -1 ? position - 1 : position + block.length;
  for (; ahead >= 0 && ahead < kSide && !cell(grid, block, ahead); ahead += step) position += step;
  return position;
}

// Prints the number of moves, and then the moves that lead to queue[index]. `later` more moves follow them.
void printPath(std::ostream& out, const std::vector<Node>& queue, int index, int later) {
  if (index == 0) {
    out << later << '\n';
    return;
  }
  const auto& [state, parent, moved] = queue[index];
  printPath(out, queue, parent, later + 1);
  out << moved + 1 << ' ' << state[moved] - queue[parent].state[moved] << '\n';
}

void solve(std::istream& in, std::ostream& out) {
  int count;
  in >> count;
  std::vector<Block> blocks;
  State start;
  for (int i = 0; i < count; ++i) {
    char type;
    int x, y, length;
    in >> type >> x >> y >> length;
    blocks.push_back({type == 'V', (type == 'V' ? y : x) - 1, length});
    start.push_back((type == 'V' ? x : y) - 1);
  }

  std::vector<Node> queue = {Node{start, {}, {}}};  // the start has no parent and no move
  std::unordered_set<long long> seen = {key(start)};
  for (int head = 0;; ++head) {  // there is a solution, so the queue cannot run out
    const State state = queue[head].state;
    Grid grid{};
    for (int i = 0; i < count; ++i) {
      for (int part = 0; part < blocks[i].length; ++part) cell(grid, blocks[i], state[i] + part) = true;
    }
    const bool wayIsClear = farthest(grid, blocks[0], state[0], +1) + blocks[0].length == kSide;
    if (wayIsClear) return printPath(out, queue, head, 1);  // one more move takes the target out
    for (int i = 0; i < count; ++i) {
      const int last = farthest(grid, blocks[i], state[i], +1);
      State next = state;
      for (next[i] = farthest(grid, blocks[i], state[i], -1); next[i] <= last; ++next[i]) {
        if (next[i] != state[i] && seen.insert(key(next)).second) queue.push_back({next, head, i});
      }
    }
  }
}

int main() {
  if (std::ifstream in("gridlock.in"); in) {
    std::ofstream out("gridlock.out");
    solve(in, out);
  } else {
    solve(std::cin, std::cout);
  }
}
