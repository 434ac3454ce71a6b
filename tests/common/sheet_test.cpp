// The sheets of `grade --class`: nothing that a teacher typed is lost.
#include "common/tools/grade/class/sheet.h"
#include "tests/common/grading.h"

namespace tests {
namespace {

TEST_F(Grading, LeavesATeachersCellsAsTheyWere) {
  const std::string header = "name,tetris3d,tetris3d file,tetris3d note,total,remark\n";
  shell.write("sheet.csv", header + "a ,=50+40,,,90,\"late, see me\"\nb,\"late, see me\",,,, as 1.5 \n");
  const std::string students = "echo 'echo 1' | tee 'c/a .sh' c/b.sh > 'c/x,=1+1.sh'";
  EXPECT_TRUE(has(gradeClass("--scores sheet.csv", students).err, "b: has no total, as \"late, see me\""));
  const std::string first = shell.read("sheet.csv");
  EXPECT_TRUE(has(withoutRecord(first),
                  ",=50+40,,,100,a .sh,,190,\"late, see me\"\nb,\"late, see me\",,,100,b.sh,,,\" as 1.5 \"\n"));
  gradeClass("--scores sheet.csv");
  EXPECT_EQ(shell.read("sheet.csv"), first);
  EXPECT_TRUE(has(gradeClass("--csv - --separator ';'").out, "\n\"x,=1+1\";Shell;1;1;OK\r\n"));
  EXPECT_TRUE(has(gradeClass("--csv - --separator '\t'").out, "\n\"x,=1+1\"\tShell\t1\t1\tOK\r\n"));
  EXPECT_EQ(gradeClass("--csv - --separator :").status, 2);
}

TEST_F(Grading, KeepsACopyOfASheetThatIsNotUtf8) {
  const std::string sheet = "name;gridlock;gridlock file;gridlock note;total\r\n\xC0\xED\xED\xE0;;;;\r\n";
  shell.write("sheet.csv", sheet);
  EXPECT_TRUE(
      has(gradeClass("--scores sheet.csv", "echo 'echo 1' > c/Анна.sh").err, "kept as it was in sheet.csv.original"));
  EXPECT_EQ(shell.read("sheet.csv.original"), sheet);
  EXPECT_TRUE(has(sheetIn("sheet.csv"), "total\nАнна;100;Анна.sh;;100\n"));
}

TEST_F(Grading, KeepsWhatTheTeacherChangedAndUpdatesTheRest) {
  gradeClass("--scores sheet.csv", "echo 'echo 7' | tee c/anna.sh c/boris.sh > c/clara.sh");
  const std::string edit = R"(sed -i -E 's/^anna,0,/anna,35,/; s/^(boris,0,boris.sh),.*,0,/\1,see me,0,/' sheet.csv
    echo 'echo 1' | tee c/anna.sh c/boris.sh > c/clara.sh)";
  const std::string rows = "\nanna,35,anna.sh,,35\nboris,100,boris.sh,see me,100\nclara,100,clara.sh,,100\n";
  for (const std::string& before : {edit, std::string()}) {
    EXPECT_TRUE(
        has(gradeClass("--scores sheet.csv", before).err, "anna: the sheet keeps \"35\", and this run gives 100"));
    EXPECT_TRUE(has(sheetIn("sheet.csv"), rows));
  }
  const Result result =
      gradeClass("--scores sheet.csv", "sed -i 's/^anna,35,/anna,,/' sheet.csv; echo 'echo 7' > c/clara.sh");
  EXPECT_TRUE(has(sheetIn("sheet.csv"), "\nanna,100,anna.sh,,100\n"));
  EXPECT_TRUE(has(result.err, "clara: this run lowered their mark from 100 to 0"));
}

// In each run, the teacher may type the very value that the grader wrote before, or is about to write.
TEST_F(Grading, ACellStaysTheTeachersUntilTheyEmptyIt) {
  shell.write("sheet.csv", "name,gridlock\nanna,100\n");
  const auto afterRun = [&](const std::string& edits, const std::string& answer) {
    gradeClass("--scores sheet.csv", concat("sed -i '", edits, "' sheet.csv; echo 'echo ", answer,
                                            "' | tee c/boris.sh c/clara.sh > c/anna.sh"));
    return shell.run(R"(sed 's/PE on [^,]*//; s/,[^,]*$//' sheet.csv)").out;
  };
  EXPECT_TRUE(has(afterRun("", "1"), "\nanna,100,anna.sh,,100\nboris,100,boris.sh,,100\n"));
  EXPECT_TRUE(has(afterRun("s/^boris,100/boris,50/; s/^clara,100,.*,/clara,60,by mail,,0,/", "7"),
                  "\nanna,100,anna.sh,,100\nboris,50,boris.sh,,50\nclara,60,by mail,,0\n"));
  EXPECT_TRUE(has(afterRun("s/^boris,50/boris,100/", "7"), "\nboris,100,boris.sh,,100\nclara,60,by mail,,0\n"));
  EXPECT_TRUE(has(afterRun("s/^boris,100/boris,/", "7"), "\nboris,0,boris.sh,,0\n"));
}

TEST_F(Grading, ListsANoteThatAnEarlierReleaseLeft) {
  shell.write("sheet.csv", "name,gridlock,gridlock file,gridlock note,total\nanna,,old.sh,PE on a: empty,\n");
  const Result result = gradeClass("--scores sheet.csv", "echo 'echo 1' > c/anna.sh");
  EXPECT_TRUE(has(result.err, "anna: the sheet keeps the note \"PE on a: empty\""));
  EXPECT_TRUE(has(sheetIn("sheet.csv"), "\nanna,100,anna.sh,PE on a: empty,100\n"));
}

TEST_F(Grading, KeepsTheColumnsOfVerdictsInTheirOrder) {
  shell.write("marks.csv", "name,language,passed,total,oral,a\nanna,Shell,0,1,FAIL,WA\n");
  gradeClass("--csv marks.csv", "echo 'echo 1' > c/anna.sh");
  EXPECT_TRUE(has(shell.read("marks.csv"), "total,oral,a\r\nanna,Shell,1,1,FAIL,OK\r\n"));
}

TEST_F(Grading, ASheetKeepsItsRecordWhenItIsRenamedAndSorted) {
  gradeClass("--scores first.csv", "echo 'echo 7' | tee c/anna.sh > c/boris.sh");
  gradeClass("--scores moved.csv",
             R"((head -n 1 first.csv; tail -n +2 first.csv | sort -r) | sed 's/^anna,0,/anna,35,/' > moved.csv
    echo 'echo 1' | tee c/anna.sh > c/boris.sh)");
  EXPECT_TRUE(has(sheetIn("moved.csv"), "\nboris,100,boris.sh,,100\nanna,35,anna.sh,,35\n"));
  EXPECT_EQ(shell.run("ls -A | grep csv | xargs").out, "first.csv moved.csv\n");
}

TEST_F(Grading, TakesOverTheHiddenRecordOfRelease2) {
  shell.write("sheet.csv",
              "name,gridlock,gridlock file,gridlock note,total\n7,40,007.sh,WA,40\nboris,35,boris.sh,WA,35\n");
  shell.write(
      ".sheet.csv.last",
      "gridlock,007,40\ngridlock note,007,WA\ntotal,7,40\ngridlock,boris,0\ngridlock note,boris,WA\ntotal,boris,35\n");
  gradeClass("--scores sheet.csv", "echo 'echo 1' | tee c/007.sh > c/boris.sh");
  EXPECT_TRUE(has(sheetIn("sheet.csv"), "\n7,100,007.sh,,100\nboris,35,boris.sh,,35\n"));
  EXPECT_EQ(shell.run("test -e .sheet.csv.last").status, 1);
}

TEST_F(Grading, StopsIfOneOfOurHeadingsIsGone) {
  gradeClass("--scores sheet.csv", "echo 'echo 1' > c/anna.sh");
  const std::string whole = shell.read("sheet.csv");
  for (const std::string heading : {"gridlock", "gridlock file", "gridlock note", "total", "written by grade"}) {
    const std::string renamed =
        common::replaced(common::replaced(whole, ',' + heading + ',', ",mine,"), ',' + heading + '\r', ",mine\r");
    shell.write("sheet.csv", renamed);
    EXPECT_TRUE(has(gradeClass("--scores sheet.csv").err, "the heading \"" + heading + "\" is gone; rename it back"));
    EXPECT_EQ(shell.read("sheet.csv"), renamed);
  }
  shell.write("sheet.csv", "name,Task A,gridlock file,gridlock note,total\nanna,35,anna.sh,,35\n");
  EXPECT_TRUE(has(gradeClass("--scores sheet.csv").err, "\"gridlock\" is gone"));
}

TEST_F(Grading, OnlyAStudentsRowGetsATotal) {
  shell.write("sheet.csv", "name,gridlock\nanna,\nmean,=AVERAGE(B2:B2)\nmaximum,100\n");
  gradeClass("--scores sheet.csv", "echo 'echo 1' > c/anna.sh");
  EXPECT_TRUE(has(sheetIn("sheet.csv"), "\nanna,100,anna.sh,,100\nmean,=AVERAGE(B2:B2),,,\nmaximum,100,,,\n"));
}

TEST_F(Grading, KeepsATotalThatTheTeacherTyped) {
  gradeClass("--scores sheet.csv", "echo 'echo 1' > c/anna.sh");
  const Result result = gradeClass("--scores sheet.csv", "sed -i 's/,,100/,,110/' sheet.csv");
  EXPECT_TRUE(has(result.err, "anna: the sheet keeps the total \"110\""));
  EXPECT_TRUE(has(sheetIn("sheet.csv"), "\nanna,100,anna.sh,,110\n"));
}

TEST_F(Grading, TakesARosterAndFindsItsStudents) {
  shell.write("roster.csv", "Class 9B\nid;Name;mail\n1;7;a@example.org\n2;Anna Petrova;\n3;absent;\n");
  shell.write("c/007.sh", "echo 1");
  shell.write("c/Anna Petrova_123_assignsubmission_file/a.sh", "echo 1");
  const Result result = gradeClass("--scores roster.csv");
  EXPECT_EQ(sheetIn("roster.csv"),
            "\xEF\xBB\xBF"
            "Class 9B\nid;Name;mail;gridlock;gridlock file;gridlock note;total\n"
            "1;7;a@example.org;100;007.sh;;100\n2;Anna Petrova;;100;a.sh;;100\n3;absent;;;;;\n");
  EXPECT_TRUE(has(result.err, "the sheet has a row for absent"));
}

TEST_F(Grading, ReplacesOnlyItsOwnCellsOfTheVerdicts) {
  const std::string sheet = R"(Class 9B
name;language;passed;total;a;oral;removed;note;note;
anna;Shell;@;OK;PE;one;two;no header
gone;Shell;0;2;PE;;PE;;;
mean;;=AVERAGE(C3:C5);;;;;;;
)";
  shell.write("marks.csv", common::replaced(sheet, "@", "0;2;PE (typo)"));
  gradeClass("--csv marks.csv", "echo 'echo 1' > c/anna.sh");
  EXPECT_EQ(common::replaced(shell.read("marks.csv"), "\r", ""),
            "\xEF\xBB\xBF" + common::replaced(sheet, "@", "1;1;OK"));
}

