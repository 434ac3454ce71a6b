#include "gridlock/tools/formats/list/container.h"

#include <algorithm>

#include "common/io/word_reader.h"
#include "common/tools/csv.h"
#include "gridlock/tools/formats/json.h"
#include "gridlock/tools/formats/rows.h"

namespace gridlock {
namespace {

using common::Row;

// "[1] BOARD" and "[Easy]" are plain lines.
bool startsAsJson(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  if (line.substr(0, 1) != "[") return line.substr(0, 1) == "{";
  const JsonValue value = parseJson(line);
  const bool isWholeOrCutShort = value.fault.empty() ? !hasToken(line.substr(value.size)) : value.size == line.size();
  return isWholeOrCutShort || line.find_first_of("{[\"", 1) == line.find_first_not_of(' ', 1);
}

bool mayBeRow(const std::string& line) {
  Rows rows(kSide);
  return rows.take(1, line);
}

bool hasWholeBoard(const Row& fields) {
  const auto isBoard = [](const std::string& field) { return isWholeBoard(common::withPlainCharacters(field)); };
  return std::any_of(fields.begin(), fields.end(), isBoard);
}

bool hasSeparator(std::string_view line) { return line.find_first_of(",;\t") != std::string_view::npos; }

// As in "BOARD B+3, A+4". What follows the space is the answer, which must not choose the container.
bool startsAsPlainLine(const std::string& line) {
  const std::vector<FoundBoard> boards = findBoards(line);
  if (boards.empty() || isComment(line) || !common::startsWith(boards[0].after, " ")) return false;
  return boards[0].before.find_first_of(",;\t\"") == std::string_view::npos;
}

bool isSixCells(const std::string& line) { return GridRow(line).fits(kSide); }

// If the text starts with a well-formed row of CSV that has a line end in a quoted field.
std::optional<char> separatorOfLongRow(std::string_view text) {
  const std::string_view line = common::firstLineOf(text);
  if (!common::hasPart(line, "\"") || isComment(line)) return std::nullopt;
  for (const char separator : common::kSeparators) {
    const common::CsvRecord record = common::parseCsvRecord(text, separator);
    if (record.fault.empty() && record.size > line.size()) return separator;
  }
  return std::nullopt;
}

std::string_view firstLineOrRowOf(std::string_view text) {
  const std::optional<char> separator = separatorOfLongRow(text);
  return separator ? text.substr(0, common::parseCsvRecord(text, *separator).size) : common::firstLineOf(text);
}

// Looks at one line after another, until one has a header, a board or JSON.
class ContainerFinder {
 public:
  ContainerFinder(std::string_view text, bool isWhole, const ListOptions& options)
      : text_(isWhole ? text : text.substr(0, text.rfind('\n') + 1)), isWhole_(isWhole), options_(options) {}

  Container run() {
    for (std::string_view rest = text_; !rest.empty();) {
      if (const std::optional<Container> found = lookAt(rest)) return *found;
      rest.remove_prefix(std::min(firstLineOrRowOf(rest).size() + 1, rest.size()));
    }
    return isWhole_ ? Container{Container::Kind::kPlain} : unknownAt("");
  }

 private:
  std::size_t offsetOf(std::string_view rest) const { return text_.size() - rest.size(); }
  Container unknownAt(std::string_view rest) const {
    return {Container::Kind::kUnknown, offsetOf(above_.empty() ? rest : above_.front())};
  }

  // `rest` starts with the line.
  std::optional<Container> lookAt(std::string_view rest) {
    std::string_view after = rest;
    const std::string line = common::withPlainCharacters(std::string(common::takeLine(after)));
    const std::optional<Container> table = tableWithBoard(rest);
    const bool isOpenRow = table && !isWhole_ && common::parseCsvRecord(rest, table->separator).isCutShort;
    if (table && table->hasHeader && !common::startsWith(line, "# ")) return table;
    if (startsAsJson(line)) return Container{Container::Kind::kJson, offsetOf(rest)};
    if (above_.empty() && !options_.namesFields() && startsAsPlainLine(line)) return Container{Container::Kind::kPlain};
    if (const std::optional<Container> named = table ? std::nullopt : tableUnderNames(rest, line, after)) return named;
    if (isComment(line) && !mayBeInTable(line) && !isSixCells(line)) return std::nullopt;
    if (isOpenRow) return unknownAt(rest);
    return table ? table : lookAtLineOfNoTable(rest, line);
  }

  std::optional<Container> lookAtLineOfNoTable(std::string_view rest, const std::string& line) {
    if (line.find('"') != std::string::npos && !isWhole_ && isCutShort(rest)) return unknownAt(rest);
    if (const std::optional<char> separator = separatorOfLongRow(rest)) return lookAtLongRow(rest, *separator);
    const bool isRow = isSixCells(line) && !isTitleRow(GridRow(line).cells, "", "");
    if (isRow || !findBoards(line).empty()) return aroundBoard(rest);
    if (hasSeparator(line) || mayBeRow(line) || !above_.empty()) above_.push_back(rest);
    return std::nullopt;
  }

