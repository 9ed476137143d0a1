import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { ask, listen, logError } from '../../../platform/bridge';
import { Keeper } from '../../../platform/keeper';
import { playSound, SOUNDS, type Sound } from '../../../platform/sound';
import { storedProgress } from '../documents';
import { chartFloors } from '../map/chart';
import type { Meaning } from '../parser/meaning';
import { afterWin, leftOffIn } from '../rules/progress';
import type { Situation } from '../rules/state';
import type { Line, Tone } from '../rules/turn';
import type { Reply, Request } from '../session/reply';
import { type Sitting, titleOf } from './open-world';

export interface ShownLine extends Line {
  key: number;
}

export interface Commands {
  type(line: string): void;
  /** `label` is how the click appears in the transcript. */
  click(label: string, meaning: Meaning): void;
}

/** Older lines go, so that turn 5,000 is drawn as quickly as turn 1. */
const LINES_KEPT = 250;
const STEP: Sound = [0, 0.13].map((delay) => ({ wave: 'noise', pitch: 320, length: 0.12, delay, gain: 0.5 }));
const ALERT: Sound = [0, 0.12].map((delay) => ({
  wave: 'sawtooth',
  pitch: 220,
  glideTo: 180,
  length: 0.25,
  delay,
  gain: 0.1,
}));
const SOUND_BY_TONE: [Tone, Sound][] = [
  ['blow', SOUNDS.hit],
  ['danger', ALERT],
  ['good', SOUNDS.chime],
  ['refusal', SOUNDS.refuse],
  ['room', STEP],
  ['text', SOUNDS.press],
];

let nextKey = 0;
const keyed = (lines: Line[]): ShownLine[] => lines.map((line) => ({ ...line, key: nextKey++ }));

function recordProgress({ entry, session: { run } }: Sitting): void {
  const before = storedProgress.value;
  const { room, state, world } = run.now;
  const after =
    state.outcome === 'won'
      ? afterWin(before, {
          world: entry.id,
          title: titleOf(entry, world),
          rank: run.verdict.rank,
          score: run.verdict.score,
        })
      : leftOffIn(before, entry.id, room.name);
  if (after !== before) void storedProgress.set(after);
}

/** Joins a session to the window: its transcript, its sounds, its map windows and its place on disk. */
export function useSitting(
  sitting: Sitting,
  onRequest: (request: Request) => void,
): Commands & { now: Situation; lines: ShownLine[] } {
  const { entry, session, opening, trial } = sitting;
  const [view, setView] = useState(() => ({ now: session.run.now, lines: keyed(opening) }));
  const queue = useRef(Promise.resolve());
  const mapIsOpen = useRef(false);
  const [keeper] = useState(() => new Keeper(sitting.keep));

  const sendChart = async (): Promise<void> => {
    const { now } = session.run;
    const here = { room: now.room.id, floor: now.room.floor };
    mapIsOpen.current = await ask('showChart', {
      world: entry.id,
      title: titleOf(entry, now.world),
      here,
      floors: chartFloors(now),
    });
  };
  const store = (): void => {
    if (trial) return;
    recordProgress(sitting);
    void keeper.keep();
  };

  const answer = async (echo: string, respond: () => Promise<Reply>): Promise<void> => {
    const before = session.run.now.state.outcome;
    const { lines, requests } = await respond();
    const { now } = session.run;
    const maps = requests.filter((request) => request.type === 'map');
    const said = keyed([
      { tone: 'echo', text: echo },
      ...lines,
      ...maps.map((): Line => ({ tone: 'aside', text: 'The map is open in its own window.' })),
    ]);
    setView((old) => ({ now, lines: [...old.lines, ...said].slice(-LINES_KEPT) }));

    const ending =
      now.state.outcome !== before && { won: SOUNDS.win, dead: SOUNDS.lose, playing: null }[now.state.outcome];
    playSound(ending || (SOUND_BY_TONE.find(([tone]) => lines.some((line) => line.tone === tone))?.[1] ?? []));
    store();
    for (const { floor } of maps) await ask('openMap', floor);
    if (mapIsOpen.current || maps.length > 0) await sendChart();
    requests.forEach(onRequest);
  };
  /** Commands wait their turn, since one may be writing a save. */
  const enqueue = (echo: string, respond: () => Promise<Reply>): void => {
    queue.current = queue.current.then(() => answer(echo, respond)).catch(logError);
  };
  const click: Commands['click'] = (label, meaning) => enqueue(label, () => session.obey(meaning));

  const walkTo = useEffectEvent((id: string): void => {
    const room = session.run.world.rooms.get(id);
    if (room) click(`go to ${room.name}`, { type: 'walk', room: id });
  });
  useEffect(() => {
    const stopListening = listen('walkTo', (id) => walkTo(id));
    return () => {
      stopListening();
      void ask('closeMaps');
    };
  }, []);

  return { ...view, click, type: (line) => enqueue(line, () => session.submit(line)) };
}
