import { useState } from 'react';
import { at, range } from '../../../../../../core/lists';
import { playSound, SOUNDS } from '../../../../../../platform/sound';
import { type Layout, withDieAt } from '../../rules/layout';
import type { Handling } from '../../rules/tools';
import type { TowerFight } from '../../rules/tower-fight';
import type { Tool } from '../../rules/traits';

/** A hand as the player is laying it out. A slot is a place in the layout, and a die is known by its number. */
export interface Hand {
  layout: Layout;
  /** The slot that the player has picked, to fill it or to move its die. */
  picked: number | null;
  /** Where the next die will go. Null when the layout is full. */
  target: number | null;
  /** The tool that is waiting for a die. */
  tool: Tool | null;
  /** How often each die has been handled, so that it tumbles again even to the same face. */
  throwsOf(die: number): number;
  canUse(tool: Tool, die?: number): boolean;
  /** Uses the waiting tool on it, lays it, or takes it back. True if that fills the layout. */
  pressDie(die: number): boolean;
  pressSlot(slot: number): void;
  lay(slot: number, die: number | null): void;
  /** Picks a tool up or puts it down. A jinx needs no die, and is used at once. */
  toggle(tool: Tool): void;
  apply(tool: Tool, die?: number): void;
  /** Lets go of the picked slot and the waiting tool, as the exchanges are about to move on. */
  letGo(): void;
  clear(): void;
}

export function useHand(fight: TowerFight, send: (handling: Handling) => void): Hand {
  const { hand, exchanges } = fight.snapshot.table;
  const empty = range(2 * exchanges.length).map(() => null);
  const [laid, setLaid] = useState<Layout>(empty);
  const [picked, setPicked] = useState<number | null>(null);
  const [tool, setTool] = useState<Tool | null>(null);
  const [handled, setHandled] = useState<number[]>([]);
  // The exchanges that have been played drop off its front.
  const layout = laid.slice(-empty.length);
  const target = picked ?? (layout.includes(null) ? layout.indexOf(null) : null);

  const handlingOf = (type: Tool, die?: number): Handling | undefined =>
    fight.handlings.find(
      (each) => each.type === type && (die === undefined || type === 'jinx' || at(hand, each.die).die === die),
    );

  const apply: Hand['apply'] = (type, die) => {
    const handling = handlingOf(type, die);
    if (!handling) return playSound(SOUNDS.refuse);
    setTool(null);
    if (type !== 'jinx' && die !== undefined) setHandled([...handled, die]);
    send(handling);
  };

  const lay: Hand['lay'] = (slot, die) => {
    setLaid(withDieAt(layout, slot, die));
    setPicked(null);
  };

  return {
    layout,
    picked,
    target,
    tool,
    throwsOf: (die) => handled.filter((each) => each === die).length,
    canUse: (type, die) => handlingOf(type, die) !== undefined,
    lay,
    apply,
    pressDie(die) {
      if (tool) apply(tool, die);
      else if (picked === null && layout.includes(die)) lay(layout.indexOf(die), null);
      else if (target === null) playSound(SOUNDS.refuse);
      else {
        lay(target, die);
        return !withDieAt(layout, target, die).includes(null);
      }
      return false;
    },
    pressSlot(slot) {
      const [die, moved] = [at(layout, slot), picked === null ? null : at(layout, picked)];
      if (tool && die !== null) apply(tool, die);
      else if (picked === slot) lay(slot, null);
      else if (moved !== null) lay(slot, moved);
      else if (picked !== null && die !== null) lay(picked, die);
      else setPicked(slot);
    },
    toggle(next) {
      if (next === 'jinx') apply(next);
      else if (next === tool || handlingOf(next)) setTool(next === tool ? null : next);
      else playSound(SOUNDS.refuse);
    },
    letGo() {
      setPicked(null);
      setTool(null);
    },
    clear() {
      setLaid(empty);
      setPicked(null);
    },
  };
}
