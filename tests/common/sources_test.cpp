// Sources as students write them, in real languages.
#include "tests/common/grading.h"

namespace tests {
namespace {

using common::concat;

std::string inUtf16(const std::string& text) {
  std::string bytes = "\xFF\xFE";
  for (const char c : text) bytes += {c, '\0'};
  return bytes;
}

std::string javaPrinting(const std::string& start, const std::string& value) {
  return concat(start, " { public static void main(String[] a) { System.out.println(", value, "); } }");
}

const std::string kSayOne = "void say() { __builtin_puts(\"1\"); }";

// `expected` is the file that is graded, if there are several.
const std::vector<SourceCase> kRightSources{
    {"OddName", "g++", {{"-a b.CPP", "#include <cstdio>\nint main() { std::puts(\"1\"); }"}}},
    {"Cpp20", "g++", {{"a.cpp", "template <class> concept C = true;\nint main() { __builtin_puts(\"1\"); }"}}},
    {"Cpp17", "g++", {{"a.cpp", "int requires = 1;\nint main() { __builtin_printf(\"%d\", requires); }"}}},
    {"Utf16", "g++", {{"a.cpp", inUtf16("int main() { __builtin_puts(\"1\"); }")}}},
    {"CapitalCAsCpp", "g++", {{"a.C", "#include <cstdio>\nint main() { std::puts(\"1\"); }"}}},
    {"CapitalCAsC", "gcc", {{"a.C", "#include <stdio.h>\nint main() { int new = 1; printf(\"%d\", new); }"}}},
    {"OldC", "gcc", {{"a.c", "#include <stdio.h>\nmain() { printf(\"%d\", abs(-1)); }"}}},
    {"SharedMemory",
     "gcc",
     {{"a.c",
       "#include <stdio.h>\n#include <unistd.h>\nvolatile char a[100 << 20];\n"
       "int main() { for (int i = 0; i < 100 << 20; i += 4096) a[i] = 1;\n"
       "int first = fork(), second = fork(); usleep(300000); if (first && second) puts(\"1\"); }"}}},
    {"PartWithHeader",
     "gcc",
     {{"main.c", "#include \"lib/say.h\"\nint main() { say(); }"},
      {"lib/say.h", "void say();"},
      {"lib/say.c", kSayOne},
      {"old.c", kSayOne}},
     "main.c"},
    {"PartWithoutHeader", "gcc", {{"one.c", "void say();\nint main() { say(); }"}, {"two.c", kSayOne}}, "one.c"},
    {"HeaderOfAHeader",
     "gcc",
     {{"main.c", "#include \"one.h\"\nint main() { say(); }"}, {"one.h", "#include \"lib/b.h\""}, {"lib/b.h", kSayOne}},
     "main.c"},
    {"OldCopyOfAPart",
     "gcc",
     {{"new/main.c", "void say();\nint main() { say(); }"}, {"new/say.c", kSayOne}, {"old/say.c", kSayOne}},
     "new/main.c"},
    {"OldCopyInASubfolder",
     "gcc",
     {{"main.c", "void say();\nint main() { say(); }"}, {"say.c", kSayOne}, {"old/say.c", kSayOne}},
     "main.c"},
    {"PascalStrayUnit",
     "fpc",
     {{"a.pas", "uses math; begin writeln(max(0, 1)) end."}, {"math.pas", "begin writeln(7) end."}},
     "a.pas"},
    {"JavaOldCopyOfAClass",
     "javac",
     {{"new/M.java", javaPrinting("class M", "One.N")},
      {"new/One.java", "class One { static int N = 0 + 1; }"},
      {"old/One.java", "class One { static int N = 7; }"}},
     "new/M.java"},
    {"PythonPackageNamedSolution",
     "python3",
     {{"a.py", "from solution.core import ONE\nprint(ONE)"}, {"solution/core.py", "ONE = 1"}},
     "a.py"},
    {"Delphi", "fpc", {{"a.dpr", "function F: Integer; begin Result := 40000 end; begin writeln(F - 39999) end."}}},
    {"Lazarus",
     "fpc",
     {{"a.lpr", "program a; uses Unit1; begin writeln(One) end."},
      {"unit1.pas", "unit Unit1; interface const One = 1; implementation end."}},
     "a.lpr"},
    {"PascalCharacter", "fpc", {{"a.pas", "var c: char; begin c := '\xCD'; writeln(ord(c) - 204) end."}}},
    {"PascalInclude",
     "fpc",
     {{"a.pas", "{$I game}\nbegin writeln(One) end."}, {"game.inc", "const One = 1;"}},
     "a.pas"},
    {"JavaPackage",
     "javac",
     {{"a.java",
       "\xEF\xBB\xBFpackage a.b; /* public class No { */ class Help { String s = \"}\\\"\"; char c = '{'; }\n" +
           javaPrinting("public final class Task", "1")}}},
    {"JavaNestedMain", "javac", {{"Work.java", javaPrinting("class Work { static class In", "1") + '}'}}},
    {"JavaCyrillicAndDeep",
     "javac",
     {{"a.java", "class F { static int f(int n) { return n == 0 ? 1 : f(n - 1); } }\n" +
                     javaPrinting("public class Задача", "F.f(300000)")}}},
    {"JavaClassInOtherFile",
     "javac",
     {{"M.java", javaPrinting("package hw; class M", "One.N")},
      {"Numbers.java", "package hw; class One { static int N = 1; }"},
      {"hw", ""}},
     "M.java"},
    {"PythonNamedAsModule", "python3", {{"random.py", "import random\nprint(random.randint(1, 1))"}}},
    {"PythonIn1251", "python3", {{"a.py", "# \xE7\xE0\xE4\xE0\xF7\xE0\nprint(len('\xFF'))"}}},
    {"PythonDeclaring1251", "python3", {{"a.py", "  # coding: cp1251\nprint(len('\xC8'))"}}},
    {"PythonPackage",
     "python3",
     {{"main.py", "from game import (\n    engine,\n)\nprint(engine.ONE)"}, {"game/engine.py", "ONE = 1"}},
     "main.py"},
    {"PythonImportedBack",
     "python3",
     {{"main.py", "ONE = 1\nif __name__ == '__main__':\n    import say\n    say.it()"},
      {"say.py", "import main\ndef it(): print(main.ONE)"}},
     "main.py"},
    {"PythonOwnQueue", "python3", {{"a.py", "import queue\nprint(queue.one)"}, {"queue.py", "one = 1"}}, "a.py"},
    {"PythonStrayQueue",
     "python3",
     {{"a.py", "from queue import Queue\nimport helper\nprint(helper.one)"},
      {"helper.py", "one = 1"},
      {"queue.py", "print('an exercise')"}},
     "a.py"},
    {"PythonStrayOfTheLibrary",
     "python3",
     {{"a.py", "import queue, helper\nprint(helper.one)"}, {"helper.py", "one = 1"}, {"heapq.py", "print(0)"}},
     "a.py"}};

using RightSource = EachSource;
FOR_EACH_SOURCE(RightSource, kRightSources);

TEST_P(RightSource, PassesAloneAndInAClass) {
  const SourceCase& work = GetParam();
  const std::string source = work.expected.empty() ? work.files.begin()->first : work.expected;
  const Result alone = grade(concat("--cpu-limit 60 'c/anna/", source, '\''), "unset LC_ALL; export LANG=xx_YY.UTF-8");
  EXPECT_TRUE(has(alone.out, "a OK ")) << alone.err;
  if (work.files.size() > 1) {
    EXPECT_TRUE(has(scoresOfClass(), "\nanna,100," + source));
  }
}

// `expected` is a pattern for the student's row.
const std::vector<SourceCase> kFailingSources{
    {"VisualStudio",
     "g++",
     {{"a.cpp", "#include \"stdafx.h\"\nint main() {}"}},
     ",a.cpp,.*a.cpp:1:10: fatal error: .*stdafx.h"},
    {"HeaderInOtherCase",
     "gcc",
     {{"a.c", "#include \"one.h\"\nint main() {}"}, {"One.h", ""}},
     ",a.c,.*error: .*one.h"},
    {"WrongWithAPart", "gcc", {{"a.c", "void say();\nint main() { say(); say(); }"}, {"b.c", kSayOne}}, "0,a.c,"},
    {"WrongBesideABrokenSource",
     "gcc",
     {{"a.c", "int b;\nint main() {}"}, {"b.c", "int main() { oops; }"}},
     ",a.c,.*FAIL: b.c: .*oops"},
    {"FunctionNamedError", "gcc", {{"a.c", "void error_exit() { oops; }\nint main() {}"}}, ",a.c,.*error: .*oops"},
    {"PascalAbc", "fpc", {{"a.pas", "uses GraphABC;\nbegin end."}}, ",a.pas,.*a.pas.1,6. Fatal: .*GraphABC"},
    {"WrongWithAUnit",
     "fpc",
     {{"a.pas", "uses Game; begin writeln(One) end."},
      {"game.pas", "unit Game; interface const One = 7; implementation end."}},
     "0,a.pas,"},
    {"JavaTypo", "javac", {{"Main.java", "class Main {"}}, ",Main.java,.*Main.java:1: error: "},
    {"JavaException",
     "javac",
     {{"Main.java", javaPrinting("class Main", "a[0]")}},
     ",Main.java,.*every test: Exception .*ArrayIndex"},
    {"WrongWithAClass",
     "javac",
     {{"M.java", javaPrinting("class M", "One.N")}, {"One.java", "class One { static int N = 7; }"}},
     "0,M.java,"},
    {"PythonLibrary",
     "python3",
     {{"a.py", "import no_such_library\nprint(1)"}},
     ",a.py,.*every test: ModuleNotFoundError"},
    {"WrongWithAModule",
     "python3",
     {{"a.py", "from game import engine\nprint(engine.ONE)"},
      {"game/engine.py", "from . import one\nONE = one.IT"},
      {"game/one.py", "IT = 7"}},
     "0,a.py,"}};

using FailingSource = EachSource;
FOR_EACH_SOURCE(FailingSource, kFailingSources);

TEST_P(FailingSource, GetsAZeroOnlyIfAllOfItRan) {
  const std::string sheet = scoresOfClass();
  EXPECT_TRUE(matches(sheet, ".*\nanna," + GetParam().expected + ".*\n"));
  EXPECT_FALSE(has(sheet, "/grade-"));
}

TEST_F(Grading, ASourceReadsADataFileOfTheStudents) {
  shell.write("c/anna/a.sh", "cat n$((0 + 1)).txt");
  shell.write("c/anna/n1.txt", "1");
  EXPECT_EQ(gradeClass("").status, 0);
}

TEST_F(Grading, ASourceKeepsATableThatLooksLikeATest) {
  shell.write("c/anna/a.sh", "grep -q H table.txt && gridlock -");
  shell.write("c/anna/table.txt", "1\nH 3 1 2\n");
  EXPECT_EQ(gradeClass("").status, 0);
}

TEST_F(Grading, ASourceThatReadsOnlyAnOldCopyOfTheSampleGetsNoMark) {
  shell.write("c/anna/a.sh", "gridlock input.txt");
  const Result result = gradeClass("", R"(cp "$SOURCE"/samples/gridlock/sample-1.in c/anna/input.txt)");
  EXPECT_TRUE(has(result.err, "anna: FAIL, not graded"));
}

TEST_F(Grading, AnOldInputThatASourceWouldReadCostsNoPoints) {
  for (const char* student : {"anna", "boris", "clara"})
    shell.write(concat("c/", student, "/a.sh"), "if [ -e input.txt ]; then exec < input.txt; fi; gridlock -");
  shell.write("c/anna/input.txt", "my notes");
  shell.write("c/clara/gridlock.in/notes.txt", "");
  const Result result = gradeClass("", R"(cp "$SOURCE"/samples/gridlock/sample-1.in c/boris/input.txt)");
  EXPECT_TRUE(has(result.out, "\n3 of 3 passed")) << result.err;
}

// The students of tests/inputs/class, each with the tool that it needs. `expected` is a pattern for their row.
const std::vector<SourceCase> kSubmissions{
    {"beside_the_script", "python3", {}, "100,"},
    {"names_from_2014", "g++", {}, "100,"},
    {"uses_gets", "g++", {}, "100,"},
    {"asks_for_user", "python3", {}, "100,"},
    {"unused_output_file", "g++", {}, "100,"},
    {"two_files", "python3", {}, "100,main.py"},
    {"log_elsewhere", "python3", {}, ",a.py,.*PermissionError"},
    {"saved_as_txt", "python3", {}, ",gridlock.py,.*FAIL: gridlock.py: .*tetris.c.txt"},
    {"press_enter", "python3", {}, ",a.py,.*it gives a right answer, but then crashes.*EOFError"}};

using Submission = EachSource;
FOR_EACH_SOURCE(Submission, kSubmissions);

TEST_P(Submission, GetsItsMark) {
  const std::string whyNot = common::os::whyCannotConfine();
  if (!whyNot.empty()) GTEST_SKIP() << whyNot;
  const std::string call =
      R"(tetris3d grade "$SOURCE"/samples/tetris3d/sample-1.in --class c --scores - --cpu-limit 60)";
  const std::string name = common::replaced(GetParam().name, "_", "-");
  const Result result = shell.run(concat("mkdir c; cp -r \"$SOURCE\"/tests/inputs/class/", name, " c/anna\n", call));
  EXPECT_TRUE(matches(result.out, ".*\nanna," + GetParam().expected + ".*\n"));
  if (result.status != 0) {
    EXPECT_TRUE(has(shell.run(call + " --strict").out, "\nanna,0,"));
  }
}

}  // namespace
}  // namespace tests
