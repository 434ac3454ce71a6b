#include "gridlock/formats/list/answer_field.h"

#include <algorithm>
#include <iterator>

#include "gridlock/formats/moves.h"

namespace gridlock {
namespace {

using Candidates = std::vector<const Field*>;

// The name of the block that the text moves first, or 0 if it does not start with a move.
char firstBlockMoved(std::string_view text) {
  const WrittenMove move = takeMove(text);
  return move.mayBeInList() ? move.name[0] : '\0';
}

std::optional<WrittenMove> onlyMoveOf(const Field& field) {
  if (!field.cells.empty()) return std::nullopt;
  std::string_view text = field.text;
  WrittenMove move = takeMove(text);
  if (!move.mayBeInList() || hasToken(text)) return std::nullopt;
  return move;
}

// "m" for the columns m1 and m2, and "plan..move" for plan.1.move.
std::string withoutDigits(std::string name) {
  name.erase(std::remove_if(name.begin(), name.end(), common::isDigit), name.end());
  return name;
}

// Whether a field goes on with an answer whose first move stands alone in `first`, and whose last one is `last`.
bool continuesAnswer(const Field& first, const WrittenMove& last, const Field& next, bool isBeside,
                     RecordFormat format) {
  const std::string stem = withoutDigits(first.name);
  const bool hasSameStem = stem == withoutDigits(next.name);
  const std::optional<WrittenMove> move = onlyMoveOf(next);
  const bool hasOnlyNumber = stem.empty() || stem.back() == '.';
  if (hasSameStem && !hasOnlyNumber) return move || firstBlockMoved(next.text) == 0;
  if (!isBeside || !move) return false;
  // Two answers to a board that needs one move would both move the target.
  const bool hasAnswerName = isNameOfAnswer(first.name) || isNameOfAnswer(next.name);
  return hasSameStem || (format == RecordFormat::kCsv && !hasAnswerName && move->name != last.name);
}

void joinAfter(Fields& fields, std::size_t first, WrittenMove last, RecordFormat format) {
  std::size_t kept = first + 1;
  for (std::size_t next = first + 1; next < fields.size(); ++next) {
    const bool isBeside = kept == first + 1;
    if (fields[next].cells.empty() && continuesAnswer(fields[first], last, fields[next], isBeside, format)) {
      fields[first].text += ' ' + fields[next].text;
      last = onlyMoveOf(fields[next]).value_or(last);
    } else {
      if (kept != next) fields[kept] = std::move(fields[next]);
      ++kept;
    }
  }
  fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(kept), fields.end());
}

// "A-1" may be an answer, but is more likely an id.
bool mayBeId(const Field& field) {
  const std::optional<WrittenMove> move = onlyMoveOf(field);
  return move && move->direction == '-' && !isNameOfAnswer(field.name);
}

// A column "moves" often has their count.
bool isNamedAsAnswer(const Field& field) { return isNameOfAnswer(field.name) && !common::isDigit(field.text[0]); }

Candidates fieldsWithMoves(const Fields& fields, const Field& board, bool ofAnyBlock) {
  Candidates found;
  for (const Field& field : fields) {
    if (&field == &board || field.isNested || field.name == "id") continue;
    const char block = firstBlockMoved(field.text);
    const bool isOnBoard = block != 'o' && board.cells.find(block) != std::string::npos;
    if (ofAnyBlock ? common::isLetter(block) : isOnBoard) found.push_back(&field);
  }
  return found;
}

// An id is dropped if the answer has any other place.
void dropIds(Candidates& candidates, const Fields& fields, const Field& board, const Field* settled) {
  const auto isId = [&](const Field* field) { return field != settled && mayBeId(*field); };
  if (std::none_of(candidates.begin(), candidates.end(), isId)) return;
  const bool hasOtherMoves = !std::all_of(candidates.begin(), candidates.end(), isId);
  const auto isEmpty = [](const Field& field) { return field.text.empty() && !field.isNested; };
  const bool hasEmptyPlace = &board != &fields.back() && isEmpty((&board)[1]);
  const bool hasNamedPlace = settled != nullptr || std::any_of(fields.begin(), fields.end(), isNamedAsAnswer);
  if (!hasOtherMoves && !hasEmptyPlace && !hasNamedPlace) return;
  candidates.erase(std::remove_if(candidates.begin(), candidates.end(), isId), candidates.end());
}

// A header settles a doubt, unless the earlier rows were read from another column.
const Field* settleDoubt(Candidates candidates, const Field* settled, RecordFormat format) {
  if (settled != nullptr && std::count(candidates.begin(), candidates.end(), settled) == 0) {
    candidates.insert(candidates.begin(), settled);
  }
  if (candidates.size() == 1) return candidates.front();
  Candidates named;
  std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(named),
               [](const Field* field) { return isNameOfAnswer(field->name); });
  const bool agreesWithEarlier = named.size() == 1 && (settled == nullptr || settled == named.front());
  if (format == RecordFormat::kCsv && agreesWithEarlier) return named.front();
  throw ambiguity(*candidates[0], *candidates[1], "what may be the answer", "--answer");
}

}  // namespace

// A record has an id or two and an answer. One with many more single moves is left as it is, and so is refused.
void joinSingleMoves(Fields& fields, RecordFormat format) {
  constexpr int kMaxAnswers = 8;
  int answers = 0;
  for (std::size_t first = 0; first + 1 < fields.size() && answers < kMaxAnswers; ++first) {
    const std::optional<WrittenMove> move = onlyMoveOf(fields[first]);
    if (!move) continue;
    joinAfter(fields, first, *move, format);
    ++answers;
  }
}

const Field* findAnswerField(const Fields& fields, const Field& board, RecordFormat format, std::string& settled) {
  const Field* earlier = findField(fields, settled);
  if (earlier == &board) earlier = nullptr;
  // A move of a block that the board does not have is the answer only if nothing else is.
  for (const bool ofAnyBlock : {false, true}) {
    Candidates candidates = fieldsWithMoves(fields, board, ofAnyBlock);
    dropIds(candidates, fields, board, earlier);
    if (candidates.empty() && earlier == nullptr) continue;
    const Field* const answer = settleDoubt(std::move(candidates), earlier, format);
    if (settled.empty() && !ofAnyBlock) settled = answer->name;
    return answer;
  }
  return common::isLetter(firstBlockMoved(board.afterBoard())) ? &board : nullptr;  // as on a plain line
}

}  // namespace gridlock
