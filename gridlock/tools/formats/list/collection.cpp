#include "gridlock/tools/formats/list/collection.h"

namespace gridlock {
namespace {

bool hasItemWithParts(const Field& list) {
  const std::vector<Field> items = partsOf(list).fields;
  return std::any_of(items.begin(), items.end(), [](const Field& item) { return item.hasParts(); });
}

// Where answers are scored, any board among its own fields makes it one, since the answer may be a second board.
bool isRecord(const Field& value, const ListOptions& options) try {
  const Record parts = partsOf(value);
  if (value.isObject() && !options.answerField.empty() && parts.find(options.answerField)) return true;
  const std::optional<Field> named = parts.find(options.boardField.empty() ? "board" : options.boardField);
  if (named && (!named->hasParts() || boardIn(*named))) return true;
  if (!options.boardField.empty()) return named && value.isObject();
  if (boardIn(value)) return true;
  const auto boards = std::count_if(parts.fields.begin(), parts.fields.end(), boardIn);
  if (options.hasAnswers) return named || boards > 0;
  return value.isList() && boards == 1 && parts.fields.size() > 1 && !parts.fields.front().isObject();  // [7, X]
} catch (const common::Error&) {
  return true;  // the record will get that error
}

void addItems(const Field& list, std::vector<Member>& records) {
  for (const JsonMember& item : parseJson(list.source).members) records.push_back({item.value, {}, true});
}

void addRecords(const Field& value, const ListOptions& options, std::vector<Member>& records) {
  if (isRecord(value, options)) return records.push_back({value.source});
  if (!value.hasParts()) return;
  const std::size_t before = records.size();
  for (const auto& [key, source] : parseJson(value.source).members) {
    if (!key.empty() && boardIn({"", key})) {
      records.push_back({source, key});
    } else {
      addRecords({"", source}, options, records);
    }
    if (value.isList() && records.size() > before) {
      records.resize(before);
      return addItems(value, records);
    }
  }
  // An object with one board is a record, with its id and all else that it has.
  const bool hasOneBoard = records.size() == before + 1 && records.back().key.empty() && !records.back().isInList;
  if (hasOneBoard && options.boardField.empty()) records.back().source = value.source;
}

}  // namespace

std::optional<std::vector<Member>> recordsIn(const Field& value, const ListOptions& options) {
  std::vector<Member> records;
  addRecords(value, options, records);
  if (records.empty() && value.isList() && (partsOf(value).fields.empty() || partsOf(value).fields[0].hasParts())) {
    addItems(value, records);
    return records;
  }
  return records.empty() || records.front().source == value.source ? std::nullopt : std::optional(records);
}

std::string whyNotScorable(const Field& value, const std::vector<Member>& records, const ListOptions& options) {
  if (value.isList()) return "";
  const Record members = partsOf(value);
  const auto mayHoldRecords = [](const Field& member) { return member.isList() && hasItemWithParts(member); };
  const auto isInList = [](const Member& record) { return record.isInList; };
  const auto list = std::find_if(members.fields.begin(), members.fields.end(), mayHoldRecords);
  const bool isOneList = std::count_if(members.fields.begin(), members.fields.end(), mayHoldRecords) == 1 &&
                         partsOf(*list).fields.size() == records.size();
  if (!isOneList || !std::all_of(records.begin(), records.end(), isInList)) {
    return "--verify takes one list of records, since a failed one could vanish under another key; put the "
           "records in a list with nothing beside it: in Python, list(records.values())";
  }
  if (members.fields.size() == 1 || !options.answerField.empty()) return "";
  return "the answer may be in the list of records, or beside it; --answer FIELD says which to read";
}

}  // namespace gridlock
