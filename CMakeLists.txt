cmake_minimum_required(VERSION 3.25)
project(Raywright VERSION 0.1.0 DESCRIPTION "A level editor for grid raycasters" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# So that moc can run for clangd with nothing compiled.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
option(RAYWRIGHT_WERROR "Treat the compiler's warnings as errors" OFF)
option(RAYWRIGHT_TESTS "Build the tests and benchmarks" ON)
set(RAYWRIGHT_SANITIZERS "" CACHE STRING "What to pass to -fsanitize, such as address,undefined")

include(scripts/cmake/targets.cmake)

find_package(Threads REQUIRED)
find_package(hwy REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Svg Widgets)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
find_path(STB_INCLUDE_DIR stb/stb_image.h REQUIRED)

add_subdirectory(engine)
# These two checks are a third of the build's time. The engine's vector code and the fuzzers' readers keep them.
if(RAYWRIGHT_SANITIZERS MATCHES "undefined" AND NOT RAYWRIGHT_SANITIZERS MATCHES "fuzzer")
    add_compile_options(-fno-sanitize=null,alignment)
endif()
add_subdirectory(editor)
add_subdirectory(resources)
add_subdirectory(app)
include(scripts/cmake/install.cmake)

if(RAYWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(RAYWRIGHT_SANITIZERS MATCHES "fuzzer")
    add_subdirectory(tests/fuzz)
elseif(NOT CMAKE_UNITY_BUILD AND RAYWRIGHT_TESTS)
    # Only for its entries in compile_commands.json.
    add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
endif()
