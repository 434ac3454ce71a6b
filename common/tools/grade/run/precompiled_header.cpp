#include "common/tools/grade/run/precompiled_header.h"

#include "common/tools/grade/run/runner.h"
#include "common/tools/os/scratch.h"

namespace common {

void precompileHeader(const GradeOptions& options, const std::vector<std::filesystem::path>& sources) try {
  constexpr std::ptrdiff_t kMinSources = 6;  // the header takes as long as three sources, and some start without it
  const Language* const language = languageOf("a.cpp", options.languages);
  const auto includesIt = [&](const std::filesystem::path& source) {
    return languageOf(source, options.languages) == language && hasPart(contentsOf(source.u8string()), "bits/stdc++.h");
  };
  if (language == nullptr || language->compile.empty()) return;
  const CommandLine& compile = language->compile.front();
  const bool isGcc = hasPart(compile.front(), "g++") && !hasPart(compile.front(), "clang");
  if (!isGcc || std::count_if(sources.begin(), sources.end(), includesIt) < kMinSources) return;

  const ScratchFolder scratch(options.scratch);
  makeFolder(scratch.path() / "bits");
  os::writeInPlace(scratch.pathOf("all.h"), "#include <bits/stdc++.h>\n");
  // For where the compiled one does not fit, such as a second #include.
  os::writeInPlace(scratch.pathOf("bits/stdc++.h"), "#include_next <bits/stdc++.h>\n");
  // With the row's own options, since g++ takes the header only for the same ones.
  CommandLine command;
  for (const std::string& word : compile) {
    const bool isForLinker = startsWith(word, "-Wl,") || startsWith(word, "-l");
    if (!isForLinker) command.push_back(word);
  }
  command = filledIn(command, {{"{source}", scratch.pathOf("all.h")},
                               {"{program}", scratch.pathOf("bits/stdc++.h.gch")},
                               {"{judge}", options.judgeMacro()}});
  const os::File input = os::File::open(scratch.pathOf("all.h"), os::Access::kRead);
  const os::File log = os::File::open(scratch.pathOf("log"), os::Access::kOverwrite);
  const std::string folder = scratch.path().u8string();
  const os::ProcessSpec spec{
      command, folder, input, log, log, options.compilersLimits(), options.scratch.u8string(), {{"TMPDIR", folder}}};
  std::error_code ignored;
  if (runProcess(options, spec)->failure.empty())
    std::filesystem::rename(scratch.path() / "bits", options.headerFolder() / "bits", ignored);
} catch (const Error&) {
  // Each source reports a missing compiler itself.
}

}  // namespace common
