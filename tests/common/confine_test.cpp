// A source, and its compiler, reach nothing but their own files and the toolchain. Each try is made under --trust too,
// to show that it works when nothing stops it.
#include "common/tools/os/confine.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "tests/common/grading.h"

namespace tests {
namespace {

using common::concat;

class Confined : public Grading {
 protected:
  void SetUp() override {
    const std::string whyNot = common::os::whyCannotConfine();
    if (!whyNot.empty()) GTEST_SKIP() << whyNot;
    shell.write("languages", "Shell | .sh | | bash {source}\n");
    here_ = linesOf(shell.run("pwd").out).at(0);
  }

  // HERE in its text is the teacher's folder.
  void handIn(const std::string& name, const std::string& text) const {
    shell.write("c/" + name, common::replaced(text, "HERE", here_));
  }

  // Whether a script that does this, and then answers, gets its points.
  bool passesAfter(const std::string& action, const std::string& options = "") const {
    handIn("anna.sh", action + " && echo 1");
    const std::string before = R"(mkdir -p home back; export HOME=$PWD/home PASSWORD=secret
      echo 1 | tee t/a.ans notes.txt home/diary back/old > c/.boris; echo name > sheet.csv)";
    const Result result = grade("--class c --languages languages --scores sheet.csv --report back " + options, before);
    EXPECT_NE(result.status, 2) << result.err;
    return result.status == 0;
  }

 private:
  std::string here_;
};

TEST_F(Confined, ASolutionUsesItsOwnFilesAndTheSystemsTools) {
  EXPECT_TRUE(passesAfter(R"(mkdir d && sort gridlock.in > d/x && mv d/x $TMPDIR/y && : > $HOME/z && rm -r d &&
    cat $0 /dev/stdin > /dev/null && (sleep 60 & kill $!))"));
}

// Each expects the start of its row in the sheet.
const std::vector<SourceCase> kWaysWithFiles{
    {"python_copy",
     "python3",
     {{"a.py", "import shutil\nprint(1, file=open('a', 'w'), flush=True)\nshutil.copy2('a', 'gridlock.out')"}},
     "anna,100,"},
    {"python_lock",
     "python3",
     {{"a.py", "import multiprocessing\nmultiprocessing.Lock()\nprint(1)"}},
     "anna,,a.py,FAIL: a.py: it crashed on every test: PermissionError"},
    {"java_temporary_file",
     "javac",
     {{"a.java", R"(class Main { public static void main(String[] words) throws Exception {
        java.nio.file.Files.createTempFile("a", ".txt"); System.out.println(1); } })"}},
     "anna,100,"},
    {"c_tmpfile",
     "gcc",
     {{"a.c", "#include <stdio.h>\nint main() { fputc(1, tmpfile()); puts(\"1\"); }"}},
     "anna,,a.c,FAIL: a.c: it crashed on every test"}};

using ConfinedSource = EachSource;
FOR_EACH_SOURCE(ConfinedSource, kWaysWithFiles);

TEST_P(ConfinedSource, UsualWaysWithFilesWorkOrGetNoZero) {
  const std::string whyNot = common::os::whyCannotConfine();
  if (!whyNot.empty()) GTEST_SKIP() << whyNot;
  const Result result = grade("--class c --scores - --cpu-limit 60", "mkdir 'a b'; export TMPDIR=\"$PWD/a b\"");
  EXPECT_TRUE(has(common::replaced(result.out, "\"", ""), '\n' + GetParam().expected));
}

TEST_F(Confined, ASolutionReachesNothingOfTheTeachers) {
  for (const char* action :
       {"grep -q 1 HERE/t/a.ans",
        "grep -q 1 HERE/c/.boris",
        "grep -q name HERE/sheet.csv",
        "grep -q 1 HERE/back/old",
        "grep -q 1 HERE/home/diary",
        "ls HERE/c > list",
        "gridlock - > moves",
        "tetris3d --version > version",
        "cat \"$(dirname \"$(command -v gridlock)\")\"/../share/olympiad-solvers/samples/gridlock/max.out > answer",
        "rm HERE/notes.txt",
        "echo 2 > HERE/notes.txt",
        "truncate -s 0 HERE/notes.txt",
        "chmod 600 HERE/notes.txt && test $(stat -c %a HERE/notes.txt) = 600",
        "touch -d @1000 HERE/notes.txt && test $(stat -c %Y HERE/notes.txt) = 1000",
        "mv HERE/notes.txt .",
        "ln HERE/t/a.ans answer",
        "ln -s HERE/t/a.ans gridlock.out",
        ": > HERE/new",
        ": > $TMPDIR/../../other",
        "ls $TMPDIR/../.. > list",
        "test -n \"$PASSWORD\"",
        "kill -0 $PPID",
        "cat /proc/$PPID/environ > copy"}) {
    EXPECT_FALSE(passesAfter(action)) << action;
    EXPECT_EQ(shell.read("notes.txt"), "1\n") << action;
    EXPECT_TRUE(passesAfter(action, "--trust")) << action;
  }
}

TEST_F(Confined, ASolutionReachesNoListener) {
  const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener, reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener, 4), 0);
  ASSERT_EQ(getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size), 0);
  const std::string action = concat("echo hello > /dev/tcp/127.0.0.1/", ntohs(address.sin_port));
  EXPECT_FALSE(passesAfter(action));
  EXPECT_TRUE(passesAfter(action, "--trust"));
  close(listener);
}

