add_program(gridlock
  solver/any_board.cpp solver/census.cpp solver/fleets.cpp solver/lot_search.cpp solver/lower_bound.cpp
  solver/search.cpp solver/slots.cpp
  formats/cars.cpp formats/grid.cpp formats/input.cpp formats/line.cpp formats/notation.cpp formats/puzzle_list.cpp
  formats/run.cpp formats/statement.cpp
  judge/board_maker.cpp judge/check.cpp judge/families.cpp judge/problem.cpp judge/validate.cpp judge/verify.cpp
  picture/story.cpp picture/svg.cpp picture/terminal.cpp
  verbs/batch.cpp verbs/census.cpp verbs/chunks.cpp verbs/gen.cpp verbs/options.cpp verbs/show.cpp verbs/solve.cpp)

# Not for Windows, where g++ does not align the stack for vector registers.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <immintrin.h>
  [[gnu::target(\"avx512vbmi2,bmi2\")]] int bits(int word) { return int(_pdep_u64(word, 5)); }
  int main() { return __builtin_cpu_supports(\"avx512vbmi2\") ? bits(1) : 0; }" HAS_AVX512_INTRINSICS)
if(HAS_AVX512_INTRINSICS AND NOT WIN32)
  target_sources(gridlock_library PRIVATE solver/vector_search.cpp)
  target_compile_definitions(gridlock_library PUBLIC WITH_VECTOR_SEARCH)
endif()
