# A library, so that the tests drive the same window and commands as the program.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
add_library(raywright_app STATIC)
raywright_sources(raywright_app ${sources})
set_target_properties(raywright_app PROPERTIES AUTOMOC ON)
target_compile_definitions(raywright_app PRIVATE RAYWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(raywright_app
    PUBLIC raywright_editor Qt6::Widgets
    INTERFACE $<TARGET_OBJECTS:raywright_manual>
    PRIVATE raywright_manual Qt6::Svg CLI11::CLI11)

add_executable(raywright)
raywright_sources(raywright "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
target_link_libraries(raywright PRIVATE raywright_app)
set_target_properties(raywright PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
