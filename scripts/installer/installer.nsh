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
  DeleteRegKey HKCU "Software\Classes\.heist"
  DeleteRegKey HKCU "Software\Classes\${WORLD_TYPE}"
  !insertmacro refreshFileTypes
  !insertmacro removeInstallerCopy
!macroend
