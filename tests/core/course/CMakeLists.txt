wings_tests(course_tests . wings::tutor GTest::gtest_main)
target_sources(course_tests PRIVATE $<TARGET_OBJECTS:wings_resources>)
target_compile_definitions(course_tests PRIVATE
    WINGS_CMAKE="$<$<NOT:$<BOOL:${CMAKE_CROSSCOMPILING}>>:${CMAKE_COMMAND}>")
