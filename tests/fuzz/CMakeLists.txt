# The fuzzer is guided by the readers. Counting the search's branches too would only halve its speed.
target_compile_options(gridlock_solver PRIVATE -fno-sanitize=fuzzer-no-link)

add_custom_target(fuzzers)
add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL entry.cpp)
target_link_libraries(fuzz_entry PRIVATE settings)
foreach(name text csv json board notation grid cars moves board_answer game game_answer)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_entry gridlock_tools tetris3d_tools)
  target_link_libraries(fuzz_${name} PRIVATE -l:libstdc++.so.6)  # libFuzzer needs it, even beside libc++
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
