file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sheetwright_core STATIC ${sources})
unite_by_folder(sheetwright_core ${sources})
target_include_directories(sheetwright_core PUBLIC include PRIVATE .)
# Parsing the packs is the longest part of starting, and gains most from inlining.
set_source_files_properties(json/parser.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-O3> SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(sheetwright_core PRIVATE <algorithm> <deque> <functional> <map> <memory> <optional> <set> <string>
                          <unordered_map> <variant> <vector>)
target_link_libraries(sheetwright_core PRIVATE nlohmann_json::nlohmann_json)
