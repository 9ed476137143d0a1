import { useState } from 'react';
import { playSound, SOUNDS } from '../../../../../platform/sound';
import type { FightMove } from '../rules/run';
import type { Placing, TowerFight } from '../rules/tower-fight';
import type { Tool } from '../rules/traits';

export type Role = 'strike' | 'guard';
type Roles = Record<Role, number | null>;

/** A round's dice as the player is arranging them. Nothing here is a move until it is sent. */
export interface Hand {
  roles: Roles;
  /** Null until both dice are chosen. */
  placing: Placing | null;
  /** The tool that is waiting for a die. */
  tool: Tool | null;
  /** How often each die has been handled, so that it tumbles again even to the same face. */
  throwsOf(die: number): number;
  canUse(tool: Tool, die?: number): boolean;
  /** Uses the waiting tool on it, or gives it the next role. True if that leaves nothing to do but commit. */
  pick(die: number): boolean;
  assign(role: Role, die: number): void;
  /** Picks a tool up or puts it down. A jinx needs no die, and is used at once. */
  toggle(tool: Tool): void;
  apply(tool: Tool, die: number): void;
}

export function useHand(fight: TowerFight, send: (move: FightMove) => void): Hand {
  const [roles, setRoles] = useState<Roles>({ strike: null, guard: null });
  const [tool, setTool] = useState<Tool | null>(null);
  const [handled, setHandled] = useState<number[]>([]);
  const { strike, guard } = roles;
  const placing: Placing | null = strike === null || guard === null ? null : { type: 'place', strike, guard };
  const isPair = fight.clash.table.hand.length === 2;

  const canUse: Hand['canUse'] = (type, die) =>
    fight.handlings.some((handling) => handling.type === type && (die ?? handling.die) === handling.die);

  const apply: Hand['apply'] = (type, die) => {
    if (!canUse(type, die)) return playSound(SOUNDS.refuse);
    setTool(null);
    if (type !== 'jinx') setHandled([...handled, die]);
    send({ type, die });
  };

  const assign: Hand['assign'] = (role, die) => {
    const other = role === 'strike' ? 'guard' : 'strike';
    const displaced = roles[other] === die ? roles[role] : roles[other];
    setRoles({ ...roles, [role]: die, [other]: isPair ? 1 - die : displaced });
  };

  return {
    roles,
    placing,
    tool,
    throwsOf: (die) => handled.filter((each) => each === die).length,
    canUse,
    assign,
    apply,
    pick(die) {
      const wantsGuard = strike !== null && guard === null && die !== strike;
      if (tool) apply(tool, die);
      else if (isPair || wantsGuard) assign(isPair ? 'strike' : 'guard', die);
      else setRoles({ strike: die, guard: null });
      return tool ? placing !== null : isPair || wantsGuard;
    },
    toggle(next) {
      if (next === 'jinx') apply(next, 0);
      else if (next === tool || canUse(next)) setTool(next === tool ? null : next);
      else playSound(SOUNDS.refuse);
    },
  };
}
