; Installs for the current user alone. The player's data is in another folder, and is never touched.

; Debian's NSIS can make a 64-bit installer, which runs in a Wine that has no 32-bit half.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif
Unicode true
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "Solitaire"
BrandingText "Solitaire ${VERSION}"
OutFile "${INSTALLER}"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!include MUI2.nsh
!define MUI_ICON solitaire.ico
!define MUI_UNICON solitaire.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\solitaire.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language LANGUAGE WELCOME IS_OPEN DATA_STAYS
    !insertmacro MUI_LANGUAGE ${LANGUAGE}
    LangString Welcome ${LANG_${LANGUAGE}} "${WELCOME}"
    LangString IsOpen ${LANG_${LANGUAGE}} "${IS_OPEN}"
    LangString DataStays ${LANG_${LANGUAGE}} "${DATA_STAYS}"
!macroend
!insertmacro Language English \
    "This installs Solitaire for you alone, and adds it to the Start menu. Any games, statistics and settings that you have are kept." \
    "Solitaire is open. Close it, and try again." \
    "This removes Solitaire. Your games, statistics and settings are kept."
!insertmacro Language German \
    "Solitär wird nur für dich installiert und zum Startmenü hinzugefügt. Vorhandene Partien, Statistiken und Einstellungen bleiben erhalten." \
    "Solitär ist geöffnet. Schließe es und versuche es noch einmal." \
    "Solitär wird entfernt. Deine Partien, Statistiken und Einstellungen bleiben erhalten."
!insertmacro Language French \
    "Solitaire sera installé pour vous uniquement et ajouté au menu Démarrer. Vos parties, statistiques et réglages sont conservés." \
    "Solitaire est ouvert. Fermez-le, puis réessayez." \
    "Solitaire va être supprimé. Vos parties, statistiques et réglages sont conservés."
!insertmacro Language Spanish \
    "Solitario se instalará solo para ti y se añadirá al menú Inicio. Tus partidas, estadísticas y ajustes se conservan." \
    "Solitario está abierto. Ciérralo y vuelve a intentarlo." \
    "Se eliminará Solitario. Tus partidas, estadísticas y ajustes se conservan."

; A program that is running must not lose its files. While it runs, it cannot be opened to write.
!macro WaitUntilClosed FILE
    ${Do}
        ClearErrors
        FileOpen $0 "$INSTDIR\${FILE}" a
        ${IfNotThen} ${Errors} ${|} ${Break} ${|}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsOpen)" /SD IDCANCEL IDRETRY +2
        Quit
    ${Loop}
    FileClose $0
!macroend

; Only what the installer wrote, since /D= may have named a folder that holds other things.
!macro DeleteFiles
    !insertmacro WaitUntilClosed solitaire.exe
    !insertmacro WaitUntilClosed solitaire-cli.exe
    Delete "$INSTDIR\solitaire.exe"
    Delete "$INSTDIR\solitaire-cli.exe"
    Delete "$INSTDIR\README.txt"
    RMDir /r "$INSTDIR\licences"
    RMDir /r "$INSTDIR\runtime"
!macroend

Section
    ${If} ${FileExists} "$INSTDIR\runtime\solitaire-download"
        !insertmacro DeleteFiles
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "Solitaire\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The shortcut starts here, and so do the dialogs for opening and exporting games.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Solitaire.lnk" "$INSTDIR\solitaire.exe"
    WriteRegStr HKCU "${LISTING}" DisplayName "Solitaire"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\solitaire.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro DeleteFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Solitaire.lnk"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
