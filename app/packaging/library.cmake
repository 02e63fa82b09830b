# wings::solver, for find_package(wings).
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wings)
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/wings)

set_target_properties(wings_solver PROPERTIES EXPORT_NAME solver)
install(TARGETS wings_solver EXPORT wings COMPONENT library INCLUDES DESTINATION ${header_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/solver/ DESTINATION ${header_folder}
    COMPONENT library FILES_MATCHING PATTERN *.h)

install(EXPORT wings NAMESPACE wings:: FILE wingsConfig.cmake DESTINATION ${config_folder}
    COMPONENT library)
write_basic_package_version_file(wingsConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wingsConfigVersion.cmake DESTINATION ${config_folder}
    COMPONENT library)
