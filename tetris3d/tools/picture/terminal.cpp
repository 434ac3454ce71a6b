// A panel for each layer, seen from above: x runs down and y runs right, as on the floor of the SVG.
#include <set>

#include "tetris3d/tools/picture/scene.h"

namespace tetris3d {
namespace {

using common::concat;
using common::paddedLeft;
using common::paddedRight;

constexpr std::size_t kMaxLines = 200;

class Layers {
 public:
  Layers(const Scene& scene, const Box& view, const common::Screen& screen)
      : scene_(scene), view_(view), screen_(screen) {
    for (const int number : {view.low.x, view.high.x, view.low.y, view.high.y})
      digits_ = std::max(digits_, concat(number).size());
    for (const auto& [point, cube] : scene.cubes) {
      if (!view.contains(point)) continue;
      heights_.insert(point.z);
      digits_ = std::max(digits_, concat(cube.piece).size());
    }
  }

  bool fit() const {
    const std::size_t inRow = screen_.panelsInRow(width());
    const std::size_t lines = static_cast<std::size_t>(view_.high.x - view_.low.x) + 4;
    return width() <= screen_.columns && (heights_.size() + inRow - 1) / inRow * lines <= kMaxLines;
  }

  std::string draw(const std::vector<std::string>& caption) const {
    std::vector<common::Panel> panels;
    for (const int z : heights_) {
      common::Panel panel{concat("z = ", z), paddedLeft("x\\y", labelWidth())};
      for (int y = view_.low.y; y <= view_.high.y; ++y) panel.back() += paddedLeft(concat(y, ' '), digits_ + 2);
      for (int x = view_.low.x; x <= view_.high.x; ++x) {
        panel.push_back(paddedLeft(concat(x, " |"), labelWidth()));
        for (int y = view_.low.y; y <= view_.high.y; ++y) panel.back() += cell({x, y, z});
      }
      panel.front() = paddedRight(panel.front(), width());
      panels.push_back(panel);
    }
    return screen_.layOut(panels, width(), caption);
  }

 private:
  std::size_t labelWidth() const { return std::max<std::size_t>(digits_ + 2, 5); }
  std::size_t width() const {
    return labelWidth() + static_cast<std::size_t>(view_.high.y - view_.low.y + 1) * (digits_ + 2);
  }

  std::string cell(Point point) const {
    const auto found = scene_.cubes.find(point);
    if (found == scene_.cubes.end()) return paddedLeft(scene_.field.contains(point) ? ". " : "", digits_ + 2);
    const SceneCube& cube = found->second;
    const std::string label =
        concat(cube.isBase ? "*" : "", cube.piece > 0 ? concat(cube.piece) : "", static_cast<char>(cube.highlight));
    return screen_.painted(paddedLeft(label, digits_ + 2), cube.colour());
  }

  const Scene& scene_;
  Box view_;
  const common::Screen& screen_;
  std::set<int> heights_;
  std::size_t digits_ = 1;
};

}  // namespace

std::string drawInTerminal(const Scene& scene, const common::Screen& screen) {
  std::vector<std::string> caption = scene.caption;
  const std::optional<Box> whole = scene.occupied();
  if (!whole) return screen.layOut({}, 0, caption);
  const std::string legend = scene.legend("* is its base cube");
  if (const Layers layers(scene, *whole, screen); layers.fit()) {
    caption.push_back(legend + " Empty layers are left out.");
    return layers.draw(caption);
  }
  caption.emplace_back(
      "The whole is too large for the terminal: --svg FILE draws it all, and --step PIECE draws the part around one "
      "piece.");
  if (!scene.focus) return screen.layOut({}, 0, caption);
  const Layers part(scene, *scene.focus, screen);
  if (!part.fit()) return screen.layOut({}, 0, caption);
  caption.push_back(concat("This is only ", describe(*scene.focus), ". ", legend));
  return part.draw(caption);
}

}  // namespace tetris3d
