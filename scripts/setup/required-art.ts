import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { TROPHIES_OF_DAYS } from '../../renderer/core/trophies';
import { TROPHIES as BOOM } from '../../renderer/games/dragon-boom/common/content/trophies';
import { POSES } from '../../renderer/games/heros-quest/common/content/poses';
import { CLASSES } from '../../renderer/games/heros-quest/common/content/rule-sets';
import { TROPHIES as QUEST } from '../../renderer/games/heros-quest/common/content/trophies';
import { LANDS } from '../../renderer/games/heros-quest/modes/quest/content/lands';
import { MONSTER_IDS } from '../../renderer/games/heros-quest/modes/quest/content/monsters';
import { TROPHIES as THIEF } from '../../renderer/games/jewel-thief/content/trophies';
import { JOB_TROPHIES } from '../../renderer/games/jewel-thief/night-work/content/trophies';
import { POSES as ARENA_POSES, PICTURES } from '../../renderer/games/magical-arena/common/content/pictures';
import { TROPHIES as ARENA } from '../../renderer/games/magical-arena/common/content/trophies';
import { FOE_IDS } from '../../renderer/games/magical-arena/modes/ascent/content/champions';
import { FIGHTERS } from '../../renderer/games/magical-arena/modes/ascent/content/fighters';

/** The pictures that content names. No import leads to these, so the bundler alone would not miss one. */
const REQUIRED = [
  ...CLASSES.flatMap((hero) => POSES.map((pose) => `heros-quest/${hero}-${pose}`)),
  ...MONSTER_IDS.flatMap((kind) => POSES.map((pose) => `heros-quest/monsters/${kind}-${pose}`)),
  ...LANDS.map(({ scenery }) => `heros-quest/${scenery}`),
  ...['opening', ...CLASSES.map((hero) => `ending-${hero}`)].map((scene) => `heros-quest/${scene}`),
  ...PICTURES.map((name) => `magical-arena/${name}`),
  ...[...FOE_IDS, ...Object.values(FIGHTERS).map(({ figure }) => figure)].flatMap((name) =>
    ARENA_POSES.map((pose) => `magical-arena/figures/${name}-${pose}`),
  ),
  ...[BOOM, THIEF, JOB_TROPHIES, QUEST, ARENA, TROPHIES_OF_DAYS].flatMap(({ all }) =>
    all.map(({ id }) => `hoard/treasures/${id}`),
  ),
];

export function missingArt(artFolder: string): string[] {
  return REQUIRED.map((name) => `${name}.svg`).filter((file) => !existsSync(path.join(artFolder, file)));
}

/** Fails the build when one is missing. */
export function requiredArt(): Plugin {
  return {
    name: 'required-art',
    buildStart() {
      const missing = missingArt(path.join('assets', 'art'));
      if (missing.length > 0) this.error(`These pictures are missing from assets/art: ${missing.join(', ')}`);
    },
  };
}
