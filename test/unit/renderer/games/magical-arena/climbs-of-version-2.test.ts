import { readFileSync } from 'node:fs';
import { TurnSession } from '../../../../../renderer/core/turn-session';
import { ARENA } from '../../../../../renderer/games/magical-arena/contract';
import { HABITS } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/habits';
import { reviewedAscent } from '../../../../../renderer/games/magical-arena/modes/ascent/mode';
import { fightOf } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/moves';
import { releasedSample } from '../../../../../scripts/drive/samples';

/** One climb by the rules of version 2, as that release stored it at each kind of stage. */
const CLIMBS = JSON.parse(readFileSync('test/fixtures/climbs/version-2.json', 'utf8'));

test.each(CLIMBS)('a climb stored at its $run.stage.kind, on floor $run.floor, goes on to an end', (climb) => {
  const { data } = JSON.parse(releasedSample('magical-arena.json', 2));
  const old = { ...data, ascent: { ...data.ascent, climb }, days: { ...data.days, attempts: { 20900: climb } } };
  const { ascent, unfiledDays } = ARENA.format.decode(JSON.stringify({ version: 2, data: old })).value;
  expect([{ ...ascent, climb: null }, unfiledDays.attempts[20900]]).toEqual([
    { ...data.ascent, climb: null },
    ascent.climb,
  ]);

  const session = new TurnSession(reviewedAscent, ascent.climb);
  const { forged: _, stage, ...kept } = climb.run;
  expect(session.state.run).toMatchObject({ ...kept, stage: { kind: stage.kind } });
  if (stage.kind === 'fight') expect(fightOf(session.state.run).snapshot.sides).toEqual(stage.clash.sides);
  while (session.snapshot) expect(session.send(HABITS['best-trade'](session.state.run))).not.toEqual([]);
});
