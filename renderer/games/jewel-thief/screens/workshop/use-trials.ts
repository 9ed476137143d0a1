import { useEffect, useRef } from 'react';
import { carriedOn, type OpenWorld, openTrial } from '../../hosting';
import type { WorldEntry } from '../../requests';
import { readPlayable } from '../../workers/reading';
import type { World } from '../../world/model';
import type { Desk } from './desk';

interface Trials {
  /** From a room, or else from the start, where it may play some commands by itself. */
  play(from: string | null, script?: string[]): void;
  /** Takes the last trial on into the world as it now is. Null if there is none to go on with. */
  carryOn: (() => void) | null;
}

export function useTrials(desk: Desk, entry: WorldEntry, tryOut: (trial: OpenWorld) => void): Trials {
  // A large world takes a moment to read, in which the author may leave, or ask for another trial.
  const asks = useRef(0);
  useEffect(() => () => void asks.current++, []);
  const begin = async (open: (world: World) => OpenWorld): Promise<void> => {
    const asked = ++asks.current;
    const read = await readPlayable(desk.session.state.files);
    if (!read || asked !== asks.current) return;
    desk.trial = open(read.world);
    tryOut(desk.trial);
  };
  const { trial } = desk;
  const state = trial?.trial?.script.length === 0 ? trial.host.value.now.state : null;
  return {
    play: (from, script) => void begin((world) => openTrial(entry, world, from ?? world.start, script)),
    carryOn:
      trial && state?.outcome === 'playing' && state.turns > 0
        ? () => void begin((world) => carriedOn(trial, world))
        : null,
  };
}
