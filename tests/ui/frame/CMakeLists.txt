wings_tests(frame_tests . window_support)
