#include "tests/support.h"

#include <regex.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace tests {
namespace {

void expectOnlyText(const std::string& text) {
  EXPECT_EQ(text.find_first_of("<>\""), std::string::npos) << text;
  for (std::size_t at = text.find('&'); at != std::string::npos; at = text.find('&', at + 1)) {
    const std::string entity = text.substr(at, text.find(';', at) - at);
    EXPECT_TRUE(entity == "&amp" || entity == "&lt" || entity == "&gt" || entity == "&quot" || entity[1] == '#')
        << text;
  }
}

XmlElement parseTag(const std::string& tag) {
  std::istringstream words(tag);
  XmlElement element;
  words >> element.name;
  for (std::string name, value; std::getline(words >> std::ws, name, '=');) {
    EXPECT_EQ(words.get(), '"') << tag;
    std::getline(words, value, '"');
    expectOnlyText(value);
    EXPECT_TRUE(element.attributes.emplace(name, value).second) << tag;
  }
  return element;
}

}  // namespace

Shell::Shell() {
  std::filesystem::create_directory(scratch_.path() / "work");
  std::filesystem::create_directory(scratch_.path() / "temporary");
}

Result Shell::run(const std::string& script) const {
  common::os::writeInPlace(
      scratch_.pathOf("script"),
      common::concat("export SOURCE='", kSource, "' PATH='", BUILD_FOLDER, "/bin:", BUILD_FOLDER,
                     "/tests':\"$PATH\" TMPDIR=\"$PWD/temporary\"\nunset COLUMNS NO_COLOR EJUDGE\ncd work\n", script));
  const std::string command =
      common::concat("cd '", scratch_.path().string(), "' && bash script </dev/null >out 2>err");
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

void Shell::write(const std::string& name, const std::string& bytes) const {
  const std::string path = scratch_.pathOf("work/" + name);
  std::filesystem::create_directories(std::filesystem::u8path(path).parent_path());
  common::os::writeInPlace(path, bytes);
}

std::string Shell::read(const std::string& name) const { return common::contentsOf(scratch_.pathOf("work/" + name)); }

Result EachProgram::run(const std::string& script) const {
  shell.write("../sample.in", sample(".in"));
  shell.write("../sample.out", sample(".out"));
  return shell.run(common::concat("P=", GetParam(), " IN=../sample.in ANS=../sample.out\n", script));
}

std::string EachProgram::sample(const std::string& extension) {
  return common::readSource(common::concat(kSource, "/samples/", GetParam(), "/sample-1", extension)).bytes;
}

std::string outputOf(const Result& result) {
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_NE(result.out, "") << result.err;
  return result.out;
}

testing::AssertionResult has(const std::string& text, const std::string& part) {
  if (part.empty()) return testing::AssertionFailure() << "every text has an empty part, so this could not fail";
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << part << "\" in \"" << text.substr(0, 2000) << '"';
}

testing::AssertionResult saysOrIsSilent(const std::string& text, const std::string& message) {
  if (!message.empty()) return has(text, message);
  return text.empty() ? testing::AssertionSuccess() : testing::AssertionFailure() << "it said \"" << text << '"';
}

testing::AssertionResult matches(const std::string& text, const std::string& pattern) {
  regex_t compiled;
  const std::string whole = common::concat("^(", common::replaced(pattern, "\\n", "\n"), ")$");
  if (regcomp(&compiled, whole.c_str(), REG_EXTENDED | REG_NOSUB) != 0) {
    return testing::AssertionFailure() << "the pattern is bad: " << pattern;
  }
  const bool isMatch = regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
  regfree(&compiled);
  if (isMatch) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << text.substr(0, 2000) << "\" is not like " << pattern;
}

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  for (std::string_view rest = text; !rest.empty();) lines.emplace_back(common::takeLine(rest));
  return lines;
}

std::vector<std::string> filesIn(const std::string& folder, const std::string& extension) {
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(common::concat(kSource, '/', folder))) {
    if (entry.path().extension() == extension) files.push_back(entry.path().string());
  }
  std::sort(files.begin(), files.end());
  EXPECT_FALSE(files.empty()) << folder;
  return files;
}

std::string errorOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const common::Error& error) {
    return error.what();
  }
  return "no error";
}

std::vector<XmlElement> parseXml(const std::string& xml) {
  std::vector<XmlElement> elements;
  std::vector<std::string> open;
  std::istringstream stream(xml);
  EXPECT_EQ(stream.get(), '<');
  for (std::string tag, text; std::getline(stream, tag, '>');) {
    std::getline(stream, text, '<');
    expectOnlyText(text);
    EXPECT_EQ(open.empty(), elements.empty()) << "there must be one root";
    if (tag.front() == '/') {
      EXPECT_EQ(tag.substr(1), open.at(open.size() - 1));
      open.pop_back();
      continue;
    }
    const bool isEmpty = tag.back() == '/';
    elements.push_back(parseTag(tag.substr(0, tag.size() - (isEmpty ? 1 : 0))));
    elements.back().text = text;
    if (!isEmpty) open.push_back(elements.back().name);
  }
  EXPECT_TRUE(open.empty());
  return elements;
}

}  // namespace tests
