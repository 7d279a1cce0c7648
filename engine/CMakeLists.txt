# Plain C++: linking no Qt is what keeps it out.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(raywright_engine STATIC)
add_library(Raywright::engine ALIAS raywright_engine)
raywright_sources(raywright_engine ${sources})
target_include_directories(raywright_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(raywright_engine PUBLIC cxx_std_20)
target_link_libraries(raywright_engine PUBLIC Threads::Threads PRIVATE hwy::hwy)

# Without optimisation, vector code is a hundred times slower, and the editor would crawl under a debugger.
list(FILTER sources INCLUDE REGEX "_kernels\\.cpp$")
if(NOT MSVC)
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Debug>:-O1>)
endif()
