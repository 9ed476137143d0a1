import { said } from '../narrator/naming';
import { hintedAt } from '../rules/guidance/hints';
import type { Line } from '../rules/lines';
import type { Run } from './run';

function section(heading: string, entries: string[], tone: Line['tone']): Line[] {
  return entries.length > 0 ? [{ tone: 'aside', text: heading }, ...entries.flatMap((text) => said(text, tone))] : [];
}

/** Clues first, since they are what one comes looking for. Hints and scenes follow from what has happened. */
export function journalOf({ now, hintsTaken }: Run): Line[] {
  const { world, state } = now;
  const clues = state.journal.map(({ title, text }) => `${title}: ${text}`);
  const hints = hintsTaken.flatMap(([id, seen]) => {
    const subject = hintedAt(world, id);
    return subject?.hints.slice(0, seen).map((hint) => `${subject.name}: ${hint}`) ?? [];
  });
  const scenes = [...world.scenes].flatMap(([moment, told]) =>
    now.hasCome(moment) ? told.map(({ text }) => text) : [],
  );
  const events = world.events.filter(({ key }) => now.has(`done:${key}`)).map(({ text }) => text);
  const noClues: Line = {
    tone: 'aside',
    text: 'Your journal has no clues yet. Those that you inspect are copied into it.',
  };
  return [
    ...(clues.length > 0 ? section('Your journal:', clues, 'text') : [noClues]),
    ...section('Hints that you have taken:', hints, 'hint'),
    ...section('The story so far:', [...world.intro, ...scenes, ...events].filter(Boolean), 'story'),
  ];
}
