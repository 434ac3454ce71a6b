// Counts every board within the statement, and finds the minimal puzzles.
//
// A cluster's puzzle is its hardest position. It is minimal if taking away any block but the target makes it easier.
#pragma once

#include "gridlock/solver/fleets.h"
#include "gridlock/solver/search.h"

namespace gridlock {

// Users spread a census over machines and years, so which fleets a part has may never change.
struct Part {
  unsigned index = 0;
  unsigned count = 1;

  unsigned firstColumnLoads(unsigned rowLoads) const;
};

struct Counts {
  std::uint64_t positions = 0;
  std::uint64_t clusters = 0;
  std::uint64_t puzzles = 0;

  void add(const Counts& other);
};

struct Tally {
  std::vector<Counts> byMoves;  // a cluster counts under its hardest position
  Counts unsolvable;
  std::size_t largestCluster = 0;

  void add(const Tally& other);
};

struct MinimalPuzzle {
  Board board;  // the target, the horizontal blocks in reading order, then the vertical ones column by column
  std::size_t moves = 0;
  std::size_t positions = 0;
};

class Census {
 public:
  // Takes the part's fleets that have these rows, each with its mirror image.
  std::vector<MinimalPuzzle> take(unsigned rowLoads, Part part);

  const Tally& tally() const { return tally_; }

 private:
  void takeFleet(bool withMirror);
  void strikeSeeds(const SearchResult& cluster);
  void takeCluster(std::size_t size, const std::vector<Slots>& atEdge, bool mirrored);
  bool isMinimal(const Board& puzzle, std::size_t moves, Slots moved);

  Search search_;
  SlotTable table_;
  Fleet fleet_;
  Tally tally_;
  std::vector<MinimalPuzzle> found_;
  // Kept only for their memory.
  std::vector<Slots> atLeft_, atRight_, seedStates_;
  Board position_, puzzle_, without_;
};

}  // namespace gridlock
