# Writes each program's solver, checker and validator as one source file, into the folder OUTPUT.
# A bundle is what its main includes, and then the .cpp file of each of those headers.
cmake_minimum_required(VERSION 3.16)
get_filename_component(ROOT "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

# Appends the text to BUNDLE, after the headers that it includes and that are not there yet.
function(append_with_headers name text)
  string(REGEX REPLACE "#ifdef WITH_AVX2_SEARCH\n[^\n]*\n#endif\n" "" text "${text}")  # a judge gets the portable search
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  foreach(line IN LISTS includes)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" header "${line}")
    if(NOT header IN_LIST HEADERS)
      list(APPEND HEADERS "${header}")
      file(READ "${ROOT}/${header}" content)
      append_with_headers("${header}" "${content}")
    endif()
  endforeach()
  string(REGEX REPLACE "(#include \"[^\"]+\"|#pragma once)\n+" "" text "${text}")
  string(REGEX REPLACE "(\n *|  )//[^\n]*" "" text "\n${text}")  # without comments and blank lines, a solver is under 64 KiB
  string(REGEX REPLACE "\n\n+" "\n" text "${text}")
  string(REGEX REPLACE "\n          +" "\n          " text "${text}")
  set(BUNDLE "${BUNDLE}\n// ---- ${name}\n${text}" PARENT_SCOPE)
  set(HEADERS "${HEADERS}" PARENT_SCOPE)
endfunction()

function(write_bundle name main)
  set(BUNDLE "// Made from the project's sources by its `bundle` target. Build: g++ -O2 -std=c++17 ${name}.cpp\n")
  append_with_headers(main "${main}")
  set(done common/io/file.h)
  while(TRUE)
    set(waiting ${HEADERS})
    list(REMOVE_ITEM waiting ${done})
    if(NOT waiting)
      break()
    endif()
    list(GET waiting 0 header)
    list(APPEND done ${header})
    string(REGEX REPLACE "h$" "cpp" source "${header}")
    if(EXISTS "${ROOT}/${source}")
      file(READ "${ROOT}/${source}" content)
      append_with_headers("${source}" "${content}")
    endif()
  endwhile()
  # Last, so that the macros of the system's headers reach nothing else.
  file(READ "${ROOT}/common/io/file.cpp" content)
  append_with_headers(common/io/file.cpp "${content}")
  file(WRITE "${OUTPUT}/${name}.cpp" "${BUNDLE}")
endfunction()

function(write_verb_bundle program verb call)
  write_bundle(${program}_${verb} "#include \"common/tools/judge/standalone.h\"
#include \"common/tools/judge/${verb}.h\"
#include \"${program}/tools/judge/${verb}.h\"
int main(int argc, char** argv) {
  const common::CommandLine words = common::os::argumentsOf(argc, argv);
  ${call}
}\n")
endfunction()

foreach(program gridlock tetris3d)
  # The solver is the program's main.cpp up to the end of answerTest, with a main that asks less of the system.
  file(READ "${ROOT}/${program}/main.cpp" front)
  string(REGEX REPLACE "#include \"(common/io/solver|${program}/tools/tools).h\"\n" "" front "${front}")
  string(FIND "${front}" "\n}\n" end)
  string(SUBSTRING "${front}" 0 ${end} front)
  write_bundle(${program} "#include \"common/tools/judge/standalone.h\"\n${front}\n}\n}\n}
int main() { return common::solveOnJudge(\"${program}\", ${program}::answerTest); }\n")
  write_verb_bundle(${program} check "// CMS defines this name when it builds a checker.
#ifdef CMS
  return common::runCmsCheck(words, ${program}::makeChecker);
#else
  return common::runCheck(words, ${program}::makeChecker);
#endif")
  write_verb_bundle(${program} validate
                    "return common::reportingErrors([&] { return common::runValidate(words, ${program}::validate); });")
endforeach()
