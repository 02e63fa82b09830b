# Builds the example in docs/library.md as another project would, with Qt out of reach.
# That takes the compiler of the system that runs the example.
if(WINGS_SANITIZE OR CMAKE_CROSSCOMPILING)
    return()
endif()
foreach(way IN ITEMS find_package FetchContent)
    add_test(NAME Library.TheManualsExampleBuildsBy_${way}
        COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR}
            -DBUILD=${PROJECT_BINARY_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${way}
            -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            -DFLAGS=${CMAKE_CXX_FLAGS} -P ${CMAKE_CURRENT_SOURCE_DIR}/build_example.cmake)
endforeach()
