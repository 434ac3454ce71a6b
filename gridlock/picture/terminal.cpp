#include <algorithm>
#include <map>
#include <utility>

#include "gridlock/picture/picture.h"

namespace gridlock {
namespace {

using common::concat;
using common::paddedLeft;
using common::paddedRight;

const char* exitMarkOf(const Board& board) {
  if (board.blocks[kTarget].vertical) return board.exitIsAtEnd ? "v" : "^";
  return board.exitIsAtEnd ? "=>" : "<=";
}

// The board within its border, as a text for each cell. Rows and columns count from -1, which is the border.
class Grid {
 public:
  Grid(const Picture& picture, const Frame& frame, const common::Screen& screen) : board_(frame.board) {
    for (std::size_t i = 0; i < picture.names.size(); ++i)
      width_ = std::max(width_, picture.names[i].size() + (i == kTarget ? 2 : 1));
    for (int row = 0; row < board_.rows; ++row) {
      for (int column = 0; column < board_.columns; ++column) {
        at({row, column}) = board_.isWall({row, column}) ? std::string(width_, '#') : cell(".");
      }
    }
    const Cell exit = exitOf(board_);
    at(exit) =
        exit.column == board_.columns ? paddedRight(concat(' ', exitMarkOf(board_)), width_) : cell(exitMarkOf(board_));
    for (const int along : frame.arrowPath()) {
      const Block& block = board_.blocks[frame.move->block];
      const bool forward = frame.move->shift > 0;
      at(block.cellAt(along)) = cell(block.vertical ? (forward ? "vv" : "^^") : (forward ? ">>" : "<<"));
    }
    if (frame.fault) at(*frame.fault).back() = '!';
    for (std::size_t i = 0; i < picture.names.size(); ++i) {
      const Block& block = board_.blocks[i];
      const common::Colour colour =
          i == kTarget ? common::kVermilion : common::kPalette[(i - 1) % common::kPalette.size()];
      for (int along = std::max(block.position, -1); along < std::min(block.end(), board_.laneLength(block) + 1);
           ++along) {
        std::string& text = at(block.cellAt(along));
        text = screen.painted(cell(concat(i == kTarget ? "*" : "", picture.names[i]), text.back()), colour);
      }
    }
  }

  std::size_t width() const { return leftWidth() + width_ * static_cast<std::size_t>(board_.columns + 1); }

  common::Panel panel(const std::string& title, std::size_t panelWidth) {
    common::Panel panel{paddedRight(title, panelWidth), paddedLeft("Y", leftWidth())};
    for (int column = 1; column <= board_.columns; ++column) panel.back() += cell(concat(column));
    panel.back() = paddedRight(panel.back(), panelWidth);
    for (int row = -1; row <= board_.rows; ++row) {
      const bool isBorder = row < 0 || row == board_.rows;
      const std::string side = isBorder ? "+" : "|";
      const auto orElse = [&](int column, const std::string& border) {
        return cells_.count({row, column}) > 0 ? at({row, column}) : border;
      };
      std::string line = paddedLeft(row < 0 ? "X " : isBorder ? "" : concat(row + 1, ' '), labelWidth());
      line += orElse(-1, paddedLeft(side, leftWidth() - labelWidth()));
      for (int column = 0; column < board_.columns; ++column) line += orElse(column, std::string(width_, '-'));
      panel.push_back(line + orElse(board_.columns, paddedRight(side, width_)) + paddedRight("", panelWidth - width()));
    }
    return panel;
  }

 private:
  std::size_t labelWidth() const { return concat(board_.rows).size() + 1; }
  std::size_t leftWidth() const { return labelWidth() + (exitOf(board_).column < 0 ? width_ : 1); }
  std::string cell(const std::string& label, char mark = ' ') const {
    return paddedLeft(label, width_ - 1) + (mark == '!' ? '!' : ' ');
  }
  std::string& at(Cell cell) { return cells_.try_emplace({cell.row, cell.column}, " ").first->second; }

  const Board& board_;
  std::size_t width_ = 3;
  std::map<std::pair<int, int>, std::string> cells_;
};

}  // namespace

std::string drawInTerminal(const Picture& picture, const common::Screen& screen) {
  std::size_t width = Grid(picture, picture.frames[0], screen).width();
  for (const Frame& frame : picture.frames) width = std::max(width, frame.title.size());
  std::string text;
  std::vector<common::Panel> panels;
  for (const Frame& frame : picture.frames) {
    if (&frame == &picture.frames[picture.secondStart]) text = screen.layOut(std::exchange(panels, {}), width, {});
    panels.push_back(Grid(picture, frame, screen).panel(frame.title, width));
  }
  std::vector<std::string> caption = picture.caption;
  caption.push_back(concat("* the target   ", exitMarkOf(picture.frames[0].board), " the exit",
                           picture.frames.back().move ? "   << >> ^^ vv the move" : "",
                           picture.frames[0].board.hasWalls() ? "   ### a wall" : "",
                           picture.frames.back().fault ? "   ! the fault" : ""));
  return text + screen.layOut(panels, width, caption);
}

}  // namespace gridlock
