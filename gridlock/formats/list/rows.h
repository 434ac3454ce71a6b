// Lines of six cells from a list, held until it is known whether they make whole boards. Each takes 8 bytes.
#pragma once

#include <array>
#include <deque>
#include <functional>

#include "gridlock/formats/puzzle.h"

namespace gridlock {

class Rows {
 public:
  // What is left when the titles, such as "Expert", the rulers, such as "------", and the comments are taken out.
  struct Summary {
    bool hashIsWall = true;  // or else a line that starts with # is a comment
    std::size_t rows = 0;
    int invalidTogether = 0;  // the most invalid boards in a row, up to 2: a typo spoils one, and a lost row many
    bool endsWithRow = false;

    bool isWhole() const { return rows % kSide == 0; }
    bool isValid() const { return isWhole() && invalidTogether == 0; }
  };

  static constexpr std::int64_t kMaxGap = UINT16_MAX;  // from one row's line to the next

  std::size_t size() const { return rows_.size(); }
  std::int64_t firstLine() const { return firstLine_; }
  std::int64_t lastLine() const { return lastLine_; }

  void push(std::int64_t line, std::string_view cells);
  std::string pop();
  void moveTo(Rows& other);

  Summary summary() const;
  void removeTitles(const Summary& summary, const std::function<void(std::int64_t line)>& onTitle);

 private:
  enum class Kind : std::uint8_t { kRow, kTitle, kComment };
  struct Row {
    std::array<char, kSide> cells;
    std::uint16_t gap;  // in lines, from the row before it
  };

  std::string_view at(std::size_t index) const { return {rows_[index].cells.data(), kSide}; }
  bool usesMark(char mark) const;
  std::vector<Kind> kinds(bool hashIsWall) const;
  Summary summaryIf(bool hashIsWall) const;

  std::deque<Row> rows_;
  std::int64_t firstLine_ = 0;
  std::int64_t lastLine_ = 0;
};

}  // namespace gridlock
