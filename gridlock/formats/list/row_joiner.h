// Makes boards of lines of six cells, across the blank lines and comments between them. docs/lists.md has the rules.
#pragma once

#include "gridlock/formats/list/guard.h"
#include "gridlock/formats/list/queue.h"

namespace gridlock {

class RowJoiner {
 public:
  enum class Gap { kBlankLine, kComment };

  RowJoiner(const ListOptions& options, EntryQueue& queue, Guard& guard)
      : options_(options), queue_(queue), guard_(guard) {}

  void addRow(std::int64_t line, std::string_view cells);
  void addGap(Gap gap);
  // Sends what is held to the queue, as boards or as an error.
  void endRows();

  std::size_t pendingRows() const { return earlier_.size() + rows_.size(); }
  bool isInsideBoard() const { return rows_.size() > 0 && !rows_.summary().isWhole(); }

  // One error stands for a whole board, so these drop its other rows: for a damaged row, and for the K of an exit.
  void dropDamagedBoard();
  void dropBoardWithExit();

  // The writer may be waiting for the answers to whole boards. An invalid one may mean that it has only paused.
  void answerWaitingWriter(bool evenIfInvalid);

 private:
  void joinOrReleaseEarlier();
  bool continuesEarlier() const;
  void release(const Rows::Summary& summary);

  const ListOptions& options_;
  EntryQueue& queue_;
  Guard& guard_;
  Rows rows_;                   // since the last gap
  Rows earlier_;                // before it, if they made no whole boards
  bool isSpaced_ = false;       // `earlier_` has a gap after each row
  bool gapIsBlank_ = false;     // the gap after `earlier_` is more than comments
  bool wasJoined_ = false;      // `earlier_` has several boards, and a gap inside one
  std::size_t rowsToDrop_ = 0;  // the rest of a board whose error has been given
};

}  // namespace gridlock
