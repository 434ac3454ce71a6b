#include "tests/fuzz/any_board.h"

void fuzz(const std::string& bytes) {
  const common::Source source{"f:9x9", "car,orientation,col,row,length\n" + bytes};
  const std::optional<gridlock::Input> input = unlessRefused([&] { return gridlock::readAnyFormat(source); });
  if (input) solveAndCompare(*input);
}
