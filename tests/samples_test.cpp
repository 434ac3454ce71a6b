// The samples, the generators and the manuals' pictures: that they are right, up to date, and catch real mistakes.
#include <set>
#include <sstream>

#include "common/tools/grade/tests/points.h"
#include "gridlock/tools/judge/problem.h"
#include "tests/support.h"
#include "tetris3d/tools/judge/problem.h"

namespace tests {
namespace {

using common::concat;

class Samples : public EachProgram {
 protected:
  static common::Problem problem() { return GetParam() == "gridlock" ? gridlock::problem() : tetris3d::problem(); }
  static std::vector<std::string> tests() { return filesIn("samples/" + GetParam(), ".in"); }

  // The manifest's lines of one kind, as their fields after the first.
  static std::vector<std::vector<std::string>> manifest(const std::string& kind) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line : linesOf(common::readSource(sampleFile("manifest.txt")).bytes)) {
      if (line.rfind(kind + " |", 0) != 0) continue;
      std::istringstream fields(line.substr(kind.size() + 2));
      rows.emplace_back();
      for (std::string field; std::getline(fields >> std::ws, field, '|');) {
        rows.back().push_back(field.erase(field.find_last_not_of(' ') + 1));
      }
    }
    EXPECT_FALSE(rows.empty()) << kind;
    return rows;
  }
  static std::string sampleFile(const std::string& name) { return concat(kSource, "/samples/", GetParam(), '/', name); }
};
FOR_EACH_PROGRAM(Samples);

TEST_P(Samples, AreValidAndAnsweredInEveryWay) {
  for (const std::string& test : tests()) {
    const std::string answer = common::readSource(test.substr(0, test.size() - 2) + "out").bytes;
    const Result result = run(
        concat("T='", test,
               "'; set -e; $P validate \"$T\"; $P \"$T\"; cat \"$T\" | $P; cp \"$T\" $P.in; $P; cat $P.out; rm $P.in"));
    EXPECT_EQ(result.status, 0) << test;
    EXPECT_EQ(result.out + result.err, concat(answer, answer, answer)) << test;
  }
}

TEST_P(Samples, AreWhatTheManifestSays) {
  std::vector<std::string> listed;
  for (const std::vector<std::string>& row : manifest("test")) {
    ASSERT_EQ(row.size(), 3U);
    listed.push_back(sampleFile(row[0] + ".in"));
    const std::string test = common::readSource(listed.back()).bytes;
    if (row[1] == "statement") {
      for (const char* page : {"/statement.md", "/statement.ru.md"}) {
        EXPECT_TRUE(has(common::readSource(concat(kSource, '/', GetParam(), page)).bytes, test));
      }
    } else if (row[1] != "written") {
      EXPECT_EQ(outputOf(run("$P " + row[1])), test) << row[0];
    }
  }
  std::sort(listed.begin(), listed.end());
  EXPECT_EQ(listed, tests());
}

TEST_P(Samples, HaveTheStatementsLimits) {
  for (const char* page : {"/statement.md", "/statement.ru.md"}) {
    const std::string limits = linesOf(common::readSource(concat(kSource, '/', GetParam(), page)).bytes).at(2);
    for (const std::vector<std::string>& row : manifest("limit")) EXPECT_TRUE(has(limits, concat(": ", row[1], ' ')));
  }
}

