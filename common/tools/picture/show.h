// What both `show` verbs share: their inputs, their colours, and laying pictures out in a terminal.
#pragma once

#include <array>
#include <optional>

#include "common/io/source.h"
#include "common/tools/cli/arguments.h"
#include "common/tools/cli/table.h"

namespace common {

struct ShowInput {
  Source test;
  std::optional<std::string> answer;
};

// Reads IN and ANSWER, and refuses an --svg that would overwrite either.
ShowInput readShowInput(const Arguments& arguments);

struct Colour {
  const char* svg;
  int terminal;  // the nearest of xterm's 256
};

// After Okabe and Ito's palette, which colour-blind readers can tell apart. Black text reads on each.
constexpr Colour kVermilion{"#e8601c", 202};
constexpr Colour kYellow{"#f0e442", 227};
constexpr std::array<Colour, 6> kPalette{
    {{"#7cc7f2", 117}, {"#f0b429", 214}, {"#2bb592", 36}, {"#d996bb", 175}, kYellow, {"#3d8fd1", 32}}};

// Lines of one width, not counting their colour codes.
using Panel = std::vector<std::string>;

struct Screen {
  std::size_t columns = 80;
  bool hasColour = false;

  // Follows the terminal, COLUMNS and NO_COLOR.
  static Screen ofStandardOutput();

  std::string painted(const std::string& text, Colour background) const;
  // As many side by side as fit, and the caption's paragraphs under them.
  std::string layOut(const std::vector<Panel>& panels, std::size_t panelWidth,
                     const std::vector<std::string>& caption) const;
  std::size_t panelsInRow(std::size_t panelWidth) const;
};

// Printable lines, broken at spaces.
std::vector<std::string> wrapped(std::string_view paragraph, std::size_t width);

}  // namespace common
