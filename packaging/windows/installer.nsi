; The installer, for the one user who runs it. windows.sh defines VERSION, FILES, REMOVALS, KIBIBYTES and INSTALLER.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "Sheetwright"
OutFile "${INSTALLER}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sheetwright"
!define CLASSES "Software\Classes"
!define PROGRAM "$INSTDIR\bin\sheetwright.exe"

InstallDir "$LOCALAPPDATA\Programs\Sheetwright"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Sheetwright"
VIAddVersionKey "FileDescription" "Sheetwright installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Sheetwright project"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON sheetwright.ico
!define MUI_UNICON sheetwright.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Spared)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French

LangString Spared ${LANG_ENGLISH} "Sheetwright will be removed. Your characters, campaigns, packs and backups stay."
LangString Spared ${LANG_GERMAN} "Sheetwright wird entfernt. Deine Charaktere, Kampagnen, Pakete und Sicherungen bleiben."
LangString Spared ${LANG_FRENCH} "Sheetwright va être supprimé. Vos personnages, campagnes, packs et sauvegardes restent."
LangString Running ${LANG_ENGLISH} "Sheetwright is running. Save your work and close it first."
LangString Running ${LANG_GERMAN} "Sheetwright läuft noch. Speichere deine Arbeit und schließe es zuerst."
LangString Running ${LANG_FRENCH} "Sheetwright est ouvert. Enregistrez votre travail et fermez-le d’abord."

; A program that runs cannot be opened for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro WaitUntilClosed
  ; An earlier version may have rule files that this one has not.
  ${If} ${FileExists} "${PROGRAM}"
  ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The shortcut starts in this folder, where a first Save then opens.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Sheetwright.lnk" "${PROGRAM}"

  ; Windows knows only a name's last suffix, and .json is everyone's. So Sheetwright is offered under "Open with".
  WriteRegStr HKCU "${CLASSES}\Sheetwright.File" "" "Sheetwright"
  WriteRegStr HKCU "${CLASSES}\Sheetwright.File\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Sheetwright.File\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${CLASSES}\.json\OpenWithProgids" "Sheetwright.File" ""
  WriteRegStr HKCU "${CLASSES}\.dnd5e\OpenWithProgids" "Sheetwright.File" ""
  ; Our own files also get a command in their context menu.
  !define VERB "${CLASSES}\SystemFileAssociations\.json\shell\Sheetwright"
  WriteRegStr HKCU "${VERB}" "" "Sheetwright"
  WriteRegStr HKCU "${VERB}" "Icon" "${PROGRAM},0"
  WriteRegStr HKCU "${VERB}" "AppliesTo" \
    'System.FileName:~>".sheet.json" OR System.FileName:~>".campaign.json" OR System.FileName:~>".pack.json"'
  WriteRegStr HKCU "${VERB}\command" "" '"${PROGRAM}" "%1"'
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Sheetwright"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${PROGRAM},0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Sheetwright project"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KIBIBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

; The user's data and settings stay.
Section Uninstall
  !insertmacro WaitUntilClosed
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Sheetwright.lnk"
  DeleteRegKey HKCU "${CLASSES}\Sheetwright.File"
  DeleteRegKey HKCU "${VERB}"
  DeleteRegValue HKCU "${CLASSES}\.json\OpenWithProgids" "Sheetwright.File"
  DeleteRegValue HKCU "${CLASSES}\.dnd5e\OpenWithProgids" "Sheetwright.File"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro RefreshFileTypes
SectionEnd