TEST_F(Grading, TestsWhoseNamesAreEqualAsNumbersKeepAColumnEach) {
  shell.write("t/1.10.in", "2\nH 3 1 2\nV 2 3 2\n");
  const std::string row = "\r\nanna,Shell,1,2,OK,WA\r\n";
  gradeClass("--csv marks.csv", "mv t/a.in t/1.1.in; echo 'echo 1' > c/anna.sh");
  EXPECT_TRUE(has(shell.read("marks.csv"), "total,1.1,1.10" + row));
  gradeClass("--csv marks.csv", "rm t/a.in; sed -i 's/1[.]10/1.1/; s/OK,WA/,/' marks.csv");
  EXPECT_TRUE(has(shell.read("marks.csv"), "total,1.1,1.1" + row)) << "as a spreadsheet saves it";
}

TEST_F(Grading, KeepsACopyOfVerdictsThatAreNotUtf8) {
  const std::string sheet = "name,language,passed,total,remark\nanna,Shell,0,1,tr\xE8s bien\n";
  shell.write("c/marks.csv", sheet);
  gradeClass("--csv c/marks.csv", "echo 'echo 1' > c/anna.sh");
  EXPECT_EQ(shell.read("c/marks.csv.original"), sheet);
  EXPECT_TRUE(has(gradeClass("--csv c/marks.csv").out, "\n1 of 1 passed")) << "the copy is no student";
}

