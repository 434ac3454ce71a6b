#include "gridlock/tools/formats/list/fields.h"

#include "common/tools/csv.h"
#include "gridlock/tools/formats/moves.h"

namespace gridlock {
namespace {

using common::Error;
using common::inQuotes;

std::string listOf(const Record& record) {
  constexpr std::size_t kMaxListed = 12;
  std::vector<std::string> names;
  for (const Field& field : record.fields) {
    names.push_back(names.size() < kMaxListed ? inQuotes(field.name) : "more");
    if (names.size() > kMaxListed) break;
  }
  if (names.empty()) return "it has no fields";
  return concat(names.size() == 1 ? "the only field is " : "the fields are ", common::joinedWithAnd(names));
}

bool holds(const Field& outer, const Field& inner) {
  const std::less_equal<> isInOrder;
  return isInOrder(outer.source.data(), inner.source.data()) &&
         isInOrder(inner.source.data() + inner.source.size(), outer.source.data() + outer.source.size());
}

struct PathAndCells {
  std::string path;
  std::string cells;
};

// Adds the first three boards. Nothing inside the answer is looked at.
void addBoards(const Record& record, const std::string& prefix, const std::optional<Field>& answer,
               std::vector<PathAndCells>& boards) {
  for (const Field& field : record.fields) {
    if (boards.size() == 3 || (answer && holds(*answer, field))) continue;
    if (const std::optional<FieldBoard> board = boardIn(field)) {
      boards.push_back(
          {prefix + (field.name.empty() ? concat(&field - record.fields.data() + 1) : field.name), board->cells});
    } else if (field.hasParts()) {
      addBoards(partsOf(field), concat(prefix, field.name, '.'), answer, boards);
    }
  }
}

// A field of the record itself, and one copy of it.
bool isEcho(const std::vector<PathAndCells>& boards) {
  return boards.size() == 2 && boards[0].cells == boards[1].cells && !common::hasPart(boards[0].path, ".");
}

// Beside "replies.1" may stand other replies, so all of "replies" is left out, unless the only boards are there.
std::vector<PathAndCells> boardsBeside(const std::string& answerPath, const Record& record) {
  std::vector<PathAndCells> boards;
  for (const std::string& leftOut : {answerPath.substr(0, answerPath.find('.')), answerPath}) {
    if (boards.empty()) addBoards(record, "", leftOut.empty() ? std::nullopt : record.find(leftOut), boards);
  }
  return boards;
}

// Adds the paths of the fields beside the board, at each level on the way to it, that are no ids.
void addOthers(const Record& record, const std::string& prefix, const Field& board, std::vector<std::string>& paths) {
  for (const Field& field : record.fields) {
    if (!holds(field, board)) {
      const bool hasNoName = field.name.empty() || common::startsWith(field.name, "Unnamed: ");  // as pandas writes
      const bool isId = hasNoName || field.name == "#" || common::isSameName(field.name, "id");
      if (!isId) paths.push_back(prefix + field.name);
    } else if (!holds(board, field)) {
      addOthers(partsOf(field), concat(prefix, field.name, '.'), board, paths);
    }
  }
}

void readBoardOf(const Field& field, const std::string& path, Entry& entry) {
  std::optional<FieldBoard> board = boardIn(field);
  if (!board) {
    throw Error(concat("field ", inQuotes(path), " is no board: it must hold a board and nothing else, but it has ",
                       inQuotes(field.hasParts() ? field.source : field.text())));
  }
  if (board->markedRows.size() > 1) throw Error("two rows are marked as the exit");
  if (!board->markedRows.empty()) entry.clues.exitRow = board->markedRows.front();
  entry.board = std::move(board->cells);
  entry.width = board->width;
}

std::string movesOf(const Field& answer, const std::string& path) {
  if (!answer.hasParts()) return answer.text();
  std::string moves;
  const Record items = partsOf(answer);
  for (const Field& item : items.fields) {
    const std::string text = item.hasParts() ? "" : item.text();
    int count = 0;
    for (std::string_view rest = text; hasToken(rest);) count += takeMove(rest).direction != 0 ? 1 : 0;
    if (answer.isObject() || item.hasParts() || count > 1) {
      throw Error(concat("field ", inQuotes(path), " must be a text, or a list with one move in each item; to score a ",
                         "part of it, name that, as in --answer ", common::printable(concat(path, '.', item.name))));
    }
    moves += text + ',';
  }
  return moves;
}

// TargetClues::lastMoved, for an object that `batch --json` or `levels --json` wrote.
std::optional<std::string> lastMovedIn(const Record& record) {
  const auto withName = [&](std::string_view name) {
    const auto isIt = [&](const Field& field) { return field.name == name; };
    return std::find_if(record.fields.begin(), record.fields.end(), isIt);
  };
  const auto has = [&](std::string_view name) { return withName(name) != record.fields.end(); };
  if (!has("line") || !has("moves") || !(has("best") || has("atLeast"))) return std::nullopt;
  const Record moves = partsOf(*withName("moves"));
  return moves.fields.empty() ? "" : parseMove(moves.fields.back().text()).name;
}

}  // namespace

void FieldChooser::choose(const Record& record, Entry& entry) try {
  line_ = entry.line;
  const std::string boardPath = findBoardPath(record);
  const Field board = named(record, boardPath);
  const std::string answerPath = options_.hasAnswers ? findAnswerPath(record, board) : "";
  readBoardOf(board, boardPath, entry);
  if (options_.hasAnswers) entry.answer = movesOf(named(record, answerPath), answerPath);
  entry.clues.lastMoved = lastMovedIn(record);
} catch (const ListError&) {
  throw;
} catch (const Error& error) {
  entry.fault = error.what();
}

void FieldChooser::takeBareBoard(const Field& value, Entry& entry) const try {
  if (options_.hasAnswers || !boardIn(value)) {
    throw Error(concat("expected a record with a board", options_.hasAnswers ? " and its answer" : "", ", found ",
                       inQuotes(value.source)));
  }
  readBoardOf(value, "", entry);
} catch (const Error& error) {
  entry.fault = error.what();
}

// Two boards settle nothing. One of them may be the answer, which must not choose for the other records.
std::string FieldChooser::findBoardPath(const Record& record) {
  const std::optional<Field> own = boardPath_.empty() ? record.find("board") : std::nullopt;
  if (own && !own->isObject()) boardPath_ = own->name;
  // Where every board is to be solved, a later record must not hide a second one.
  const bool isNamed = !options_.boardField.empty() || common::isSameName(boardPath_, "board");
  if (isNamed || (!boardPath_.empty() && options_.hasAnswers)) return boardPath_;
  const std::vector<PathAndCells> boards = boardsBeside(options_.answerField, record);
  if (boardPath_.empty() && boards.size() == 1) boardPath_ = boards[0].path;
  if (boardPath_.empty() && boards.empty())
    throw Error("found no field that is a board and nothing else; " + listOf(record));
  if (boards.size() <= 1) return boardPath_;
  const PathAndCells& last = boards.back();
  if (isEcho(boards)) return boards[0].path;
  const std::string doubt = concat("both ", inQuotes(boards[0].path), " and ", inQuotes(last.path), " hold a board");
  if (options_.hasAnswers && options_.answerField.empty()) throw Error(doubt + "; --board FIELD says which to read");
  ask(doubt, record, "--board");
}

std::string FieldChooser::findAnswerPath(const Record& record, const Field& board) {
  if (!options_.answerField.empty()) return options_.answerField;
  std::vector<std::string> paths;
  addOthers(record, "", board, paths);
  if (paths.empty() && answerPath_.empty()) ask("no field is left for the answer", record, "--answer");
  std::string path = answerPath_.empty() ? paths.front() : answerPath_;
  for (const std::string& other : paths) {
    if (other != path)
      ask(concat("the answer may be in ", inQuotes(path), " or in ", inQuotes(other)), record, "--answer");
  }
  if (!boardPath_.empty()) answerPath_ = path;
  return path;
}

Field FieldChooser::named(const Record& record, const std::string& path) const try {
  if (std::optional<Field> field = record.find(path)) return std::move(*field);
  throw Error(concat("there is no field ", inQuotes(path), "; ", listOf(record)));
} catch (const Error& error) {
  if (isTable_ && options_.namesFields()) throw ListError(line_, error.what());
  throw;
}

void FieldChooser::ask(const std::string& doubt, const Record& record, const char* option) const {
  throw ListError(line_, concat(doubt, "; ", listOf(record), "; ", option, " FIELD says which to read"));
}

}  // namespace gridlock
