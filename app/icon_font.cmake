# The icon font is built in from its package. The package's style sheet has the glyphs' names, which become a table.
find_file(ICON_FONT materialdesignicons-webfont.ttf PATHS /usr/share/fonts ${SHEETWRIGHT_FONT_DIR}
          PATH_SUFFIXES truetype/materialdesignicons-webfont REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_file(ICON_NAMES materialdesignicons.css PATHS /usr/share/fonts-materialdesignicons-webfont/css ${SHEETWRIGHT_FONT_DIR}
          REQUIRED NO_CMAKE_FIND_ROOT_PATH)

file(READ ${ICON_NAMES} icon_styles)
string(REGEX MATCHALL "mdi-[a-z0-9-]+:before {\n  content: \"\\\\[0-9A-F]+\"" icon_rules "${icon_styles}")
list(TRANSFORM icon_rules REPLACE "mdi-([a-z0-9-]+):before.*\\\\([0-9A-F]+)\"" "{\"\\1\", 0x\\2}")
list(SORT icon_rules)
list(JOIN icon_rules ",\n" icon_table)
file(CONFIGURE OUTPUT generated/icon_names.inc CONTENT "${icon_table}\n")
target_include_directories(sheetwright_gui PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

set_source_files_properties(${ICON_FONT} PROPERTIES QT_RESOURCE_ALIAS icons.ttf)
qt_add_resources(sheetwright_gui icon_font PREFIX /fonts FILES ${ICON_FONT} OPTIONS --no-compress)
