// The search's twin for processors with AVX-512. It finds the same states in the same order, eight at a time.
// Read search.cpp first: this file only rearranges it.
#pragma once

#include <memory>

#include "gridlock/solver/trail.h"

namespace gridlock {

class VectorSearch {
 public:
  // Null if the processor cannot run it, or if the environment has GRIDLOCK_SEARCH=portable.
  static std::unique_ptr<VectorSearch> ifUsable();
  virtual ~VectorSearch() = default;

  // As Search::spread, from a first layer of nodes.
  virtual void spread(const SlotTable& table, const Errand& errand, const Node* nodes, std::size_t count,
                      Trail& trail) = 0;
};

}  // namespace gridlock
