add_library(common STATIC csv.cpp text.cpp wording.cpp io/decode.cpp io/file.cpp io/source.cpp io/words.cpp)
target_link_libraries(common PUBLIC settings)

add_subdirectory(toolkit)
