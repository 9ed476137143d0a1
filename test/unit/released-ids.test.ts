import { TROPHIES as BOOM } from '../../renderer/games/dragon-boom/content/trophies';
import { DIFFICULTY_NAMES } from '../../renderer/games/heros-quest/content/lands';
import { MONSTER_IDS } from '../../renderer/games/heros-quest/content/monsters';
import { RULE_SET_NAMES } from '../../renderer/games/heros-quest/content/rule-sets';
import { SKILL_IDS } from '../../renderer/games/heros-quest/content/skills';
import { TALE_IDS } from '../../renderer/games/heros-quest/content/tales';
import { TROPHIES as QUEST } from '../../renderer/games/heros-quest/content/trophies';
import { TROPHIES as THIEF } from '../../renderer/games/jewel-thief/content/trophies';
import { CHAMPION_IDS } from '../../renderer/games/magical-arena/content/champions';
import { FIGHTER_IDS } from '../../renderer/games/magical-arena/content/fighters';
import { RELIC_IDS } from '../../renderer/games/magical-arena/content/relics';
import { TROPHIES as ARENA } from '../../renderer/games/magical-arena/content/trophies';
import released from '../fixtures/released-ids.json' with { type: 'json' };

const TODAY = {
  relics: RELIC_IDS,
  champions: CHAMPION_IDS,
  fighters: FIGHTER_IDS,
  monsters: MONSTER_IDS,
  skills: SKILL_IDS,
  tales: TALE_IDS,
  difficulties: DIFFICULTY_NAMES,
  ruleSets: RULE_SET_NAMES,
  trophies: [BOOM, THIEF, QUEST, ARENA].flatMap(({ all }) => all.map(({ id }) => id)),
};

// A game in progress names these. To retire one, first add an upgrade that takes it out of such games.
test.each(Object.entries(released))('every released ID among the %s is still there', (kind, ids) => {
  expect(TODAY[kind]).toEqual(expect.arrayContaining(ids));
});
