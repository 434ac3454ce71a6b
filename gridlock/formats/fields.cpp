#include "gridlock/formats/fields.h"

#include <algorithm>
#include <tuple>

#include "common/toolkit/cli/arguments.h"
#include "gridlock/formats/line.h"

namespace gridlock {
namespace {

using common::concat;
using common::Error;

std::string describe(const Field& field) { return "field " + common::inQuotes(field.name); }

Error ambiguity(const Field& first, const Field& second, const char* what, const char* option) {
  return Error(concat("both ", describe(first), " and ", describe(second), " hold ", what, "; ", option,
                      " FIELD says which to read"));
}

const Field* findField(const std::vector<Field>& fields, const std::string& name) {
  const auto found = std::find_if(fields.begin(), fields.end(), [&](const Field& field) { return field.name == name; });
  return name.empty() || found == fields.end() ? nullptr : &*found;
}

const Field& namedField(const std::vector<Field>& fields, bool isTable, const std::string& name) {
  const auto isNamed = [&](const Field& field) { return field.name == name; };
  if (std::count_if(fields.begin(), fields.end(), isNamed) > 1)
    throw Error("two fields are named " + common::inQuotes(name));
  if (const Field* field = findField(fields, name)) return *field;
  const std::optional<std::uint64_t> number = common::parseNumber(name, 1, isTable ? fields.size() : 0);
  if (!number) throw Error("there is no field " + common::inQuotes(name));
  return fields[static_cast<std::size_t>(*number - 1)];
}

// A field that is a board and nothing else wins over one that has a board among other words.
const Field* bestBoardField(const std::vector<Field>& fields) {
  const Field* best = nullptr;
  const Field* rival = nullptr;
  std::pair<std::size_t, bool> bestRank{1, false};
  std::string cells;
  for (const Field& field : fields) {
    const FoundBoard found = findBoard(field.text);
    const bool isWhole = !hasToken(found.before) && !hasToken(found.after);
    const std::pair rank{isWhole && found.isLong() && isValidBoard(found.cells) ? SIZE_MAX : found.score, isWhole};
    if (rank == bestRank && found.cells != cells) rival = &field;
    if (rank > bestRank) std::tie(best, rival, bestRank, cells) = std::tuple(&field, nullptr, rank, found.cells);
  }
  if (rival != nullptr) throw ambiguity(*best, *rival, "a board", "--board");
  return best;
}

// With `anyBlock`, the first move may name a block that the board does not have.
bool startsWithMove(std::string_view text, const std::string& board, bool anyBlock) {
  const std::string name = takeMove(text).name;
  return name.size() == 1 &&
         (anyBlock ? common::isLetter(name[0]) : name != "o" && board.find(name) != std::string::npos);
}

}  // namespace

bool FieldChooser::choose(const std::vector<Field>& fields, bool isTable, Entry& entry) try {
  const Field* board =
      options_.boardField.empty() ? bestBoardField(fields) : &namedField(fields, isTable, options_.boardField);
  if (board == nullptr) {
    if (isTable || findField(fields, board_) == nullptr) return false;
    board = findField(fields, board_);
  }
  const FoundBoard found = findBoard(board->text);
  if (found.cells.empty())
    throw Error(concat("expected a board in ", describe(*board), ", found ", common::inQuotes(board->text)));
  if (found.hasRival) throw Error(describe(*board) + " holds more than one board");
  if (const Field* settled = findField(fields, board_); settled != nullptr && settled != board && !isTable)
    throw Error(concat("the board is in ", describe(*board), ", and not in ", describe(*settled),
                       " as before; --board FIELD says which to read"));
  entry.board = found.cells;
  const Field* answer = !options_.hasAnswers           ? nullptr
                        : options_.answerField.empty() ? chooseAnswer(fields, *board, entry)
                                                       : &namedField(fields, isTable, options_.answerField);
  if (answer != nullptr && answer->isNested)
    throw Error(
        concat(describe(*answer), " is no answer: that is a text, or a list of texts such as [\"B+3\", \"A+4\"]"));
  if (answer != nullptr) entry.answer = answer == board ? found.after : answer->text;
  if (board_.empty()) board_ = board->name;
  if (fields.size() > 1) note(*board, answer, entry.line);
  return true;
} catch (const Error& error) {
  entry.fault = error.what();
  return true;
}

// Null if no field has moves.
const Field* FieldChooser::chooseAnswer(const std::vector<Field>& fields, const Field& board, const Entry& entry) {
  const Field* answer = findField(fields, answer_);
  if (answer == &board) answer = nullptr;
  for (const bool anyBlock : {false, true}) {
    for (const Field& field : fields) {
      if (&field == answer || &field == &board || !startsWithMove(field.text, entry.board, anyBlock)) continue;
      if (answer != nullptr) throw ambiguity(*answer, field, "what may be the answer", "--answer");
      answer = &field;
    }
    if (answer != nullptr && answer_.empty() && !anyBlock) answer_ = answer->name;
    if (answer != nullptr) return answer;
  }
  return startsWithMove(findBoard(board.text).after, entry.board, true) ? &board : nullptr;  // as on a plain line
}

void FieldChooser::note(const Field& board, const Field* answer, std::int64_t line) {
  if (notes_.size() == 2 || (!options_.boardField.empty() && options_.hasAnswers != options_.answerField.empty()))
    return;
  std::string message = "the board is read from " + describe(board);
  if (options_.hasAnswers)
    message += answer != nullptr ? ", and the answer from " + describe(*answer) : ", and no field starts with moves";
  message +=
      options_.hasAnswers ? "; --board FIELD and --answer FIELD choose others" : "; --board FIELD chooses another";
  if (notes_.empty() || notes_[0].second != message) notes_.emplace_back(line, message);
}

}  // namespace gridlock
