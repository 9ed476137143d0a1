import { get } from '../../world/queries';
import { happen, makeNoise } from '../consequences';
import { isACaptor } from '../guards/chase';
import { guardsIn } from '../guards/patrols';
import { confront } from '../guards/stealth';
import type { Foe } from '../state';
import type { Turn } from '../turn';

/** Each of these strikes once, unless the thief falls first. A guard who takes prisoners never does. */
export function sufferBlows(turn: Turn, foes: Foe[]): void {
  for (const { id } of foes) {
    if (turn.state.outcome !== 'playing') return;
    if (isACaptor(turn.world, id)) continue;
    const health = Math.max(0, turn.state.health - get(turn.world.characters, id).damage);
    turn.change({ health });
    turn.tell({ type: 'was-struck', character: id, health });
    if (health > 0) continue;
    turn.change({ outcome: 'dead', puzzle: null });
    turn.tell({ type: 'was-killed', character: id });
  }
}

export function attack(turn: Turn, id: string): void {
  if (isACaptor(turn.world, id)) return turn.refuse({ type: 'no-brawling', character: id });
  const unaware = guardsIn(turn, turn.state.room).find((guard) => guard.id === id);
  if (unaware) confront(turn, unaware);

  const { foes, room, blow } = turn;
  const { name, health: unhurt, type } = get(turn.world.characters, id);
  const place = foes.findIndex((foe) => foe.id === id);
  const foe = foes[place];
  if (!foe) return turn.refuse(type === 'npc' ? { type: 'harmless', character: id } : { type: 'not-here', name });

  const health = Math.max(0, foe.health - blow);
  const survivors = health > 0 ? foes.with(place, { id, health }) : foes.toSpliced(place, 1);
  turn.setFoes(room, survivors);
  turn.tell({ type: 'struck', character: id, blow, health });
  if (health === 0) {
    turn.tell({ type: 'beat-foe', character: id });
    happen(turn, `character:${id}`);
  }
  if (foe.health === unhurt) {
    turn.change({ fights: turn.state.fights + 1 });
    // A guard made his noise when he saw the thief.
    if (!turn.world.guards.some((guard) => guard.id === id)) makeNoise(turn, `character:${id}`);
  }
  // Whoever the noise has just brought has yet to join in.
  sufferBlows(turn, survivors);
}
