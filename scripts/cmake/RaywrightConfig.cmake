# Gives Raywright::engine to link, and Raywright::raywright to run.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(hwy)
include("${CMAKE_CURRENT_LIST_DIR}/RaywrightTargets.cmake")
