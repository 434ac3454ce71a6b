// `gen`: prints one test of a family, made from a seed.
#pragma once

#include <functional>

#include "common/tools/cli/arguments.h"
#include "common/tools/judge/random.h"

namespace common {

using Generator = std::function<std::string(Random&)>;

struct Family {
  // `grade --random` takes the usual ones often, the large ones seldom, and never one that is a single test.
  enum class Size { kUsual, kLarge, kSingle };

  std::string_view name;
  std::string_view stresses;
  Generator generate;
  Size size = Size::kUsual;
};

// Serves --list and --family. The first family is the default.
int runGen(const Arguments& arguments, const std::vector<Family>& families);

// Serves --seed and -o.
int writeTest(const Arguments& arguments, const Generator& generate);

}  // namespace common
