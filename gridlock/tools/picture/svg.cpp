#include "common/tools/picture/svg.h"

#include <algorithm>

#include "gridlock/tools/picture/picture.h"

namespace gridlock {
namespace {

using common::svg::element;
using common::svg::kFaintColour;
using common::svg::kFaultColour;
using common::svg::kTextColour;
using common::svg::text;
using common::svg::translation;

constexpr int kCell = 32;
constexpr int kBeyondExit = 2 * kCell + 6;

int middleOf(int index) { return index * kCell + kCell / 2; }
std::string placeOf(const Block& block) { return concat(block.column() * kCell, ' ', block.row() * kCell); }

// Where a board lies in its frame, which has room for the target to leave.
struct Margins {
  explicit Margins(const Frame& first) {
    const Board& board = first.board;
    const Cell exit = exitOf(board);
    const int beyond = std::max(kBeyondExit, board.blocks[kTarget].length * kCell - kCell + 6);
    const int slack = std::max(0, kSide - board.columns) * kCell / 2;  // for the title
    left = slack + (exit.column < 0 ? beyond : 40);
    title = exit.row < 0 ? beyond : 30;
    top = title + (first.title.empty() ? 6 : 26);
    width = left + board.columns * kCell + slack + (exit.column == board.columns ? beyond : 30);
    height = top + board.rows * kCell + (exit.row == board.rows ? beyond : 12);
  }

