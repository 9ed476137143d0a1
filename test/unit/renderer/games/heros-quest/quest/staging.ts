import { byClass } from '../../../../../../renderer/games/heros-quest/common/rules/hero-fight';
import { moveText } from '../../../../../../renderer/games/heros-quest/common/rules/moves';
import { SKILLS } from '../../../../../../renderer/games/heros-quest/modes/quest/content/skills';
import { legalDeeds } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/deeds';
import { EMPTY_FIELD, Fight } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/fight';
import { newJourney } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/road';

export const [MISS, GRAZE, TORSO, HEAD] = [1, 5, 11, 20];
const LEG_LED_BY = { ranger: 0, mage: 1, barbarian: 2 };

export const seatsOf = (player, others = {}) => byClass((hero) => ({ player: others[hero] ?? player, name: '' }));
export const journeyOf = (seed, seats = seatsOf('normal'), difficulty = 'gentle') =>
  newJourney({ seed, difficulty, seats });

/**
 * A fight whose dice are given. With no pack it is the last fight. The Ranger is the weakest, the Mage the proudest and
 * the Barbarian the healthiest.
 */
export function staged(
  pack,
  { lead = 'ranger', skills = [], health = {}, trust = {}, prize = null, player = 'person' } = {},
) {
  const stats = { ranger: [12, 4, 6], mage: [14, 0, 0], barbarian: [18, 4, 7] };
  const party = byClass((hero) => ({
    hero: {
      name: hero,
      health: { value: health[hero] ?? stats[hero][0], most: 30 },
      energy: { value: 5, most: 9 },
      healthPotions: 1,
      energyPotions: 1,
      special: { value: stats[hero][1], most: stats[hero][2] },
      allied: false,
    },
    skills: skills.filter((skill) => SKILLS[skill].hero === hero),
    renown: { glory: hero === 'mage' ? 5 : 0, fellings: 0, rescues: 0 },
    trust: { ...byClass(() => 0), ...trust[hero] },
  }));
  const setting = { party, difficulty: 'fair', leg: LEG_LED_BY[lead], seats: seatsOf(player) };
  const waiting = EMPTY_FIELD.waiting.slice(LEG_LED_BY[lead]);
  const snapshot = pack.length > 0 ? Fight.against(setting, pack, prize).snapshot().fight : { ...EMPTY_FIELD, waiting };
  const rolls = [];
  const fight = new Fight(setting, snapshot, { between: (least) => rolls.shift() ?? least });
  return {
    fight,
    ...fight.party,
    first: fight.pack[0],
    second: fight.pack[1],
    /** Plays a legal move, which must roll exactly these faces. */
    play(text, ...faces) {
      rolls.push(...faces);
      const deed = legalDeeds(fight, fight.hero).find((each) => moveText(each) === text);
      expect([text, deed !== undefined]).toEqual([text, true]);
      const happenings = fight.play(deed);
      expect(rolls).toEqual([]);
      return happenings;
    },
    /** Heroes who have yet to move rest, for 1 health. */
    finishRound() {
      const [{ round }, happenings] = [fight, []];
      while (fight.round === round && !fight.isOver)
        happenings.push(...(fight.turn ? fight.play({ type: 'rest' }) : fight.playMonster()));
      return happenings;
    },
    seen() {
      const now = fight.snapshot();
      return { ...setting, party: now.party, log: [], memories: [], stage: { kind: 'encounter', fight: now.fight } };
    },
  };
}

export const leaveAt = (fighter, health) => fighter.takeDamage(fighter.health - health);
