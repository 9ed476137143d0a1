import { type ReactElement, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useKeyDown } from '../../../../ui/input/keys';
import { placesAfter } from '../../editor/places';
import { get } from '../../world/queries';
import { dropOn } from './actions';
import type { Desk } from './desk';
import { type Editing, EditingContext } from './editing';
import { Inspector } from './forms/inspector';
import { Palette } from './palette';
import { Plan } from './plan/plan';

interface BoardProps extends Omit<Editing, 'room' | 'select' | 'focus' | 'walker' | 'setWalker'> {
  desk: Desk;
  troubles: Map<string, 'error' | 'warning'>;
  playFrom: ((room: string) => void) | null;
}

const FIRST_IN = {
  form: '.workshop-form :is(input[type=text], textarea, select, button)',
  palette: '.workshop-palette button',
  plan: '.workshop-sheet',
};

/** The drawing board: the palette, the plan and the forms, and the passing of the keyboard between them. */
export function Board({ desk, troubles, playFrom, ...given }: BoardProps): ReactElement {
  const { world, selection } = given;
  const board = useRef<HTMLDivElement>(null);
  const [drawn, setWalker] = useState<string | null>(null);
  const walker = selection.type === 'character' && selection.id === drawn ? drawn : null;
  if (drawn !== walker) setWalker(null);
  const places = useMemo(() => placesAfter(desk.places, world), [desk, world]);
  useLayoutEffect(() => void Object.assign(desk, { places }), [desk, places]);

  const [wanted, setWanted] = useState<{ part: keyof typeof FIRST_IN } | null>(null);
  useLayoutEffect(() => {
    const first = wanted && board.current?.querySelector<HTMLElement>(FIRST_IN[wanted.part]);
    first?.focus();
    // A name that the editor gave makes way for the first key typed.
    if (first instanceof HTMLInputElement) first.select();
  }, [wanted]);
  // An undo or a choice can take away the control that had the keyboard.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) board.current?.querySelector<HTMLElement>(FIRST_IN.plan)?.focus();
  });

  const editing: Editing = {
    ...given,
    room: get(world.rooms, selection.room),
    select: (next) => Object.assign(desk.selection, { value: next }),
    focus: (part) => setWanted({ part }),
    walker,
    setWalker,
  };
  // Escape goes back a step at a time, and only then leaves the workshop.
  useKeyDown((event) => {
    const isInForm = document.activeElement?.closest('.workshop-inspector');
    if (event.key !== 'Escape' || (!walker && !isInForm && selection.type === 'room')) return;
    event.preventDefault();
    if (walker) setWalker(null);
    else if (!isInForm) editing.select({ type: 'room', room: selection.room });
    editing.focus('plan');
  });

  return (
    <EditingContext value={editing}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the room's form has a button that does what a drop does. */}
      <div ref={board} className="workshop-board" onDrop={(event) => dropOn(editing, selection.room, event)}>
        <Palette />
        <Plan places={places} troubles={troubles} playFrom={playFrom} />
        <Inspector />
      </div>
    </EditingContext>
  );
}
