cmake_minimum_required(VERSION 3.25)
project(Sheetwright VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(SHEETWRIGHT_TESTS "Build the tests and benchmarks" ON)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endif()

find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport LinguistTools)
find_package(PkgConfig REQUIRED)
pkg_check_modules(qpdf REQUIRED IMPORTED_TARGET libqpdf>=11.2)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

# It takes a tenth off the window's start, where the packs load on a second thread. The sanitizers bring their own.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  find_package(mimalloc REQUIRED)
  set(allocator mimalloc)
endif()

# With CMAKE_UNITY_BUILD, each folder is compiled, and linted, as one unit. That halves the time for both.
function(unite_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  set(sources ${ARGN})
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source ${sources})
    file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    cmake_path(GET path PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(app)

# The programs look for their packs at this place relative to themselves.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/sheetwright)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/rules ${PROJECT_BINARY_DIR}/share/sheetwright/rules SYMBOLIC)
foreach(folder examples example-pack)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/${folder} ${PROJECT_BINARY_DIR}/share/sheetwright/${folder} SYMBOLIC)
endforeach()
add_subdirectory(packaging)

if(SHEETWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
