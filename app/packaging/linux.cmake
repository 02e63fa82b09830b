# The two programs, and what a desktop needs to know of them.

# An installed program still finds a Qt that lies outside the system's folders.
set_target_properties(wingtutor wingtutor-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS wingtutor wingtutor-cli)
install(TARGETS ${modules} DESTINATION ${CMAKE_INSTALL_LIBDIR}/wingtutor)

install(FILES wingtutor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES app.wingtutor.WingTutor.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES mime_types.xml RENAME wingtutor.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES wingtutor.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/wingtutor)

# Debian wants these compressed, with no name or time inside.
find_program(WINGS_GZIP gzip)
function(wings_install_filled_in name folder)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
    configure_file(${name}.in ${file} @ONLY)
    if(WINGS_GZIP)
        execute_process(COMMAND ${WINGS_GZIP} -9nf ${file} COMMAND_ERROR_IS_FATAL ANY)
        string(APPEND file .gz)
    endif()
    install(FILES ${file} DESTINATION ${folder})
endfunction()

foreach(page IN ITEMS wingtutor.1 wingtutor-cli.1)
    wings_install_filled_in(${page} ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
