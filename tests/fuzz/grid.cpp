#include "tests/fuzz/any_board.h"

void fuzz(const std::string& bytes) {
  const std::optional<gridlock::Input> input = unlessRefused([&] { return gridlock::readAnyFormat({"f", bytes}); });
  if (input && input->format == gridlock::Format::kNotation) solveAndCompare(*input);
}
