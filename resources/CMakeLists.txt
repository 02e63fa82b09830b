# Compiled in as :/icons, :/lessons and :/samples, so that the programs need no files beside them.
add_library(wings_resources OBJECT)
add_library(wings::resources ALIAS wings_resources)
target_link_libraries(wings_resources PRIVATE Qt6::Core)
# Nothing refers to the resources by name, so each program must be handed their object file.
target_link_libraries(wings_resources INTERFACE $<TARGET_OBJECTS:wings_resources>)

file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
    icons/* lessons/* samples/*)
qt_add_resources(wings_resources resources PREFIX / FILES ${files})
