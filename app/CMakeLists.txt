# Fonts come from their system packages and are built in.
foreach(font Lato-Regular Lato-Bold Lato-Italic GentiumPlus-Bold)
  find_file(FONT_${font} ${font}.ttf PATHS /usr/share/fonts ${SHEETWRIGHT_FONT_DIR}
            PATH_SUFFIXES truetype/lato truetype/gentiumplus REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  set_source_files_properties(${FONT_${font}} PROPERTIES QT_RESOURCE_ALIAS ${font}.ttf)
  list(APPEND fonts ${FONT_${font}})
endforeach()

# Apart from the rest, and with Qt's core alone, since the fuzzers are built without the rest.
file(GLOB exchange_sources CONFIGURE_DEPENDS exchange/*.cpp)
add_library(sheetwright_exchange STATIC ${exchange_sources})
unite_by_folder(sheetwright_exchange ${exchange_sources})
target_include_directories(sheetwright_exchange PUBLIC .)
target_compile_definitions(sheetwright_exchange PUBLIC QT_NO_KEYWORDS)
target_link_libraries(sheetwright_exchange PUBLIC sheetwright_core Qt6::Core)
qt_add_resources(sheetwright_exchange names PREFIX / BASE ../resources FILES ../resources/other-names.json)

# The programs load this when they first meet a PDF. Of the rest it uses only headers.
file(GLOB pdf_editor_sources CONFIGURE_DEPENDS pdf_editor/*.cpp)
add_library(sheetwright-pdf MODULE ${pdf_editor_sources})
unite_by_folder(sheetwright-pdf ${pdf_editor_sources})
set_target_properties(sheetwright-pdf PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
                      LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/${module_folder}>)
target_include_directories(sheetwright-pdf PRIVATE . ../core/include)
target_compile_definitions(sheetwright-pdf PRIVATE QT_NO_KEYWORDS POINTERHOLDER_TRANSITION=4)
target_link_libraries(sheetwright-pdf PRIVATE Qt6::Gui qpdf::libqpdf)
file(RELATIVE_PATH pdf_editor /${program_folder} /${module_folder}/sheetwright-pdf${CMAKE_SHARED_MODULE_SUFFIX})
set(pdf_editor_place SHEETWRIGHT_PDF_EDITOR="${pdf_editor}")

file(GLOB shared_sources CONFIGURE_DEPENDS wording/*.cpp files/*.cpp print/*.cpp)
add_library(sheetwright_app STATIC ${shared_sources})
unite_by_folder(sheetwright_app ${shared_sources})
target_include_directories(sheetwright_app PUBLIC .)
target_compile_definitions(sheetwright_app PUBLIC SHEETWRIGHT_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS
                           SHEETWRIGHT_DATA="${data_from_programs}" PRIVATE ${pdf_editor_place})
target_link_libraries(sheetwright_app PUBLIC sheetwright_exchange Qt6::Gui)
add_dependencies(sheetwright_app sheetwright-pdf)
target_precompile_headers(sheetwright_app PRIVATE <QtGui>)
qt_add_resources(sheetwright_app fonts PREFIX /fonts FILES ${fonts} OPTIONS --no-compress)

# Apart from the other commands, and without Qt, since the tests of the rules read what it writes.
add_library(sheetwright_json_sheet STATIC cli/json_sheet.cpp)
target_include_directories(sheetwright_json_sheet PUBLIC .)
target_link_libraries(sheetwright_json_sheet PUBLIC sheetwright_core PRIVATE nlohmann_json::nlohmann_json)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/(main|json_sheet)\\.cpp$")
add_library(sheetwright_commands STATIC ${cli_sources})
unite_by_folder(sheetwright_commands ${cli_sources})
target_link_libraries(sheetwright_commands PUBLIC sheetwright_app PRIVATE sheetwright_json_sheet nlohmann_json::nlohmann_json Threads::Threads)
target_precompile_headers(sheetwright_commands REUSE_FROM sheetwright_app)

add_executable(sheetwright-cli cli/main.cpp)
target_link_libraries(sheetwright-cli PRIVATE ${allocator} sheetwright_commands)
target_precompile_headers(sheetwright-cli REUSE_FROM sheetwright_app)

add_executable(sheetwright-indexer EXCLUDE_FROM_ALL indexer/main.cpp)
target_link_libraries(sheetwright-indexer PRIVATE sheetwright_app)
target_precompile_headers(sheetwright-indexer REUSE_FROM sheetwright_app)

# Those who share the precompiled header must share its definitions.
foreach(target sheetwright_commands sheetwright-cli sheetwright-indexer)
  target_compile_definitions(${target} PRIVATE ${pdf_editor_place})
endforeach()

file(GLOB_RECURSE gui_sources CONFIGURE_DEPENDS gui/*.cpp gui/*.h)
list(FILTER gui_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(sheetwright_gui STATIC ${gui_sources})
unite_by_folder(sheetwright_gui ${gui_sources})
set_target_properties(sheetwright_gui PROPERTIES AUTOMOC ON)
target_link_libraries(sheetwright_gui PUBLIC sheetwright_app Qt6::Widgets Qt6::PrintSupport spdlog::spdlog Threads::Threads)
target_precompile_headers(sheetwright_gui PRIVATE <QtWidgets>)

include(icon_font.cmake)
qt_add_resources(sheetwright_gui icon PREFIX / BASE ../resources FILES ../resources/icon.png ../resources/homebrew.json)

add_executable(sheetwright gui/main.cpp)
target_link_libraries(sheetwright PRIVATE ${allocator} sheetwright_gui)

set_target_properties(sheetwright PROPERTIES WIN32_EXECUTABLE ON)

include(translations.cmake)
