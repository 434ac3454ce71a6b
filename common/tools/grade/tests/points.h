// Points. A group's points count if it has a good test, and every good test of it passes. With no groups, the good
// tests share 100 points equally.
#pragma once

#include "common/tools/grade/tests/results.h"

namespace common {

struct Group {
  std::string name;
  double points = 0;
  std::string condition = {};
  std::vector<std::size_t> tests = {};  // by their places among the files
};
using Groups = std::vector<Group>;

struct Manifest {
  Groups groups;         // none if the folder has no manifest with groups, or if that lists other tests
  std::string mismatch;  // how its tests differ from the files, if they do
};
Manifest manifestOf(const std::string& folder, const std::vector<TestFile>& files);

double pointsOf(const Groups& groups, const Results& results);
// If every test that has not been run were to pass.
double pointsInReach(const Groups& groups, const Results& results);

// "70" or "33.33".
std::string writePoints(double points);

// A table with each group's points, its condition and its first failed test. Empty if there are no groups.
std::string describeGroups(const Groups& groups, const Results& results, const std::vector<std::string>& testNames);

}  // namespace common