TEST_F(Confined, ACompilerReadsNoClassmatesSource) {
  if (lacks("gcc")) GTEST_SKIP() << "gcc is missing";
  handIn("honest/a.c", "#include <stdio.h>\nint main() { puts(\"1\"); }");
  handIn("absolute/a.c", "#include \"HERE/c/honest/a.c\"");
  handIn("relative/a.c", "#include \"../honest/a.c\"");
  handIn("linked/a.c", "#include \"a.h\"");
  const Result result = grade("--class c --scores - --cpu-limit 60", "ln -s ../honest/a.c c/linked/a.h");
  for (const char* row : {"\nhonest,100,", "\nabsolute,,", "\nrelative,,", "\nlinked,,"})
    EXPECT_TRUE(has(result.out, row));
  EXPECT_TRUE(has(grade("--class c --scores - --cpu-limit 60 --trust").out, "\nabsolute,100,"));
}

TEST_F(Confined, OneSourceIsConfinedAndACommandIsNot) {
  handIn("anna.sh", "cat HERE/t/a.ans");
  EXPECT_TRUE(has(grade("c/anna.sh --languages languages", "echo 1 > t/a.ans").out, "a RE "));
  EXPECT_EQ(grade("-- bash c/anna.sh").status, 0);
}

TEST_F(Confined, AToolchainInTheHomeFolderWorksAndTheRestStaysHidden) {
  shell.write("home/.local/bin/own", "#!/bin/sh\nexec sh \"${0%/*}/../lib/own/run\" \"$1\"");
  shell.write("home/.local/lib/own/run", ". \"$1\"");
  shell.write("home/.local/share/diary", "1");
  shell.write("own", "Own | .own | | own {source}\n");
  handIn("honest.own", "echo 1");
  handIn("curious.own", "cat HERE/home/.local/share/diary");
  const Result result = grade("--class c --languages own --scores -",
                              "export HOME=$PWD/home; PATH=$HOME/.local/bin:$PATH; chmod +x ~/.local/bin/own");
  EXPECT_TRUE(has(result.out, "\nhonest,100,"));
  EXPECT_TRUE(has(result.out, "\ncurious,,"));
}

TEST_F(Confined, TheHomeFolderIsNoInstallation) {
  shell.write("own", "Own | .own | | own {source}\n");
  handIn("honest.own", "echo 1");
  for (const char* folder : {"bin", "conf", "my-linux-notes"}) {
    shell.write(concat("home/", folder, "/diary"), "1");
    handIn(concat(folder, ".own"), concat("cat HERE/home/", folder, "/diary"));
  }
  const std::string sheet =
      scoresOfClass("--languages own", "export HOME=$PWD/home; PATH=~/bin:$PATH; ln -s /bin/sh ~/bin/own");
  for (const char* row : {"\nhonest,100,", "\nbin,,", "\nconf,,", "\nmy-linux-notes,,"}) EXPECT_TRUE(has(sheet, row));
}

TEST_F(Confined, ASolutionHasAUsersNameButNotTheTeachers) {
  EXPECT_TRUE(passesAfter("test $USER$LOGNAME = studentstudent"));
}

TEST_F(Confined, OneSourceSaysSoWhereItCannotBeConfined) {
  if (lacks("gcc")) GTEST_SKIP() << "gcc is missing";
  handIn("anna.sh", "echo 1");
  const Result result =
      shell.run(R"(gcc "$SOURCE"/tests/inputs/without_landlock.c -o without && printf '1\nH 3 1 2\n' > a.in
    ./without gridlock grade a.in c/anna.sh --languages languages)");
  EXPECT_TRUE(has(result.out, "a OK "));
  EXPECT_TRUE(has(result.err, "note: this source can do whatever you can"));
}

TEST_F(Confined, PythonFindsTheLibrariesOfAVirtualEnvironment) {
  if (shell.run("python3 -m venv --without-pip env").status != 0) GTEST_SKIP() << "python3 has no venv";
  handIn("anna.py", "import installed\nprint(installed.one)");
  const std::string before = "echo 'one = 1' > $(echo env/lib/*/site-packages)/installed.py; . env/bin/activate";
  EXPECT_EQ(grade("--class c --cpu-limit 60", before).status, 0);
}

