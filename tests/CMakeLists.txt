find_package(GTest REQUIRED)
find_package(valijson REQUIRED)

# What both test programs share. It has no Qt.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
set(qt_support_sources ${CMAKE_CURRENT_SOURCE_DIR}/support/main.cpp ${CMAKE_CURRENT_SOURCE_DIR}/support/programs.cpp)
list(REMOVE_ITEM support_sources ${qt_support_sources})
add_library(sheetwright_test_support STATIC ${support_sources})
unite_by_folder(sheetwright_test_support ${support_sources})
# Tests may reach into core to set a character up; the application may not.
target_include_directories(sheetwright_test_support PUBLIC . ../core)
target_compile_definitions(sheetwright_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The code under test is optimised; optimising the tests would only double their build time.
target_compile_options(sheetwright_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0> $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
target_link_libraries(sheetwright_test_support PUBLIC sheetwright_core sheetwright_json_sheet GTest::gmock
                                                      nlohmann_json::nlohmann_json)

# Core and the rule packs, without Qt.
file(GLOB_RECURSE core_test_sources CONFIGURE_DEPENDS core/*.cpp rules/*.cpp)
if(CMAKE_CROSSCOMPILING)
  # Debian has RapidCheck only for itself.
  list(FILTER core_test_sources EXCLUDE REGEX /properties_test)
else()
  find_package(rapidcheck REQUIRED)
endif()
add_executable(sheetwright-core-tests ${core_test_sources} fuzz/targets.cpp)
unite_by_folder(sheetwright-core-tests ${core_test_sources})
if(MINGW)
  # A whole folder has more names than an object file of Windows can hold.
  set_target_properties(sheetwright-core-tests PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 12)
endif()
target_link_libraries(sheetwright-core-tests PRIVATE sheetwright_test_support GTest::gmock_main $<TARGET_NAME_IF_EXISTS:rapidcheck> valijson)

# Of a template that both instantiate, the linker keeps the first copy that it meets. That must be the optimised one.
function(link_whole target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "^(GNU|Clang)$")
    list(TRANSFORM ARGN REPLACE "(.+)" "$<TARGET_FILE:\\1>")
    list(JOIN ARGN , archives)
    target_link_options(${target} PRIVATE LINKER:--whole-archive,${archives},--no-whole-archive)
  endif()
endfunction()
link_whole(sheetwright-core-tests sheetwright_core)

# The Qt that windows.sh builds has no test library.
if(CMAKE_CROSSCOMPILING)
  return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(benchmark REQUIRED)

# Files, printing, wording, the command line and the window.
file(GLOB_RECURSE app_test_sources CONFIGURE_DEPENDS app/*.cpp gui/*.cpp)
if(WIN32)
  list(FILTER app_test_sources EXCLUDE REGEX _posix_test)
endif()
add_executable(sheetwright-tests ${app_test_sources} ${qt_support_sources} fuzz/import_targets.cpp)
unite_by_folder(sheetwright-tests ${app_test_sources} ${qt_support_sources})
target_link_libraries(sheetwright-tests PRIVATE sheetwright_test_support sheetwright_gui sheetwright_commands Qt6::Test qpdf::libqpdf)
target_precompile_headers(sheetwright-tests PRIVATE <QtWidgets> <QTest> <gmock/gmock.h>)
add_dependencies(sheetwright-tests sheetwright sheetwright-cli)
link_whole(sheetwright-tests sheetwright_core sheetwright_app)

# In parts, the longest first, so that both cores have work to the end.
add_test(NAME random-characters COMMAND sheetwright-core-tests --gtest_brief=1 --gtest_filter=Generator.*)
add_test(NAME printing COMMAND sheetwright-tests --gtest_brief=1 --gtest_filter=Pdf.*)
add_test(NAME core COMMAND sheetwright-core-tests --gtest_brief=1 --gtest_filter=-Generator.*)
add_test(NAME window COMMAND sheetwright-tests --gtest_brief=1 --gtest_filter=Window.*)
add_test(NAME screens-and-app COMMAND sheetwright-tests --gtest_brief=1 --gtest_filter=-Pdf.*:Window.*:EveryArchetype.*)

foreach(language en de fr)
  add_test(NAME paper-${language} COMMAND sheetwright-tests --gtest_brief=1 --gtest_filter=EveryArchetype.*)
  set_tests_properties(paper-${language} PROPERTIES ENVIRONMENT SHEETWRIGHT_LANGUAGE=${language})
endforeach()
foreach(language de fr)
  add_test(NAME fit-${language} COMMAND sheetwright-tests --gtest_brief=1 --gtest_filter=*.EveryPageFits*:Translated.*)
  set_tests_properties(fit-${language} PROPERTIES ENVIRONMENT SHEETWRIGHT_LANGUAGE=${language})
endforeach()
add_test(NAME fit-at-double-scale COMMAND sheetwright-tests --gtest_brief=1 --gtest_filter=*.EveryPageFits*)
set_tests_properties(fit-at-double-scale PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2)

# packaging/benchmark.sh builds this.
file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(sheetwright-benchmark EXCLUDE_FROM_ALL ${benchmark_sources})
unite_by_folder(sheetwright-benchmark ${benchmark_sources})
target_link_libraries(sheetwright-benchmark PRIVATE ${allocator} sheetwright_gui Qt6::Test benchmark::benchmark)
target_include_directories(sheetwright-benchmark PRIVATE .)
target_compile_definitions(sheetwright-benchmark PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(sheetwright-benchmark sheetwright sheetwright-cli)

add_subdirectory(fuzz)
