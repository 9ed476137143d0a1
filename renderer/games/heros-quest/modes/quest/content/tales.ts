/** Health is never taken below 1. */
export type Fortune = Partial<Record<'health' | 'mostHealth' | 'glory' | 'healthPotions' | 'energyPotions', number>>;

export interface Tale {
  title: string;
  text: string;
  /** What each choice brings the hero who makes it, and each of the other two. */
  choices: { title: string; own: Fortune; others: Fortune }[];
}

// biome-ignore format: a table.
const TABLE = {
  spring: { title: 'A clear spring', text: 'It is nearly dry. There is a mouthful each, or one long drink.', choices: [
    { title: 'Share it', own: { health: 5 }, others: { health: 5 } },
    { title: 'Drink it all', own: { mostHealth: 3 }, others: {} } ] },
  bridge: { title: 'A burning bridge', text: 'A tinker is stranded in the middle, with a pack full of bottles.', choices: [
    { title: 'Go together', own: { health: -3, healthPotions: 1 }, others: { health: -3, energyPotions: 1 } },
    { title: 'Go alone', own: { health: -8, glory: 6 }, others: {} } ] },
  bard: { title: 'A wandering bard', text: 'She wants a hero for her next song, and asks who has done the most.', choices: [
    { title: 'Praise your friends', own: { health: 4 }, others: { health: 6, glory: 1 } },
    { title: 'Take the credit', own: { glory: 2 }, others: { glory: -1 } } ] },
  chest: { title: 'A mossy chest', text: 'The others are still asleep. Something clinks inside.', choices: [
    { title: 'Wake them', own: { energyPotions: 1, health: 3 }, others: { energyPotions: 1, health: 3 } },
    { title: 'Pocket it', own: { healthPotions: 1, glory: -2 }, others: {} } ] },
  stone: { title: 'A standing stone', text: 'Its runes promise a great name to whoever feeds it.', choices: [
    { title: 'Camp in its shelter', own: { health: 4 }, others: { health: 4 } },
    { title: 'Give it your friends’ blood', own: { glory: 5 }, others: { health: -4 } } ] },
  watch: { title: 'A long night', text: 'Something is circling the camp, and somebody must stay awake.', choices: [
    { title: 'Keep watch yourself', own: { health: -4, glory: 2 }, others: { health: 8 } },
    { title: 'Pretend to sleep', own: { health: 10 }, others: {} } ] },
} satisfies Record<string, Tale>;

/** Stored journeys name tales by these. */
export type TaleId = keyof typeof TABLE;
export const TALES: Record<TaleId, Tale> = TABLE;
export const TALE_IDS = Object.keys(TABLE) as TaleId[];
