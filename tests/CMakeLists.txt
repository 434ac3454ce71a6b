find_package(GTest QUIET)
if(NOT GTest_FOUND)
  include(FetchContent)
  if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
  endif()
  set(INSTALL_GTEST OFF CACHE BOOL "" FORCE)
  set(BUILD_GMOCK OFF CACHE BOOL "" FORCE)
  FetchContent_Declare(googletest URL https://github.com/google/googletest/archive/refs/tags/v1.14.0.tar.gz
                       URL_HASH SHA256=8ad598c73ad796e0d8280b082cebd82a630d73e73cd3c70057938a6501bba5d7)
  FetchContent_MakeAvailable(googletest)
endif()

foreach(program gridlock tetris3d)
  add_executable(plain_${program} solutions/${program}.cpp)
  target_link_libraries(plain_${program} PRIVATE settings)
  add_executable(model_${program} ../${program}/model.cpp)  # without our strict warnings: it indexes with int
endforeach()

add_executable(unit_tests support.cpp released_test.cpp samples_test.cpp common/class_test.cpp common/grade_test.cpp
               common/judge_test.cpp common/mark_test.cpp common/process_test.cpp
               common/program_test.cpp common/terminal_test.cpp common/text_test.cpp gridlock/batch_test.cpp gridlock/census_test.cpp
               gridlock/format_test.cpp gridlock/judge_test.cpp gridlock/labels_test.cpp gridlock/large_test.cpp gridlock/unproved_test.cpp
               gridlock/picture_test.cpp gridlock/levels_test.cpp gridlock/records_test.cpp gridlock/search_test.cpp tetris3d/judge_test.cpp
               tetris3d/picture_test.cpp tetris3d/replay_test.cpp)
target_link_libraries(unit_tests PRIVATE gridlock_library tetris3d_library
                      $<IF:$<TARGET_EXISTS:GTest::Main>,GTest::Main,GTest::gtest_main>)
target_compile_definitions(unit_tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
if(SANITIZE)
  target_compile_options(unit_tests PRIVATE -fno-sanitize=undefined -g1)  # UBSan is for the programs, and is slow here
else()
  target_compile_options(unit_tests PRIVATE -O1)  # the tests take longer to optimise than to run
endif()
set_target_properties(unit_tests PROPERTIES UNITY_BUILD OFF)
target_precompile_headers(unit_tests PRIVATE support.h)
add_dependencies(unit_tests samples gridlock tetris3d plain_gridlock plain_tetris3d model_gridlock model_tetris3d)

include(GoogleTest)
gtest_discover_tests(unit_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
