# For scripts/fuzz. The ordinary tests run the same targets without libFuzzer.
add_executable(raywright_fuzz)
raywright_sources(raywright_fuzz ${CMAKE_CURRENT_SOURCE_DIR}/fuzz_main.cpp ${CMAKE_CURRENT_SOURCE_DIR}/fuzz_targets.cpp)
target_compile_definitions(raywright_fuzz PRIVATE RAYWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(raywright_fuzz PRIVATE raywright_editor)
target_link_options(raywright_fuzz PRIVATE -fsanitize=fuzzer)
