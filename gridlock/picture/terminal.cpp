#include <algorithm>
#include <array>
#include <utility>

#include "gridlock/picture/story.h"

namespace gridlock {
namespace {

using common::concat;
using common::padded;

// Three characters for each cell, and for the place beyond the exit.
using Grid = std::array<std::array<std::string, kSide + 1>, kSide>;

std::string& at(Grid& grid, const Block& block, int along) {
  return grid[static_cast<std::size_t>(block.vertical ? along : block.lane)]
             [static_cast<std::size_t>(block.vertical ? block.lane : along)];
}

Grid gridOf(const Story& story, const Frame& frame, const common::Screen& screen) {
  Grid grid;
  for (Cell cell = 0; cell < kCellCount; ++cell) {
    grid[cell / kSide][cell % kSide] = (frame.board.walls & common::bit(cell)) != 0 ? "###" : " . ";
    grid[cell / kSide][kSide] = cell / kSide == kExitRow ? " =>" : "|  ";
  }
  for (const int along : frame.arrowPath()) {
    const Block& block = frame.board.blocks[frame.move->block];
    const bool forward = frame.move->shift > 0;
    at(grid, block, along) = block.vertical ? (forward ? "vv " : "^^ ") : (forward ? ">> " : "<< ");
  }
  if (frame.fault) grid[*frame.fault / kSide][*frame.fault % kSide].back() = '!';
  for (std::size_t i = 0; i < story.names.size(); ++i) {
    const Block& block = frame.board.blocks[i];
    const std::string label = concat(i == kTarget ? "*" : story.names[i].size() == 1 ? " " : "", story.names[i]);
    const common::Colour colour =
        i == kTarget ? common::kVermilion : common::kPalette[(i - 1) % common::kPalette.size()];
    for (int along = block.position; along < std::min(block.end(), kSide + 1); ++along) {
      std::string& cell = at(grid, block, along);
      cell = screen.painted(concat(label, cell.back() == '!' ? '!' : ' '), colour);
    }
  }
  return grid;
}

}  // namespace

std::string drawInTerminal(const Story& story, const common::Screen& screen) {
  std::string text;
  std::vector<common::Panel> panels;
  const std::string border = "  +------------------+  ";
  for (const Frame& frame : story.frames) {
    if (&frame == &story.frames[story.secondStart]) text = screen.layOut(std::exchange(panels, {}), border.size(), {});
    common::Panel panel{frame.title, "  Y 1  2  3  4  5  6", "X" + border.substr(1)};
    int number = 0;
    for (const auto& row : gridOf(story, frame, screen)) {
      panel.push_back(concat(++number, " |"));
      for (const std::string& cell : row) panel.back() += cell;
    }
    panel.push_back(border);
    for (std::string& line : panel) line = padded(line, border.size());
    panels.push_back(panel);
  }
  std::vector<std::string> caption = story.caption;
  caption.push_back(concat("* the target   => the exit", story.frames.size() > 1 ? "   << >> ^^ vv the move" : "",
                           story.frames[0].board.walls != 0 ? "   ### a wall" : "",
                           story.frames.back().fault ? "   ! the fault" : ""));
  return text + screen.layOut(panels, border.size(), caption);
}

}  // namespace gridlock
