#include "gridlock/tools/formats/list/fields.h"

#include <algorithm>

#include "common/tools/csv.h"
#include "common/tools/strings.h"
#include "gridlock/tools/formats/moves.h"

namespace gridlock {
namespace {

using common::Error;
using common::inQuotes;
using common::isSameName;

std::string_view lastKeyOf(std::string_view name) { return name.substr(name.rfind('.') + 1); }

bool isCandidate(const Field& field) { return field.kind == Field::Kind::kOrdinary; }

bool isIdField(const Field& field) { return isSameName(lastKeyOf(field.name), "id") || field.name == "#"; }

// With either decimal mark.
bool isNumberText(const std::string& text) {
  return common::parseNumber(text) || common::parseDecimal(common::replaced(text, ",", "."));
}

// TargetClues::lastMoved, for an object of `batch --json`.
std::optional<std::string> lastMovedIn(const Fields& fields) {
  const bool isOurs =
      fields.size() > 4 && fields[0].name == "line" && fields[1].name == "board" && fields[3].name == "moves";
  if (!isOurs) return std::nullopt;
  std::string name;
  for (std::string_view moves = fields[3].text; hasToken(moves);) name = takeMove(moves).name;
  return name;
}

std::string listOf(const Fields& fields) {
  constexpr std::size_t kMaxListed = 12;
  std::vector<std::string> names;
  for (const Field& field : fields) {
    if (isCandidate(field) || field.kind == Field::Kind::kUnnamed) names.push_back(inQuotes(field.name));
    if (names.size() > kMaxListed) break;
  }
  if (names.empty()) return "it has no fields";
  if (names.size() > kMaxListed) names.back() = "more";
  return concat(names.size() == 1 ? "the only field is " : "the fields are ", common::joinedWithAnd(names));
}

}  // namespace

void FieldChooser::choose(const Fields& fields, Entry& entry) try {
  line_ = entry.line;
  const Field& board = boardField(fields);
  if (options_.hasAnswers) {
    const Field& answer = answerField(fields, board);
    if (answer.kind == Field::Kind::kNested)
      throw Error(concat("field ", inQuotes(answer.name),
                         R"( is no answer: that is a text, or a list such as ["B+3", "A+4"])"));
    entry.answer = answer.text;
  }
  if (board.kind == Field::Kind::kNested)
    throw Error(concat("field ", inQuotes(board.name), " is no board, but an object or a list; ", listOf(fields)));
  std::vector<FoundBoard> boards = findBoards(board.text);
  if (boards.empty())
    throw Error(concat("expected a board in field ", inQuotes(board.name), ", found ", inQuotes(board.text)));
  if (boards.size() > 1) throw Error(concat("field ", inQuotes(board.name), " holds more than one board"));
  // The answer is what follows the board, if one field is named for both.
  if (options_.hasAnswers && find(fields, options_.answerField) == &board) entry.answer = boards[0].after;
  entry.board = std::move(boards[0].cells);
  entry.width = boards[0].width;
  entry.clues.lastMoved = lastMovedIn(fields);
} catch (const ListError&) {
  throw;
} catch (const Error& error) {
  entry.fault = error.what();
}

// Null if there is none. Of two names that differ only in case, the exact one wins.
const Field* FieldChooser::find(const Fields& fields, const std::string& name) const {
  if (name.empty()) return nullptr;
  const bool hasExact =
      std::any_of(fields.begin(), fields.end(), [&](const Field& field) { return field.name == name; });
  const Field* found = nullptr;
  for (const Field& field : fields) {
    if (hasExact ? field.name != name : !isSameName(field.name, name)) continue;
    if (found != nullptr) throw Error("two fields are named " + inQuotes(name));
    found = &field;
  }
  if (found != nullptr || !isTable_) return found;
  const std::optional<std::uint64_t> number = common::parseNumber(name, 1, fields.size());
  return number ? &fields[static_cast<std::size_t>(*number - 1)] : nullptr;
}

const Field& FieldChooser::named(const Fields& fields, const std::string& name) const {
  if (const Field* field = find(fields, name)) return *field;
  const std::string cause = concat("there is no field ", inQuotes(name), "; ", listOf(fields));
  if (isTable_ && options_.namesFields()) throw ListError(line_, cause, true);
  throw Error(cause);
}

// Among the fields whose names start so. Null if there is none.
const Field* FieldChooser::onlyBoard(const Fields& fields, const std::string& prefix) const {
  const Field* const answer = find(fields, options_.answerField.empty() ? answer_ : options_.answerField);
  const Field* only = nullptr;
  for (const Field& field : fields) {
    const bool mayBeBoard =
        field.kind != Field::Kind::kListItem && &field != answer && common::startsWith(field.name, prefix);
    if (!mayBeBoard || !isWholeBoard(field.text)) continue;
    if (only == nullptr) only = &field;
    if (only->text != field.text)
      ask(concat("both ", inQuotes(only->name), " and ", inQuotes(field.name), " hold a board"), fields, "--board");
  }
  return only;
}

const Field& FieldChooser::boardField(const Fields& fields) {
  if (!options_.boardField.empty()) return named(fields, options_.boardField);
  const Field* const own = find(fields, "board");
  if (own != nullptr && own->kind != Field::Kind::kNested) {
    if (board_.empty()) board_ = own->name;
    return *own;
  }
  if (fields.size() == 1 && fields[0].name == kWholeRecord && isWholeBoard(fields[0].text)) return fields[0];
  const Field* const only = onlyBoard(fields, own == nullptr ? "" : own->name + '.');
  if (only != nullptr && board_.empty()) board_ = only->name;
  if (only != nullptr && isSameName(lastKeyOf(only->name), lastKeyOf(board_))) return *only;
  if (!board_.empty()) return named(fields, board_);
  const auto hasBoard = [](const Field& field) { return !findBoards(field.text).empty(); };
  if (std::any_of(fields.begin(), fields.end(), hasBoard))
    ask("no field is a board and nothing else", fields, "--board");
  throw Error("found no board; " + listOf(fields));
}

const Field& FieldChooser::answerField(const Fields& fields, const Field& board) {
  if (!options_.answerField.empty()) return named(fields, options_.answerField);
  for (const Field& field : fields) {
    if (&field == &board || isSameName(field.name, answer_) || !mayBeAnswer(field)) continue;
    if (!answer_.empty())
      ask(concat("the answer may be in ", inQuotes(answer_), " or in ", inQuotes(field.name)), fields, "--answer");
    answer_ = field.name;
  }
  if (answer_.empty() && board.name == kWholeRecord)
    throw ListError(line_,
                    R"(a board stands apart from its answer; write a record for each, in pandas with orient="records")",
                    true);
  if (answer_.empty()) ask("no field is plainly the answer", fields, "--answer");
  return named(fields, answer_);
}

bool FieldChooser::mayBeAnswer(const Field& field) {
  if (!isCandidate(field) || isIdField(field)) return false;
  if (field.text.empty()) return otherFields_.count(field.name) == 0;
  if (!isNumberText(field.text) && !isWholeBoard(field.text)) return true;
  constexpr std::size_t kMaxRemembered = 1000;
  if (otherFields_.size() < kMaxRemembered) otherFields_.insert(field.name);
  return false;
}

void FieldChooser::ask(const std::string& doubt, const Fields& fields, const char* option) const {
  throw ListError(line_, concat(doubt, "; ", listOf(fields), "; ", option, " FIELD says which to read"), true);
}

}  // namespace gridlock
