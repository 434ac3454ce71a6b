#include "common/tools/picture/show.h"

#include <algorithm>

#include "common/io/output.h"
#include "common/tools/os/machine.h"

namespace common {
namespace {

constexpr std::string_view kGap = "  ";

}  // namespace

ShowInput readShowInput(const Arguments& arguments) {
  const std::vector<std::string>& files = arguments.files();
  if (files.empty()) throw UsageError("name the test to draw, or - for standard input");
  if (std::count(files.begin(), files.end(), "-") > 1)
    throw UsageError("only one of IN and ANSWER can be standard input");
  const auto open = [&](const std::string& path) { return openInput(path, arguments.value("--svg").value_or("-")); };
  os::File test = open(files[0]);
  ShowInput input{readSource(test), std::nullopt};
  if (files.size() > 1) {
    os::File answer = open(files[1]);
    input.answer = readUpToLimit(answer);
  }
  return input;
}

Screen Screen::ofStandardOutput() {
  const os::Terminal terminal = os::outputTerminal().value_or(os::Terminal{});
  Screen screen;
  if (terminal.columns > 0) screen.columns = static_cast<std::size_t>(terminal.columns);
  screen.columns = static_cast<std::size_t>(parseNumber(os::environment("COLUMNS"), 1, 10000).value_or(screen.columns));
  screen.hasColour = terminal.hasColour && os::environment("NO_COLOR").empty();
  return screen;
}

std::string Screen::painted(const std::string& text, Colour background) const {
  return hasColour ? concat("\x1B[38;5;16;48;5;", background.terminal, 'm', text, "\x1B[0m") : text;
}

std::size_t Screen::panelsInRow(std::size_t panelWidth) const {
  return std::max<std::size_t>((columns + kGap.size()) / (panelWidth + kGap.size()), 1);
}

std::string Screen::layOut(const std::vector<Panel>& panels, std::size_t panelWidth,
                           const std::vector<std::string>& caption) const {
  std::string text;
  const std::size_t inRow = panelsInRow(panelWidth);
  for (std::size_t first = 0; first < panels.size(); first += inRow) {
    for (std::size_t y = 0; y < panels[first].size(); ++y) {
      std::string line;
      for (std::size_t i = first; i < std::min(first + inRow, panels.size()); ++i) line += concat(panels[i][y], kGap);
      line.erase(line.find_last_not_of(' ') + 1);
      text += line + '\n';
    }
    text += '\n';
  }
  for (const std::string& paragraph : caption) {
    for (const std::string& line : wrapped(paragraph, columns)) text += line + '\n';
  }
  return text;
}

std::vector<std::string> wrapped(std::string_view paragraph, std::size_t width) {
  std::vector<std::string> lines;
  std::string rest = printable(paragraph);
  while (!rest.empty()) {
    std::size_t end = rest.size() <= width ? rest.size() : rest.rfind(' ', width);
    if (end == std::string::npos) {  // one long word, which is cut between two characters
      for (end = 0; end < width;) end += firstUtf8Character(std::string_view(rest).substr(end)).bytes;
    }
    lines.push_back(rest.substr(0, end));
    rest.erase(0, rest.find_first_not_of(' ', end));
  }
  return lines;
}

}  // namespace common