  // An answer may hold any separator. So the one that fits a header wins, and else the first in the row.
  std::optional<Container> tableWithBoard(std::string_view rest) const {
    std::optional<Container> best;
    for (const char separator : common::kSeparators) {
      const common::CsvRecord row = common::parseCsvRecord(rest, separator);
      if ((!row.fault.empty() && !row.isCutShort) || row.fields.size() == 1 || !hasWholeBoard(row.fields)) continue;
      const Container table = tableWith(rest, separator);
      const auto rank = [&](const Container& each) { return std::pair(!each.hasHeader, rest.find(each.separator)); };
      if (!best || rank(table) < rank(*best)) best = table;
    }
    return best;
  }

  // Its lines are never plain lines. With no board, it may be a title, or a row that lacks one.
  std::optional<Container> lookAtLongRow(std::string_view rest, char separator) {
    const std::string row = common::withPlainCharacters(std::string(firstLineOrRowOf(rest)));
    if (!findBoards(row).empty()) return tableWith(rest, separator);
    above_.push_back(rest);
    return std::nullopt;
  }

  // "#,puzzle" may be a header, and "#1,BOARD" a row under it. "# a, b" is a comment.
  bool mayBeInTable(const std::string& comment) const {
    const auto startsWithHash = [](std::string_view line) { return line.front() == '#'; };
    if (!hasSeparator(comment) || comment[1] == ' ') return false;
    return findBoards(comment).empty() || std::any_of(above_.begin(), above_.end(), startsWithHash);
  }

  static bool isCutShort(std::string_view rest) {
    const auto isOpen = [&](char separator) { return common::parseCsvRecord(rest, separator).isCutShort; };
    return std::any_of(common::kSeparators.begin(), common::kSeparators.end(), isOpen);
  }

  bool isKnownName(const std::string& name) const {
    if (name.empty() || common::parseNumber(name)) return false;
    return common::isSameName(name, "board") || common::isSameName(name, options_.boardField) ||
           common::isSameName(name, options_.answerField);
  }

  // A line that has the column "board", or one that an option names, is the header.
  std::optional<Container> tableUnderNames(std::string_view rest, const std::string& line,
                                           std::string_view after) const {
    if (line.substr(0, 2) == "# " && !options_.namesFields()) return std::nullopt;
    const auto hasKnownName = [&](const Row& names) {
      const auto isKnown = [&](const std::string& name) { return isKnownName(name); };
      return std::any_of(names.begin(), names.end(), isKnown);
    };
    const std::string_view header = rest.substr(0, rest.size() - after.size());
    if (const std::optional<char> separator = common::separatorOf(header, hasKnownName))
      return Container{Container::Kind::kCsv, offsetOf(rest), *separator, true};
    if (!hasKnownName(common::parseCsvRecord(header, '\t').fields)) return std::nullopt;
    // "Board" alone may as well be a title above a grid, or above a board and its moves.
    if (after.empty() && !isWhole_) return unknownAt(rest);
    const std::string next(common::takeLine(after));
    const bool isTitle = next.empty() || isSixCells(next) || (!findBoards(next).empty() && !isWholeBoard(next));
    if (isTitle && !options_.namesFields()) return std::nullopt;
    return Container{Container::Kind::kCsv, offsetOf(rest), '\t', true};
  }

  // The first board stands among other words, or is a row. Only a header or an option makes that a table.
  Container aroundBoard(std::string_view rest) const {
    std::string_view lines = rest;
    const bool isGrid = isSixCells(std::string(common::takeLine(lines)));
    const auto isAnyRow = [](const Row& /*fields*/) { return true; };
    for (const char separator : common::kSeparators) {
      const Container table = tableWith(rest, separator);
      if (table.hasHeader && !isGrid) return table;
    }
    if (!options_.namesFields()) return {Container::Kind::kPlain};
    return tableWith(rest, common::separatorOf(rest, isAnyRow).value_or(','));
  }

  // Of the lines just above the first board that have as many fields, the header is the first that has the most names.
  // The lines under it are rows that lack a board.
  Container tableWith(std::string_view record, char separator) const {
    const std::size_t width = common::parseCsvRecord(record, separator).fields.size();
    Container table{Container::Kind::kCsv, offsetOf(record), separator, false};
    std::ptrdiff_t mostNames = 1;
    for (auto line = above_.rbegin(); line != above_.rend(); ++line) {
      const Row names = common::parseCsvRecord(firstLineOrRowOf(*line), separator).fields;
      const auto isFilled = [](const std::string& name) { return !name.empty(); };
      if (std::none_of(names.begin(), names.end(), isFilled) && !table.hasHeader) continue;
      if (names.size() != width || width == 1) break;
      const std::ptrdiff_t count = std::count_if(names.begin() + 1, names.end(), isFilled);
      const bool isNumbered = common::parseNumber(names[0]) && names[1] != "1";  // pandas may name columns 0, 1, 2
      if (count < mostNames && (table.hasHeader || !isNumbered)) continue;
      table.titleBytes = offsetOf(*line);
      table.hasHeader = !isNumbered;
      if (!isNumbered) mostNames = count;
    }
    return table;
  }

  std::string_view text_;
  bool isWhole_;
  const ListOptions& options_;
  std::vector<std::string_view> above_;  // the text from each line that may yet be a header or a row
};

}  // namespace

Container containerOf(std::string_view text, bool isWhole, const ListOptions& options) {
  return ContainerFinder(text, isWhole, options).run();
}

}  // namespace gridlock
