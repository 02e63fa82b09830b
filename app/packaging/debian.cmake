# Debian requires an address. Whoever publishes the package gives a real one.
set(WINGS_MAINTAINER "Wing Tutor <wingtutor@maintainer.invalid>" CACHE STRING
    "The maintainer of the Debian package")
string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
wings_install_filled_in(changelog ${CMAKE_INSTALL_DATADIR}/doc/wingtutor)
install(FILES copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/wingtutor)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wingtutor)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tutor for Sudoku wings")
set(CPACK_PACKAGE_DESCRIPTION
    "Learn to see, prove and use the Y-Wing and its relatives, on any puzzle.
The package has the desktop program, a command line, and the solver as a
C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${WINGS_MAINTAINER})
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-inter, \
qt6-image-formats-plugins, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-gtk-platformtheme")

include(CPack)
