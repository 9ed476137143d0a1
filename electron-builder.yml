# Shortcuts carry the ID, and the name decides the data folder. Never change either.
appId: games.dragonarcade.desktop
productName: Dragon Arcade
copyright: © The Dragon Arcade developers

directories:
  output: dist
  buildResources: assets/icon

# Everything that runs is bundled into out/, so no node_modules are shipped.
files:
  - out/**
  - data/**
  - "!out/*/*licences.md"
npmRebuild: false
electronLanguages: [en-US]

extraFiles:
  - { from: out/main/licences.md, to: licences/main-process.md }
  - { from: out/renderer/licences.md, to: licences/pages.md }
  - { from: out/renderer/phaser-licences.md, to: licences/within-phaser.md }
  - { from: node_modules/@fontsource/alegreya/LICENSE, to: licences/alegreya.txt }
  - { from: node_modules/@fontsource/cinzel/LICENSE, to: licences/cinzel.txt }
  - { from: assets/icons-credit.txt, to: licences/icons.txt }
  - { from: assets/sound/soundfont-licence.txt, to: licences/soundfont.txt }

electronFuses:
  runAsNode: false
  enableCookieEncryption: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

win:
  icon: assets/icon/icon.ico
  requestedExecutionLevel: asInvoker
  target:
    - { target: nsis, arch: [x64] }

nsis:
  artifactName: Dragon-Arcade-Setup-${version}.${ext}
  include: scripts/installer/installer.nsh
  oneClick: true
  perMachine: false
  createDesktopShortcut: true
  createStartMenuShortcut: true
  runAfterFinish: true
  deleteAppDataOnUninstall: false
  packElevateHelper: false
  differentialPackage: false

linux:
  icon: assets/icon/icon.png
  executableName: dragon-arcade
  category: Game

publish: null
