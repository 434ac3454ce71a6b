// A plain solution takes the name of a mistake to make, or --list. With neither, it is right.
// On a judge, where it gets no arguments, the macro MISTAKE gives the name.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#ifndef MISTAKE
#define MISTAKE ""
#endif

inline std::string chooseMistake(int argc, char** argv, const std::vector<std::string>& mistakes) {
  if (argc < 2) return MISTAKE;
  if (std::find(mistakes.begin(), mistakes.end(), argv[1]) != mistakes.end()) return argv[1];
  for (const std::string& mistake : mistakes) std::cout << mistake << '\n';
  std::exit(std::string(argv[1]) == "--list" ? 0 : 2);
}

inline void useFilesIfThere(const char* input, const char* output) {
  if (!std::ifstream(input)) return;
  if (std::freopen(input, "r", stdin) == nullptr || std::freopen(output, "w", stdout) == nullptr) std::exit(2);
}
