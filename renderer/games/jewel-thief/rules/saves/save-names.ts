import { visiblePartOf } from '../../../../core/entry';
import { quoted } from '../../world/problems';

const LONGEST = 60;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}]/u;
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])\s*(\.|$)/i;

/** A save's name without the ending that its file is given anyway. */
export function saveName(typed: string): string {
  return typed
    .trim()
    .normalize('NFC')
    .replace(/(?<=.)(\.txt)+$/i, '');
}

/** A name without its case. Letter for letter, as Windows does it: ß is not SS. */
export function folded(name: string): string {
  const upper = (letter: string): string =>
    letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
  return [...name.normalize('NFC')].map(upper).join('');
}

/** Windows ignores case in file names, so saves do on every system. */
export const sameSave = (a: string, b: string): boolean => folded(a) === folded(b);

export const isInvisible = (name: string): boolean => visiblePartOf(name) === '';

/** Why a name cannot be a file on Windows. The same rules hold everywhere, so that saves can travel. */
export function faultInName(name: string): string | null {
  if (name === '') return 'A save needs a name.';
  if (name.length > LONGEST && /\p{M}{10}/u.test(name))
    return 'That name has too many accents on one letter. Use fewer.';
  if (name.length > LONGEST) return `That name is too long. Use ${LONGEST} characters or fewer.`;
  if (FORBIDDEN.test(name)) return 'A save’s name cannot hold any of < > : " / \\ | ? * or a control character.';
  if (/[. ]$/.test(name)) return 'A save’s name cannot end in a dot or a space.';
  return DEVICE.test(name) ? `Windows keeps the name ${quoted(name)} for a device. Choose another.` : null;
}

/** A name with something put after it, cut short if that would make it too long. */
export function endingIn(name: string, ending: string): string {
  const cut = name.slice(0, LONGEST - ending.length).replace(/\p{Cs}$/u, '');
  return cut.trimEnd() + ending;
}

/** The name itself if it is free, and otherwise "name 2", "name 3" and so on. */
export function freeName(name: string, taken: string[]): string {
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? name : endingIn(name, ` ${number}`);
    if (!taken.some((other) => sameSave(other, candidate))) return candidate;
  }
}

/** The same rules for any other file, which may have a longer name. */
export const isAFileName = (name: string): boolean =>
  name.length > 0 && name.length <= 150 && !FORBIDDEN.test(name) && !/[. ]$/.test(name) && !DEVICE.test(name);
