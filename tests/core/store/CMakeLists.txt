wings_tests(store_tests . wings::tutor Qt6::Test)
