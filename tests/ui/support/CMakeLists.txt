add_library(window_support STATIC)
wings_test_sources(window_support window .)
target_link_libraries(window_support PUBLIC wings::ui Qt6::Test GTest::gmock)
