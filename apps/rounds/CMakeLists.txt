find_package(fmt REQUIRED)

add_library(seedlot_rounds STATIC src/json.cpp src/text.cpp)
seedlot_compile_settings(seedlot_rounds)
target_include_directories(seedlot_rounds PUBLIC include)
target_link_libraries(seedlot_rounds PUBLIC seedlot::slots PRIVATE fmt::fmt)
