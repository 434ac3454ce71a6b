#include "gridlock/formats/list/fields.h"

#include <algorithm>

#include "common/io/decode.h"
#include "common/number.h"
#include "gridlock/formats/list/answer_field.h"

namespace gridlock {
namespace {

using common::concat;
using common::Error;

std::string lastKeyOf(std::string_view name) {
  return common::inLowerCase(std::string(name.substr(name.rfind('.') + 1)));
}

// The columns of a table may be named by their numbers too.
const Field& namedField(const Fields& fields, RecordFormat format, const std::string& name) {
  const auto isNamed = [&](const Field& field) { return field.name == name; };
  if (std::count_if(fields.begin(), fields.end(), isNamed) > 1)
    throw Error("two fields are named " + common::inQuotes(name));
  if (const Field* field = findField(fields, name)) return *field;
  const std::optional<std::uint64_t> number = common::parseNumber(name, 1, fields.size());
  if (!number || format != RecordFormat::kCsv) throw Error("there is no field " + common::inQuotes(name));
  return fields[static_cast<std::size_t>(*number - 1)];
}

// A field that is a board and nothing else wins over one that has a board among other words.
std::pair<std::size_t, bool> likenessToBoard(const Field& field) {
  const bool isWhole = field.holds == Field::Holds::kBoard;
  const bool isSure = field.score == FoundBoard::kBestScore ||
                      (isWhole && field.cells.size() >= FoundBoard::kLongSize && isValidBoard(field.cells));
  return {isSure ? FoundBoard::kBestScore : field.score, isWhole};
}

const Field* bestBoardField(const Fields& fields) {
  const Field* best = nullptr;
  const Field* rival = nullptr;
  for (const Field& field : fields) {
    if (field.holds == Field::Holds::kNoBoard) continue;
    if (best == nullptr || likenessToBoard(field) > likenessToBoard(*best)) {
      best = &field;
      rival = nullptr;
    } else if (field.cells != best->cells && likenessToBoard(field) == likenessToBoard(*best)) {
      rival = &field;
    }
  }
  if (rival == nullptr) return best;
  for (const Field& field : fields) {
    if (field.isOwn() && isNameOfBoard(field.name) && field.holds >= Field::Holds::kBoardAmongWords) return &field;
  }
  throw ambiguity(*best, *rival, "a board", "--board");
}

}  // namespace

Field::Field(std::string fieldName, std::string fieldText)
    : name(std::move(fieldName)), text(common::decodeText(std::move(fieldText))) {
  FoundBoard found = findBoard(text);
  if (found.cells.empty()) return;
  const bool isAlone = !hasToken(found.before) && !hasToken(found.after);
  holds = isAlone ? Holds::kBoard : Holds::kBoardAmongWords;
  if (!found.countsAsBoard()) holds = Holds::kFewCells;
  cells = std::move(found.cells);
  score = found.score;
  hasRival = found.hasRival;
  boardStart = found.before.size();
  boardEnd = text.size() - found.after.size();
}

bool isNameOfBoard(std::string_view name) { return lastKeyOf(name) == "board"; }

bool isNameOfAnswer(std::string_view name) {
  const std::string key = lastKeyOf(name);
  return key == "answer" || key == "moves" || key == "solution" || key == "reply";
}

std::string describe(const Field& field) { return "field " + common::inQuotes(field.name); }

const Field* findField(const Fields& fields, std::string_view name) {
  const auto found = std::find_if(fields.begin(), fields.end(), [&](const Field& field) { return field.name == name; });
  return name.empty() || found == fields.end() ? nullptr : &*found;
}

Error ambiguity(const Field& first, const Field& second, const char* what, const char* option) {
  return Error(concat("both ", describe(first), " and ", describe(second), " hold ", what, "; ", option,
                      " FIELD says which to read"));
}

std::string_view FieldChooser::textOfAnswer(const Field& answer, const Field& board) {
  if (answer.isNested) {
    throw Error(describe(answer) + R"( is no answer: that is a text, or a list of texts such as ["B+3", "A+4"])");
  }
  return &answer == &board ? board.afterBoard() : std::string_view(answer.text);
}

bool FieldChooser::choose(Fields& fields, RecordFormat format, Entry& entry) try {
  const bool seeksAnswer = options_.hasAnswers && options_.answerField.empty();
  if (seeksAnswer && options_.boardField.empty()) joinSingleMoves(fields, format);
  const Field* const board = chooseBoard(fields, format);
  if (board == nullptr) return false;
  const Field* answer = nullptr;
  if (seeksAnswer) answer = findAnswerField(fields, *board, format, answer_);
  if (!options_.answerField.empty()) answer = &namedField(fields, format, options_.answerField);
  if (answer != nullptr) entry.answer = textOfAnswer(*answer, *board);
  entry.board = board->cells;
  if (board_.empty()) board_ = board->name;
  if (fields.size() > 1 && (options_.boardField.empty() || seeksAnswer)) note(*board, answer, entry.line);
  return true;
} catch (const Error& error) {
  entry.fault = error.what();
  return true;
}

const Field* FieldChooser::chooseBoard(const Fields& fields, RecordFormat format) const {
  // The columns of a table may shift from row to row, but a key of JSON means the same in each record.
  const Field* const settled = format == RecordFormat::kJson ? findField(fields, board_) : nullptr;
  const Field* board =
      options_.boardField.empty() ? bestBoardField(fields) : &namedField(fields, format, options_.boardField);
  if (board == nullptr) board = settled;
  if (board == nullptr) return nullptr;
  if (board->cells.empty())
    throw Error(concat("expected a board in ", describe(*board), ", found ", common::inQuotes(board->text)));
  if (board->hasRival) throw Error(describe(*board) + " holds more than one board");
  if (settled != nullptr && settled->cells != board->cells) {
    throw Error(concat("the board is in ", describe(*board), ", and not in ", describe(*settled),
                       " as before; --board FIELD says which to read"));
  }
  return board;
}

void FieldChooser::note(const Field& board, const Field* answer, std::int64_t line) {
  const std::string_view answerName = answer == nullptr ? std::string_view() : answer->name;
  const bool isNoted = !notes_.empty() && noted_.first == board.name && noted_.second == answerName;
  if (isNoted || notes_.size() == 2) return;
  noted_ = {board.name, std::string(answerName)};
  std::string message = "the board is read from " + describe(board);
  if (options_.hasAnswers) {
    message += answer != nullptr ? ", and the answer from " + describe(*answer) : ", and no field starts with moves";
    message += "; --board FIELD and --answer FIELD choose others";
  } else {
    message += "; --board FIELD chooses another";
  }
  notes_.emplace_back(line, message);
}

}  // namespace gridlock
