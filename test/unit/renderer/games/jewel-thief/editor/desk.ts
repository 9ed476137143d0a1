import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readWorldFolder } from '../../../../../../main/worlds/folder';
import { swapPicture, writeWorldFiles } from '../../../../../../main/worlds/writing';
import { EditSession } from '../../../../../../renderer/games/jewel-thief/editor/session';
import { scratchFolder } from '../../../../support/folders';

export const bytesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name), 'latin1')]));

/** The editor's session over a real folder that holds these files. */
export async function deskWith(files, write = writeWorldFiles) {
  const folder = scratchFolder();
  for (const [name, contents] of Object.entries(files)) writeFileSync(path.join(folder, name), contents);
  const notices = [];
  const session = new EditSession(
    await readWorldFolder(folder),
    {
      read: () => readWorldFolder(folder),
      write: (changes) => write(folder, changes),
      swapPicture: (room, picture) => swapPicture(folder, room, picture),
    },
    { changed() {}, tell: (notice) => notices.push(notice) },
  );
  return {
    folder,
    session,
    notices,
    read: (name) => readFileSync(path.join(folder, name), 'utf8'),
    writeOutside: (name, text) => writeFileSync(path.join(folder, name), text),
    edit(change, more) {
      session.edit({ label: 'edit', files: change(session.state.files), ...more });
      return session.settled;
    },
  };
}
