ramify_test(document_test document_test.cpp LIBRARIES ramify_ui)
ramify_test(jobs_test jobs_test.cpp LIBRARIES ramify_ui)
ramify_test(window_test window_test.cpp user.cpp LIBRARIES ramify_ui)
set_tests_properties(window_test PROPERTIES RUN_SERIAL ON) # It needs the keyboard's focus to itself.