TEST_P(Samples, GroupsKeepTheirConditionsAndAConstantAnswerEarnsNothing) {
  using Text = const std::string&;
  const auto isSmall = [](Text in, Text) {
    std::array<int, 3> size{};
    std::istringstream(in) >> size[0] >> size[1] >> size[2];
    return *std::max_element(size.begin(), size.end()) <= 10;
  };
  const auto isSample = [](Text in, Text) {
    const std::vector<std::string> samples = problem().samples;
    return std::count(samples.begin(), samples.end(), in) == 1;
  };
  const std::map<std::string, std::function<bool(Text, Text)>> conditions{
      {"The statement's sample", isSample},
      {"The statement's samples", isSample},
      {"The answer is at most 2", [](Text, Text out) { return std::stoi(out) <= 2; }},
      {"The answer is at most 10", [](Text, Text out) { return std::stoi(out) <= 10; }},
      {"N is at most 8", [](Text in, Text) { return std::stoi(in) <= 8; }},
      {"There are no operations", [](Text in, Text) { return !has(in, "shift") && !has(in, "rotate"); }},
      {"There are no rotations", [](Text in, Text) { return !has(in, "rotate"); }},
      {"W, D and H are at most 10", isSmall},
      {"No further limits", [](Text, Text) { return true; }}};
  const auto read = [](Text path) { return common::readSource(path).bytes; };
  const std::vector<common::TestFile> files =
      common::testsIn(problem(), sampleFile(""), [](const auto&) { return false; });
  const std::vector<common::Group> groups = common::manifestOf(sampleFile(""), files).groups;
  const std::vector<std::vector<std::string>> rows = manifest("group");
  ASSERT_EQ(groups.size(), 5U);
  EXPECT_EQ(common::pointsOf(groups, {{files.size(), common::TestResult{}}}), 100);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    std::set<std::string> firstLines;
    for (const std::size_t test : groups[i].tests) {
      const std::string answer = read(sampleFile(files[test].name + ".out"));
      EXPECT_TRUE(conditions.at(rows[i][2])(read(files[test].path), answer)) << files[test].name;
      firstLines.insert(GetParam() == "gridlock" ? linesOf(answer).at(0) : concat(linesOf(answer).size()));
    }
    EXPECT_EQ(groups[i].points == 0, i == 0);
    if (i == 0) continue;
    EXPECT_GE(firstLines.size(), 2U) << "one answer would pass all of " << rows[i][0];
    const std::string folder = concat(kSource, '/', GetParam());
    EXPECT_TRUE(has(read(folder + "/statement.md"), concat("- ", rows[i][2], ": ", rows[i][1], " points")));
    EXPECT_TRUE(has(read(folder + "/statement.ru.md"), concat(": ", rows[i][1], " баллов")));
  }
  EXPECT_TRUE(has(run("$P grade -- echo 1").err, "points: 0\n"));
  const std::string partial = GetParam() == "gridlock" ? "caps-depth" : "wrong-way-x";
  EXPECT_TRUE(has(run("$P grade --cpu-limit 60 --memory-limit 4000 -- plain_$P " + partial).err,
                  GetParam() == "gridlock" ? "points: 70\n" : "points: 35\n"));
}

TEST_P(Samples, PassTheRightSolutions) {
  for (const std::vector<std::string>& row : manifest("right")) {
    // The limit only guards against a hang: sanitizers and busy machines are slow.
    const std::string rest = has(row[0], "/model.cpp") ? " --time-limit 60 --memory-limit 4000 -- model_$P"
                                                       : " --time-limit 60 --memory-limit 4000 -- plain_$P";
    const Result result =
        run(concat("$P grade \"$SOURCE\"/samples/$P", rest, " && $P grade --random 40 --io stdio", rest));
    EXPECT_EQ(result.status, 0) << row[0] << '\n' << result.out;
  }
}

TEST_P(Samples, GiveEachMistakeItsVerdict) {
  std::vector<std::string> mistakes;
  for (const std::vector<std::string>& row : manifest("wrong")) {
    const std::string& mistake = mistakes.emplace_back(row.at(0));
    const std::string limits = concat(" --cpu-limit ", row.at(1) == "TL" ? manifest("limit")[0][1] : "60",
                                      " --memory-limit ", row.at(1) == "ML" ? manifest("limit")[1][1] : "4000");
    const Result result = run(
        concat("mkdir -p t; cp '", sampleFile(row.at(2)), ".in' t/a.in; $P grade t", limits, " -- plain_$P ", mistake));
    EXPECT_TRUE(has(result.out, concat("a ", row.at(1), ' '))) << mistake;
  }
  EXPECT_EQ(mistakes, linesOf(outputOf(run("plain_$P --list"))));
}

