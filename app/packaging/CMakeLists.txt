# What `cmake --install` installs, and the Debian package of it.
include(library.cmake)
if(WINGS_BUILD_PROGRAMS)
    include(programs.cmake)
    include(debian.cmake)
endif()
