// JSON, by RFC 8259 and with Python's NaN and Infinity: reads a value into its parts, and writes text.
#pragma once

#include <cstdint>

#include "common/text.h"

namespace gridlock {

class JsonValue {
 public:
  // A part of the value, by its place in the text's order. The value itself is 0, and the parts of an object or a list
  // follow it.
  using Part = std::uint32_t;

  // Reads the value at the start of the text, which must be shorter than 4 GiB.
  explicit JsonValue(std::string_view text);

  // Empty if it is well formed. If it is not, only `size` and `isCutShort` may be asked.
  const std::string& fault() const { return fault_; }
  // Of its text, or as far as it could be read.
  std::size_t size() const { return size_; }
  bool isCutShort() const { return isCutShort_; }
  bool hasNaN() const { return hasNaN_; }

  // The part after this one and all that it holds.
  Part endOf(Part part) const { return nodes_[part].after; }
  bool isList(Part part) const { return text_[nodes_[part].start] == '['; }
  bool isObject(Part part) const { return text_[nodes_[part].start] == '{'; }
  bool isPlain(Part part) const { return !isList(part) && !isObject(part); }
  // Empty for a part that is not in an object.
  std::string keyOf(Part part) const;
  // A string without its escapes, nothing for null and NaN, and any other plain value as it is written.
  std::string textOf(Part part) const;

  // Where it starts in the text, with its key or without, and its text from there.
  std::size_t startOf(Part part, bool withKey) const { return withKey ? nodes_[part].keyStart : nodes_[part].start; }
  std::string_view sourceOf(Part part, bool withKey) const;

 private:
  class Parser;
  struct Node {
    std::uint32_t keyStart;  // equal to `start` if it has no key
    std::uint32_t start;
    std::uint32_t end;
    Part after;
  };

  std::string text_;
  std::vector<Node> nodes_;
  std::size_t size_ = 0;
  std::string fault_;
  bool isCutShort_ = false;
  bool hasNaN_ = false;
};

// Both give one line of ASCII: a text in quotes, and the text of a value.
std::string jsonString(std::string_view text);
std::string jsonOnOneLine(std::string_view value);

}  // namespace gridlock
