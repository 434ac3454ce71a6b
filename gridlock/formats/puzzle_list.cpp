#include "gridlock/formats/puzzle_list.h"

#include <algorithm>
#include <utility>

#include "common/error.h"
#include "common/io/decode.h"
#include "gridlock/formats/line.h"
#include "gridlock/formats/notation.h"

namespace gridlock {
namespace {

using common::concat;
using common::decodeText;
using common::pluralized;

constexpr std::string_view kCsvSeparators = "\t;,";
const char* const kTooLong = "the line or record is longer than the limit of 1 MiB";

// Some courses write how far each car can drive after the board: "B0 C12".
std::string_view fuelIn(std::string_view rest, std::string_view board) {
  for (std::string_view word; !(word = takeToken(rest)).empty();) {
    const bool namesBlock =
        word.size() > 1 && common::isLetter(word[0]) && board.find(word[0]) != std::string_view::npos;
    if (namesBlock && std::all_of(word.begin() + 1, word.end(), common::isDigit)) return word;
  }
  return {};
}

}  // namespace

Puzzle puzzleOf(const Entry& entry, const std::string& target) {
  if (!entry.fault.empty()) throw common::Error(entry.fault);
  Puzzle puzzle = parsePuzzle(entry.board, sideOf(entry.board.size()), target);
  if (const std::string_view fuel = fuelIn(entry.answer, entry.board); !fuel.empty()) {
    puzzle.warnings.push_back(
        {Warning::Kind::kFuel, common::inQuotes(fuel) + " looks like a car's fuel, which is not counted"});
  }
  return puzzle;
}

TextStream streamOf(std::string_view text, std::size_t piece) {
  return {[text, piece](std::string& buffer) mutable {
    const std::string_view next = text.substr(0, piece);
    buffer += next;
    text.remove_prefix(next.size());
    return !next.empty();
  }};
}

std::optional<Entry> PuzzleList::next(bool mayWait) {
  using namespace std::chrono_literals;
  while (true) {
    if (std::optional<Entry> entry = plain_.take()) return entry;
    if (!mayWait && rest().size() < 4096 && rest().find('\n') == std::string_view::npos) return std::nullopt;
    if (const std::size_t rows = plain_.pendingRows(); rest().empty() && rows >= kSide) {
      for (const auto pause : {20ms, 1000ms}) {
        if (plain_.pendingRows() == rows && stream_.staysSilent(pause)) plain_.answerWaitingWriter(pause > 20ms);
      }
      if (plain_.pendingRows() < rows) continue;
    }
    if (!rest().empty() || readMore()) {
      arrayLine_ != 0 ? readArrayItem() : readLine();
    } else if (arrayLine_ != 0) {
      plain_.addEntry(
          {line_, "", concat("the input ends inside the array that began on line ", std::exchange(arrayLine_, 0))});
    } else {
      plain_.endRows();
      return plain_.take();
    }
  }
}

bool PuzzleList::readMore() {
  buffer_.erase(0, std::exchange(start_, 0));
  for (const std::size_t size = buffer_.size(); !hasEnded_;) {
    hasEnded_ = !stream_.appendMore(buffer_);
    if (buffer_.size() > size) return true;
  }
  return false;
}

// Reads up to the line's end, or until it is known to be too long.
std::size_t PuzzleList::lineSize() {
  for (std::size_t size = 0;;) {
    size = std::min(rest().find('\n', size), rest().size());
    if (size < rest().size() || size > kMaxRecordBytes || !readMore()) return size;
  }
}

// Takes that much as an entry's input. Outside an array, the line end goes with it.
Entry PuzzleList::take(std::size_t size) {
  Entry entry{line_, std::string(rest().substr(0, size))};
  if (arrayLine_ == 0 && rest().substr(size, 1) == "\n") ++size;
  line_ += std::count(rest().begin(), rest().begin() + size, '\n');
  start_ += size;
  return entry;
}

template <typename Parse>
auto PuzzleList::parseRecord(std::size_t offset, Parse parse) {
  while (true) {
    auto record = parse(rest().substr(offset, kMaxRecordBytes + 1));
    if (record.size > kMaxRecordBytes) record.fault = kTooLong;
    if (!record.isCutShort || record.size > kMaxRecordBytes || !readMore()) return record;
  }
}

void PuzzleList::readLine() {
  std::size_t size = lineSize();
  const std::size_t first = rest().find_first_not_of(" \t");
  if (first < size && (rest()[first] == '{' || rest()[first] == '[') && readJson(size)) return;
  if (size > kMaxRecordBytes) {
    plain_.addEntry({line_, "", kTooLong});
    while (!rest().empty() && (size = std::min(rest().find('\n'), rest().size())) == rest().size()) {
      start_ += size;
      readMore();
    }
    start_ += std::min(size, rest().size());
    take(0);
    return;
  }
  const std::string line = decodeText(std::string(rest().substr(0, size)));
  const bool hasSeparator =
      std::any_of(line.begin(), line.end(), [](char c) { return c == ',' || c == ';' || c == '\t'; });
  if (plain_.addRowOrGap(line_, line)) {
    take(size);
  } else if ((!hasSeparator && line[0] != '"' && !options_.namesFields()) || !readCsv(line)) {
    const Entry entry = take(size);
    const bool mayBeHeader = separator_ == 0 && (hasSeparator || line == options_.boardField);
    // Decoding may have made several lines of it, since Unicode has line ends of its own.
    for (std::string_view parts = line; !parts.empty();) {
      if (addPlain(common::takeLine(parts), entry, mayBeHeader && header_.empty()) && mayBeHeader)
        header_ = entry.input;
    }
  }
}

// Returns whether it is a title.
bool PuzzleList::addPlain(std::string_view text, const Entry& entry, bool mayBeHeader) {
  if (plain_.addRowOrGap(entry.line, text) || plain_.addLine(text, entry)) return false;
  plain_.addTitle(entry, mayBeHeader);
  return true;
}

// For a line that starts with a bracket. Returns false if it is to be read as a plain line.
bool PuzzleList::readJson(std::size_t size) {
  const std::string_view line = rest().substr(0, size);
  const std::size_t first = line.find_first_of("{[");
  const std::size_t second = line.find_first_not_of(" \t", first + 1);
  const bool opensList = line[first] == '[';
  const bool hasJsonStart = second == std::string_view::npos ||
                            std::string_view(opensList ? "\"'{[" : "\"'").find(line[second]) != std::string_view::npos;
  const bool holdsObjects = opensList && line.substr(std::min(second, size), 1) == "{";
  JsonRecord record = holdsObjects ? JsonRecord()
                      : !opensList && second == std::string_view::npos
                          ? parseRecord(first, parseJsonRecord)
                          : parseJsonRecord(line.substr(first, kMaxRecordBytes));
  const std::size_t end = first + record.size;
  const std::string_view after = rest().substr(end, std::min(rest().find('\n', end), rest().size()) - end);
  if (!holdsObjects && record.fault.empty() && size <= kMaxRecordBytes &&
      after.find_first_not_of(" \t,;]") == std::string_view::npos && addJsonRecord(record, first))
    return true;
  if (opensList && hasJsonStart && (record.isCutShort || record.fault.empty())) {
    arrayLine_ = line_;
    take(first + 1);
    return true;
  }
  // What is not quite JSON may still have a board among its words, but then it has no fields to take an answer from.
  const bool needsFields = options_.hasAnswers || options_.namesFields();
  const bool opensMore =
      std::string_view("[{,").find(rest()[rest().substr(0, size).find_last_not_of(" \t")]) != std::string_view::npos;
  if (!hasJsonStart || record.fault.empty() || size > kMaxRecordBytes ||
      (!needsFields && (opensMore || findBoard(rest().substr(0, size)).isLong())))
    return false;
  Entry entry = take(size);
  entry.fault = "this is not valid JSON: " + record.fault;
  plain_.addEntry(std::move(entry));
  return true;
}

// Takes an item, or what stands between two. At a fault the array ends, and what is left is read line by line.
void PuzzleList::readArrayItem() {
  const std::size_t gap = std::min(rest().find_first_not_of(" \t\n,"), rest().size());
  if (gap > 0 || rest()[0] == ']') {
    if (gap == 0) arrayLine_ = 0, plain_.endRows();
    take(std::max<std::size_t>(gap, 1));
    return;
  }
  JsonRecord record = parseRecord(0, parseJsonRecord);
  if (record.fault.empty() && !record.fields[0].isNested) {
    Entry entry = take(record.size);
    entry.isJson = record.isStandard;
    addPlain(decodeText(record.fields[0].text), entry);
  } else if (!record.fault.empty() || !addJsonRecord(record, 0)) {
    if (record.fault.empty() && record.fields.size() > 1 && record.fields[1].name == "1") {
      Entry entry = take(record.size);
      entry.fault = "this item is a list of several boards";
      return plain_.addEntry(std::move(entry));
    }
    arrayLine_ = 0;
  }
}

// Returns false, and takes nothing, if it is a collection of boards and no record.
bool PuzzleList::addJsonRecord(JsonRecord& record, std::size_t offset) {
  const std::string_view text = rest().substr(offset, record.size);
  std::vector<Field>& fields = record.fields;
  fields.erase(fields.begin());
  std::string items;
  for (Field& field : fields) items += (field.text = decodeText(std::move(field.text))) + '\n';
  if (!options_.namesFields() && (text[0] == '[' || text.find('\n') != std::string_view::npos)) {
    const FoundBoard found = findBoard(items);
    const auto hasBoardInList = [](const Field& field) { return field.isInList && findBoard(field.text).isLong(); };
    if (found.hasRival && (arrayLine_ == 0 || std::any_of(fields.begin(), fields.end(), hasBoardInList))) return false;
    if (text[0] == '[' && !found.cells.empty() && !hasToken(found.before) && !hasToken(found.after))
      fields = {{"1", items}};
  }
  Entry entry{line_, std::string(text), "", "", "", record.isStandard};
  take(arrayLine_ != 0 ? record.size : std::min(rest().find('\n', offset + record.size), rest().size()));
  if (chooser_.choose(fields, false, entry)) {
    plain_.addEntry(std::move(entry));
  } else if (!plain_.addLine(items, entry)) {
    plain_.addTitle(std::move(entry));
  }
  return true;
}

// With no header to count the columns by, "B+3,A+4" is one answer with commas in it.
std::vector<Field> PuzzleList::fieldsOf(const common::CsvRecord& record) const {
  const bool hasNames = columns_.size() == record.fields.size();
  std::vector<Field> fields;
  bool followsMove = false;
  for (std::size_t i = 0; i < record.fields.size(); ++i) {
    const std::string text = decodeText(record.fields[i]);
    std::string_view words = text;
    const bool isMove = !hasNames && !options_.namesFields() && takeMove(words).name.size() == 1 && !hasToken(words);
    if (std::exchange(followsMove, isMove) && isMove && fields.back().text != text) {
      fields.back().text += ' ' + text;
    } else {
      fields.push_back({hasNames && !columns_[i].empty() ? columns_[i] : concat(i + 1), text});
    }
  }
  return fields;
}

// The separator is the one that leaves a board as a field of its own. Returns false if the line is no record.
bool PuzzleList::readCsv(std::string_view line) {
  common::CsvRecord best;
  int bestRank = 0;
  char separator = 0;
  for (const char each : concat(separator_, kCsvSeparators)) {
    if (each == 0 || bestRank == 4 || (each != separator_ && each != ',' && line.find(each) == std::string_view::npos))
      continue;
    common::CsvRecord record =
        parseRecord(0, [&](std::string_view text) { return common::parseCsvRecord(text, each); });
    if (!record.fault.empty()) continue;
    const common::Row columns = separator_ == 0 ? common::parseCsvRecord(header_, each).fields : columns_;
    const bool fitsHeader = columns.size() > 1 && columns.size() == record.fields.size();
    const auto isNamed = [&](const std::string& name) {
      return !name.empty() && (name == options_.boardField || name == options_.answerField);
    };
    const bool isTable = each == separator_ || std::any_of(columns.begin(), columns.end(), isNamed);
    int rank = isTable && (record.fields.size() > 1 || options_.namesFields()) ? 1 : 0;
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
      const std::string text = decodeText(record.fields[i]);
      const FoundBoard found = findBoard(text);
      std::string_view before = found.before;
      const bool endsField = !hasToken(found.after) && takeMove(before).name.size() != 1;
      if (sideOf(found.cells.size()) > 0 && (endsField || record.wasQuoted[i] || fitsHeader))
        rank = std::max(rank, !found.isLong() ? 2 : endsField && !hasToken(found.before) ? 4 : 3);
    }
    if (rank > bestRank) std::tie(best, bestRank, separator) = std::tuple(std::move(record), rank, each);
  }
  const FoundBoard onLine = findBoard(line);
  if (bestRank == 0 || (bestRank < 3 && onLine.isLong() && !(bestRank == 1 && options_.namesFields()))) return false;
  if (separator_ == 0) columns_ = common::parseCsvRecord(header_, separator).fields;
  if (separator_ == 0 && !header_.empty() && columns_.size() + 1 == best.fields.size() &&
      common::isDigit(best.fields[0][0]))
    columns_.insert(columns_.begin(), "");  // R numbers its rows, and gives that column no name
  separator_ = separator;
  Entry entry = take(best.size);
  if (best.fields == columns_) {
    plain_.addTitle(std::move(entry), true);
  } else if ((bestRank > 1 || options_.namesFields()) && chooser_.choose(fieldsOf(best), true, entry)) {
    plain_.addEntry(std::move(entry));
  } else if (options_.namesFields()) {
    entry.fault = "found no board";
    plain_.addEntry(std::move(entry));
  } else if (!plain_.addLine(decodeText(entry.input), entry)) {
    plain_.addTitle(std::move(entry));
  }
  return true;
}

std::vector<std::string> PuzzleList::notes(const std::string& file) const {
  std::vector<std::string> notes;
  const auto add = [&](std::int64_t line, const auto&... parts) {
    notes.push_back(concat(file, ':', line, ": note: ", parts...));
  };
  if (const auto [count, line] = plain_.titles; count > 0)
    add(line, "skipped ", pluralized(count, "line"), " with no board, such as a title or a header");
  if (const auto [count, line] = plain_.commentedBoards; count > 0)
    add(line, "skipped ", pluralized(count, "comment line"), " with a board; take the # away to solve it");
  for (const auto& [line, message] : chooser_.notes()) add(line, message);
  return notes;
}

}  // namespace gridlock
