# The programs.
add_executable(wingtutor-cli)
wings_sources(wingtutor-cli cli)
target_include_directories(wingtutor-cli PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(wingtutor-cli PRIVATE WINGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(wingtutor-cli PRIVATE wings::tutor)
wings_optimise_lightly(wingtutor-cli)
add_dependencies(wingtutor-cli wings_modules)

# A library of its own, so that the benchmark of the start can time this very main().
add_library(wingtutor_main OBJECT)
wings_sources(wingtutor_main window)
target_compile_definitions(wingtutor_main PRIVATE WINGS_VERSION="${PROJECT_VERSION}")
wings_optimise_lightly(wingtutor_main)
target_link_libraries(wingtutor_main PRIVATE wings::ui PUBLIC Qt6::Network)

add_executable(wingtutor WIN32 MACOSX_BUNDLE)
target_link_libraries(wingtutor PRIVATE wingtutor_main wings::ui)
if(WIN32)
    configure_file(packaging/windows/wingtutor.rc.in wingtutor.rc @ONLY)
    target_sources(wingtutor PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/wingtutor.rc)
elseif(APPLE)
    target_sources(wingtutor PRIVATE packaging/macos/wingtutor.icns)
    set_source_files_properties(packaging/macos/wingtutor.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(wingtutor PROPERTIES MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/packaging/macos/Info.plist.in)
endif()

if(TARGET wings_picture)
    add_subdirectory(trainer)
endif()
