#include "common/tools/judge/gen.h"

#include "common/io/output.h"
#include "common/tools/cli/table.h"
#include "common/tools/strings.h"

namespace common {

int runGen(const Arguments& arguments, const std::vector<Family>& families) {
  const std::string wanted = arguments.value("--family").value_or(std::string(families.front().name));
  std::vector<std::string> names;
  std::string list;
  for (const Family& family : families) {
    if (family.name == wanted && !arguments.has("--list")) return writeTest(arguments, family.generate);
    names.emplace_back(family.name);
    list += concat(paddedRight(family.name, 14), family.stresses, '\n');
  }
  if (!arguments.has("--list"))
    throw UsageError(concat("there is no family ", inQuotes(wanted), "; the families are ", joinedWithAnd(names)));
  writeOutput(arguments.value("-o").value_or("-"), list);
  return kSuccess;
}

int writeTest(const Arguments& arguments, const Generator& generate) {
  const std::optional<std::uint64_t> seed = arguments.number("--seed", 0, UINT64_MAX);
  if (!seed) throw UsageError("give a seed, such as --seed 1");
  Random random(*seed);
  writeOutput(arguments.value("-o").value_or("-"), generate(random));
  return kSuccess;
}

}  // namespace common
