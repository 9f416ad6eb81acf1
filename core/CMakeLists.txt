file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sheetwright_core STATIC ${sources})
target_include_directories(sheetwright_core PUBLIC include PRIVATE .)
target_link_libraries(sheetwright_core PRIVATE nlohmann_json::nlohmann_json)
