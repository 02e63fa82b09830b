# The program that teaches the picture reader. None of it is shipped.

# Made-up screenshots and photos, for the trainer and the tests.
add_library(wings_training_boards STATIC EXCLUDE_FROM_ALL)
wings_sources(wings_training_boards drawing)
target_include_directories(wings_training_boards PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(wings_training_boards PUBLIC wings::solver Qt6::Gui PRIVATE wings_opencv)

add_executable(draw_cells EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/core/picture/vision/patch.cpp)
wings_sources(draw_cells training)
target_link_libraries(draw_cells PRIVATE wings_training_boards wings_opencv)