TEST_F(Grading, CountsAMarkWithAPenalty) {
  shell.write("sheet.csv", "name,tetris3d,tetris3d file,tetris3d note,total\nanna,=90-10,,,\n");
  gradeClass("--scores sheet.csv", "echo 'echo 1' > c/anna.sh");
  EXPECT_TRUE(has(sheetIn("sheet.csv"), "anna.sh,,180\n"));
}

TEST_F(Grading, ANamesakeWhoComesLaterRenamesNobody) {
  shell.write("c/Anna_5_assignsubmission_file/a.sh", "echo 1");
  shell.write("c/boris.sh", "echo 1");
  gradeClass("--scores sheet.csv");
  shell.write("c/Anna_2_assignsubmission_file/a.sh", "echo 7");
  shell.write("c/boris/a.sh", "echo 7");
  for (int run = 0; run < 2; ++run) {
    gradeClass("--scores sheet.csv");
    EXPECT_EQ(shell.run("tail -n +2 sheet.csv | cut -d , -f 1,2 | xargs").out,
              "Anna,100 boris,100 Anna_2,0 boris_,0\n");
  }
}

TEST_F(Grading, NoNamesakeGetsARowThatMayBeTheOthers) {
  shell.write("sheet.csv", "name,gridlock\nAnna,55\n");
  shell.write("c/Anna_1_assignsubmission_file/a.sh", "echo 1");
  shell.write("c/Anna_2_assignsubmission_file/a.sh", "echo 7");
  for (int run = 0; run < 2; ++run) {
    const Result result = gradeClass("--scores sheet.csv");
    EXPECT_EQ(shell.run("tail -n +2 sheet.csv | cut -d , -f 1,2 | xargs").out, "Anna,55 Anna_1,100 Anna_2,0\n");
    EXPECT_TRUE(has(result.err, "the sheet has a row for Anna,"));
    EXPECT_FALSE(has(result.err, "may be one student"));
  }
}

