# Puts the rules, the examples and the manual beside the programs, and indexes the rules.
set(data ${PROJECT_BINARY_DIR}/${data_folder})

file(GLOB_RECURSE rule_files CONFIGURE_DEPENDS rules/*)
if(CMAKE_CROSSCOMPILING)
  set(SHEETWRIGHT_INDEX "" CACHE FILEPATH "The rules.index of a native build of this source")
  set(make_index ${CMAKE_COMMAND} -E copy ${SHEETWRIGHT_INDEX} ${data}/rules.index DEPENDS ${SHEETWRIGHT_INDEX})
else()
  set(make_index sheetwright-indexer ${data}/rules.index DEPENDS sheetwright-indexer)
endif()
add_custom_command(
  OUTPUT ${data}/rules.index
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${data}/rules
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/rules ${data}/rules
  COMMAND ${make_index} ${rule_files}
  COMMENT "Indexing the rule packs")

file(GLOB_RECURSE reading_files CONFIGURE_DEPENDS resources/examples/* resources/example-pack/* docs/*)
add_custom_command(
  OUTPUT ${data}/manual/README.md
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${data}/examples ${data}/example-pack ${data}/manual
  COMMAND ${CMAKE_COMMAND} -E copy_directory resources/examples ${data}/examples
  COMMAND ${CMAKE_COMMAND} -E copy_directory resources/example-pack ${data}/example-pack
  COMMAND ${CMAKE_COMMAND} -E copy_directory docs ${data}/manual/docs
  COMMAND ${CMAKE_COMMAND} -E copy CHANGELOG.md README.md ${data}/manual
  DEPENDS ${reading_files} CHANGELOG.md README.md
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Copying the examples and the manual")

add_custom_target(shipped-data DEPENDS ${data}/rules.index ${data}/manual/README.md)
add_dependencies(sheetwright shipped-data)
add_dependencies(sheetwright-cli shipped-data)
