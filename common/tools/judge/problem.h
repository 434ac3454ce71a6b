// What a program must supply to get the verbs check, validate and grade.
#pragma once

#include <algorithm>

#include "common/tools/cli/program.h"
#include "common/tools/csv.h"
#include "common/tools/judge/gen.h"
#include "common/tools/judge/validate.h"
#include "common/tools/judge/verdict.h"

namespace common {

// Offers a smaller test, valid or not. True if it is valid and fails as the last one did.
using StillFails = std::function<bool(const std::string& test)>;

struct Problem {
  std::string name;
  std::vector<std::string> samples;  // the statement's
  MakeChecker makeChecker;
  Validator validate;
  bool (*resemblesTest)(std::string_view firstLines);  // true for one with a mistake too
  std::string (*inExactLayout)(Source test);
  std::vector<Family> (*families)();
  // One round of making a failed test smaller.
  void (*shrink)(const std::string& test, const StillFails& stillFails);
  std::string (*solve)(const std::string& test);
  // An SVG of the test, and of an answer if there is one.
  std::string (*draw)(const std::string& test, const std::optional<std::string>& answer);
};

// For each program of this project: its name, and then the words by which students name their files for it.
std::vector<Row> namesOfPrograms();
// Those words, for the programs other than this one.
Row wordsForOtherProblems(const Problem& problem);

Verb checkVerb(const Problem& problem);
Verb gradeVerb(const Problem& problem);
Verb validateVerb(const Problem& problem);

// Takes out all the items that the failure does not need, long runs first. Keeps the first `fixed` items.
template <typename Item, typename Fails>
void removeUnneeded(std::vector<Item>& items, std::size_t fixed, Fails fails) {
  for (std::size_t run = items.size() - fixed; run > 0; run /= 2) {
    for (std::size_t end = items.size(); end > fixed; end -= std::min(run, end - fixed)) {
      const std::vector<Item> before = items;
      const auto last = items.begin() + static_cast<std::ptrdiff_t>(end);
      items.erase(last - static_cast<std::ptrdiff_t>(std::min(run, end - fixed)), last);
      if (!fails()) items = before;
    }
  }
}

}  // namespace common
