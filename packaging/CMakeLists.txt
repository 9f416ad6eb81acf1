# What all systems install. Each then adds its own.
install(TARGETS sheetwright-cli DESTINATION ${program_folder})
install(TARGETS sheetwright BUNDLE DESTINATION . RUNTIME DESTINATION ${program_folder})
install(TARGETS sheetwright-pdf DESTINATION ${module_folder})
install(DIRECTORY ${PROJECT_BINARY_DIR}/${data_folder}/ DESTINATION ${data_folder})

if(WIN32)
  set(licence_folder licences)
  include(windows/install.cmake)
elseif(APPLE)
  set(licence_folder ${data_folder}/licences)
  include(macos/install.cmake)
else()
  set(licence_folder share/doc/sheetwright)
  include(linux/install.cmake)
endif()

install(FILES copyright DESTINATION ${licence_folder})
# The built-in fonts keep their licences, which lie with Debian's packages or in SHEETWRIGHT_FONT_DIR.
foreach(font fonts-lato fonts-sil-gentiumplus fonts-materialdesignicons-webfont)
  find_file(LICENCE_${font} NAMES ${font}/copyright copyright.${font} PATHS /usr/share/doc ${SHEETWRIGHT_FONT_DIR}
            NO_CMAKE_FIND_ROOT_PATH)
  install(FILES ${LICENCE_${font}} DESTINATION ${licence_folder} RENAME copyright.${font})
endforeach()
