#include "common/tools/picture/svg.h"

#include <algorithm>

#include "common/tools/picture/show.h"
#include "common/tools/strings.h"

namespace common::svg {
namespace {

std::string joined(Attributes attributes) {
  std::string all;
  for (const Attribute& attribute : attributes) all += attribute.text;
  return all;
}

}  // namespace

std::string element(std::string_view name, Attributes attributes, std::string_view content) {
  if (content.empty()) return concat('<', name, joined(attributes), "/>\n");
  return concat('<', name, joined(attributes), content.back() == '\n' ? ">\n" : ">", content, "</", name, ">\n");
}

std::string text(int x, int y, std::string_view words, Attributes attributes) {
  return concat("<text", joined({{"x", x}, {"y", y}}), joined(attributes), '>', escapedForXml(words), "</text>\n");
}

std::string translation(int x, int y) { return concat("translate(", x, ' ', y, ')'); }

std::string arrow(int fromX, int fromY, int toX, int toY, int thickness) {
  return element("path", {{"class", "arrow"},
                          {"d", concat('M', fromX, ' ', fromY, 'L', toX, ' ', toY)},
                          {"stroke", kTextColour},
                          {"stroke-width", thickness},
                          {"marker-end", "url(#head)"}});
}

std::string page(int width, int height, std::string_view drawing, const std::vector<std::string>& caption) {
  constexpr int kMinWidth = 300;
  constexpr int kMargin = 14;
  constexpr int kLineHeight = 18;
  constexpr int kLetterWidth = 7;  // of an average letter, in the widest of the usual fonts
  const int pageWidth = std::max(width, kMinWidth);
  std::string lines;
  for (const std::string& paragraph : caption) {
    for (const std::string& line :
         wrapped(paragraph, static_cast<std::size_t>((pageWidth - 2 * kMargin) / kLetterWidth))) {
      height += kLineHeight;
      lines += text(kMargin, height, line, {{"fill", &paragraph == &caption.front() ? kTextColour : kFaintColour}});
    }
  }
  height += kMargin;
  const std::string title = caption.empty() ? "" : element("title", {}, escapedForXml(caption.front()));
  const std::string head = element("marker", {{"id", "head"}, {"orient", "auto"}, {"overflow", "visible"}},
                                   element("path", {{"d", "M1.5 0l-4 2.2v-4.4z"}, {"fill", kTextColour}}));
  return element(
      "svg",
      {{"xmlns", "http://www.w3.org/2000/svg"},
       {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
       {"width", pageWidth},
       {"height", height},
       {"viewBox", concat("0 0 ", pageWidth, ' ', height)},
       {"font-family", "Helvetica, Arial, sans-serif"},
       {"font-size", 13},
       {"fill", kTextColour}},
      concat(title, head, element("rect", {{"width", pageWidth}, {"height", height}, {"rx", 8}, {"fill", "#fff"}}),
             element("g", {{"transform", translation((pageWidth - width) / 2, 0)}, {"text-anchor", "middle"}}, drawing),
             lines));
}

}  // namespace common::svg
