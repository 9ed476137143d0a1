import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { licencesWithinPhaser } from '../../../scripts/setup/phaser-licences';
import { projectFile } from '../renderer/games/jewel-thief/worlds';
import { scratchFolder } from '../support/folders';

const builderConfig = readFileSync(projectFile('electron-builder.yml'), 'utf8');
const hasMakensis = spawnSync('makensis', ['-VERSION']).status === 0;

(hasMakensis ? test : test.skip)(
  'our part of the installer compiles, grants the sandbox its folder, opens .heist files, and leaves no copy',
  () => {
    const folder = scratchFolder();
    // As electron-builder defines them, and runs the macros.
    const script = String.raw`
    !define APP_PACKAGE_NAME "dragon-arcade"
    !define APP_EXECUTABLE_FILENAME "Dragon Arcade.exe"
    !define APP_INSTALLER_STORE_FILE "dragon-arcade-updater\installer.exe"
    !include LogicLib.nsh
    LoadLanguageFile "${'$'}{NSISDIR}\Contrib\Language files\English.nlf"
    LangString appRunning 1033 "Running"
    LangString appCannotBeClosed 1033 "Stuck"
    !define isUpdated '$CMDLINE == updated'
    !include "${projectFile(/include: (\S+)/.exec(builderConfig)[1])}"
    OutFile "arcade.exe"
    Section
      WriteUninstaller "$INSTDIR\uninstall.exe"
      !insertmacro customCheckAppRunning
      !insertmacro customInstall
    SectionEnd
    Section "Uninstall"
      !insertmacro customCheckAppRunning
      !insertmacro customUnInstall
    SectionEnd`;
    writeFileSync(path.join(folder, 'setup.nsi'), script);
    const compile = (...options) =>
      spawnSync('makensis', [...options, '-NOCD', 'setup.nsi'], { cwd: folder, encoding: 'utf8' });
    expect(compile('-WX')).toMatchObject({ status: 0, stderr: '' });

    const { stdout } = compile('-PPO');
    expect(stdout).toContain('icacls.exe" "$INSTDIR" /grant "*S-1-15-2-2:(OI)(CI)(RX)"');
    expect(stdout).toMatch(/DragonArcade\.World\\shell\\open\\command.*Dragon Arcade\.exe" "%1"/);
    expect(stdout.match(/Delete "?\$LOCALAPPDATA\\dragon-arcade-updater\\installer.exe/g)).toHaveLength(2);

    const asksForTheGame = stdout.split('\n').filter((line) => /task(list|kill)/.test(line));
    expect(asksForTheGame).toHaveLength(8);
    for (const line of asksForTheGame) expect(line).toMatch(/^(?!.*\$INSTDIR).*IMAGENAME eq Dragon Arcade\.exe/);
    const skippedInAnUpgrade = /StrCmp `\$CMDLINE` `updated` `(\w+)`((?:(?!StrCmp).)*?)\n\1:/gs;
    expect([...stdout.matchAll(skippedInAnUpgrade)].at(-1)[2].match(/DeleteRegKey/g)).toEqual(
      stdout.match(/DeleteRegKey/g),
    );
  },
);

test('the libraries that Phaser bundles are credited with their own notices', () => {
  expect(licencesWithinPhaser(projectFile('node_modules'))).toMatch(
    /## Matter\.js.*Liam Brummitt.*## eventemitter3.*Arnout Kazemier.*## Earcut\s+ISC License.*Mapbox.*## Simplify.*Agafonkin.*## psrdnoise.*Gustavson/s,
  );
  expect(builderConfig).toContain('from: out/renderer/phaser-licences.md');
});
