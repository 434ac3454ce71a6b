// Asks each part of the large search alone about one position, so that no other part can hide its miss.
#pragma once

#include <stdexcept>

#include "common/tools/judge/random.h"
#include "gridlock/search/large/sweep.h"
#include "tests/hunt/distances.h"

namespace hunt {

// Its text names the part that was wrong, and draws the board.
class Fault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// How much was asked, and how hard it was.
struct Tally {
  std::uint64_t positions = 0;
  std::uint64_t swept = 0;       // of those
  std::uint64_t unsolvable = 0;  // of those
  std::uint64_t tight = 0;       // their cheapest chain costs 8 or more, and at most 1 less than a solution
};

// The position must not be solved. Each question throws a Fault.
class Questions {
 public:
  // `board` has its blocks in any position, and may be turned.
  Questions(Board board, const Distances& distances, std::size_t position, Metric metric);

  // Follows a shortest solution. Each state on the way must fit the true distance, and allow every best step.
  void askChains(common::Random& random) const;
  // A proof, at exactly the true distance and with more to spare; a beam; and a reach.
  void askSweeps();
  // The least budget that the chains allow.
  int bound() const;

 private:
  void askFirstMoves(gridlock::Chains& chains, const gridlock::State& state, int budget, std::size_t position) const;
  std::vector<gridlock::Step> bestSteps(std::size_t position) const;
  gridlock::Step stepOf(const Distances::Link& link) const;
  int costOfSweep(gridlock::SplitBoard& swept, int budget, std::size_t width) const;
  void expect(bool holds, const char* otherwise) const;

  Board board_;
  const Distances& distances_;
  std::size_t position_;
  Metric metric_;
  int distance_;
  gridlock::SplitBoard split_;
};

}  // namespace hunt
