cmake_minimum_required(VERSION 3.16)
project(olympiad-solvers VERSION 3.0.0 LANGUAGES NONE)

# A Debug build is 13 times slower. Ninja Multi-Config builds the first of these; the others need --config Release.
get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(is_multi_config)
  set(CMAKE_CONFIGURATION_TYPES Release Debug RelWithDebInfo CACHE STRING "Build types")
elseif(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Without this, CMake prints a page about a missing compiler.
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX} AND CMAKE_GENERATOR MATCHES "Makefiles|Ninja")
  find_program(any_compiler NAMES c++ g++ clang++ cl icpx CC)
  if(NOT any_compiler)
    message(FATAL_ERROR "No C++ compiler was found: install g++ 8 or later, or clang++")
  endif()
endif()
enable_language(CXX)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 8)
  message(FATAL_ERROR "g++ ${CMAKE_CXX_COMPILER_VERSION} is too old: install g++ 8 or later, or clang++")
endif()

option(BUILD_TESTING "Build the tests, which need GoogleTest" OFF)
option(STRICT "Treat the compiler's strict warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile many files as one, which parses each header once" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # a library need not wait for those that it is linked with
set(SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_package(Threads REQUIRED)

if(SANITIZE)
  add_compile_options(-fsanitize=${SANITIZE} -fno-sanitize-recover=all -g1 -UNDEBUG)
  add_link_options(-fsanitize=${SANITIZE})
elseif(MINGW)
  set(LINK_STATICALLY ON)
elseif(NOT CMAKE_CROSSCOMPILING AND NOT MSVC)
  # Loading shared libraries takes longer than solving. The probe is run, as old C libraries link threads and then fail.
  include(CheckCXXSourceRuns)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  set(CMAKE_REQUIRED_LIBRARIES Threads::Threads)
  check_cxx_source_runs("#include <condition_variable>\n#include <thread>
    int main() { std::condition_variable signal; std::thread([&] { signal.notify_all(); }).join(); }" LINK_STATICALLY)
endif()

# What every one of our own targets is compiled with.
add_library(settings INTERFACE)
target_include_directories(settings INTERFACE ${PROJECT_SOURCE_DIR})
if(MSVC)
  target_compile_options(settings INTERFACE /utf-8)
else()
  target_compile_definitions(settings INTERFACE _FILE_OFFSET_BITS=64)  # or a 32-bit build cannot open 2 GiB
endif()
if(STRICT)
  target_compile_options(settings INTERFACE -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Werror
                         $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wcomma>)
endif()

# Release means -O3. Only the solvers need that, and a lower level is quicker to build.
function(optimize target level)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
  endif()
endfunction()

# A program is its main.cpp, the library NAME_solver, and these files of its folder tools.
function(add_program name)
  list(TRANSFORM ARGN PREPEND tools/ OUTPUT_VARIABLE files)
  add_library(${name}_tools STATIC ${files})
  target_link_libraries(${name}_tools PUBLIC ${name}_solver common_tools)
  optimize(${name}_tools -O1)
  add_executable(${name} main.cpp)
  target_link_libraries(${name} PRIVATE ${name}_tools)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)
  if(LINK_STATICALLY AND NOT SANITIZE)
    target_link_options(${name} PRIVATE -static)
  endif()
  install(TARGETS ${name} RUNTIME DESTINATION bin)
endfunction()

# Each program, and the words by which students name their files for it. A graded solution may run neither program.
set(PROGRAM_NAMES gridlock/gridlock/rush,tetris3d/tetris)
add_subdirectory(gridlock)  # first, as it takes longest to build
add_subdirectory(common)
add_subdirectory(tetris3d)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(UNIX)
  add_subdirectory(tests/benchmark)
endif()
if(SANITIZE MATCHES fuzzer)
  add_subdirectory(tests/fuzz)
endif()

# What a coach needs beside the programs: the samples, the manuals, the statements, and the code that they link to.
function(install_documents)
  install(DIRECTORY samples gridlock tetris3d common tests ${ARGN} FILES_MATCHING
          REGEX "(\\.(in|out|csv|md|svg|h|cpp)|manifest.txt|census.txt|right_mutants.txt)$"
          REGEX "/tests/(common|fuzz|gridlock|hunt|inputs|released|scripts|tetris3d|[^/]*\\.(h|cpp))$" EXCLUDE
          REGEX "/tools/packages$" EXCLUDE)
  install(FILES README.md ${ARGN})
endfunction()
install_documents(DESTINATION share/${PROJECT_NAME})

# `grade` finds the samples in the same place beside a program that is built as beside one that is installed.
add_custom_target(samples ALL COMMAND ${CMAKE_COMMAND} -E remove_directory share
                  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/samples share/${PROJECT_NAME}/samples)

# Archives for those who have no CMake.
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Solvers and graders for Rush Hour and 3D tetris")
if(WIN32)
  install(TARGETS gridlock tetris3d RUNTIME DESTINATION . COMPONENT zip EXCLUDE_FROM_ALL)
  install_documents(DESTINATION . COMPONENT zip EXCLUDE_FROM_ALL)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};zip;/")
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The developers of ${PROJECT_NAME}")
  set(CPACK_DEBIAN_PACKAGE_SECTION education)
  if(NOT LINK_STATICALLY)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  endif()
else()
  set(CPACK_GENERATOR TGZ)
endif()
include(CPack)
