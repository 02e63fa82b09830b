wings_tests(store_tests . wings::tutor Qt6::Test)
target_sources(store_tests PRIVATE $<TARGET_OBJECTS:wings_resources>)
