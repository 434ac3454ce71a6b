#include "common/tools/grade/run/precompiled_header.h"

#include "common/io/file.h"

namespace common {

namespace fs = std::filesystem;

PrecompiledHeader::PrecompiledHeader(const GradeOptions& options, const std::vector<fs::path>& sources)
    : options_(options) {
  constexpr std::ptrdiff_t kMinSources = 6;  // the header takes as long as three sources, and some start without it
  makeFolder(options.headerFolder());
  const Language* const language = languageOf("a.cpp", options.languages);
  const auto includesIt = [&](const fs::path& source) {
    return languageOf(source, options.languages) == language &&
           contentsOf(source.u8string()).find("bits/stdc++.h") != std::string::npos;
  };
  if (language == nullptr || language->compile.empty()) return;
  const std::string& compiler = language->compile.front();
  const bool isGcc = hasPart(compiler, "g++") && !hasPart(compiler, "clang");
  if (isGcc && std::count_if(sources.begin(), sources.end(), includesIt) >= kMinSources) start(*language);
}

// With the row's own options, since g++ takes the header only for the same ones.
void PrecompiledHeader::start(const Language& language) try {
  makeFolder(scratch_.path() / "bits");
  os::writeInPlace(scratch_.pathOf("all.h"), "#include <bits/stdc++.h>\n");
  // For where the compiled one does not fit, such as a second #include.
  os::writeInPlace(scratch_.pathOf("bits/stdc++.h"), "#include_next <bits/stdc++.h>\n");
  CommandLine command;
  for (const std::string& word : language.compile) {
    if (word == "{else}") break;
    const bool isForLinker = startsWith(word, "-Wl,") || startsWith(word, "-l");
    if (!isForLinker) command.push_back(word);
  }
  command = filledIn(command, {{"{source}", scratch_.pathOf("all.h")},
                               {"{program}", scratch_.pathOf("bits/stdc++.h.gch")},
                               {"{judge}", options_.judgeMacro()}});
  const os::File input = os::File::open(scratch_.pathOf("all.h"), os::Access::kRead);
  const os::File log = os::File::open(scratch_.pathOf("log"), os::Access::kOverwrite);
  const std::string folder = scratch_.path().u8string();
  compiler_.emplace(os::ProcessSpec{
      command, folder, input, log, log, options_.compilersLimits(), options_.scratch.u8string(), {{"TMPDIR", folder}}});
} catch (const Error&) {
  // Each source reports a missing compiler itself.
}

bool PrecompiledHeader::isStillCompiling() {
  if (!compiler_) return false;
  const std::optional<os::ProcessResult> ending = compiler_->waitForEnd(std::chrono::milliseconds(1));
  if (!ending) return true;
  compiler_.reset();
  std::error_code ignored;
  if (ending->failure.empty()) fs::rename(scratch_.path() / "bits", options_.headerFolder() / "bits", ignored);
  return false;
}

}  // namespace common
