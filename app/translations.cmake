# Qt's own commands for this cannot keep the English catalogue to its plurals, and a cross-built Qt has none.
find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin REQUIRED)
find_program(LUPDATE NAMES lupdate lupdate-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin REQUIRED)
set(translations ${PROJECT_SOURCE_DIR}/translations)

foreach(language de en fr)
  set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/sheetwright_${language}.qm)
  add_custom_command(OUTPUT ${catalogue} DEPENDS ${translations}/sheetwright_${language}.ts
                     COMMAND ${LRELEASE} -silent ${translations}/sheetwright_${language}.ts -qm ${catalogue})
  list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(sheetwright_app translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

file(GLOB_RECURSE worded_sources CONFIGURE_DEPENDS *.cpp *.h ../core/*.cpp ../core/*.h)
list(JOIN worded_sources "\n" worded_list)
file(CONFIGURE OUTPUT worded-sources.txt CONTENT "${worded_list}\n")
set(lupdate ${LUPDATE} @worded-sources.txt -I ${CMAKE_CURRENT_SOURCE_DIR} -silent -locations none -no-obsolete
            -source-language en -tr-function-alias QT_TRANSLATE_NOOP+=phrase)
add_custom_target(update_translations
                  COMMAND ${lupdate} -ts ${translations}/sheetwright_de.ts ${translations}/sheetwright_fr.ts
                  COMMAND ${lupdate} -pluralonly -ts ${translations}/sheetwright_en.ts)
