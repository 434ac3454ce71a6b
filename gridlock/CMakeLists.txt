add_library(gridlock_solver STATIC
  statement_format.cpp game/tidy.cpp
  search/solve.cpp search/bfs/fast_search.cpp search/bfs/labels.cpp search/bfs/slots.cpp
  search/large/chains.cpp search/large/findings.cpp search/large/large_search.cpp search/large/price_list.cpp
  search/large/row.cpp search/large/searches.cpp search/large/shard.cpp search/large/split_board.cpp search/large/sweep.cpp
  search/census/census.cpp search/census/seeds.cpp)
target_link_libraries(gridlock_solver PUBLIC common)

add_program(gridlock
  tools.cpp
  formats/cars.cpp formats/grid.cpp formats/input.cpp formats/line.cpp formats/moves.cpp
  formats/notation.cpp formats/resemblance.cpp formats/results.cpp formats/rows.cpp formats/target.cpp
  formats/list/collection.cpp formats/list/container.cpp formats/list/csv_reader.cpp formats/list/cursor.cpp
  formats/list/fields.cpp formats/list/json_reader.cpp formats/list/plain_reader.cpp formats/list/puzzle_list.cpp
  formats/list/record.cpp
  judge/check.cpp judge/draw.cpp judge/families.cpp judge/problem.cpp judge/validate.cpp judge/verify.cpp
  making/board_maker.cpp making/level_set.cpp making/levels.cpp
  picture/picture.cpp picture/svg.cpp picture/terminal.cpp
  running/chunks.cpp running/options.cpp running/search_messages.cpp running/shared_memory.cpp
  verbs/batch.cpp verbs/batch_entry.cpp verbs/census.cpp verbs/convert.cpp verbs/gen.cpp verbs/levels.cpp
  verbs/play.cpp verbs/show.cpp)

# Every byte of a long reply passes through this, so it is optimised as the solver is.
add_library(gridlock_json STATIC tools/formats/json.cpp)
target_link_libraries(gridlock_json PUBLIC common)
target_link_libraries(gridlock_tools PUBLIC gridlock_json)

# MinGW's g++ does not align 32-byte values on the stack, so its assembler must use moves that need no alignment.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(avx2_flags -Wa,-muse-unaligned-vector-move)
endif()
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_FLAGS ${avx2_flags})
check_cxx_source_compiles("#include <cpuid.h>\n#include <immintrin.h>
  [[gnu::target(\"avx2,bmi,bmi2\")]] int main() { return int(_blsr_u64(1)); }" CAN_BUILD_AVX2)
if(CAN_BUILD_AVX2)
  target_sources(gridlock_solver PRIVATE search/bfs/avx2.cpp)
  target_compile_options(gridlock_solver PRIVATE ${avx2_flags})
  target_compile_definitions(gridlock_solver PUBLIC WITH_AVX2_SEARCH)
endif()
