import { at } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { type Action, perform } from '../rules/actions';
import { wayBack } from '../rules/actions/moving';
import { findRoute } from '../rules/routes';
import { FULL_HEALTH, type Situation } from '../rules/state';
import type { Direction } from '../world/directions';
import type { Room } from '../world/model';
import { exitsOf, get, waysBack } from '../world/queries';
import type { Chores } from './chores';
import type { Move } from './commands';

export interface Temperament {
  /** Keeps away from monsters while anything else is left to do, and runs past those that it can. */
  cautious: boolean;
  /** Leaves the jewel for last, since taking it may close doors. */
  thorough: boolean;
  /** Now and then passes over the nearest chore, to try another order. */
  shuffler: Random | null;
}

export interface Budget {
  steps: number;
}

/** A move costs about as much as looking through this many exits. */
const STEPS_PER_MOVE = 10;

/** One greedy try at winning: go to the nearest chore, do it, repeat. Every move goes through the real rules. */
export class Attempt {
  readonly #chores: Chores;
  readonly #temperament: Temperament;
  readonly #budget: Budget;
  readonly #moves: Move[] = [];
  #now: Situation;
  /** The steps still to take, the next one last. */
  #route: Direction[] = [];
  #mustRest = false;

  constructor(start: Situation, chores: Chores, temperament: Temperament, budget: Budget) {
    this.#now = start;
    this.#chores = chores;
    this.#temperament = temperament;
    this.#budget = budget;
  }

  /** The winning moves, or null on dying, running out of ideas or running out of budget. */
  play(): Move[] | null {
    while (this.#now.state.outcome === 'playing' && this.#budget.steps > 0) {
      const action = this.#choose();
      const turn = action && perform(this.#now.world, this.#now.state, action);
      if (!action || !turn || turn.state === this.#now.state) return null;
      this.#budget.steps -= STEPS_PER_MOVE;
      this.#moves.push({ before: this.#now, action });
      if ('direction' in action) this.#route.pop();
      this.#mustRest &&= turn.state.health < FULL_HEALTH;
      this.#now = turn;
    }
    return this.#now.state.outcome === 'won' ? this.#moves : null;
  }

  #choose(): Action | null {
    const now = this.#now;
    if (now.state.puzzle !== null)
      return { type: 'answer', text: at(get(now.world.puzzles, now.state.puzzle).answers, 0) };
    if (now.foes.length > 0) return this.#faceFoes();

    const weapon = now.state.pack.find(({ item }) => this.#chores.isBetterWeapon(now, item));
    if (weapon) return { type: 'equip', id: weapon.item };
    const chore = this.#route.length === 0 && !this.#mustRest ? this.#choreHere() : null;
    if (chore) return chore;

    const onward = this.#route.at(-1);
    if (!onward || !now.isOpen(now.room, onward)) this.#route = this.#plan()?.reverse() ?? [];
    const direction = this.#route.at(-1);
    return direction ? { type: 'go', direction } : this.#mustRest ? this.#heal() : this.#choreHere(null);
  }

  #choreHere(postponed = this.#postponed): Action | null {
    const now = this.#now;
    const chore = this.#chores.nextIn(now, now.room, postponed);
    if (chore?.type === 'solve' && now.state.failedHere) return null;
    if (chore?.type !== 'take' || now.spaceFor(chore.id) > 0) return chore;
    const spare = now.state.pack.find(({ item }) => !this.#chores.wants(now, item, 0) && item !== now.state.wielded);
    const dropped = spare ?? this.#temperament.shuffler?.pick(now.state.pack);
    return dropped ? { type: 'drop', id: dropped.item } : null;
  }

  get #postponed(): string | null {
    const [goal] = this.#now.world.goals;
    return this.#temperament.thorough && goal?.type === 'escape' ? goal.item : null;
  }

  #plan(): Direction[] | null {
    const now = this.#now;
    const [goal] = now.world.goals;
    const isElsewhere = (room: Room): boolean => room !== now.room;
    const stepAside = (): Direction[] | null => this.#routeTo(isElsewhere);
    if (this.#mustRest)
      return (
        this.#routeTo((room) => room.checkpoint && isElsewhere(room), true) ??
        (now.room.checkpoint ? stepAside() : null)
      );

    const hasChore = (postponed: string | null) => (room: Room) =>
      isElsewhere(room) &&
      (this.#chores.nextIn(now, room, postponed) !== null ||
        this.#chores.bearsFruit(now, `room:${room.id}`) ||
        (goal?.type === 'explore' && !now.has(`room:${room.id}`)));
    const isTempting = (room: Room): boolean =>
      hasChore(this.#postponed)(room) && this.#temperament.shuffler?.between(0, 2) !== 0;
    return (
      (goal?.type === 'escape' && now.held(goal.item) > 0
        ? this.#routeTo(({ id }) => goal.rooms.includes(id))
        : null) ??
      this.#routeTo(isTempting) ??
      (this.#choreHere(null) ? null : this.#routeTo(hasChore(null))) ??
      (now.state.failedHere ? stepAside() : null)
    );
  }

  /** Takes an exit with no way back only when nothing else will do. */
  #routeTo(isGoal: (room: Room) => boolean, cautious = this.#temperament.cautious): Direction[] | null {
    const now = this.#now;
    const search = (meetFoes: boolean, burnBridges: boolean): Direction[] | null =>
      findRoute(now.world, now.room, {
        isGoal,
        mayTake: (from, direction, to) =>
          this.#budget.steps-- > 0 &&
          now.isOpen(from, direction) &&
          (meetFoes || now.foesIn(to).length === 0) &&
          (burnBridges || waysBack(now.world, from, to.id).length > 0),
      });
    const safely = cautious ? search(false, false) : null;
    if (this.#mustRest) return safely ?? search(false, true);
    return safely ?? search(true, false) ?? search(true, true);
  }

  #faceFoes(): Action | null {
    const now = this.#now;
    const { health } = now.state;
    const foes = now.foes.map((foe) => ({
      ...get(now.world.characters, foe.id),
      blows: Math.ceil(foe.health / now.blow),
    }));
    const volley = foes.reduce((sum, { damage }) => sum + damage, 0);
    const target = foes.reduce((best, foe) => (foe.damage / foe.blows > best.damage / best.blows ? foe : best));

    const onward = this.#route.at(-1);
    const mayPass =
      onward &&
      now.isOpen(now.room, onward) &&
      (now.room.exits[onward] === now.state.cameFrom || (health > volley && !foes.some(({ bars }) => bars)));
    if (mayPass && (this.#temperament.cautious || target.blows * volley >= health))
      return { type: 'flee', direction: onward };
    if (health > volley - (target.blows === 1 ? target.damage : 0)) return { type: 'attack', id: target.id };

    // Monsters keep their wounds, so a rest at a checkpoint wins a fight that one life cannot.
    const back = wayBack(now) ?? exitsOf(now.room).find(([way]) => now.isOpen(now.room, way))?.[0];
    if (health === FULL_HEALTH || !back) return null;
    this.#mustRest = true;
    this.#route = [];
    return { type: 'flee', direction: back };
  }

  #heal(): Action | null {
    const now = this.#now;
    const cure = now.state.pack.find(({ item }) => this.#chores.heals(item));
    this.#mustRest = false;
    return cure ? { type: 'use', id: cure.item } : null;
  }
}
