add_library(wings_opencv INTERFACE)
set(parts dnn imgproc core)
find_package(OpenCV QUIET)
if(OpenCV_FOUND AND OpenCV_VERSION VERSION_GREATER_EQUAL 4)
    if(OpenCV_VERSION VERSION_GREATER_EQUAL 5)
        list(PREPEND parts geometry)
    endif()
    if(NOT OpenCV_SHARED)
        # A static OpenCV may link with it, but does not look for it.
        find_package(Protobuf QUIET)
    endif()
    list(TRANSFORM parts PREPEND opencv_ OUTPUT_VARIABLE libraries)
    set(missing ${libraries})
    list(REMOVE_ITEM missing ${OpenCV_LIBS})
else()
    # Debian's packages of single OpenCV modules come with no CMake file.
    find_path(OPENCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv4)
    foreach(part IN LISTS parts)
        find_library(OPENCV_${part} opencv_${part})
        list(APPEND libraries ${OPENCV_${part}})
    endforeach()
    set(missing ${OPENCV_INCLUDE_DIR} ${libraries})
    list(FILTER missing INCLUDE REGEX NOTFOUND)
    set(OpenCV_INCLUDE_DIRS ${OPENCV_INCLUDE_DIR})
endif()
if(NOT missing STREQUAL "")
    message(WARNING "This build will not read pictures: that needs OpenCV 4 or 5, with dnn and imgproc")
    return()
endif()
target_include_directories(wings_opencv SYSTEM INTERFACE ${OpenCV_INCLUDE_DIRS})
target_link_libraries(wings_opencv INTERFACE ${libraries})

# A module that the programs load for their first picture, so that no start waits for OpenCV.
add_library(wings_picture MODULE)
wings_sources(wings_picture vision)
target_include_directories(wings_picture PRIVATE .. ../solver)
target_link_libraries(wings_picture PRIVATE wings_opencv Qt6::Gui)
qt_add_resources(wings_picture weights PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/picture/cells.onnx)
set_target_properties(wings_picture PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" INSTALL_RPATH_USE_LINK_PATH ON)
add_dependencies(wings_modules wings_picture)

if(WINGS_SANITIZE)
    # Its tests would otherwise take longer than optimising it does.
    target_compile_options(wings_picture PRIVATE -Og)
endif()

# The programs look for it beside themselves, and then by this way.
if(APPLE)
    # Out of the bundle, as in the build folder. Once installed, it is inside.
    set(way_to_module ../../..)
else()
    file(RELATIVE_PATH way_to_module ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/wingtutor)
endif()
target_compile_definitions(wings_tutor PRIVATE
    WINGS_PICTURE_MODULE="$<TARGET_FILE_NAME:wings_picture>" WINGS_MODULE_FOLDER="${way_to_module}")

# Here, since only this folder sees OpenCV's targets, and so knows their DLLs.
if(WIN32 AND PROJECT_IS_TOP_LEVEL)
    install(FILES $<TARGET_RUNTIME_DLLS:wings_picture> DESTINATION . COMPONENT programs)
endif()
