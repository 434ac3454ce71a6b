// A layer is worked in chunks of nodes, and a chunk passes five stages. The first four are Search::findNewStates, and
// the last is Search::buildNextLayer. A "try" is one move of one node.
#include "gridlock/solver/vector_search.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "gridlock/solver/bucket_set.h"

namespace gridlock {
namespace {

constexpr std::size_t kChunkNodes = 128;
constexpr std::size_t kMostTries = (kChunkNodes + 1) * kMostSlots;  // with room to write past the end

// Nodes, as an array for each of their fields.
struct Layer {
  std::vector<Slots> state, backward, forward, reach, moves, index;
  std::size_t size = 0;

  void makeRoomFor(std::size_t more) {
    if (size + more + kLanes <= state.size()) return;
    for (auto* field : {&state, &backward, &forward, &reach, &moves, &index})
      field->resize((size + more) * 3 / 2 + kLanes);
  }
};

VECTOR_CODE Lanes reachOf(Lanes state, Lanes backward, Lanes forward) {
  const Lanes open = ~backward;
  Lanes behind = state | (state >> 1 & open);
  behind |= behind >> 2 & open & open >> 1;
  return behind | (behind >> 1 & open) | ((forward - (state << 1)) & ~forward);
}

// table[to].swept[from % 8] in the chosen lanes. Only a slide of three cells or more sweeps anything.
VECTOR_CODE Lanes sweptBy(const SlotTable& table, Lanes from, Lanes to, LaneMask chosen) {
  const LaneMask isLong = _mm512_mask_cmpgt_epi64_mask(chosen, _mm512_abs_epi64(raw(to - from)), raw(everyLane(2)));
  const Lanes place = to * (sizeof(Landing) / sizeof(Slots)) + (from & 7);
  return lanesOf(_mm512_mask_i64gather_epi64(raw(Lanes{}), isLong, raw(place), table[0].swept.data(), sizeof(Slots)));
}

class Stages final : public VectorSearch {
 public:
  void spread(const SlotTable& table, const Errand& errand, const Node* nodes, std::size_t count,
              Trail& trail) override;

 private:
  [[gnu::target("avx512f,avx512bw,avx512vbmi2,popcnt")]] void listTriesByCompress();
  VECTOR_CODE void listTries();
  VECTOR_CODE void makeStates();
  VECTOR_CODE void markFertile();
  VECTOR_CODE void buildNodes(const SlotTable& table, const Errand& errand, Trail& trail);
  VECTOR_CODE void makeRoom(Trail& trail);

  const bool hasByteCompress_ = __builtin_cpu_supports("avx512vbmi2");
  SlotColumn runs_, backward_, forward_;
  BucketSet seen_;
  std::size_t countWhenFull_ = 0;
  Layer layer_, nextLayer_;

