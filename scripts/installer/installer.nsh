; electron-builder runs these macros within its own installer and uninstaller.

; It keeps a whole copy of the installer for updates, which this app never fetches.
!macro removeInstallerCopy
  Delete "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
  RMDir "$LOCALAPPDATA\${APP_PACKAGE_NAME}-updater"
!macroend

!define WORLD_TYPE "DragonArcade.World"

; Tells Explorer that a file type has changed.
!macro refreshFileTypes
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

; electron-builder's own check puts the install folder between PowerShell's single quotes, so an apostrophe in the path
; hides a running game. This asks for the program by name, among this user's processes, with no shell in between.
!macro forTheRunningGame TOOL SWITCHES
  ReadEnvStr $R1 USERNAME
  nsExec::ExecToStack '"$SYSDIR\${TOOL}.exe" ${SWITCHES} /FI "IMAGENAME eq ${APP_EXECUTABLE_FILENAME}" /FI "USERNAME eq $R1"'
  Pop $R0
  Pop $R0
!macroend

; Leaves a quotation mark in $R0 if it runs: only a row of the list begins with one, in any language.
!macro findTheGame
  !insertmacro forTheRunningGame tasklist "/FO CSV /NH"
  StrCpy $R0 $R0 1
!macroend

!macro customCheckAppRunning
  Push $R0
  Push $R1
  Push $R2
  !insertmacro findTheGame
  ${if} $R0 == '"'
  ${andIfNot} ${isUpdated}
  ${andIf} ${Cmd} `MessageBox MB_OKCANCEL|MB_ICONEXCLAMATION "$(appRunning)" /SD IDOK IDCANCEL`
    Quit
  ${endIf}

  ; It is asked to close, as its own button would ask, so that it finishes storing. Only after ten seconds is it ended.
  StrCpy $R2 0
  ${doWhile} $R0 == '"'
    IntOp $R2 $R2 + 1
    ${if} $R2 <= 10
      !insertmacro forTheRunningGame taskkill ""
    ${elseIf} $R2 <= 15
      !insertmacro forTheRunningGame taskkill "/F"
    ${elseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(appCannotBeClosed)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${endIf}
    Sleep 1000
    !insertmacro findTheGame
  ${loop}
  Pop $R2
  Pop $R1
  Pop $R0
!macroend

!macro customInstall
  ; Written here, since electron-builder supports its own file associations only in an installation for all users.
  WriteRegStr HKCU "Software\Classes\.heist" "" "${WORLD_TYPE}"
  WriteRegStr HKCU "Software\Classes\${WORLD_TYPE}" "" "Master Jewel Thief world"
  WriteRegStr HKCU "Software\Classes\${WORLD_TYPE}\DefaultIcon" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}",0'
  WriteRegStr HKCU "Software\Classes\${WORLD_TYPE}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro refreshFileTypes

  ; Where another program has left AppContainer entries on %LOCALAPPDATA%, Chromium's sandboxed processes cannot read
  ; the install folder, and the app never opens. The SID is ALL RESTRICTED APPLICATION PACKAGES.
  nsExec::Exec '"$SYSDIR\icacls.exe" "$INSTDIR" /grant "*S-1-15-2-2:(OI)(CI)(RX)"'
  ; A drive that has no permissions refuses, and has no need of it.
  Pop $0
  !insertmacro removeInstallerCopy
!macroend

!macro customUnInstall
  ; An upgrade runs this too, before the step that can roll back, and one that failed would leave .heist files orphaned.
  ${ifNot} ${isUpdated}
    DeleteRegKey HKCU "Software\Classes\.heist"
    DeleteRegKey HKCU "Software\Classes\${WORLD_TYPE}"
    !insertmacro refreshFileTypes
  ${endIf}
  !insertmacro removeInstallerCopy
!macroend
