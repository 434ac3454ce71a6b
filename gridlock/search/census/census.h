// Counts every board within the statement, and finds the minimal puzzles.
//
// A cluster's puzzle is its hardest position. It is minimal if taking away any block but the target makes it easier.
#pragma once

#include "gridlock/search/bfs/fast_search.h"
#include "gridlock/search/census/seeds.h"

namespace gridlock {

// Users spread a census over machines and years, so which boards a part has may never change.
struct Part {
  unsigned index = 0;
  unsigned count = 1;

  unsigned firstColumnPatterns(unsigned rowPatterns) const;
};

struct Counts {
  std::uint64_t positions = 0;
  std::uint64_t clusters = 0;
  std::uint64_t puzzles = 0;

  void add(const Counts& other);
};

struct CensusTotals {
  std::vector<Counts> byMoves;  // a cluster counts under its hardest position
  Counts unsolvable;
  std::size_t largestCluster = 0;

  void add(const CensusTotals& other);
};

struct MinimalPuzzle {
  Board board;
  std::size_t moves = 0;
  std::size_t positions = 0;
};

class Census {
 public:
  // Searches the part's boards that have these rows, each with its mirror image.
  std::vector<MinimalPuzzle> take(unsigned rowPatterns, Part part);

  const CensusTotals& totals() const { return totals_; }

 private:
  void searchContents(bool withMirror);
  void removeVisitedSeeds(const SearchResult& cluster);
  void countCluster(std::size_t size, const std::vector<Slots>& atEdge, bool mirrored);
  bool isMinimal(const Board& puzzle, std::size_t moves, Slots moved);

  FastSearch search_;
  SlotTable table_;
  LaneContents contents_;
  CensusTotals totals_;
  std::vector<MinimalPuzzle> found_;
  // Reused buffers.
  std::vector<Slots> atLeft_, atRight_, seedStates_;
  Board position_, puzzle_, without_;
};

}  // namespace gridlock
