wings_tests(library_view_tests . window_support)
