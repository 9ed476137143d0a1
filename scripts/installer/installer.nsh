; electron-builder runs these macros within its own installer and uninstaller.

; It keeps a whole copy of the installer for updates, which this app never fetches.
!macro removeInstallerCopy
  Delete "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
  RMDir "$LOCALAPPDATA\${APP_PACKAGE_NAME}-updater"
!macroend

!macro customInstall
  ; Where another program has left AppContainer entries on %LOCALAPPDATA%, Chromium's sandboxed processes cannot read
  ; the install folder, and the app never opens. The SID is ALL RESTRICTED APPLICATION PACKAGES.
  nsExec::Exec '"$SYSDIR\icacls.exe" "$INSTDIR" /grant "*S-1-15-2-2:(OI)(CI)(RX)"'
  ; A drive that has no permissions refuses, and has no need of it.
  Pop $0
  !insertmacro removeInstallerCopy
!macroend

!macro customUnInstall
  !insertmacro removeInstallerCopy
!macroend
