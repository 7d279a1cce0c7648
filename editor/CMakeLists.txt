# QtCore and QtGui: linking no widgets is what keeps them out.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(raywright_editor STATIC)
raywright_sources(raywright_editor ${sources})
set_target_properties(raywright_editor PROPERTIES AUTOMOC ON)
target_link_libraries(raywright_editor
    PUBLIC raywright_engine Qt6::Gui
    INTERFACE $<TARGET_OBJECTS:raywright_resources>
    PRIVATE raywright_resources tomlplusplus::tomlplusplus ZLIB::ZLIB zstd::libzstd_shared)
target_include_directories(raywright_editor SYSTEM PRIVATE ${STB_INCLUDE_DIR})
