import { byClass } from '../../../../../../renderer/games/heros-quest/common/rules/hero-fight';
import { QUEST } from '../../../../../../renderer/games/heros-quest/contract';
import { adviceOn } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/bot';
import { NORMAL } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/normal';
import { momentsOf } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/simulation';
import { oneFightMode, questMode } from '../../../../../../renderer/games/heros-quest/modes/quest/mode';
import { turnOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/moves';
import { journey as journeySchema } from '../../../../../../renderer/games/heros-quest/modes/quest/schema';
import journeysOfVersion2 from '../../../../../fixtures/journeys-v2.json' with { type: 'json' };
import released from '../../../../../fixtures/stored/v2/heros-quest.json' with { type: 'json' };

const { daily, ...stages } = journeysOfVersion2;
const opened = (changes) =>
  QUEST.format.decode(JSON.stringify({ version: 2, data: { ...released.data, ...changes } })).value;

test.each(Object.entries(stages))(
  'a journey that version 2 stored at its %s goes on to its end',
  (_, { journey: old, turn }) => {
    const { current } = opened({ journeys: { ...released.data.journeys, current: old } }).journeys;
    expect([current.stage.kind, current.leg, turnOf(current)]).toEqual([
      old.stage.kind,
      old.leg,
      turn === 'monster' ? 'road' : turn,
    ]);
    const kept = ({ party }) =>
      byClass((hero) => ({ ...party[hero], trust: null, hero: { ...party[hero].hero, allied: null } }));
    expect(kept(current)).toEqual(kept(old));
    const healths = (fight) => fight?.monsters.map(({ id, health }) => [id, health]) ?? [];
    expect(healths(current.stage.fight)).toEqual(healths(old.stage.skirmish));

    const end = journeySchema.parse(momentsOf(current, NORMAL).at(-1));
    expect(['finale', 'lost']).toContain(end.stage.kind);
    for (const moment of [current, end])
      expect(JSON.stringify(questMode.viewFor(questMode.start(moment), 'mage'))).not.toMatch(/undefined|NaN/);
  },
);

test('a daily attempt of version 2 goes on to its end', () => {
  const { attempts } = opened({ days: { attempts: { 20812: daily.journey }, results: {} } }).unfiledDays;
  let state = oneFightMode.start(attempts[20812]);
  while (state.turn) state = oneFightMode.play(state, adviceOn(state.journey, 'normal')).state;
  expect([state.journey.leg, state.journey.movesMade > daily.journey.movesMade]).toEqual([daily.journey.leg, true]);
});
