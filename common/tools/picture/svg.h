// Writing SVG that stands alone: no scripts, no outside files, and its own background.
#pragma once

#include <initializer_list>

#include "common/text.h"

namespace common::svg {

constexpr const char* kTextColour = "#1c2330";
constexpr const char* kFaintColour = "#5b6577";
constexpr const char* kFaultColour = "#b00020";
constexpr const char* kGridLine = "#cdd3dc";
constexpr const char* kBackground = "#f4f6f9";

struct Attribute {
  template <typename Value>
  Attribute(std::string_view name, const Value& value) : text(concat(' ', name, "=\"", value, '"')) {}

  std::string text;
};
using Attributes = std::initializer_list<Attribute>;

// The values and the content are ours. A user's words go through `text` or `page`, which escape them.
std::string element(std::string_view name, Attributes attributes, std::string_view content = "");
std::string text(int x, int y, std::string_view words, Attributes attributes = {});
std::string translation(int x, int y);

// A line with an arrowhead at its end.
std::string arrow(int fromX, int fromY, int toX, int toY, int thickness);

// A white card with the drawing, and the caption's paragraphs under it. Text in the drawing is centred on its x.
std::string page(int width, int height, std::string_view drawing, const std::vector<std::string>& caption);

}  // namespace common::svg