TEST_F(Grading, AFolderWithADotInItsNameTakesNobodysRow) {
  shell.write("sheet.csv", "name\nivan\n");
  shell.write("c/ivan.petrov/a.sh", "echo 1");
  gradeClass("--scores sheet.csv");
  EXPECT_EQ(shell.run("tail -n +2 sheet.csv | cut -d , -f 1,2 | xargs").out, "ivan, ivan.petrov,100\n");
}

TEST_F(Grading, KeepsARemarkInTheColumnOfFiles) {
  shell.write("sheet.csv", "name,gridlock,gridlock file,gridlock note,total\nanna,,sent by mail,,\n");
  gradeClass("--scores sheet.csv", "echo 'echo 1' > c/anna.sh");
  EXPECT_TRUE(has(sheetIn("sheet.csv"), "\nanna,100,sent by mail,,100\n"));
}

TEST_F(Grading, KeepsToItsOwnRowOfTwoWithOneName) {
  shell.write("sheet.csv", "name,form\nanna,9A\nanna,9B\n");
  gradeClass("--scores sheet.csv", "echo 'echo 1' > c/anna.sh");
  gradeClass("--scores sheet.csv", "sed -i '2{h;d};3G' sheet.csv");
  EXPECT_EQ(shell.run("tail -n +2 sheet.csv | cut -d , -f 2,3 | xargs").out, "9B, 9A,100\n");
}

TEST_F(Grading, ATestDoesNotTakeATeachersColumnInAnotherCase) {
  shell.write("marks.csv", "name,language,passed,total,A\nanna,,,,5\n");
  gradeClass("--csv marks.csv", "echo 'echo 1' > c/anna.sh");
  EXPECT_TRUE(has(shell.read("marks.csv"), "total,A,a\r\nanna,Shell,1,1,5,OK\r\n"));
}

TEST_F(Grading, NamesakesKeepTheRowsOfAnEarlierRelease) {
  shell.write("sheet.csv", "name\nAnna_2\nAnna_1\n");
  shell.write("c/Anna_1_assignsubmission_file/a.sh", "echo 1");
  shell.write("c/Anna_2_assignsubmission_file/a.sh", "echo 7");
  gradeClass("--scores sheet.csv");
  EXPECT_EQ(shell.run("tail -n +2 sheet.csv | cut -d , -f 1,2 | xargs").out, "Anna_2,0 Anna_1,100\n");
}

TEST_F(Grading, JoinsTheFilesOfOneStudentFromMoodleOrCanvas) {
  for (const char* start : {"c/Cy_14_assignsubmission_file_", "c/smithbob_LATE_340934_208490284_"}) {
    shell.write(concat(start, "main.sh"), ". ./engine.sh; echo $one");
    shell.write(concat(start, "engine.sh"), "one=1");
  }
  EXPECT_EQ(gradeClass("--scores - | tail -n +2 | cut -d , -f 1,2 | xargs").out, "Cy,100 smithbob,100\n");
}

TEST(Names, OfAnEntryTellItsStudentAndItsFile) {
  const std::vector<std::array<std::string, 4>> entries{
      {"smithbob_LATE_340934_208490284_main.cpp", "smithbob", "smithbob_340934", "main.cpp"},
      {"smithbob_340934_208490285_my_game.h", "smithbob", "smithbob_340934", "my_game.h"},
      {"Anna Petrova_123_assignsubmission_file_a.py", "Anna Petrova", "Anna Petrova_123", "a.py"},
      {"van_Dam_7_assignsubmission_file_..", "van_Dam", "van_Dam_7", "van_Dam_7_assignsubmission_file_.."},
      {"a_2024_091500_anna.c", "a_2024_091500_anna", "a_2024_091500_anna.c", "a_2024_091500_anna.c"},
      {"a_1543_20261231_b.c", "a_1543_20261231_b", "a_1543_20261231_b.c", "a_1543_20261231_b.c"},
      {"group_1_2_anna.cpp", "group_1_2_anna", "group_1_2_anna.cpp", "group_1_2_anna.cpp"}};
  for (const auto& [entry, student, id, file] : entries) {
    const common::EntryName name = common::nameOfEntry(entry);
    EXPECT_EQ((common::Row{name.student, name.id, name.file}), (common::Row{student, id, file}));
  }
}

}  // namespace
}  // namespace tests