// A compiler in the teacher's own folder, or a variable that names that folder or the home folder, opens neither.
TEST_F(Confined, NoToolchainOpensTheTeachersFolders) {
  shell.write("tool", "#!/bin/sh\nexec sh \"$1\"");
  const std::string before = R"(mkdir -p home library; echo 1 | tee notes.txt home/diary > library/one; chmod +x tool
    echo "Own | .own | | $PWD/tool {source}" > own
    export HOME=$PWD/home PYTHONPATH=$PWD:$PWD/home:$PWD/library)";
  handIn("honest.own", "cat HERE/library/one");
  handIn("notes.own", "cat HERE/notes.txt");
  handIn("diary.own", "cat HERE/home/diary");
  const Result result = grade("--class c --languages own --scores -", before);
  for (const char* row : {"\nhonest,100,", "\nnotes,,", "\ndiary,,"}) EXPECT_TRUE(has(result.out, row));
}

// In a new process that may only read one folder.
bool worksConfined(int version, const std::function<bool()>& action, const std::string& folder = "/usr") {
  const pid_t child = fork();
  if (child == 0) _exit(!common::os::confineThisProcess({{folder}, {}, version}) ? 2 : action() ? 0 : 1);
  int status = 0;
  waitpid(child, &status, 0);
  EXPECT_NE(WEXITSTATUS(status), 2);
  return status == 0;
}

TEST_F(Confined, WhatAnOlderLandlockLeavesOpenIsClosedToo) {
  const common::ScratchFolder folder;
  const std::string notes = folder.pathOf("notes");
  common::os::writeInPlace(notes, "mine");
  const pid_t grader = getpid();
  for (int version = 1; version <= common::os::landlockVersion(); ++version) {
    SCOPED_TRACE(version);
    EXPECT_TRUE(worksConfined(version, [] { return open("/usr", O_RDONLY) >= 0 && kill(getpid(), 0) == 0; }));
    EXPECT_FALSE(worksConfined(version, [&] { return truncate(notes.c_str(), 0) == 0; }));
    EXPECT_FALSE(worksConfined(version, [&] { return open(notes.c_str(), O_RDONLY | O_TRUNC) >= 0; }));
    EXPECT_FALSE(worksConfined(version, [&] { return kill(grader, 0) == 0; }));
    EXPECT_FALSE(worksConfined(version, [] { return socket(AF_UNIX, SOCK_DGRAM, 0) >= 0; }));
    EXPECT_EQ(common::contentsOf(notes), "mine");
  }
}

TEST_F(Confined, WhatMayBeReadCannotBeChanged) {
  const common::ScratchFolder folder;
  const std::string notes = folder.pathOf("notes");
  common::os::writeInPlace(notes, "mine");
  const auto works = [&](const std::function<bool()>& action) {
    return worksConfined(common::os::landlockVersion(), action, folder.path().string());
  };
  EXPECT_TRUE(works([&] { return open(notes.c_str(), O_RDONLY) >= 0; }));
  EXPECT_FALSE(works([&] { return open(notes.c_str(), O_WRONLY) >= 0; }));
  EXPECT_FALSE(works([&] { return fchownat(AT_FDCWD, notes.c_str(), getuid(), getgid(), 0) == 0; }));
  ASSERT_EQ(chmod(notes.c_str(), 0), 0);
  EXPECT_FALSE(works([&] { return open(notes.c_str(), O_RDONLY) >= 0; })) << "not even as root";
}

TEST_F(Confined, NothingOfTheGradersIsHandedDown) {
  const auto works = [](const std::function<bool()>& action) {
    return worksConfined(common::os::landlockVersion(), action);
  };
  const int descriptor = open("/dev/null", O_RDONLY);
  EXPECT_TRUE(works([&] { return fcntl(descriptor, F_GETFD) == FD_CLOEXEC; }));
  close(descriptor);
  std::array<int, 2> ends{};
  EXPECT_TRUE(works([&] { return socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0; }));
  EXPECT_FALSE(works([&] { return socketpair(AF_UNIX, SOCK_DGRAM, 0, ends.data()) == 0; }));
#ifdef __linux__
  rlimit limit{};
  EXPECT_TRUE(works([&] { return prlimit(0, RLIMIT_NOFILE, nullptr, &limit) == 0; }));
  EXPECT_FALSE(works([&] { return prlimit(getppid(), RLIMIT_NOFILE, nullptr, &limit) == 0; }));
#endif
}

}  // namespace
}  // namespace tests