TEST_P(Samples, RandomTestsFindEachMistakeAndShrinkIt) {
  for (const std::vector<std::string>& row : manifest("wrong")) {
    const std::string& mistake = row[0];
    if (row[2] == "max") continue;  // these need time or memory, and no small test has them
    ASSERT_EQ(run("rm -f *-failed*; $P grade --random 100 --time-limit 60 -- plain_$P " + mistake).status, 1)
        << mistake;
    const std::string test = shell.read(GetParam() + "-failed.in");
    EXPECT_EQ(errorOf([&] { problem().validate({"kept", test}); }), "no error");
    // The lines of six blocks or of two small pieces. No few blocks can need 20 moves.
    const std::size_t maxLines = GetParam() == "tetris3d" ? 12 : mistake == "caps-depth" ? 14 : 7;
    EXPECT_LE(linesOf(test).size(), mistake == "room-for-100-cubes" ? 300 : maxLines) << mistake << '\n' << test;
  }
}

// Users keep seeds. If this fails, restore the old output, and give the new generator a new family name.
TEST_P(Samples, GeneratorsAreValidAndNeverChange) {
  std::map<std::string, std::uint64_t> pinned{
      {"gridlock random", 0xEA84711F84F993F7},      {"gridlock max", 0xB71D8931E6128761},
      {"gridlock clear", 0x135606A0837E0AD1},       {"gridlock long-slide", 0x7325A07FB31E212E},
      {"gridlock shared-lane", 0x7044A117EAA01256}, {"gridlock target-first", 0x949447C405F87FC8},
      {"gridlock sparse", 0x7D5CC23FDBB208FF},      {"gridlock crowded", 0xCC9E8CB2A078DD31},
      {"gridlock deep", 0xF9263B6F2894AE8B},        {"tetris3d random", 0xD87959B2B5EAFA5},
      {"tetris3d max", 0xF438D1FF1145BEA1},         {"tetris3d packed", 0x1CD15BA230A5F36},
      {"tetris3d empty", 0x104CC6FC9C73A269},       {"tetris3d still", 0x97F4789E0EB5E29F},
      {"tetris3d shifts", 0xD99306451245494A},      {"tetris3d turns", 0x3495E6C42DAFC2A6},
      {"tetris3d shift-turn", 0x6ACA57A37467D97C},  {"tetris3d uneven", 0x5F8820A6BE0F798E},
      {"tetris3d crowded", 0x81A6A9FBFAC77735},     {"tetris3d long", 0xFBDD25E2113E2C5C},
      {"tetris3d large", 0xBD9C07915F538394},       {"tetris3d many-pieces", 0x2F1194A1705B9E75},
      {"tetris3d many-cubes", 0x88624DE9C6F62DBB},  {"tetris3d many-steps", 0x3E1585C06A058855},
  };
  for (const common::Family& family : problem().families()) {
    std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a
    for (std::uint64_t seed = 0; seed < (family.size != common::Family::Size::kUsual || family.name == "deep" ? 2 : 8);
         ++seed) {
      common::Random random(seed);
      const std::string test = family.generate(random);
      ASSERT_EQ(errorOf([&] { problem().validate({"made", test}); }), "no error") << family.name << ' ' << seed;
      for (const char c : test) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    }
    EXPECT_EQ(hash, pinned[concat(GetParam(), ' ', family.name)]) << family.name << " gives " << std::hex << hash;
  }
}

TEST_P(Samples, TheEditorialQuotesTheModel) {
  const std::string page = common::readSource(concat(kSource, '/', GetParam(), "/editorial.md")).bytes;
  const std::size_t start = page.find("```cpp\n") + 7;
  const std::string code = page.substr(start, page.find("```", start) - start);
  EXPECT_GE(linesOf(code).size(), 8U);
  EXPECT_TRUE(has(common::readSource(concat(kSource, '/', GetParam(), "/model.cpp")).bytes, code));
}

TEST(Pictures, AreUpToDate) {
  const Result result = Shell().run(
      "bash \"$SOURCE\"/tests/scripts/pictures.sh . && for p in gridlock tetris3d; do diff -rqx census.txt $p/figures "
      "\"$SOURCE\"/$p/figures; done && echo same");
  EXPECT_EQ(result.out + result.err, "same\n")
      << "redraw them with: PATH=\"$PWD/build/bin:$PATH\" bash tests/scripts/pictures.sh .";
}

}  // namespace
}  // namespace tests
