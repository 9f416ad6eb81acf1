set_target_properties(sheetwright PROPERTIES MACOSX_BUNDLE ON RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>
                      MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
                      MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
install(CODE "execute_process(COMMAND sips -s format icns \"${PROJECT_SOURCE_DIR}/resources/icon.png\"
              --out \"\${CMAKE_INSTALL_PREFIX}/${data_folder}/sheetwright.icns\")")

# Qt's own words, such as those on its buttons, which its deployment leaves out.
foreach(language de fr)
  install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm
          DESTINATION sheetwright.app/Contents/translations)
endforeach()

set(deploy_script ${CMAKE_CURRENT_BINARY_DIR}/deploy.cmake)
file(GENERATE OUTPUT ${deploy_script} CONTENT "include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE sheetwright.app ADDITIONAL_EXECUTABLES ${program_folder}/sheetwright-cli
                               ADDITIONAL_MODULES ${module_folder}/$<TARGET_FILE_NAME:sheetwright-pdf>)
")
install(SCRIPT ${deploy_script})

set(CPACK_GENERATOR DragNDrop)
include(CPack)
