cmake_minimum_required(VERSION 3.25)
project(Walk LANGUAGES CXX)

find_package(Raywright REQUIRED)
find_package(SDL2 REQUIRED)
set(LEVEL "${CMAKE_CURRENT_SOURCE_DIR}/../../maps/keep.level" CACHE FILEPATH "The map to walk through, in any format")

add_custom_command(OUTPUT world.h DEPENDS "${LEVEL}" VERBATIM
                   COMMAND Raywright::raywright export "${LEVEL}" -o world.h --format c-header --texels)

add_executable(walk walk.cpp world.h)
target_include_directories(walk PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(walk PRIVATE Raywright::engine SDL2::SDL2)
