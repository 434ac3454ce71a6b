#include <algorithm>
#include <map>

#include "gridlock/tools/picture/picture.h"

namespace gridlock {
namespace {

using common::paddedLeft;
using common::paddedRight;

const char* exitMarkOf(const Board& board) {
  if (board.blocks[kTarget].vertical) return board.exitIsAtEnd ? "v" : "^";
  return board.exitIsAtEnd ? "=>" : "<=";
}

const char* arrowOf(const Block& block, Move move) {
  if (block.vertical) return move.shift > 0 ? "vv" : "^^";
  return move.shift > 0 ? ">>" : "<<";
}

std::string legendOf(const Picture& picture) {
  const Frame& last = picture.frames.back();
  std::string legend = concat("* the target   ", exitMarkOf(last.board), " the exit");
  if (last.move) legend += "   << >> ^^ vv the move";
  if (last.board.hasWalls()) legend += "   ### a wall";
  if (last.fault) legend += "   ! the fault";
  return legend;
}

// The board within its border, as a text for each cell. Rows and columns count from -1, which is the border.
class Grid {
 public:
  Grid(const Picture& picture, const Frame& frame, const common::Screen& screen) : board_(frame.board) {
    for (std::size_t i = 0; i < picture.names.size(); ++i)
      width_ = std::max(width_, picture.names[i].size() + (i == kTarget ? 2 : 1));
    drawEmptyBoard();
    for (const int along : frame.arrowPath()) {
      const Block& block = board_.blocks[frame.move->block];
      at(block.cellAt(along)) = cell(arrowOf(block, *frame.move));
    }
    if (frame.fault) at(*frame.fault).back() = '!';
    for (std::size_t i = 0; i < picture.names.size(); ++i) drawBlock(i, picture.names[i], screen);
  }

  std::size_t width() const { return leftWidth() + width_ * static_cast<std::size_t>(board_.columns + 1); }

  common::Panel panel(const std::string& title, std::size_t panelWidth) const {
    std::string numbers = paddedLeft("Y", leftWidth());
    for (int column = 1; column <= board_.columns; ++column) numbers += cell(concat(column));
    common::Panel panel;
    if (!title.empty()) panel.push_back(paddedRight(title, panelWidth));
    panel.push_back(paddedRight(numbers, panelWidth));
    for (int row = -1; row <= board_.rows; ++row) panel.push_back(lineOf(row) + paddedRight("", panelWidth - width()));
    return panel;
  }

 private:
  void drawEmptyBoard() {
    for (int row = 0; row < board_.rows; ++row) {
      for (int column = 0; column < board_.columns; ++column) {
        at({row, column}) = board_.isWall({row, column}) ? std::string(width_, '#') : cell(".");
      }
    }
    const Cell exit = exitOf(board_);
    const bool isOnRight = exit.column == board_.columns;
    at(exit) = isOnRight ? paddedRight(concat(' ', exitMarkOf(board_)), width_) : cell(exitMarkOf(board_));
  }

  void drawBlock(std::size_t index, const std::string& name, const common::Screen& screen) {
    const Block& block = board_.blocks[index];
    const bool isTarget = index == kTarget;
    const common::Colour colour =
        isTarget ? common::kVermilion : common::kPalette[(index - 1) % common::kPalette.size()];
    const int end = std::min(block.end(), board_.laneLength(block) + 1);
    for (int along = std::max(block.position, -1); along < end; ++along) {
      std::string& text = at(block.cellAt(along));
      text = screen.painted(cell(concat(isTarget ? "*" : "", name), text.back()), colour);
    }
  }

  std::string lineOf(int row) const {
    const auto drawnOr = [&](int column, const std::string& border) {
      const auto drawn = cells_.find({row, column});
      return drawn == cells_.end() ? border : drawn->second;
    };
    const bool isBorder = row < 0 || row == board_.rows;
    const std::string side = isBorder ? "+" : "|";
    std::string label = isBorder ? "" : concat(row + 1, ' ');
    if (row < 0) label = "X ";
    std::string line = paddedLeft(label, labelWidth()) + drawnOr(-1, paddedLeft(side, leftWidth() - labelWidth()));
    for (int column = 0; column < board_.columns; ++column) line += drawnOr(column, std::string(width_, '-'));
    return line + drawnOr(board_.columns, paddedRight(side, width_));
  }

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
    if (&frame == &picture.frames[picture.secondStart]) {
      text = screen.layOut(panels, width, {});
      panels.clear();
    }
    panels.push_back(Grid(picture, frame, screen).panel(frame.title, width));
  }
  std::vector<std::string> caption = picture.caption;
  if (!caption.empty()) caption.push_back(legendOf(picture));
  return text + screen.layOut(panels, width, caption);
}

}  // namespace gridlock
