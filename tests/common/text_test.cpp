#include "common/io/decode.h"
#include "common/io/word_reader.h"
#include "common/tools/csv.h"
#include "common/tools/judge/random.h"
#include "common/tools/picture/show.h"
#include "common/tools/strings.h"
#include "tests/support.h"

namespace tests {
namespace {

using common::decodeText;
using namespace std::string_literals;

TEST(Decode, LineEnds) { EXPECT_EQ(decodeText("a\r\nb\rc\n\r\nd\x1A"), "a\nb\nc\n\nd"); }

TEST(Decode, ByteOrderMarks) {
  EXPECT_EQ(decodeText("\xEF\xBB\xBFhi\n\xEF\xBB\xBFho"), "hi\nho");
  EXPECT_EQ(decodeText("\xFF\xFE\x13\x20\x45\x04\r\0\n\0\x3D\xD8\x00\xDE"s), "\u2013\u0445\n\U0001F600");
  EXPECT_EQ(decodeText("\xFE\xFF\0h\x04\x1D"s), "h\u041D");
  EXPECT_EQ(decodeText("\xFF\xFEh\0\x1A"s), "h");
}

TEST(Decode, NeverAltersValidUtf8) {
  std::string text = "a";
  for (char32_t code = ' '; code <= 0x10FFFF; ++code) {
    if (!common::isSurrogate(code)) common::appendUtf8(text, code);
  }
  EXPECT_TRUE(decodeText(text) == text);
}

TEST(Decode, Windows1251) {
  EXPECT_EQ(decodeText("\xCF\xB8\xF2\xF0 \xB9 \xAB\xB2\xBB"), "\u041F\u0451\u0442\u0440 \u2116 \u00AB\u0406\u00BB");
}

TEST(Text, TwinsBecomeAscii) {
  EXPECT_EQ(common::withPlainCharacters("\u041D\u043D\u0445\u0423 \u2013\u2014\u2212 1\u00A02\u200B3"),
            "HhxY --- 1 23");
}

TEST(Text, NamesMatchInEitherCaseAndAnyAlphabet) {
  EXPECT_TRUE(common::isSameName("BOARD \u0423\u0401\u04D6", "board \u0443\u0451\u04D7"));
  EXPECT_TRUE(common::isSameName("\u0141\u00D3D\u0179 \u0386\u03A3 \u0531\u1EA2",
                                 "\u0142\u00F3d\u017A \u03AC\u03C2 \u0561\u1EA3"));
  EXPECT_FALSE(common::isSameName("board", "boards"));
  EXPECT_FALSE(common::isSameName("\u0101", "\u0102"));
}

TEST(Decode, DoesNotDependOnWhereTheStreamIsCut) {
  const std::string alphabet = "\xFF\xFE\xEF\xBB\xBF\xE2\x80\x93\xCD\xA0\xF3\r\n\0a"s;
  common::Random random(1);
  for (int i = 0; i < 20000; ++i) {
    std::string bytes;
    while (!random.oneIn(8)) bytes += alphabet[random.below(alphabet.size())];
    common::Decoder decoder;
    std::string text;
    for (const char byte : bytes) decoder.decode({&byte, 1}, text);
    decoder.decode({}, text);
    ASSERT_EQ(text, decodeText(bytes)) << common::printable(bytes);
  }
}

TEST(WordReader, SkipsTitlesAndKeepsLineNumbers) {
  common::WordReader words({"f", "# 7\n\n3D tetris\n\u041F\u0440\u0438\u043C\u0435\u0440 1\n\n12,\t5;\nx"});
  EXPECT_EQ(words.note(), "f: note: lines 1 to 4 were skipped as titles");
  EXPECT_EQ(words.number(1, 20, "a"), 12);
  EXPECT_EQ(words.number(1, 20, "b"), 5);
  EXPECT_EQ(errorOf([&] { words.number(1, 20, "size ", 3); }),
            "f:7: expected size 3 (1 to 20), found \"x\"; lines 1 to 4 were skipped as titles");
}

TEST(WordReader, RefusesWhatIsNotAWholeNumberInRange) {
  for (const std::string word : {"0", "21", "-1", "1.5", "2x", "4294967297", "99999999999999999999"}) {
    EXPECT_EQ(errorOf([&] {
                common::WordReader({"f", word}).number(1, 20, "n");
              }),
              "f:1: expected n (1 to 20), found \"" + word + '"');
  }
}

TEST(WordReader, ExplainsSurprisesAtTheStart) {
  const auto firstNumber = [](const std::string& text) {
    return errorOf([&] { common::WordReader({"f", text}).number(1, 9, "n"); });
  };
  EXPECT_TRUE(has(firstNumber("6 blocks\nH"), "line 1 was skipped as a title"));
  EXPECT_TRUE(has(firstNumber("6\0\n\0"s), "save it as UTF-8"));
}

TEST(Text, UsersWordsStayText) {
  EXPECT_EQ(common::printable("a\x1B[2J\n\xFF\u0416\xC2\x9B"), "a\\x1B[2J\\x0A\\xFF\u0416\\xC2\\x9B");
  EXPECT_EQ(common::escapedForXml("<a b=\"&\">\u0416\x01"), "&lt;a b=&quot;&amp;&quot;&gt;&#1046;\\x01");
  EXPECT_EQ(common::inQuotes(std::string(100, '9')), '"' + std::string(40, '9') + "...\"");
}

TEST(Text, WrapsAtSpacesOrBetweenCharacters) {
  const std::vector<std::string> expected{"ab c", "defg", "h", "\u0416\u0416", "\u0416"};
  EXPECT_EQ(common::wrapped("ab c defgh \u0416\u0416\u0416", 4), expected);
}

// The twin takes one character at a time. Every byte that matters to the rule is tried at each of four places.
TEST(Text, IsValidUtf8OnlyIfEachCharacterIs) {
  const std::string bytes = "a\x7F\x80\x8F\x90\x9F\xA0\xBF\xC0\xC1\xC2\xDF\xE0\xE1\xED\xEF\xF0\xF1\xF4\xF5\xFF";
  int valid = 0;
  for (std::size_t number = 0; number < bytes.size() * bytes.size() * bytes.size() * bytes.size(); ++number) {
    std::string text;
    for (std::size_t rest = number; text.size() < 4; rest /= bytes.size()) text += bytes[rest % bytes.size()];
    std::string_view rest = text;
    while (!rest.empty() && common::firstUtf8Character(rest).bytes > 0) common::takeCharacter(rest);
    ASSERT_EQ(common::isValidUtf8(text), rest.empty()) << common::printable(text);
    valid += rest.empty() ? 1 : 0;
  }
  EXPECT_GT(valid, 1000);
}

}  // namespace
}  // namespace tests
