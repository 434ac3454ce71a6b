// Gridlock as a contestant would solve it, with the mistakes that contestants make.
#include <array>
#include <cmath>
#include <cstdlib>
#include <deque>
#include <unordered_set>

#include "tests/solutions/mistake.h"

namespace {

struct Block {
  bool vertical;
  int lane;
  int length;
};

constexpr std::size_t kNobody = 99;

using State = std::string;  // a character for each block's position

struct Step {
  State state;
  std::size_t from;  // the place of the step before it
  std::size_t block;
  int shift;
  int depth;
};

long long keyOf(const State& state) {
  long long key = 0;
  for (const char position : state) key = key * 6 + position;
  return key;
}

class Solver {
 public:
  explicit Solver(std::string mistake) : mistake_(std::move(mistake)) {}

  void run() {
    State start = read();
    steps_.push_back({start, 0, 0, 0, 0});
    seen_.insert(keyOf(start));
    const std::size_t firstToMove = makes("target-stays") ? 1 : 0;
    for (std::deque<std::size_t> queue{0}; !queue.empty();) {
      const std::size_t place = takeNext(queue);
      const State state = steps_[place].state;
      fillGrid(state);
      const int toExit = 4 - state[0];
      const bool looksAtExit = !makes("misses-clear-way") || state != start;
      if (looksAtExit && canSlide(state, 0, toExit)) return print(place, toExit);
      if (makes("caps-depth") && steps_[place].depth == 18) continue;
      if (makes("caps-states") && steps_.size() > 65536) return;
      for (std::size_t block = firstToMove; block < blocks_.size(); ++block) expand(state, place, block, queue);
    }
  }

 private:
  bool makes(const char* mistake) const { return !mistake_.empty() && mistake_ == mistake; }

  std::size_t takeNext(std::deque<std::size_t>& queue) const {
    const auto next = makes("depth-first") ? queue.end() - 1 : queue.begin();
    const std::size_t place = *next;
    queue.erase(next);
    return place;
  }

  State read() {
    State start;
    int count = 0;
    for (std::cin >> count; count > 0; --count) {
      char type = 0;
      int x = 0;
      int y = 0;
      int length = 0;
      std::cin >> type >> x >> y >> length;
      if (makes("swaps-x-y")) std::swap(x, y);
      blocks_.push_back({type == 'V', (type == 'V' ? y : x) - 1, length});
      start += static_cast<char>((type == 'V' ? x : y) - 1);
    }
    // An int for each way to give the blocks positions from 0 to 5.
    if (makes("table-of-all-states"))
      table_.assign(static_cast<std::size_t>(std::min(std::pow(6.0, blocks_.size()), 1e8)), -1);
    return start;
  }

  std::size_t& cell(std::size_t block, int along) {
    const int index = blocks_[block].vertical ? along * 6 + blocks_[block].lane : blocks_[block].lane * 6 + along;
    return owners_.at(static_cast<std::size_t>(index));
  }

  void fillGrid(const State& state) {
    owners_.fill(kNobody);
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      for (int i = 0; i < blocks_[block].length; ++i) cell(block, state[block] + i) = block;
    }
  }

  bool canSlide(const State& state, std::size_t block, int shift) {
    for (int step = 1; step <= std::abs(shift); ++step) {
      const int along = state[block] + (shift > 0 ? blocks_[block].length - 1 + step : -step);
      if (along < 0 || along >= 6) return false;
      const std::size_t owner = cell(block, along);
      if (owner != kNobody && !(makes("one-block-a-lane") && blocks_[owner].vertical == blocks_[block].vertical))
        return false;
    }
    return true;
  }

  void expand(const State& state, std::size_t place, std::size_t block, std::deque<std::size_t>& queue) {
    const int farthest = makes("counts-cells") ? 1 : 4;
    for (const int way : {-1, 1}) {
      for (int shift = way; shift * way <= farthest && canSlide(state, block, shift); shift += way) {
        State next = state;
        next[block] = static_cast<char>(next[block] + shift);
        const auto isNext = [&](std::size_t other) { return steps_[other].state == next; };
        if (makes("searches-the-queue") && std::any_of(queue.begin(), queue.end(), isNext)) continue;
        if (!seen_.insert(keyOf(next)).second) continue;
        queue.push_back(steps_.size());
        steps_.push_back({next, place, block, shift, steps_[place].depth + 1});
      }
    }
  }

  void print(std::size_t solved, int toExit) {
    std::vector<Step> moves;
    for (Step step = steps_[solved]; step.depth > 0; step = steps_[step.from]) moves.push_back(step);
    std::cout << moves.size() + (makes("last-move-not-counted") ? 0 : 1) << '\n';
    for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
      std::cout << move->block + (makes("numbers-from-0") ? 0 : 1) << ' ' << move->shift << '\n';
    }
    if (makes("prints-last-move")) std::cout << "1 " << toExit + 2 << '\n';
  }

  std::string mistake_;
  std::vector<Block> blocks_;
  std::array<std::size_t, 36> owners_{};
  std::vector<Step> steps_;
  std::unordered_set<long long> seen_;
  std::vector<int> table_;
};

}  // namespace

int main(int argc, char** argv) {
  useFilesIfThere("gridlock.in", "gridlock.out");
  Solver(chooseMistake(argc, argv,
                       {"counts-cells", "last-move-not-counted", "prints-last-move", "swaps-x-y", "numbers-from-0",
                        "depth-first", "one-block-a-lane", "target-stays", "misses-clear-way", "caps-depth",
                        "caps-states", "searches-the-queue", "table-of-all-states"}))
      .run();
}