  int left;
  int title;
  int top;
  int width;
  int height;
};

// The border with its gap, and an arrow out of it.
std::string drawBorder(const Board& board) {
  const int width = board.columns * kCell;
  const int height = board.rows * kCell;
  const Block& target = board.blocks[kTarget];
  const int edge = board.exitIsAtEnd ? board.laneLength(target) * kCell : 0;
  const int out = board.exitIsAtEnd ? 1 : -1;
  const auto point = [&](int along, int across) {
    return target.vertical ? std::pair{across, along} : std::pair{along, across};
  };
  const int back = (target.vertical ? height : width) - edge;
  const int across = target.vertical ? width : height;
  const int gap = target.lane * kCell;
  std::string border;
  for (const auto& [x, y] :
       {point(edge + 9 * out, gap), point(edge, gap), point(edge, 0), point(back, 0), point(back, across),
        point(edge, across), point(edge, gap + kCell), point(edge + 9 * out, gap + kCell)}) {
    border += concat(border.empty() ? 'M' : 'L', x, ' ', y);
  }
  const auto [fromX, fromY] = point(edge + 8 * out, middleOf(target.lane));
  const auto [toX, toY] = point(edge + 38 * out, middleOf(target.lane));
  const auto [wordX, wordY] =
      target.vertical ? point(edge + 32 * out + 4, gap + kCell + 16) : point(edge + (out > 0 ? 27 : -38), gap - 4);
  return concat(element("path", {{"d", border}, {"fill", "none"}, {"stroke", kTextColour}, {"stroke-width", 3}}),
                text(wordX, wordY, "exit", {{"font-weight", "bold"}}), common::svg::arrow(fromX, fromY, toX, toY, 2));
}

std::string drawEmptyBoard(const Board& board) {
  const int width = board.columns * kCell;
  const int height = board.rows * kCell;
  const Cell exit = exitOf(board);
  std::string grid;
  std::string walls;
  std::string axes = text(exit.column < 0 ? -11 : -26, exit.column < 0 ? height + 8 : height / 2 + 4, "X",
                          {{"font-style", "italic"}}) +
                     text(width + 8, -7, "Y", {{"font-style", "italic"}});
  for (int row = 0; row < board.rows; ++row) {
    grid += concat("M0 ", row * kCell, 'h', width);
    if (exit.column >= 0 || exit.row != row) axes += text(-11, middleOf(row) + 4, concat(row + 1));
    for (int column = 0; column < board.columns; ++column) {
      if (!board.isWall({row, column})) continue;
      walls += element("rect", {{"class", "wall"},
                                {"x", column * kCell},
                                {"y", row * kCell},
                                {"width", kCell},
                                {"height", kCell},
                                {"fill", "#3a4252"}});
    }
  }
  for (int column = 0; column < board.columns; ++column) {
    grid += concat('M', column * kCell, " 0v", height);
    if (exit.row >= 0 || exit.column != column) axes += text(middleOf(column), -7, concat(column + 1));
  }
  return concat(element("rect", {{"width", width}, {"height", height}, {"fill", common::svg::kBackground}}),
                element("path", {{"d", grid}, {"stroke", common::svg::kGridLine}}),
                element("g", {{"fill", kFaintColour}, {"font-size", 11}}, axes), walls, drawBorder(board));
}

// Drawn with its nose to the right, and then turned to the exit.
std::string drawTargetShape(const Board& board) {
  const Block& target = board.blocks[kTarget];
  const int length = target.length * kCell;
  const int sign = board.exitIsAtEnd ? 1 : -1;
  const int start = board.exitIsAtEnd ? 0 : length;
  const std::string turn = target.vertical ? concat("matrix(0 ", sign, " 1 0 0 ", start, ')')
                                           : concat("matrix(", sign, " 0 0 1 ", start, " 0)");
  return element(
      "path",
      {{"d", concat("M3 3H", length - 15, "l12 13-12 13H3z")}, {"transform", turn}, {"fill", common::kVermilion.svg}});
}

// The target has a pointed nose, and a moved block a thick outline, so that neither depends on colour alone.
std::string drawBlock(const Picture& picture, const Block& block, std::size_t index, bool moved,
                      const std::string& motion) {
  const int width = (block.vertical ? 1 : block.length) * kCell;
  const int height = (block.vertical ? block.length : 1) * kCell;
  const std::string shape = index == kTarget ? drawTargetShape(picture.frames[0].board)
                                             : element("rect", {{"x", 3},
                                                                {"y", 3},
                                                                {"width", width - 6},
                                                                {"height", height - 6},
                                                                {"rx", 5},
                                                                {"fill", moved ? common::kYellow.svg : "#b5d8f0"}});
  return element(
      "g", {{"class", "block"}, {"transform", concat("translate(", placeOf(block), ')')}},
      concat(
          element("g", {{"stroke", kTextColour}, {"stroke-width", moved ? 3 : 1}, {"stroke-linejoin", "round"}}, shape),
          text(width / 2, height / 2 + 5, picture.names[index],
               {{"font-size", picture.names[index].size() > 2 ? 10 : 15}, {"font-weight", "bold"}}),
          motion));
}

std::string drawArrow(const Frame& frame) {
  const std::vector<int> path = frame.arrowPath();
  if (path.empty()) return "";
  const Block& block = frame.board.blocks[frame.move->block];
  const int overhang = frame.move->shift > 0 ? 9 : -9;
  const int tail = middleOf(path.front()) - overhang;
  const int head = middleOf(path.back()) + (frame.fault ? 0 : overhang);  // the fault's mark needs room
  const int lane = middleOf(block.lane);
  return block.vertical ? common::svg::arrow(lane, tail, lane, head, 3) : common::svg::arrow(tail, lane, head, lane, 3);
}

// On the side of the cell that the block runs into, or on the border, where it hides no number.
std::string drawFault(const Frame& frame) {
  const Block& block = frame.board.blocks[frame.move->block];
  const Cell cell = *frame.fault;
  const bool hitsBlock = !block.covers(cell) && (frame.board.ownerOf(cell) || frame.board.isWall(cell));
  const int aside = (frame.move->shift > 0) == hitsBlock ? -kCell / 2 : kCell / 2;
  const int x = middleOf(cell.column) + (block.vertical ? 0 : aside);
  const int y = middleOf(cell.row) + (block.vertical ? aside : 0);
  return element(
      "g", {{"class", "fault"}, {"transform", translation(x, y)}, {"stroke", "#fff"}, {"stroke-width", 2}},
      element("circle", {{"r", 10}, {"fill", kFaultColour}}) + element("path", {{"d", "M-4-4l8 8m0-8l-8 8"}}));
}

std::string drawMarks(const Frame& frame) { return drawArrow(frame) + (frame.fault ? drawFault(frame) : ""); }

std::string drawTitle(const Frame& frame, const Margins& margins) {
  if (frame.title.empty()) return "";
  return text(frame.board.columns * kCell / 2, -margins.title, frame.title,
              {{"font-size", 15}, {"font-weight", "bold"}, {"fill", frame.fault ? kFaultColour : kTextColour}});
}

// One value for each tick of the animation, which repeats for ever.
std::string animation(const char* tag, const char* attribute, const std::vector<std::string>& values,
                      const common::svg::Attribute& kind, std::size_t ticks) {
  constexpr std::size_t kTickMilliseconds = 600;
  std::string list;
  for (const std::string& value : values) list += concat(list.empty() ? "" : ";", value);
  return element(tag, {{"attributeName", attribute},
                       kind,
                       {"values", list},
                       {"dur", concat(ticks * kTickMilliseconds, "ms")},
                       {"repeatCount", "indefinite"}});
}

}  // namespace

std::string drawSheet(const Picture& picture) {
  const Margins margins(picture.frames[0]);
  const int count = static_cast<int>(picture.frames.size());
  constexpr int kMaxWidth = 1600;
  int columns = count <= 9 ? 3 : 5;
  if (count <= 4) columns = count;
  columns = std::min(columns, kMaxWidth / margins.width);
  const std::string emptyBoard = drawEmptyBoard(picture.frames[0].board);
  std::string svg;
  int number = 0;
  for (const Frame& frame : picture.frames) {
    while (&frame == &picture.frames[picture.secondStart] && number % columns != 0) ++number;
    std::string content = drawTitle(frame, margins) + emptyBoard;
    for (std::size_t i = 0; i < picture.names.size(); ++i) {
      content += drawBlock(picture, frame.board.blocks[i], i, frame.move && frame.move->block == i, "");
    }
    const std::string place =
        translation(number % columns * margins.width + margins.left, number / columns * margins.height + margins.top);
    svg += element("g", {{"class", "frame"}, {"transform", place}}, content + drawMarks(frame));
    ++number;
  }
  return common::svg::page(columns * margins.width, (number + columns - 1) / columns * margins.height, svg,
                           picture.caption);
}

// Each frame has two ticks: one to slide and one to rest. The last frame rests longer.
std::string drawAnimation(const Picture& picture) {
  const Margins margins(picture.frames[0]);
  const std::size_t count = picture.frames.size();
  const std::size_t ticks = 2 * count + 2;
  const auto frameAt = [&](std::size_t tick) { return std::min(tick / 2, count - 1); };
  std::string svg = drawEmptyBoard(picture.frames[0].board);
  for (std::size_t i = 0; i < picture.names.size(); ++i) {
    std::vector<std::string> places{placeOf(picture.frames[0].board.blocks[i])};
    for (std::size_t tick = 0; tick < ticks; ++tick)
      places.push_back(placeOf(picture.frames[frameAt(tick)].board.blocks[i]));
    svg += drawBlock(picture, picture.frames[0].board.blocks[i], i, false,
                     animation("animateTransform", "transform", places, {"type", "translate"}, ticks));
  }
  for (std::size_t i = 0; i < count; ++i) {
    std::vector<std::string> shown;
    for (std::size_t tick = 0; tick < ticks; ++tick) shown.emplace_back(frameAt(tick) == i ? "1" : "0");
    const Frame& frame = picture.frames[i];
    svg += element("g", {{"opacity", shown.front()}},
                   concat(drawTitle(frame, margins), frame.fault ? drawMarks(frame) : "",
                          animation("animate", "opacity", shown, {"calcMode", "discrete"}, ticks)));
  }
  return common::svg::page(margins.width, margins.height,
                           element("g", {{"transform", translation(margins.left, margins.top)}}, svg), picture.caption);
}

}  // namespace gridlock
