name: Windows

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  installer:
    runs-on: windows-latest
    # The end-to-end tests run one at a time here, since a runner has one desktop.
    timeout-minutes: 90
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22

      # With a certificate among the secrets, electron-builder signs the program, the uninstaller and the installer.
      - name: Build the installer
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if ($env:CERTIFICATE) {
            $env:WIN_CSC_LINK = $env:CERTIFICATE
            $env:WIN_CSC_KEY_PASSWORD = $env:PASSWORD
          }
          npm run dist
          if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }
          if ($env:CERTIFICATE) {
            foreach ($file in Get-Item dist/Dragon-Arcade-Setup-*.exe, 'dist/win-unpacked/Dragon Arcade.exe') {
              if (-not (Get-AuthenticodeSignature $file).SignerCertificate) { throw "$file is not signed" }
            }
          }

      # Before any test, so that there is an installer to try even when one fails.
      - uses: actions/upload-artifact@v5
        with:
          name: installer
          path: dist/Dragon-Arcade-Setup-*.exe
          if-no-files-found: error

      - run: npm test
      - run: npm run test:content

      - name: Install silently, under a path with an apostrophe
        run: |
          $folder = Join-Path $env:RUNNER_TEMP "O'Brien\Dragon Arcade"
          $installer = (Get-Item dist/Dragon-Arcade-Setup-*.exe).FullName
          Start-Process $installer -ArgumentList "/S /D=$folder" -Wait
          $app = Join-Path $folder 'Dragon Arcade.exe'
          if (-not (Test-Path $app)) { throw "The installer left no $app" }
          foreach ($place in 'Desktop', 'Programs') {
            $shortcut = Join-Path ([Environment]::GetFolderPath($place)) 'Dragon Arcade.lnk'
            if (-not (Test-Path $shortcut)) { throw "The installer left no $shortcut" }
          }
          if (-not ((Get-Acl $folder).Sddl -match 'S-1-15-2-2')) { throw 'The sandbox was not granted the install folder' }
          $type = Get-ItemPropertyValue 'HKCU:\Software\Classes\.heist' '(default)'
          $command = Get-ItemPropertyValue "HKCU:\Software\Classes\$type\shell\open\command" '(default)'
          if (-not $command.Contains($app)) { throw ".heist files open with $command" }
          "ARCADE_EXECUTABLE=$app" >> $env:GITHUB_ENV

      - name: Enlarge the runner's 1024×768 display, which the tests' windows would not fit
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force

      - name: Test the installed app
        run: npm run test:e2e

      - name: Upgrade and uninstall while the game runs, keeping the saves
        run: |
          $folder = Split-Path $env:ARCADE_EXECUTABLE
          $data = Join-Path $env:APPDATA 'Dragon Arcade'
          New-Item $data -ItemType Directory -Force | Out-Null
          Copy-Item test/fixtures/stored/v1/heros-quest.json $data
          $keys = 'HKCU:\Software\Classes\.heist', 'HKCU:\Software\Classes\DragonArcade.World'

          $app = Start-Process $env:ARCADE_EXECUTABLE -PassThru
          Start-Sleep 10
          $installer = (Get-Item dist/Dragon-Arcade-Setup-*.exe).FullName
          $upgrade = Start-Process $installer -ArgumentList "/S /D=$folder" -Wait -PassThru
          if ($upgrade.ExitCode -ne 0) { throw "The upgrade ended with $($upgrade.ExitCode)" }
          if (-not $app.HasExited) { throw 'The upgrade did not close the game' }
          if (-not (Test-Path "$data/windows.json")) { throw "The game stored nothing in $data as it closed" }
          foreach ($key in $keys) { if (-not (Test-Path $key)) { throw "The upgrade removed $key" } }

          $app = Start-Process $env:ARCADE_EXECUTABLE -PassThru
          Start-Sleep 10
          Start-Process (Join-Path $folder 'Uninstall Dragon Arcade.exe') -ArgumentList '/S' -Wait
          if (-not $app.HasExited) { throw 'The uninstaller did not close the game' }
          $shortcuts = 'Desktop', 'Programs' | ForEach-Object { Join-Path ([Environment]::GetFolderPath($_)) 'Dragon Arcade.lnk' }
          foreach ($left in $keys + $shortcuts + $env:ARCADE_EXECUTABLE + "$env:LOCALAPPDATA/dragon-arcade-updater") {
            if (Test-Path $left) { throw "The uninstaller left $left" }
          }
          if (-not (Test-Path "$data/heros-quest.json")) { throw 'The saves have gone' }

  # Waits for every test on purpose: players install what a release holds, and one that loses saves cannot be called
  # back. After a failure the installer is still among the run's artifacts, to be tried or attached by hand.
  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: installer
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: installer
      - name: Attach the installer to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" Dragon-Arcade-Setup-*.exe --clobber
