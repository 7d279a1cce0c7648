if(RAYWRIGHT_SANITIZERS)
    add_compile_options(-fsanitize=${RAYWRIGHT_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${RAYWRIGHT_SANITIZERS})
endif()

# Gives a target the project's warnings, and its sources with one compilation for each folder.
# Reading Qt's headers once a folder, not once a file, is most of what keeps a build and the linter short.
function(raywright_sources target)
    target_sources(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        get_filename_component(folder "${source}" DIRECTORY)
        file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
        string(MAKE_C_IDENTIFIER "${folder}" group)
        # Highway includes a kernel's file again for each instruction set, so it has to stand alone.
        if(source MATCHES "\\.cpp$" AND NOT source MATCHES "_kernels\\.cpp$")
            set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
        endif()
    endforeach()

    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Designated initializers leave out the members whose defaults are right.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
                                                 -Wno-missing-field-initializers)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # The first takes any file of a unity build for a header. The others misfire in g++ 12's own library.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage -Wno-restrict -Wno-maybe-uninitialized)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        # Clang 19 reports what g++ 12's own std::stable_sort calls.
        target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${RAYWRIGHT_WERROR})
endfunction()
