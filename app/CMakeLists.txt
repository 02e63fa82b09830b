# The programs.
add_executable(wingtutor-cli)
wings_sources(wingtutor-cli cli)
target_include_directories(wingtutor-cli PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(wingtutor-cli PRIVATE WINGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(wingtutor-cli PRIVATE wings::tutor)
wings_optimise_lightly(wingtutor-cli)
add_dependencies(wingtutor-cli wings_picture)

# A library of its own, so that the benchmark of the start can time this very main().
add_library(wingtutor_main OBJECT)
wings_sources(wingtutor_main window)
target_compile_definitions(wingtutor_main PRIVATE WINGS_VERSION="${PROJECT_VERSION}")
wings_optimise_lightly(wingtutor_main)
target_link_libraries(wingtutor_main PRIVATE wings::ui PUBLIC Qt6::Network)

add_executable(wingtutor WIN32 MACOSX_BUNDLE)
target_link_libraries(wingtutor PRIVATE wingtutor_main wings::ui)
if(WIN32)
    target_sources(wingtutor PRIVATE packaging/wingtutor.rc)
elseif(APPLE)
    target_sources(wingtutor PRIVATE packaging/wingtutor.icns)
    set_source_files_properties(packaging/wingtutor.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(wingtutor PROPERTIES
        MACOSX_BUNDLE_BUNDLE_NAME "Wing Tutor"
        MACOSX_BUNDLE_GUI_IDENTIFIER app.wingtutor.WingTutor
        MACOSX_BUNDLE_ICON_FILE wingtutor.icns
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
endif()

add_subdirectory(trainer)
