set(system $<IF:$<BOOL:${WIN32}>,windows,posix>)
add_library(common STATIC
  text.cpp io/decode.cpp io/file.cpp io/output.cpp io/paths.cpp io/solver.cpp io/source.cpp io/streams_${system}.cpp
  io/word_reader.cpp)
target_link_libraries(common PUBLIC settings Threads::Threads)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 9)
  target_link_libraries(common PUBLIC stdc++fs)
endif()

add_subdirectory(tools)
