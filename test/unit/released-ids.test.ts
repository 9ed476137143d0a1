import { TROPHIES_OF_DAYS } from '../../renderer/core/trophies';
import { TROPHIES as BOOM } from '../../renderer/games/dragon-boom/common/content/trophies';
import { RULE_SET_NAMES } from '../../renderer/games/heros-quest/common/content/rule-sets';
import { TROPHIES as QUEST } from '../../renderer/games/heros-quest/common/content/trophies';
import { DIFFICULTY_NAMES } from '../../renderer/games/heros-quest/modes/quest/content/lands';
import { MONSTER_IDS } from '../../renderer/games/heros-quest/modes/quest/content/monsters';
import { SKILL_IDS } from '../../renderer/games/heros-quest/modes/quest/content/skills';
import { TALE_IDS } from '../../renderer/games/heros-quest/modes/quest/content/tales';
import { TROPHIES as THIEF } from '../../renderer/games/jewel-thief/content/trophies';
import { JOB_TROPHIES } from '../../renderer/games/jewel-thief/night-work/content/trophies';
import { CHAMPION_IDS } from '../../renderer/games/magical-arena/common/content/champions';
import { TROPHIES as ARENA } from '../../renderer/games/magical-arena/common/content/trophies';
import { FOE_IDS } from '../../renderer/games/magical-arena/modes/ascent/content/champions';
import { FIGHTER_IDS } from '../../renderer/games/magical-arena/modes/ascent/content/fighters';
import { RELIC_IDS } from '../../renderer/games/magical-arena/modes/ascent/content/relics';
import released from '../fixtures/released-ids.json' with { type: 'json' };

const TODAY = {
  relics: RELIC_IDS,
  champions: CHAMPION_IDS.filter((champion) => FOE_IDS.includes(champion)),
  fighters: FIGHTER_IDS,
  monsters: MONSTER_IDS,
  skills: SKILL_IDS,
  tales: TALE_IDS,
  difficulties: DIFFICULTY_NAMES,
  ruleSets: RULE_SET_NAMES,
  trophies: [BOOM, THIEF, JOB_TROPHIES, QUEST, ARENA, TROPHIES_OF_DAYS].flatMap(({ all }) => all.map(({ id }) => id)),
};

// A game in progress names these. To retire one, first add an upgrade that takes it out of such games.
test.each(Object.entries(released))('every released ID among the %s is still there', (kind, ids) => {
  expect(TODAY[kind]).toEqual(expect.arrayContaining(ids));
});
