file(GLOB_RECURSE pictures CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" textures/*.png textures/*.json
     icons/*.svg)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/maps/*")

# Objects, as nothing refers to them and a linker would drop them from an archive.
add_library(raywright_resources OBJECT)
target_link_libraries(raywright_resources PRIVATE Qt6::Core)
qt_add_resources(raywright_resources pictures PREFIX / FILES ${pictures})
qt_add_resources(raywright_resources documents PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${examples} "${PROJECT_SOURCE_DIR}/LICENSE")
# Some examples are C source: data here, not code to compile.
set_source_files_properties(${examples} PROPERTIES HEADER_FILE_ONLY ON)
set_target_properties(raywright_resources PROPERTIES UNITY_BUILD OFF)

# Apart from the rest, so that a change to a page links only the window again.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png"
     "${PROJECT_SOURCE_DIR}/docs/*.json" "${PROJECT_SOURCE_DIR}/docs/*.cpp")
list(APPEND pages "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md")
add_library(raywright_manual OBJECT)
target_link_libraries(raywright_manual PRIVATE Qt6::Core)
qt_add_resources(raywright_manual manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${pages})
set_source_files_properties(${pages} PROPERTIES HEADER_FILE_ONLY ON)
set_target_properties(raywright_manual PROPERTIES UNITY_BUILD OFF)
