import { get } from '../world/model';
import { happen, makeNoise } from './consequences';
import type { Foe } from './state';
import type { Turn } from './turn';

/** Each of these strikes once, unless the thief falls first. */
export function sufferBlows(turn: Turn, foes: Foe[]): void {
  for (const { id } of foes) {
    const { name, damage, kills } = get(turn.world.characters, id);
    const health = Math.max(0, turn.state.health - damage);
    turn.change({ health });
    turn.say(`${name} strikes you for ${damage}. You have ${health} health.`, 'blow');
    if (health > 0) continue;
    turn.change({ outcome: 'dead', puzzle: null });
    turn.say(kills || `${name} has killed you.`, 'danger');
    return;
  }
}

export function attack(turn: Turn, id: string): void {
  const { foes, room, blow } = turn;
  const { name, health: unhurt, dies, type } = get(turn.world.characters, id);
  const place = foes.findIndex((foe) => foe.id === id);
  const foe = foes[place];
  if (!foe)
    return turn.refuse(type === 'npc' ? `${name} is no threat to you. Try talking instead.` : `${name} is not here.`);

  const health = Math.max(0, foe.health - blow);
  const survivors = health > 0 ? foes.with(place, { id, health }) : foes.toSpliced(place, 1);
  turn.setFoes(room, survivors);
  turn.say(`You hit ${name} for ${blow}.${health > 0 ? ` ${name} has ${health} health.` : ''}`, 'blow');
  if (health === 0) {
    turn.say(dies || `${name} is defeated.`, 'good');
    happen(turn, `character:${id}`);
  }
  if (foe.health === unhurt) {
    turn.change({ fights: turn.state.fights + 1 });
    makeNoise(turn, `character:${id}`);
  }
  // Whoever the noise has just brought has yet to join in.
  sufferBlows(turn, survivors);
}
