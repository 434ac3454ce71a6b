#include "common/tools/cli/table.h"

#include <algorithm>
#include <numeric>

#include "common/text.h"

namespace common {
namespace {

std::string cutTo(std::string text, std::size_t width) {
  if (widthOf(text) <= width) return text;
  do {
    while ((text.back() & 0xC0) == 0x80) text.pop_back();
    text.pop_back();
  } while (widthOf(text) + 3 > width);
  return text + "...";
}

}  // namespace

std::size_t widthOf(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const char32_t code = takeCharacter(text);
    const auto isIn = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
    const bool isWide = isIn(0x2E80, 0xA4CF) || isIn(0xAC00, 0xD7A3) || isIn(0xFF01, 0xFF60) || isIn(0x1F300, 0x1FAFF);
    const bool isAccent = isIn(0x300, 0x36F);
    if (!isAccent) width += isWide ? 2U : 1U;
  }
  return width;
}

std::string paddedRight(std::string_view text, std::size_t width) {
  return concat(text, std::string(width - std::min(width, widthOf(text)), ' '));
}

std::string paddedLeft(const std::string& text, std::size_t width) {
  return paddedRight("", width - std::min(width, text.size())) + text;
}

std::string alignedTable(const std::vector<Row>& rows, std::size_t columns) {
  constexpr std::size_t kGap = 2;
  constexpr std::size_t kMinWidth = 8;
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], widthOf(printable(row[i])));
  }
  while (std::accumulate(widths.begin(), widths.end(), kGap * (widths.size() - 1)) > columns) {
    std::size_t& widest = *std::max_element(widths.begin(), widths.end());
    if (widest <= kMinWidth) break;
    --widest;
  }
  std::string table;
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      table += paddedRight(cutTo(printable(row[i]), widths[i]), widths[i] + kGap);
    table.erase(table.find_last_not_of(' ') + 1);
    table += '\n';
  }
  return table;
}

std::string quotedLines(std::string_view text, std::size_t maxLines) {
  const std::size_t longestLine = maxLines * 10;  // a report shows more lines, and more of each
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  const auto count = static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) + 1;
  std::string quoted;
  for (std::size_t number = 0; !text.empty(); ++number) {
    std::string line(takeLine(text));
    const bool isInMiddle = number >= maxLines / 2 && count - number > maxLines / 2;
    if (count > maxLines && isInMiddle) {
      if (number == maxLines / 2) quoted += "  ...\n";
      continue;
    }
    std::replace(line.begin(), line.end(), '\t', ' ');
    line.resize(std::min(line.find_last_not_of('\r') + 1, longestLine));
    quoted += concat("  ", printable(line), '\n');
  }
  return quoted;
}

}  // namespace common
