# One bundle, which holds both programs, the module and Qt.
set(program_folder wingtutor.app/Contents/MacOS)
install(TARGETS wingtutor BUNDLE DESTINATION .)
install(TARGETS wingtutor-cli ${modules} DESTINATION ${program_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION wingtutor.app/Contents/Resources)

# macdeployqt finds the module by itself.
install(CODE "
    include(\"${QT_DEPLOY_SUPPORT}\")
    qt_deploy_runtime_dependencies(EXECUTABLE wingtutor.app
        ADDITIONAL_EXECUTABLES ${program_folder}/wingtutor-cli)")
