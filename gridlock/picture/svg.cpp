#include "common/toolkit/picture/svg.h"

#include <algorithm>

#include "gridlock/picture/story.h"

namespace gridlock {
namespace {

using common::concat;
using common::svg::element;
using common::svg::kFaintInk;
using common::svg::kFaultInk;
using common::svg::kInk;
using common::svg::text;
using common::svg::translation;

constexpr int kCell = 32;
constexpr int kBoard = kSide * kCell;
constexpr int kLeft = 40;  // of the board in its frame
constexpr int kTop = 56;
constexpr int kFrameWidth = kLeft + kBoard + 2 * kCell + 6;
constexpr int kFrameHeight = kTop + kBoard + 12;

int middleOf(int index) { return index * kCell + kCell / 2; }
std::string placeOf(const Block& block) { return concat(block.column() * kCell, ' ', block.row() * kCell); }

std::string drawEmptyBoard(Cells walls) {
  std::string svg = element("rect", {{"width", kBoard}, {"height", kBoard}, {"fill", common::svg::kGround}});
  std::string grid;
  std::string axes = text(-26, kBoard / 2 + 4, "X", {{"font-style", "italic"}}) +
                     text(kBoard + 8, -7, "Y", {{"font-style", "italic"}});
  for (int i = 0; i < kSide; ++i) {
    grid += concat("M0 ", i * kCell, 'h', kBoard, 'M', i * kCell, " 0v", kBoard);
    axes += text(-11, middleOf(i) + 4, concat(i + 1)) + text(middleOf(i), -7, concat(i + 1));
  }
  svg += element("path", {{"d", grid}, {"stroke", common::svg::kGridLine}}) +
         element("g", {{"fill", kFaintInk}, {"font-size", 11}}, axes);
  for (int cell = 0; cell < kCellCount; ++cell) {
    if ((walls & common::bit(static_cast<Cell>(cell))) == 0) continue;
    svg += element("rect", {{"class", "wall"},
                            {"x", cell % kSide * kCell},
                            {"y", cell / kSide * kCell},
                            {"width", kCell},
                            {"height", kCell},
                            {"fill", "#3a4252"}});
  }
  const int exitTop = kExitRow * kCell;
  const std::string rim =
      concat('M', kBoard + 9, ' ', exitTop, "h-9V0H0V", kBoard, 'H', kBoard, 'V', exitTop + kCell, "h9");
  return concat(svg, element("path", {{"d", rim}, {"fill", "none"}, {"stroke", kInk}, {"stroke-width", 3}}),
                text(kBoard + 27, exitTop - 4, "exit", {{"font-weight", "bold"}}),
                common::svg::arrow(kBoard + 8, middleOf(kExitRow), kBoard + 38, middleOf(kExitRow), 2));
}

// The target has a pointed nose, and a moved block a thick outline, so that neither rests on colour alone.
std::string drawBlock(const Story& story, const Block& block, std::size_t index, bool moved,
                      const std::string& motion) {
  const int width = (block.vertical ? 1 : block.length) * kCell;
  const int height = (block.vertical ? block.length : 1) * kCell;
  const std::string shape =
      index == kTarget
          ? element("path", {{"d", concat("M3 3H", width - 15, "l12 13-12 13H3z")}, {"fill", common::kVermilion.svg}})
          : element("rect", {{"x", 3},
                             {"y", 3},
                             {"width", width - 6},
                             {"height", height - 6},
                             {"rx", 5},
                             {"fill", moved ? common::kYellow.svg : "#b5d8f0"}});
  return element(
      "g", {{"class", "block"}, {"transform", concat("translate(", placeOf(block), ')')}},
      concat(element("g", {{"stroke", kInk}, {"stroke-width", moved ? 3 : 1}, {"stroke-linejoin", "round"}}, shape),
             text(width / 2, height / 2 + 5, story.names[index], {{"font-size", 15}, {"font-weight", "bold"}}),
             motion));
}

std::string drawMarks(const Frame& frame) {
  std::string svg;
  if (const std::vector<int> path = frame.arrowPath(); !path.empty()) {
    const Block& block = frame.board.blocks[frame.move->block];
    const int overhang = frame.move->shift > 0 ? 9 : -9;
    const int tail = middleOf(path.front()) - overhang;
    const int head = middleOf(path.back()) + (frame.fault ? 0 : overhang);  // the fault's mark needs room
    const int lane = middleOf(block.lane);
    svg +=
        block.vertical ? common::svg::arrow(lane, tail, lane, head, 3) : common::svg::arrow(tail, lane, head, lane, 3);
  }
  if (frame.fault) {
    // On the side of the cell that the block runs into, or on the rim, where it hides no number.
    const Block& block = frame.board.blocks[frame.move->block];
    const bool hitsBlock = (frame.board.occupied() & ~block.cells() & common::bit(*frame.fault)) != 0;
    const int aside = (frame.move->shift > 0) == hitsBlock ? -kCell / 2 : kCell / 2;
    const int x = middleOf(static_cast<int>(*frame.fault % kSide)) + (block.vertical ? 0 : aside);
    const int y = middleOf(static_cast<int>(*frame.fault / kSide)) + (block.vertical ? aside : 0);
    svg +=
        element("g", {{"class", "fault"}, {"transform", translation(x, y)}, {"stroke", "#fff"}, {"stroke-width", 2}},
                element("circle", {{"r", 10}, {"fill", kFaultInk}}) + element("path", {{"d", "M-4-4l8 8m0-8l-8 8"}}));
  }
  return svg;
}

std::string drawTitle(const Frame& frame) {
  return text(kBoard / 2, -30, frame.title,
              {{"font-size", 15}, {"font-weight", "bold"}, {"fill", frame.fault ? kFaultInk : kInk}});
}

// One value for each tick of the whole film, which repeats for ever.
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

std::string drawSheet(const Story& story) {
  const int count = static_cast<int>(story.frames.size());
  const int columns = count <= 4 ? count : count <= 9 ? 3 : 5;
  const std::string emptyBoard = drawEmptyBoard(story.frames[0].board.walls);
  std::string svg;
  int number = 0;
  for (const Frame& frame : story.frames) {
    while (&frame == &story.frames[story.secondStart] && number % columns != 0) ++number;
    std::string content = drawTitle(frame) + emptyBoard;
    for (std::size_t i = 0; i < story.names.size(); ++i) {
      content += drawBlock(story, frame.board.blocks[i], i, frame.move && frame.move->block == i, "");
    }
    const std::string place =
        translation(number % columns * kFrameWidth + kLeft, number / columns * kFrameHeight + kTop);
    svg += element("g", {{"class", "frame"}, {"transform", place}}, content + drawMarks(frame));
    ++number;
  }
  return common::svg::page(columns * kFrameWidth, (number + columns - 1) / columns * kFrameHeight, svg, story.caption);
}

// Each frame has two ticks: one to slide and one to rest. The last frame rests longer.
std::string drawAnimation(const Story& story) {
  const std::size_t count = story.frames.size();
  const std::size_t ticks = 2 * count + 2;
  const auto frameAt = [&](std::size_t tick) { return std::min(tick / 2, count - 1); };
  std::string svg = drawEmptyBoard(story.frames[0].board.walls);
  for (std::size_t i = 0; i < story.names.size(); ++i) {
    std::vector<std::string> places{placeOf(story.frames[0].board.blocks[i])};
    for (std::size_t tick = 0; tick < ticks; ++tick)
      places.push_back(placeOf(story.frames[frameAt(tick)].board.blocks[i]));
    svg += drawBlock(story, story.frames[0].board.blocks[i], i, false,
                     animation("animateTransform", "transform", places, {"type", "translate"}, ticks));
  }
  for (std::size_t i = 0; i < count; ++i) {
    std::vector<std::string> shown;
    for (std::size_t tick = 0; tick < ticks; ++tick) shown.emplace_back(frameAt(tick) == i ? "1" : "0");
    const Frame& frame = story.frames[i];
    svg += element("g", {{"opacity", shown.front()}},
                   concat(drawTitle(frame), frame.fault ? drawMarks(frame) : "",
                          animation("animate", "opacity", shown, {"calcMode", "discrete"}, ticks)));
  }
  return common::svg::page(kFrameWidth, kFrameHeight, element("g", {{"transform", translation(kLeft, kTop)}}, svg),
                           story.caption);
}

}  // namespace gridlock
