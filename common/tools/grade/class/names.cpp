#include "common/tools/grade/class/names.h"

#include <algorithm>

#include "common/io/paths.h"
#include "common/tools/csv.h"

namespace common {
namespace {

// A year, a time such as 091500 and a date such as 20261231 are none.
bool isNumberOfUpload(const std::string& word) {
  const bool isDate = word.size() == 8 && startsWith(word, "20");
  return word.size() > 6 && !isDate && parseNumber(word);
}

}  // namespace

EntryName nameOfEntry(const std::filesystem::path& entry) {
  constexpr std::size_t kMinDigitsOfUser = 4;
  const std::string name = entry.filename().u8string();
  const Row parts = splitFields(name, '_');
  std::size_t afterId = name.find('_');
  for (std::size_t i = 1; i + 2 < parts.size(); ++i) {
    const std::size_t start = afterId;  // of parts[i], with the underscore before it
    afterId = name.find('_', start + 1);
    const bool isCanvas = parts[i].size() >= kMinDigitsOfUser && isNumberOfUpload(parts[i + 1]);
    const bool isMoodle = parts[i + 1] == "assignsubmission";
    if (start == 0 || !parseNumber(parts[i]) || !(isCanvas || isMoodle)) continue;
    const bool isLate = isCanvas && i > 1 && inLowerCase(parts[i - 1]) == "late";
    const std::string student = name.substr(0, isLate ? name.rfind('_', start - 1) : start);
    const std::size_t beforeFile = name.find('_', afterId + (isMoodle ? parts[i + 1].size() + 2 : 1));
    const std::string file = name.substr(beforeFile + 1);
    return {student, concat(student, '_', parts[i]), file.find_first_not_of('.') == std::string::npos ? name : file};
  }
  return {isFolder(entry) ? name : entry.stem().u8string(), name, name};
}

std::string asSpreadsheetKeepsIt(const std::string& cell) {
  std::string text = splitFields(cell, '\0').front();
  if (text.substr(0, 1) == "'") text.erase(0, 1);
  const std::optional<double> value = parseDecimal(replaced(text, ",", "."));
  if (!value) return text;
  text = std::to_string(*value);
  text.erase(text.find_last_not_of('0') + 1);
  return text.substr(0, text.size() - (text.back() == '.' ? 1 : 0));
}

std::vector<std::size_t> placesOf(const Row& names, const Row& cells) {
  std::vector<std::size_t> places(names.size(), cells.size());
  std::vector<bool> isTaken(cells.size());
  const auto matches = [](const std::string& cell, const std::string& name, bool isExact) {
    return isExact ? cell == name : isSameName(asSpreadsheetKeepsIt(cell), asSpreadsheetKeepsIt(name));
  };
  for (const bool isExact : {true, false}) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      const std::string name = asSpreadsheetText(names[i]);
      for (std::size_t at = 0; at < cells.size() && places[i] == cells.size(); ++at) {
        if (isTaken[at] || !matches(cells[at], name, isExact)) continue;
        places[i] = at;
        isTaken[at] = true;
      }
    }
  }
  return places;
}

}  // namespace common
