// The isometric view, from above the far corner: x runs to the lower left, y to the lower right, and z up.
// A cube with a greater x + y + z is nearer, so drawing in that order hides what is behind.
#include "common/tools/picture/svg.h"

#include <set>

#include "tetris3d/tools/picture/scene.h"

namespace tetris3d {
namespace {

using common::concat;
using common::svg::element;
using common::svg::kTextColour;
using common::svg::text;

struct Pixel {
  int x = 0;
  int y = 0;
};

// Of a corner of the grid, for edges 30 long. Cube (x, y, z) has the corner (x, y, z) nearest to the viewer.
Pixel project(Point corner) { return {26 * (corner.y - corner.x), 15 * (corner.x + corner.y) - 30 * corner.z}; }
int nearness(Point cube) { return cube.x + cube.y + cube.z; }
Point lineOfSight(Point cube) { return cube - cube.z * Point{1, 1, 1}; }
constexpr const char* kOutline = "M0-30l26 15v30L0 30l-26-15v-30z";

// Scales the projection to fit the page. The cubes are scaled as a group, but labels and lines keep their size.
class Camera {
 public:
  explicit Camera(const Box& view) {
    const Point low = view.low - Point{1, 1, 1};
    corner_ = {project({view.high.x, low.y, 0}).x, project({low.x, low.y, view.high.z}).y};
    extent_ = {project({low.x, view.high.y, 0}).x - corner_.x,
               project({view.high.x, view.high.y, low.z}).y - corner_.y};
    const int longest = std::max(extent_.x, extent_.y);
    permille_ = std::clamp(longest, std::min(2 * longest, 300), 1100) * 1000 / longest;
  }

  Pixel size() const { return {scaled(extent_.x) + 2 * kMargin, scaled(extent_.y) + 2 * kMargin - 20}; }
  Pixel see(Point corner) const {
    return {scaled(project(corner).x - corner_.x) + kMargin, scaled(project(corner).y - corner_.y) + kMargin};
  }
  std::string at(Point corner) const { return concat(see(corner).x, ' ', see(corner).y); }
  int scaled(int length) const { return (length * permille_ + 500) / 1000; }

  std::string transform() const {
    return concat(common::svg::translation(kMargin, kMargin), " scale(", permille_, "e-3) ",
                  common::svg::translation(-corner_.x, -corner_.y));
  }

