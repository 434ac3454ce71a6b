#include "gridlock/search/bfs/labels.h"

#include <deque>

#include "gridlock/search/bfs/cluster.h"
#include "gridlock/search/bfs/four_words.h"

namespace gridlock {
namespace {

// The states of one distance, in order, and in a hash table in which 0 is an empty place.
class Layer {
 public:
  Layer(const SearchResult& result, std::size_t first, std::size_t end)
      : states_(result.states.data() + first, result.states.data() + end),
        bits_(common::highestBitIndex(states_.size()) + 3),
        table_(std::size_t{1} << bits_) {
    std::sort(states_.begin(), states_.end());
    for (const Slots state : states_) table_[placeOf(state)] = state;
  }

  const std::vector<Slots>& states() const { return states_; }
  bool has(Slots state) const { return table_[placeOf(state)] == state; }

 private:
  std::size_t placeOf(Slots state) const {
    auto place = static_cast<std::size_t>(state * common::kGoldenRatio >> (64 - bits_));
    while (table_[place] != 0 && table_[place] != state) place = (place + 1) & (table_.size() - 1);
    return place;
  }

  std::vector<Slots> states_;
  unsigned bits_;
  std::vector<Slots> table_;
};

// A move is best if it brings the exit nearer by all that it costs. The state lies just beyond the `nearer` layers.
void findBestMoves(Slots state, const std::deque<Layer>& nearer, const SlotTable& table, Metric metric,
                   std::vector<Move>& moves) {
  StateWords words;
  table.wordsOf<FourWords>(state).store(&words);
  moves.clear();
  const Slots destinations = reachOf(state, words.backward, words.forward) & ~state;
  for (Slots left = destinations; left != 0; left = common::withoutLowestBit(left)) {
    const unsigned slot = common::lowestBitIndex(left);
    const Slots next = (state & ~table.runAt(slot)) | common::bit(slot);
    const Move move = table.moveBetween(state, next);
    const std::size_t cost = costOf(move, metric);
    if (cost <= nearer.size() && nearer[cost - 1].has(next)) moves.push_back(move);
  }
}

}  // namespace

void forEachLabel(const Board& board, Metric metric, FastSearch& search, const std::function<void(const Label&)>& use) {
  SlotTable table;
  table.build(board);
  const SearchResult& reachable = search.explore(table, {});
  std::vector<Slots> atEdge;
  selectStates(reachable, table.exit(), atEdge);
  Label label{board};
  if (atEdge.empty()) {
    const Layer all(reachable, 0, reachable.count);
    for (const Slots state : all.states()) {
      table.arrange(label.board, state);
      use(label);
    }
    return;
  }
  const SearchResult& byDistance = search.exploreFromEdge(table, atEdge, metric);
  std::deque<Layer> nearer;  // the last layers, as far back as one move can lead, with the latest first
  for (std::size_t distance = 0; distance + 1 < byDistance.layerStarts.size(); ++distance) {
    Layer layer(byDistance, byDistance.layerStarts[distance], byDistance.layerStarts[distance + 1]);
    label.distance = distance;
    for (const Slots state : layer.states()) {
      table.arrange(label.board, state);
      findBestMoves(state, nearer, table, metric, label.bestMoves);
      use(label);
    }
    nearer.push_front(std::move(layer));
    if (nearer.size() > costOf(Move{0, kSide - 2}, metric)) nearer.pop_back();
  }
}

}  // namespace gridlock
