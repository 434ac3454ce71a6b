// The sheets of `grade --class`: nothing that a teacher typed is lost.
#include "tests/common/grading.h"

namespace tests {
namespace {

TEST_F(Grading, LeavesATeachersCellsAsTheyWere) {
  const std::string header = "name,tetris3d,tetris3d file,tetris3d note,total,remark\n";
  shell.write("sheet.csv", header + "a ,=50+40,,,90,\"late, see me\"\nb,\"late, see me\",,,, as 1.5 \n");
  const std::string students = "echo 'echo 1' | tee 'c/a .sh' c/b.sh > 'c/x,=1+1.sh'";
  EXPECT_TRUE(has(gradeClass("--scores sheet.csv", students).err, "b: has no total, as \"late, see me\""));
  const std::string first = shell.read("sheet.csv");
  EXPECT_TRUE(
      has(first, ",=50+40,,,100,a .sh,,190,\"late, see me\"\r\nb,\"late, see me\",,,100,b.sh,,,\" as 1.5 \"\r\n"));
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
  EXPECT_TRUE(has(shell.read("sheet.csv"), "total\r\nАнна;100;Анна.sh;;100\r\n"));
}

TEST_F(Grading, KeepsWhatTheTeacherChangedAndUpdatesTheRest) {
  gradeClass("--scores sheet.csv", "echo 'echo 7' | tee c/anna.sh c/boris.sh > c/clara.sh");
  const std::string edit = R"(sed -i -E 's/^anna,0,/anna,35,/; s/^(boris,0,boris.sh),.*,0/\1,see me,0/' sheet.csv
    echo 'echo 1' | tee c/anna.sh c/boris.sh > c/clara.sh)";
  const std::string rows = "\nanna,35,anna.sh,,35\r\nboris,100,boris.sh,see me,100\r\nclara,100,clara.sh,,100\r\n";
  for (const std::string& before : {edit, std::string()}) {
    EXPECT_TRUE(
        has(gradeClass("--scores sheet.csv", before).err, "anna: the sheet keeps \"35\", and this run gives 100"));
    EXPECT_TRUE(has(shell.read("sheet.csv"), rows));
  }
  const Result result =
      gradeClass("--scores sheet.csv", "sed -i 's/^anna,35,/anna,,/' sheet.csv; echo 'echo 7' > c/clara.sh");
  EXPECT_TRUE(has(shell.read("sheet.csv"), "\nanna,100,anna.sh,,100\r\n"));
  EXPECT_TRUE(has(result.err, "clara: this run lowered their mark from 100 to 0"));
}

// In each run, the teacher may type the very value that the grader wrote before, or is about to write.
TEST_F(Grading, ACellStaysTheTeachersUntilTheyEmptyIt) {
  shell.write("sheet.csv", "name,gridlock\nanna,100\n");
  const auto afterRun = [&](const std::string& edits, const std::string& answer) {
    gradeClass("--scores sheet.csv", concat("sed -i '", edits, "' sheet.csv; echo 'echo ", answer,
                                            "' | tee c/boris.sh c/clara.sh > c/anna.sh"));
    return shell.run(R"(sed 's/PE on [^,]*//; s/\r//' sheet.csv)").out;
  };
  EXPECT_TRUE(has(afterRun("", "1"), "\nanna,100,anna.sh,,100\nboris,100,boris.sh,,100\n"));
  EXPECT_TRUE(has(afterRun("s/^boris,100/boris,50/; s/^clara,100,.*/clara,60,by mail,,0/", "7"),
                  "\nanna,100,anna.sh,,100\nboris,50,boris.sh,,50\nclara,60,by mail,,0\n"));
  EXPECT_TRUE(has(afterRun("s/^boris,50/boris,100/", "7"), "\nboris,100,boris.sh,,100\nclara,60,by mail,,0\n"));
  EXPECT_TRUE(has(afterRun("s/^boris,100/boris,/", "7"), "\nboris,0,boris.sh,,0\n"));
}

TEST_F(Grading, ListsANoteThatAnEarlierReleaseLeft) {
  shell.write("sheet.csv", "name,gridlock,gridlock file,gridlock note,total\nanna,,old.sh,PE on a: empty,\n");
  const Result result = gradeClass("--scores sheet.csv", "echo 'echo 1' > c/anna.sh");
  EXPECT_TRUE(has(result.err, "anna: the sheet keeps the note \"PE on a: empty\""));
  EXPECT_TRUE(has(shell.read("sheet.csv"), "\nanna,100,anna.sh,PE on a: empty,100\r\n"));
}

TEST_F(Grading, KeepsEveryColumnOfVerdictsThatHaveNoRecord) {
  shell.write("marks.csv", "name,language,passed,total,oral,a\nanna,Shell,0,1,FAIL,WA\n");
  gradeClass("--csv marks.csv", "echo 'echo 1' > c/anna.sh");
  EXPECT_TRUE(has(shell.read("marks.csv"), "total,a,oral\r\nanna,Shell,1,1,OK,FAIL\r\n"));
}

TEST_F(Grading, KeepsEveryMarkThatDiffersInASheetThatWasMoved) {
  gradeClass("--scores first.csv", "echo 'echo 7' > c/anna.sh");
  gradeClass("--scores moved.csv", "sed 's/^anna,0,/anna,35,/' first.csv > moved.csv");
  EXPECT_TRUE(has(shell.read("moved.csv"), "\nanna,35,"));
}

TEST_F(Grading, KeepsATotalThatTheTeacherTyped) {
  gradeClass("--scores sheet.csv", "echo 'echo 1' > c/anna.sh");
  const Result result = gradeClass("--scores sheet.csv", "sed -i 's/,,100/,,110/' sheet.csv");
  EXPECT_TRUE(has(result.err, "anna: the sheet keeps the total \"110\""));
  EXPECT_TRUE(has(shell.read("sheet.csv"), "\nanna,100,anna.sh,,110\r\n"));
}

TEST_F(Grading, TakesARosterAndFindsItsStudents) {
  shell.write("roster.csv", "Class 9B\nid;Name;mail\n1;7;a@example.org\n2;Anna Petrova;\n3;absent;\n");
  shell.write("c/007.sh", "echo 1");
  shell.write("c/Anna Petrova_123_assignsubmission_file/a.sh", "echo 1");
  const Result result = gradeClass("--scores roster.csv");
  EXPECT_EQ(common::replaced(shell.read("roster.csv"), "\r", ""),
            "\xEF\xBB\xBF"
            "Class 9B\nid;Name;mail;gridlock;gridlock file;gridlock note;total\n"
            "1;7;a@example.org;100;007.sh;;100\n2;Anna Petrova;;100;a.sh;;100\n3;absent;;;;;0\n");
  EXPECT_TRUE(has(result.err, "the sheet has a row for absent"));
}

TEST_F(Grading, KeepsAllThatTheTeacherAddedToTheVerdicts) {
  gradeClass("--csv marks.csv", "echo 'echo 7' | tee c/anna.sh c/left.sh > c/gone.sh; echo 1 H 3 2 2 > t/removed.in");
  shell.write("marks.csv", R"(Class 9B
name,language,passed,total,a,oral,removed,note,note,later
anna,Shell,0,2,PE (typo),OK,PE,one,two,,no header,nor here
gone,Shell,0,2,PE,,PE
left,Shell,0,2,PE,,PE,,moved away
vera,Shell,1,2,OK,,WA
mean,,=AVERAGE(C3:C5)
)");
  const std::string expected = R"(Class 9B
name,language,passed,total,a,oral,note,note,later,,
anna,Shell,1,1,OK,OK,one,two,,no header,nor here
left,Shell,0,2,PE,,,moved away,,,
vera,Shell,1,2,OK,,,,,,
mean,,=AVERAGE(C3:C5),,,,,,,,
)";
  for (int run = 0; run < 2; ++run) {
    gradeClass("--csv marks.csv", "rm -f c/* t/removed.in; echo 'echo 1' > c/anna.sh");
    EXPECT_EQ(common::replaced(shell.read("marks.csv"), "\r", ""), "\xEF\xBB\xBF" + expected);
  }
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
  EXPECT_TRUE(has(shell.read("sheet.csv"), "anna.sh,,180\r\n"));
}

TEST_F(Grading, TellsNamesakesApartByMoodlesNumbers) {
  shell.write("c/Anna_1_assignsubmission_file/a.sh", "echo 1");
  shell.write("c/Anna_2_assignsubmission_file/a.sh", "echo 7");
  const Result result = gradeClass("--scores -");
  EXPECT_TRUE(has(result.out, "\nAnna_1,100,"));
  EXPECT_TRUE(has(result.out, "\nAnna_2,0,"));
}

}  // namespace
}  // namespace tests
