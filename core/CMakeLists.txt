file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sheetwright_core STATIC ${sources})
unite_by_folder(sheetwright_core ${sources})
target_include_directories(sheetwright_core PUBLIC include PRIVATE .)
target_precompile_headers(sheetwright_core PRIVATE <algorithm> <deque> <functional> <map> <memory> <optional> <set> <string>
                          <unordered_map> <variant> <vector>)
find_package(Threads REQUIRED)
target_link_libraries(sheetwright_core PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
