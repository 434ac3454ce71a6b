#include <algorithm>
#include <map>
#include <utility>

#include "gridlock/picture/story.h"

namespace gridlock {
namespace {

using common::concat;
using common::padded;
using common::rightAligned;

const char* exitMarkOf(const Lot& lot) {
  if (lot.blocks[kTarget].vertical) return lot.exitIsAhead ? "v" : "^";
  return lot.exitIsAhead ? "=>" : "<=";
}

// The board within its rim, as a text for each cell. Rows and columns count from -1, which is the rim.
class Grid {
 public:
  Grid(const Story& story, const Frame& frame, const common::Screen& screen) : lot_(frame.lot) {
    for (std::size_t i = 0; i < story.names.size(); ++i)
      width_ = std::max(width_, story.names[i].size() + (i == kTarget ? 2 : 1));
    for (int row = 0; row < lot_.rows; ++row) {
      for (int column = 0; column < lot_.columns; ++column) {
        at({row, column}) = lot_.walls[indexOf({row, column})] ? std::string(width_, '#') : cell(".");
      }
    }
    const Spot exit = exitOf(lot_);
    at(exit) = exit.column == lot_.columns ? padded(concat(' ', exitMarkOf(lot_)), width_) : cell(exitMarkOf(lot_));
    for (const int along : frame.arrowPath()) {
      const Block& block = lot_.blocks[frame.move->block];
      const bool forward = frame.move->shift > 0;
      at(spotOf(block, along)) = cell(block.vertical ? (forward ? "vv" : "^^") : (forward ? ">>" : "<<"));
    }
    if (frame.fault) at(*frame.fault).back() = '!';
    for (std::size_t i = 0; i < story.names.size(); ++i) {
      const Block& block = lot_.blocks[i];
      const common::Colour colour =
          i == kTarget ? common::kVermilion : common::kPalette[(i - 1) % common::kPalette.size()];
      for (int along = std::max(block.position, -1); along < std::min(block.end(), lot_.laneLength(block) + 1);
           ++along) {
        std::string& text = at(spotOf(block, along));
        text = screen.painted(cell(concat(i == kTarget ? "*" : "", story.names[i]), text.back()), colour);
      }
    }
  }

  std::size_t width() const { return leftWidth() + width_ * static_cast<std::size_t>(lot_.columns + 1); }

  common::Panel panel(const std::string& title, std::size_t panelWidth) {
    common::Panel panel{padded(title, panelWidth), rightAligned("Y", leftWidth())};
    for (int column = 1; column <= lot_.columns; ++column) panel.back() += cell(concat(column));
    panel.back() = padded(panel.back(), panelWidth);
    for (int row = -1; row <= lot_.rows; ++row) {
      const bool isRim = row < 0 || row == lot_.rows;
      const std::string side = isRim ? "+" : "|";
      const auto orElse = [&](int column, const std::string& rim) {
        return cells_.count({row, column}) > 0 ? at({row, column}) : rim;
      };
      std::string line = rightAligned(row < 0 ? "X " : isRim ? "" : concat(row + 1, ' '), labelWidth());
      line += orElse(-1, rightAligned(side, leftWidth() - labelWidth()));
      for (int column = 0; column < lot_.columns; ++column) line += orElse(column, std::string(width_, '-'));
      panel.push_back(line + orElse(lot_.columns, padded(side, width_)) + padded("", panelWidth - width()));
    }
    return panel;
  }

 private:
  std::size_t labelWidth() const { return concat(lot_.rows).size() + 1; }
  std::size_t leftWidth() const { return labelWidth() + (exitOf(lot_).column < 0 ? width_ : 1); }
  std::string cell(const std::string& label, char mark = ' ') const {
    return rightAligned(label, width_ - 1) + (mark == '!' ? '!' : ' ');
  }
  std::string& at(Spot spot) { return cells_.try_emplace({spot.row, spot.column}, " ").first->second; }

  const Lot& lot_;
  std::size_t width_ = 3;
  std::map<std::pair<int, int>, std::string> cells_;
};

}  // namespace

std::string drawInTerminal(const Story& story, const common::Screen& screen) {
  std::size_t width = Grid(story, story.frames[0], screen).width();
  for (const Frame& frame : story.frames) width = std::max(width, frame.title.size());
  std::string text;
  std::vector<common::Panel> panels;
  for (const Frame& frame : story.frames) {
    if (&frame == &story.frames[story.secondStart]) text = screen.layOut(std::exchange(panels, {}), width, {});
    panels.push_back(Grid(story, frame, screen).panel(frame.title, width));
  }
  std::vector<std::string> caption = story.caption;
  caption.push_back(concat("* the target   ", exitMarkOf(story.frames[0].lot), " the exit",
                           story.frames.size() > 1 ? "   << >> ^^ vv the move" : "",
                           story.frames[0].lot.walls.any() ? "   ### a wall" : "",
                           story.frames.back().fault ? "   ! the fault" : ""));
  return text + screen.layOut(panels, width, caption);
}

}  // namespace gridlock
