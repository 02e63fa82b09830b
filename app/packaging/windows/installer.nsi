; Installs for one user, with no administrator. The user's data is elsewhere, and is never touched.
; make-installer defines VERSION, FOLDER, OUTPUT, and REMOVALS: a line to remove each file.
Target amd64-unicode
Name "Wing Tutor"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Wing Tutor"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Wing Tutor ${VERSION}"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\WingTutor"
!define PUZZLE_TYPE "WingTutor.Puzzle"
InstallDirRegKey HKCU "${LISTING}" UninstallString

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON wingtutor.ico
!define MUI_UNICON wingtutor.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\wingtutor.exe"
!define MUI_FINISHPAGE_TEXT "Wing Tutor is installed, and is in the Start menu."
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Wing Tutor will be removed. Your answers, lessons and puzzles stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro AwaitClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL "Wing Tutor is running. Close it, and try again." /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro ForEachEnding ACTION
    !insertmacro ${ACTION} sdk
    !insertmacro ${ACTION} sdm
    !insertmacro ${ACTION} sdx
    !insertmacro ${ACTION} ss
    !insertmacro ${ACTION} opensudoku
!macroend

; This adds to Open With, and takes no ending away from another program.
!macro Offer ENDING
    WriteRegStr HKCU "Software\Classes\.${ENDING}\OpenWithProgids" "${PUZZLE_TYPE}" ""
!macroend

!macro Withdraw ENDING
    DeleteRegValue HKCU "Software\Classes\.${ENDING}\OpenWithProgids" "${PUZZLE_TYPE}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro AwaitClosed wingtutor.exe
    !insertmacro AwaitClosed wingtutor-cli.exe
    ; An earlier version knows best which files are its own.
    ${If} ${FileExists} "$INSTDIR\wingtutor.exe"
        ExecWait '"$INSTDIR\uninstall-wingtutor.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall-wingtutor.exe"
    ; The shortcut starts there, and so do file dialogs.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Wing Tutor.lnk" "$INSTDIR\wingtutor.exe"

    WriteRegStr HKCU "Software\Classes\${PUZZLE_TYPE}" "" "Sudoku puzzle"
    WriteRegStr HKCU "Software\Classes\${PUZZLE_TYPE}\DefaultIcon" "" "$INSTDIR\wingtutor.exe,0"
    WriteRegStr HKCU "Software\Classes\${PUZZLE_TYPE}\shell\open\command" "" '"$INSTDIR\wingtutor.exe" "%1"'
    !insertmacro ForEachEnding Offer
    !insertmacro TellExplorer

    WriteRegStr HKCU "${LISTING}" DisplayName "Wing Tutor"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\wingtutor.exe"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall-wingtutor.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro AwaitClosed wingtutor.exe
    !insertmacro AwaitClosed wingtutor-cli.exe
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-wingtutor.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Wing Tutor.lnk"
    !insertmacro ForEachEnding Withdraw
    DeleteRegKey HKCU "Software\Classes\${PUZZLE_TYPE}"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro TellExplorer
SectionEnd
