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

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)  # with no subfolder for the configuration

foreach(program gridlock tetris3d)
  add_executable(plain_${program} solutions/${program}.cpp)
  target_link_libraries(plain_${program} PRIVATE settings)
  add_executable(model_${program} ../${program}/model.cpp)  # without our strict warnings: it indexes with int
endforeach()

add_library(hunting STATIC hunt/climb.cpp hunt/distances.cpp hunt/narrow_boards.cpp hunt/questions.cpp)
target_link_libraries(hunting PUBLIC gridlock_solver)
optimize(hunting -O2)
add_executable(hunt EXCLUDE_FROM_ALL hunt/main.cpp)
target_link_libraries(hunt PRIVATE hunting common_tools)

add_executable(unit_tests support.cpp released_test.cpp samples_test.cpp)

function(set_up_tests target)
  target_link_libraries(${target} PRIVATE gridlock_tools tetris3d_tools hunting
                        $<IF:$<TARGET_EXISTS:GTest::Main>,GTest::Main,GTest::gtest_main>)
  target_compile_definitions(${target} PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
  if(SANITIZE)
    # These are for the programs, and are slow here.
    target_compile_options(${target} PRIVATE -fno-sanitize=undefined $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=fuzzer-no-link>)
  else()
    target_compile_options(${target} PRIVATE -O1)  # the tests take longer to optimise than to run
  endif()
endfunction()
set_up_tests(unit_tests)

# The tests of a part are compiled as one file, as its source is.
function(add_tests_of part)
  list(TRANSFORM ARGN PREPEND ${part}/ OUTPUT_VARIABLE files)
  add_library(${part}_tests OBJECT ${files})
  set_up_tests(${part}_tests)
  target_link_libraries(unit_tests PRIVATE ${part}_tests)
endfunction()
add_tests_of(gridlock batch_test.cpp census_test.cpp format_test.cpp hunt_test.cpp judge_test.cpp labels_test.cpp
             large_test.cpp levels_test.cpp limits_test.cpp picture_test.cpp records_test.cpp replies_test.cpp search_test.cpp unproved_test.cpp)
add_tests_of(common class_test.cpp confine_test.cpp grade_test.cpp judge_test.cpp mark_test.cpp process_test.cpp
             program_test.cpp sheet_test.cpp sources_test.cpp terminal_test.cpp text_test.cpp)
add_tests_of(tetris3d judge_test.cpp picture_test.cpp replay_test.cpp)

add_dependencies(unit_tests samples gridlock tetris3d plain_gridlock plain_tetris3d model_gridlock model_tetris3d)

include(GoogleTest)
gtest_discover_tests(unit_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
