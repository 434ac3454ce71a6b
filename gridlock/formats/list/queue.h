// The entries of a list that are ready, in input order.
#pragma once

#include <deque>
#include <memory>
#include <variant>

#include "gridlock/formats/list/entry.h"
#include "gridlock/formats/list/rows.h"

namespace gridlock {

class EntryQueue {
 public:
  void push(Entry entry) { items_.emplace_back(std::move(entry)); }
  // Rows that make whole boards. There may be millions, so they become entries only as they are taken.
  void push(Rows rows) { items_.emplace_back(std::make_unique<Rows>(std::move(rows))); }

  bool isEmpty() const { return items_.empty(); }

  Entry pop() {
    if (Entry* const ready = std::get_if<Entry>(&items_.front())) {
      Entry entry = std::move(*ready);
      items_.pop_front();
      return entry;
    }
    Rows& rows = *std::get<std::unique_ptr<Rows>>(items_.front());
    Entry entry{rows.firstLine()};
    while (entry.board.size() < kCellCount) entry.board += rows.pop();
    entry.input = entry.board;
    if (rows.size() == 0) items_.pop_front();
    return entry;
  }

 private:
  std::deque<std::variant<Entry, std::unique_ptr<Rows>>> items_;
};

}  // namespace gridlock
