import { AMBIENCES, PIECES } from '../../../../core/soundscape';
import { ids, oneOf } from '../tables/columns';
import { conditionIn } from './read-script';
import { IF, type RecordKind } from './record-kind';

const named = <Name extends string>(names: readonly Name[], typed: string): Name | null =>
  names.find((name) => name === typed.toLowerCase()) ?? null;

/** The records of heist.txt that choose among the game's own recordings. */
export const SOUND_KINDS: Record<string, RecordKind> = {
  music: {
    required: [oneOf('piece', [...PIECES])],
    once: true,
    apply: ({ field }, world) => Object.assign(world, { music: named(PIECES, field('piece')) }),
  },
  ambience: {
    required: [oneOf('sound', [...AMBIENCES, 'silence'])],
    optional: [ids('rooms', 'R01,R02'), IF],
    apply: (line, { atmospheres }) =>
      atmospheres.push({
        ambience: named(AMBIENCES, line.field('sound')),
        rooms: line.rooms('rooms').map(({ id }) => id),
        if: conditionIn(line, 'if'),
      }),
  },
};
