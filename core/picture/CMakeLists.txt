# Debian's packages of single OpenCV modules come with no CMake file.
find_path(OPENCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
add_library(wings_opencv INTERFACE)
target_include_directories(wings_opencv SYSTEM INTERFACE ${OPENCV_INCLUDE_DIR})
foreach(part IN ITEMS dnn imgproc core)
    find_library(OPENCV_${part} opencv_${part} REQUIRED)
    target_link_libraries(wings_opencv INTERFACE ${OPENCV_${part}})
endforeach()

# A module that the programs load for their first picture, so that no start waits for OpenCV.
add_library(wings_picture MODULE)
wings_sources(wings_picture vision)
target_include_directories(wings_picture PRIVATE .. ../solver)
target_link_libraries(wings_picture PRIVATE wings_opencv Qt6::Gui)
qt_add_resources(wings_picture weights PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/picture/cells.onnx)
set_target_properties(wings_picture PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" INSTALL_RPATH_USE_LINK_PATH ON)

if(WINGS_SANITIZE)
    # Its tests would otherwise take longer than optimising it does.
    target_compile_options(wings_picture PRIVATE -Og)
endif()
if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS wings_picture DESTINATION ${CMAKE_INSTALL_LIBDIR}/wingtutor COMPONENT programs)
endif()

# The programs look for it beside themselves, and then where it is installed.
file(RELATIVE_PATH way_to_module ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/wingtutor)
target_compile_definitions(wings_tutor PRIVATE
    WINGS_PICTURE_MODULE="$<TARGET_FILE_NAME:wings_picture>" WINGS_MODULE_FOLDER="${way_to_module}")
