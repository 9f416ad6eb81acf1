install(FILES linux/sheetwright.desktop DESTINATION share/applications)
install(FILES linux/org.sheetwright.Sheetwright.metainfo.xml DESTINATION share/metainfo)
install(FILES linux/sheetwright-mime.xml DESTINATION share/mime/packages RENAME sheetwright.xml)
install(FILES ../resources/sheetwright.svg DESTINATION share/icons/hicolor/scalable/apps)

install(CODE "file(MAKE_DIRECTORY \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${licence_folder}\")
              file(CREATE_LINK ../../sheetwright/manual \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${licence_folder}/manual\" SYMBOLIC)")

# Debian wants these compressed, without a time stamp.
function(install_compressed source name destination)
  add_custom_command(OUTPUT ${name}.gz COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${source} > ${name}.gz DEPENDS ${source})
  add_custom_target(compress-${name} DEPENDS ${name}.gz)
  add_dependencies(sheetwright compress-${name})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()
install_compressed(linux/sheetwright.6 sheetwright.6 share/man/man6)
install_compressed(linux/sheetwright-cli.6 sheetwright-cli.6 share/man/man6)
install_compressed(../CHANGELOG.md NEWS share/doc/sheetwright)
install_compressed(linux/changelog changelog share/doc/sheetwright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sheetwright)
set(CPACK_PACKAGE_CONTACT "The Sheetwright project <maintainers@users.noreply.sheetwright.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Character builder for D&D 5e with the Expert Rulebook: Players Companion")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Players build, play and print their characters, with every number
worked out by the book's rules or the standard ones. The DM checks the party,
gives awards, runs fights and makes house rules.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are not linked, so nothing else finds the one that reads WebP portraits.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-image-formats-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-wqy-microhei")
include(CPack)
