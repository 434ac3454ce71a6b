#include "gridlock/formats/list/json_fields.h"

#include <algorithm>

namespace gridlock {
namespace {

using Holds = Field::Holds;

BoardCount countOf(const Field& field) {
  return {field.holds == Holds::kBoard ? 1U : 0U, field.holds == Holds::kBoardAmongWords ? 1U : 0U};
}

class Flattener {
 public:
  explicit Flattener(const std::vector<JsonNode>& nodes) : nodes_(nodes) { result_.fields.reserve(nodes.size()); }

  JsonFields run() {
    const BoardCount inKey = addKey(0, "");
    result_.keyIsBoard = inKey.total() > 0;
    const bool isArray = nodes_[0].kind == JsonNode::Kind::kArray;
    // A list of moves beside its board is one field, but the items of a record are fields of their own.
    const bool isRecord = nodes_[0].isContainer() && !(isArray && result_.keyIsBoard);
    result_.boards = isRecord ? addParts(0, "") : addValue(0, "1");
    result_.isOneBoard = isArray && result_.boards.alone == 1 && result_.fields.size() == 1;
    if (result_.keyIsBoard) result_.boards = inKey;
    return std::move(result_);
  }

 private:
  BoardCount addField(Field field) {
    result_.fields.push_back(std::move(field));
    return countOf(result_.fields.back());
  }

  BoardCount addKey(std::size_t index, const std::string& prefix) {
    if (nodes_[index].key.size() < kMinSide * kMinSide) return {};
    Field key(prefix + "(key)", nodes_[index].key);
    return key.holds >= Holds::kBoardAmongWords ? addField(std::move(key)) : BoardCount();
  }

  // The plain values among the parts, each on a line.
  std::string joinedParts(std::size_t index) const {
    std::string text;
    for (std::size_t part = index + 1; part < nodes_[index].end; ++part) {
      if (nodes_[part].isContainer()) continue;
      text += nodes_[part].text;
      text += '\n';
    }
    if (!text.empty()) text.pop_back();
    return text;
  }

  bool isPlainList(std::size_t index) const {
    const auto first = nodes_.begin() + static_cast<std::ptrdiff_t>(index) + 1;
    const auto end = nodes_.begin() + static_cast<std::ptrdiff_t>(nodes_[index].end);
    return nodes_[index].kind == JsonNode::Kind::kArray &&
           std::none_of(first, end, [](const JsonNode& node) { return node.isContainer(); });
  }

  BoardCount addValue(std::size_t index, std::string name) {
    const JsonNode& node = nodes_[index];
    if (!node.isContainer()) return addField({std::move(name), node.kind == JsonNode::Kind::kNull ? "" : node.text});
    if (isPlainList(index)) return addPlainList(index, name);
    Fields& fields = result_.fields;
    const std::size_t self = fields.size();
    fields.emplace_back(name, "");
    fields.back().isNested = true;
    const BoardCount boards = addParts(index, name + '.');
    if (fields.size() == self + 2 && fields.back().name == name + ".(rows)") {
      fields.back().name = name;
      fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(self));
    }
    return boards;
  }

  // It is one field, as rows or moves are, unless it has a board and more. An option may still name it as a whole.
  BoardCount addPlainList(std::size_t index, const std::string& name) {
    Fields& fields = result_.fields;
    const std::size_t self = fields.size();
    const BoardCount asOne = addField({name, joinedParts(index)});
    const bool mayHaveBoards = fields[self].text.size() >= kMinSide * kMinSide && fields[self].holds != Holds::kBoard;
    if (!mayHaveBoards || (fields[self].cells.empty() && nodes_[index + 1].text.size() < kMinSide * kMinSide))
      return asOne;
    const BoardCount inItems = addParts(index, name + '.');
    if (inItems.total() == 0) {
      fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(self) + 1, fields.end());
      return asOne;
    }
    fields[self].holds = Holds::kNoBoard;
    fields[self].isNested = true;
    return inItems;
  }

  BoardCount addParts(std::size_t index, const std::string& prefix) {
    constexpr std::size_t kMaxName = 200;  // every field repeats the keys above it
    const bool isArray = nodes_[index].kind == JsonNode::Kind::kArray;
    const std::size_t firstField = result_.fields.size();
    BoardCount boards;
    std::size_t partsWithBoards = 0;
    std::size_t number = 0;
    for (std::size_t part = index + 1; part < nodes_[index].end; part = nodes_[part].end) {
      ++number;
      std::string name = isArray ? common::concat(prefix, number) : prefix + nodes_[part].key;
      name.resize(std::min(name.size(), kMaxName));
      BoardCount inKey = addKey(part, prefix);
      const BoardCount inValue = addValue(part, std::move(name));
      inKey.hasSeveralKeys = boards.total() > 0;
      boards.add(inKey.total() > 0 ? inKey : inValue);
      partsWithBoards += inValue.total() > 0 ? 1U : 0U;
    }
    if (isArray && partsWithBoards > 1) boards.hasListOfSeveral = true;
    return boards.total() > 0 ? boards : addRows(index, prefix, firstField);
  }

  // The parts may be the rows or the cells of a board. If they are nothing else, they become one field.
  BoardCount addRows(std::size_t index, const std::string& prefix, std::size_t firstField) {
    if (nodes_[index].end - index <= kMinSide) return {};
    Field rows(prefix + "(rows)", joinedParts(index));
    if (rows.holds < Holds::kBoardAmongWords) return {};
    Fields& fields = result_.fields;
    if (rows.holds == Holds::kBoard)
      fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(firstField), fields.end());
    return addField(std::move(rows));
  }

  const std::vector<JsonNode>& nodes_;
  JsonFields result_;
};

}  // namespace

void BoardCount::add(const BoardCount& other) {
  alone += other.alone;
  amongWords += other.amongWords;
  hasListOfSeveral = hasListOfSeveral || other.hasListOfSeveral;
  hasSeveralKeys = hasSeveralKeys || other.hasSeveralKeys;
}

JsonFields fieldsOf(const std::vector<JsonNode>& nodes) { return Flattener(nodes).run(); }

}  // namespace gridlock