  std::size_t first_ = 0;  // the chunk's place in the layer
  std::size_t nodes_ = 0;
  std::size_t tries_ = 0;
  alignas(64) std::array<Slots, kChunkNodes + kLanes> fertile_;
  alignas(64) std::array<std::uint8_t, kMostTries> node_, to_, isNew_;  // for each try
  alignas(64) std::array<std::uint8_t, kMostTries / 8> newBits_;
  alignas(64) std::array<Slots, kMostTries> state_, run_, home_;
};

void Stages::spread(const SlotTable& table, const Errand& errand, const Node* nodes, std::size_t count, Trail& trail) {
  for (unsigned slot = 0; slot < kMostSlots; ++slot) {
    runs_.words[slot] = table[slot].run;
    backward_.words[slot] = table[slot].obstacles.backward;
    forward_.words[slot] = table[slot].obstacles.forward;
  }
  layer_.size = 0;
  layer_.makeRoomFor(count);
  for (std::size_t& i = layer_.size; i < count; ++i) {
    layer_.state[i] = nodes[i].state;
    layer_.backward[i] = nodes[i].obstacles.backward;
    layer_.forward[i] = nodes[i].obstacles.forward;
    layer_.reach[i] = nodes[i].reach;
    layer_.moves[i] = nodes[i].moves;
    layer_.index[i] = nodes[i].index;
  }
  countWhenFull_ = 0;
  for (; layer_.size > 0 && trail.goesOn(errand); std::swap(layer_, nextLayer_)) {
    trail.layerStarts.push_back(trail.count);
    nextLayer_.size = 0;
    for (first_ = 0; first_ < layer_.size && !trail.solved; first_ += kChunkNodes) {
      nodes_ = std::min(kChunkNodes, layer_.size - first_);
      hasByteCompress_ ? listTriesByCompress() : listTries();
      if (trail.count + tries_ > countWhenFull_) makeRoom(trail);
      makeStates();
      seen_.insert(state_.data(), home_.data(), tries_, isNew_.data());
      markFertile();
      buildNodes(table, errand, trail);
    }
  }
}

// Writes four tries whether or not the node has them, since the processor could not predict how many it has.
void Stages::listTries() {
  const Slots* const moves = &layer_.moves[first_];
  std::size_t tries = 0;
  for (std::size_t node = 0, nodes = nodes_; node < nodes; ++node) {
    Slots untried = moves[node];
    std::size_t at = tries;
    tries += countOf(untried);
    do {
      std::memset(&node_[at], static_cast<int>(node), 4);
      for (int i = 0; i < 4; ++i, untried = common::withoutLowestBit(untried))
        to_[at++] = static_cast<std::uint8_t>(_tzcnt_u64(untried));
    } while (untried != 0);
  }
  tries_ = tries;
}

// Since Ice Lake and Zen 4, one instruction lists the set bits of a word.
void Stages::listTriesByCompress() {
  const Lanes bytesFrom0To63 = 0x0706050403020100 + Lanes{0, 1, 2, 3, 4, 5, 6, 7} * 0x0808080808080808;
  const Slots* const moves = &layer_.moves[first_];
  std::size_t tries = 0;
  for (std::size_t node = 0, nodes = nodes_; node < nodes; ++node) {
    const Slots untried = moves[node];
    _mm512_storeu_si512(&to_[tries], _mm512_maskz_compress_epi8(untried, reinterpret_cast<__m512i>(bytesFrom0To63)));
    _mm512_storeu_si512(&node_[tries], _mm512_set1_epi8(static_cast<char>(node)));
    tries += static_cast<std::size_t>(__builtin_popcountll(untried));
  }
  tries_ = tries;
}

// Every node has a move, so eight tries come from at most eight neighbouring nodes, which one load fetches.
void Stages::makeStates() {
  const Slots* const parents = &layer_.state[first_];
  for (std::size_t at = 0, tries = tries_; at < tries; at += kLanes) {
    const Lanes to = loadBytes(&to_[at]);
    const Lanes run = runs_[to];
    const Lanes parent = pick(parents + node_[at], loadBytes(&node_[at]) - node_[at]);
    const Lanes state = (parent & ~run) | everyLane(1) << (to & 63);
    store(&state_[at], state);
    store(&run_[at], run);
    store(&home_[at], seen_.bucketsOf(state));
  }
}

// Packs the tries' results into bits, and deals each node its own, each in the place of its move.
void Stages::markFertile() {
  for (std::size_t at = 0, tries = tries_; at < tries; at += 64) {
    const __m512i isNew = _mm512_loadu_si512(&isNew_[at]);
    const std::uint64_t bits =
        _bzhi_u64(_mm512_test_epi8_mask(isNew, isNew), static_cast<unsigned>(std::min<std::size_t>(tries - at, 64)));
    std::memcpy(&newBits_[at / 8], &bits, sizeof bits);
  }
  const Slots* const moves = &layer_.moves[first_];
  for (std::size_t node = 0, nodes = nodes_, at = 0; node < nodes; at += countOf(moves[node++])) {
    std::uint64_t bits = 0;  // 57 of them are of use, and a node has 51 moves at most
    std::memcpy(&bits, &newBits_[at / 8], sizeof bits);
    fertile_[node] = _pdep_u64(bits >> at % 8, moves[node]);
  }
}

void Stages::buildNodes(const SlotTable& table, const Errand& errand, Trail& trail) {
  nextLayer_.makeRoomFor(tries_);
  const Lanes destinations = everyLane(errand.destinations);
  const Lanes goal = everyLane(errand.goal);
  std::size_t count = trail.count;
  std::size_t size = nextLayer_.size;
  for (std::size_t at = 0, tries = tries_; at < tries; at += kLanes) {
    const LaneMask isNew = newBits_[at / 8];
    const std::size_t node = first_ + node_[at];
    const Lanes parent = loadBytes(&node_[at]) - node_[at];
    const Lanes run = load(&run_[at]);
    const Lanes to = loadBytes(&to_[at]);
    const Lanes from = bitIndex(pick(&layer_.state[node], parent) & run);

    const Lanes state = load(&state_[at]);
    const Lanes backward = pick(&layer_.backward[node], parent) ^ backward_[from] ^ backward_[to];
    const Lanes forward = pick(&layer_.forward[node], parent) ^ forward_[from] ^ forward_[to];
    const Lanes reach = reachOf(state, backward, forward);
    store(&trail.states[count], packed(isNew, state));
    store(&trail.parents[count], packed(isNew, pick(&layer_.index[node], parent)));
    if (const unsigned solves = overlap(reach, goal, isNew)) {
      trail.solved = static_cast<std::uint32_t>(count + countOf(isNew & (solves - 1) & ~solves));
      break;
    }

    const Lanes later = ~(run | (run - 1));
    const Lanes untried = ~pick(&layer_.reach[node], parent) | sweptBy(table, from, to, isNew) |
                          (pick(&fertile_[node_[at]], parent) & later);
    const Lanes moves = reach & destinations & ~state & untried;
    const LaneMask isLive = overlap(moves, moves, isNew);
    store(&nextLayer_.state[size], packed(isLive, state));
    store(&nextLayer_.backward[size], packed(isLive, backward));
    store(&nextLayer_.forward[size], packed(isLive, forward));
    store(&nextLayer_.reach[size], packed(isLive, reach));
    store(&nextLayer_.moves[size], packed(isLive, moves));
    store(&nextLayer_.index[size], packed(isLive, unpacked(isNew, count + Lanes{0, 1, 2, 3, 4, 5, 6, 7})));
    count += countOf(isNew);
    size += countOf(isLive);
  }
  trail.count = count;
  nextLayer_.size = size;
}

void Stages::makeRoom(Trail& trail) {
  const std::size_t oldest = trail.oldestInReach();
  seen_.reset(trail.count - oldest + tries_);
  countWhenFull_ = oldest + seen_.capacity();
  growTo(trail.states, countWhenFull_ + kLanes);
  growTo(trail.parents, countWhenFull_ + kLanes);
  constexpr std::size_t kAtOnce = 256;
  for (std::size_t start = oldest; start < trail.count; start += kAtOnce) {
    const std::size_t count = std::min(kAtOnce, trail.count - start);
    for (std::size_t at = 0; at < count; at += kLanes)
      store(&home_[at], seen_.bucketsOf(load(&trail.states[start + at])));
    seen_.insert(&trail.states[start], home_.data(), count, isNew_.data());
  }
}

}  // namespace

std::unique_ptr<VectorSearch> VectorSearch::ifUsable() {
  const char* choice = std::getenv("GRIDLOCK_SEARCH");
  const bool canRun = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("bmi2");
  if (!canRun || (choice != nullptr && std::string_view(choice) == "portable")) return nullptr;
  return std::unique_ptr<VectorSearch>(new Stages);  // make_unique would clear, and so touch, all the buffers
}

}  // namespace gridlock
