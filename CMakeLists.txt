cmake_minimum_required(VERSION 3.25)
project(Sheetwright VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The programs find their data at the same place relative to themselves, in the build tree as when installed.
if(APPLE)
  set(program_folder sheetwright.app/Contents/MacOS)
  set(data_folder sheetwright.app/Contents/Resources)
else()
  set(program_folder bin)
  set(data_folder share/sheetwright)
endif()
if(APPLE OR WIN32)
  set(module_folder ${program_folder})
else()
  set(module_folder lib/sheetwright)
endif()
file(RELATIVE_PATH data_from_programs /${program_folder} /${data_folder})
# With a generator expression, Visual Studio and Xcode add no folder for the configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/${program_folder}>)

option(SHEETWRIGHT_TESTS "Build the tests and benchmarks" ON)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endif()

find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport)
find_package(qpdf REQUIRED)
if(qpdf_VERSION VERSION_LESS 11.2)
  message(FATAL_ERROR "qpdf ${qpdf_VERSION} is older than 11.2.")
endif()
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

# It takes a tenth off the window's start. The sanitizers bring their own, and other systems do not let it stand in.
if(LINUX AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  find_package(mimalloc REQUIRED)
  add_library(sheetwright_allocator OBJECT app/large_pages.cpp)
  target_link_libraries(sheetwright_allocator PUBLIC mimalloc)
  set(allocator sheetwright_allocator)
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

include(app/shipped_data.cmake)
add_subdirectory(packaging)

if(SHEETWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
