// `check`: the ways in which judges call a checker and read its verdict.
#pragma once

#include "common/tools/judge/verdict.h"

namespace common {

// Tells whether REPORT is one of the other files. A bundle goes without, and relies on what REPORT holds.
using IsSameFile = bool (*)(const std::string&, const std::string&);

// Every failure of its own is the verdict FAIL, since a judge would blame any other status on the contestant.
int runCheck(const CommandLine& words, MakeChecker makeChecker, IsSameFile isSameFile = nullptr);

// CMS gives ANS before OUT, and wants the status 0 and a score for any answer.
int runCmsCheck(const CommandLine& words, MakeChecker makeChecker);

// Throws an Error unless the judge's own answer is right.
void checkReference(const Checker& checker, const std::string& path);

// "wrong answer: ...".
std::string describe(const Verdict& verdict, const char* separator = ": ");

}  // namespace common