 private:
  static constexpr int kMargin = 62;
  Pixel corner_;
  Pixel extent_;
  int permille_;
};

// Only every so many cubes have a number, so that the numbers do not overlap.
int strideOfNumbers(const Camera& camera) {
  for (const int stride : {1, 2, 5, 10, 20, 50, 100}) {
    if (camera.scaled(30 * stride) >= 22) return stride;
  }
  return 200;
}

// The floor and the two far walls, with an arrow and numbers for each axis.
std::string drawRoom(const Box& room, const Camera& camera) {
  const int stride = strideOfNumbers(camera);
  const Point origin = room.low - Point{1, 1, 1};
  const auto edge = [&](Axis axis) { return (room.high[axis % 3] - origin[axis % 3]) * unit(axis % 3); };
  std::string walls;
  std::string grid;
  std::string labels;
  for (const Axis axis : kAxes) {
    const auto letter = static_cast<char>('x' + axis);
    const Point end = origin + edge(axis);
    walls += concat('M', camera.at(origin), 'L', camera.at(end), ' ', camera.at(end + edge(axis + 1)), ' ',
                    camera.at(origin + edge(axis + 1)), 'z');
    for (int value = room.low[axis]; value <= room.high[axis]; ++value) {
      const bool endsShortEdge = value == room.high[axis] && edge(axis)[axis] < stride;
      if (value % stride != 0 && !endsShortEdge) continue;
      const Point tick = origin + (value - origin[axis]) * unit(axis);
      grid +=
          concat('M', camera.at(tick + edge(axis + 1)), 'L', camera.at(tick), ' ', camera.at(tick + edge(axis + 2)));
      // A number names a cube, so it stands halfway along that cube, outside the room's outer edge.
      const Point outer = tick + edge(axis == kX ? kY : kX);
      const Pixel from = camera.see(outer - unit(axis));
      const Pixel to = camera.see(outer);
      constexpr std::array<Pixel, 3> kAside{{{4, 17}, {-4, 17}, {-6, 4}}};
      labels +=
          text((from.x + to.x) / 2 + kAside[axis].x, (from.y + to.y) / 2 + kAside[axis].y, concat(letter, '=', value),
               {{"font-size", 11}, {"fill", common::svg::kFaintColour}, {"text-anchor", axis == kX ? "start" : "end"}});
    }
    const Pixel start = camera.see(origin);
    const Pixel way = project(unit(axis));
    const Pixel tip{camera.see(end).x + way.x, camera.see(end).y + way.y};
    labels += common::svg::arrow(start.x, start.y, tip.x, tip.y, 2);
    labels +=
        text(tip.x + way.x / 2, tip.y + way.y / 2 + 5, concat(letter), {{"font-size", 17}, {"font-style", "italic"}});
  }
  return concat(element("path", {{"d", walls}, {"fill", common::svg::kBackground}, {"stroke", "#98a1b0"}}),
                element("path", {{"d", grid}, {"fill", "none"}, {"stroke", common::svg::kGridLine}}), labels);
}

std::string idOf(const SceneCube& cube) {
  const char* kind = "piece";
  if (cube.highlight == Highlight::kIllegal) kind = "illegal";
  if (cube.highlight == Highlight::kMissing) kind = "missing";
  if (cube.highlight == Highlight::kExtra) kind = "extra";
  return concat(kind, cube.piece, cube.isBase ? "base" : "");
}

// The piece's number is on the top, a mark on both sides, and a base cube has a dot on both sides.
std::string drawCubeShape(const SceneCube& cube) {
  std::string svg = element("path", {{"d", kOutline},
                                     {"fill", cube.colour().svg},
                                     {"fill-opacity", cube.highlight == Highlight::kMissing ? ".8" : "1"}});
  svg += element("path", {{"d", "M0 0v30l-26-15v-30z"}, {"opacity", ".1"}}) +
         element("path", {{"d", "M0 0v30l26-15v-30z"}, {"opacity", ".24"}});
  svg += element("path", {{"d", concat(kOutline, "M0 30V0l26-15M0 0l-26-15")},
                          {"fill", "none"},
                          {"stroke", kTextColour},
                          {"stroke-width", cube.isBase ? "1.6" : ".8"},
                          {"stroke-linejoin", "round"}});
  if (cube.piece > 0) svg += text(0, -11, concat(cube.piece), {{"font-size", 11}});
  for (const int side : {-13, 13}) {
    if (cube.highlight != Highlight::kNone)
      svg += text(side, 14, concat(static_cast<char>(cube.highlight)), {{"font-size", 18}, {"font-weight", "bold"}});
    if (cube.isBase && cube.highlight == Highlight::kNone)
      svg += element("circle", {{"cx", side}, {"cy", 8}, {"r", 4}});
  }
  return element("g", {{"id", idOf(cube)}}, svg);
}

std::string use(const std::string& id, Point point) {
  return element("use", {{"xlink:href", '#' + id}, {"x", project(point).x}, {"y", project(point).y}});
}

// Whether both of a cube's sides are behind other cubes. Those hide it from any distance along the line of sight.
bool isHidden(Point cube, const std::map<Point, int>& nearestOnLine) {
  const auto isCovered = [&](Point step) {
    const auto found = nearestOnLine.find(lineOfSight(cube + step));
    return found != nearestOnLine.end() && found->second > nearness(cube);
  };
  const auto hidesSide = [&](Point side) {
    return isCovered(side) || (isCovered({1, 1, 0}) && isCovered(side + unit(kZ)));
  };
  return isCovered({0, 0, 0}) || (hidesSide(unit(kX)) && hidesSide(unit(kY)));
}

std::string drawCubes(const Scene& scene, const Box& room) {
  std::vector<std::pair<Point, SceneCube>> cubes(scene.cubes.begin(), scene.cubes.end());
  std::stable_sort(cubes.begin(), cubes.end(),
                   [](const auto& a, const auto& b) { return nearness(a.first) < nearness(b.first); });
  std::map<Point, int> nearestOnLine;
  for (const auto& [point, cube] : cubes) nearestOnLine[lineOfSight(point)] = nearness(point);
  std::string definitions = element("path", {{"id", "shadow"}, {"d", "M0 0l26-15L0-30l-26 15z"}, {"fill", "#c6ccd6"}});
  for (const auto& [id, colour] : {std::pair{"base", kTextColour}, std::pair{"marked", common::svg::kFaultColour}}) {
    definitions += element("path", {{"id", id},
                                    {"d", kOutline},
                                    {"fill", "none"},
                                    {"stroke", colour},
                                    {"stroke-width", "1.6"},
                                    {"stroke-dasharray", "4 3"}});
  }
  std::set<std::string> ids;
  std::set<Point> shaded;
  std::string shadows;
  std::string solids;
  std::string outlines;  // drawn last, so that what matters shows even when it is hidden
  for (const auto& [point, cube] : cubes) {
    if (ids.insert(idOf(cube)).second) definitions += drawCubeShape(cube);
    const Point below{point.x, point.y, room.low.z - 1};
    if (room.contains(point) && shaded.insert(below).second) shadows += use("shadow", below);
    solids += use(idOf(cube), point);
    if ((cube.isBase || cube.highlight != Highlight::kNone) && isHidden(point, nearestOnLine))
      outlines += use(cube.highlight != Highlight::kNone ? "marked" : "base", point);
  }
  return concat(element("defs", {}, definitions), element("g", {{"opacity", ".7"}}, shadows), solids, outlines);
}

}  // namespace

std::string drawIsometric(const Scene& scene) {
  constexpr int kMaxWholeSide = 30;  // in a larger field, a few cubes would be too small to see
  std::vector<std::string> caption = scene.caption;
  Box room = scene.field;
  Box view = room;
  if (const std::optional<Box> occupied = scene.occupied()) {
    if (std::max({room.high.x, room.high.y, room.high.z}) > kMaxWholeSide)
      room = {room.nearest(occupied->grown(2).low), room.nearest(occupied->grown(2).high)};
    view = room.including(occupied->low).including(occupied->high);
    if (!(room.high - room.low == scene.field.high - scene.field.low))
      caption.push_back(concat("Cut to ", describe(room), '.'));
    caption.push_back(scene.legend("its base cube has dots, or dashes if hidden"));
  }
  const Camera camera(view);
  const std::string cubes = element("g", {{"transform", camera.transform()}}, drawCubes(scene, room));
  return common::svg::page(camera.size().x, camera.size().y, drawRoom(room, camera) + cubes, caption);
}

}  // namespace tetris3d
