configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in program.rc)
add_library(sheetwright_icon OBJECT ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
set_target_properties(sheetwright_icon PROPERTIES COMPILE_OPTIONS "" LINKER_LANGUAGE CXX)

foreach(program sheetwright sheetwright-cli)
  target_link_libraries(${program} PRIVATE sheetwright_icon)
  install(FILES $<TARGET_RUNTIME_DLLS:${program}> DESTINATION ${program_folder})
endforeach()
install(FILES $<TARGET_FILE:qpdf::libqpdf> DESTINATION ${program_folder})

function(install_plugins folder)
  foreach(plugin ${ARGN})
    install(FILES $<TARGET_FILE:Qt6::${plugin}Plugin> DESTINATION plugins/${folder})
  endforeach()
endfunction()
install_plugins(platforms QWindowsIntegration)
install_plugins(imageformats QGif QJpeg QWebp)
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = ..\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf DESTINATION ${program_folder})

# Qt's own words, such as those on its buttons.
foreach(language de fr)
  find_file(QT_WORDS_${language} qtbase_${language}.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations)
  install(FILES ${QT_WORDS_${language}} DESTINATION translations)
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
  include(InstallRequiredSystemLibraries)
  return()
endif()

# The rest is Debian's, for windows.sh.
foreach(library libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll OUTPUT_VARIABLE file
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(REAL_PATH ${file} file)
  install(FILES ${file} DESTINATION ${program_folder})
  install(CODE "execute_process(COMMAND ${CMAKE_STRIP} \"\${CMAKE_INSTALL_PREFIX}/${program_folder}/${library}.dll\")")
endforeach()

install(FILES ${CMAKE_CURRENT_LIST_DIR}/libraries.txt DESTINATION ${licence_folder})
foreach(source qt6-base qt6-imageformats qpdf libjpeg-turbo nlohmann-json3 fmtlib spdlog)
  install(FILES ${SHEETWRIGHT_LIBRARY_SOURCES}/${source}/debian/copyright DESTINATION ${licence_folder} RENAME copyright.${source})
endforeach()
foreach(package gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 qt6-translations-l10n nsis-common)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${licence_folder} RENAME copyright.${package})
endforeach()
install(FILES ${SHEETWRIGHT_LIBRARY_SOURCES}/qpdf/NOTICE.md DESTINATION ${licence_folder} RENAME notice.qpdf)
# Those notices name these in place of quoting them.
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0 CC0-1.0)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${licence_folder})
endforeach()
