/** Health is never taken below 1. */
export type Fortune = Partial<
  Record<'health' | 'mostHealth' | 'mostEnergy' | 'glory' | 'healthPotions' | 'energyPotions', number>
>;

export interface TaleChoice<Id = TaleId> {
  title: string;
  /** What the chooser did, as the log and the ending tell it. */
  deed: string;
  /** What it brings the hero who makes it, and each of the other two. */
  own: Fortune;
  others: Fortune;
  /** How it moves each friend's trust in the chooser. */
  trust: number;
  /** A tale that comes back to the chooser, further down the road. */
  sequel?: Id;
}

export interface Tale<Id = TaleId> {
  title: string;
  text: string;
  choices: TaleChoice<Id>[];
}

// biome-ignore format: a table.
const SEQUELS = {
  'tinker-again': { title: 'The tinker’s thanks', text: 'The tinker from the bridge has caught you up, still smelling of smoke. He wants to pay his debt.', choices: [
    { title: 'Bottles for all', deed: 'had the tinker repay all three', own: { energyPotions: 1 }, others: { healthPotions: 1 }, trust: 0 },
    { title: 'His best, for you', deed: 'took the tinker’s best bottle', own: { mostHealth: 3, healthPotions: 1 }, others: {}, trust: -1 } ] },
  'song-again': { title: 'The song gets about', text: 'A shepherd is singing the bard’s new song. Your friends are in it. They hold your cloak.', choices: [
    { title: 'Set him right', deed: 'put the bard’s song right', own: { glory: -2 }, others: { glory: 1 }, trust: 2 },
    { title: 'Join the chorus', deed: 'sang along to the lie', own: { glory: 4 }, others: {}, trust: -2 } ] },
  'chest-again': { title: 'Something clinks', text: 'You stumble, and the seal of the mossy chest rolls out of your pack. Both friends watch it roll.', choices: [
    { title: 'Own up', deed: 'owned up about the chest', own: { glory: -2 }, others: { energyPotions: 1 }, trust: 1 },
    { title: 'Blame a magpie', deed: 'blamed a magpie for the chest', own: {}, others: {}, trust: -2 } ] },
  'stone-again': { title: 'The stone is hungry', text: 'The standing stone is in the road ahead. It was not there last night, and it remembers the taste.', choices: [
    { title: 'Pay it yourself', deed: 'paid the stone’s debt alone', own: { health: -9 }, others: {}, trust: 2 },
    { title: 'Feed it again', deed: 'fed the stone a second time', own: { glory: 7 }, others: { health: -5 }, trust: -3 } ] },
  'cub-again': { title: 'Yellow eyes', text: 'The cub from the snare has brought its mother. She drops a deer at your feet, and waits.', choices: [
    { title: 'Share the feast', deed: 'shared the she-wolf’s deer', own: { health: 8, mostHealth: 1 }, others: { health: 8, mostHealth: 1 }, trust: 0 },
    { title: 'Ask for a ride', deed: 'rode a she-wolf, in sight of the whole valley', own: { glory: 5 }, others: {}, trust: 0 } ] },
  'ferry-again': { title: 'The ferryman’s fare', text: 'The ferryman is waiting on dry land, oar in hand. You said that you would pay him later. It is later.', choices: [
    { title: 'Pay with your strength', deed: 'paid the ferryman in full', own: { mostHealth: -2 }, others: {}, trust: 1 },
    { title: 'Point at your friends', deed: 'left the fare to the others', own: {}, others: { mostHealth: -1 }, trust: -3 } ] },
  'squire-again': { title: 'The squire’s book', text: 'The boy who carried your pack has written it all down, and asks whose name goes on the cover.', choices: [
    { title: 'All three names', deed: 'put three names on the squire’s book', own: { glory: 2 }, others: { glory: 2 }, trust: 1 },
    { title: 'Yours, in gold', deed: 'had the squire’s book gilded with one name', own: { glory: 6 }, others: {}, trust: -2 } ] },
} satisfies Record<string, Tale<never>>;

// biome-ignore format: a table.
const FIRST_TOLD = {
  spring: { title: 'A clear spring', text: 'It is nearly dry. There is a mouthful each, or one long drink.', choices: [
    { title: 'Share it', deed: 'shared the last of the spring', own: { health: 5 }, others: { health: 5 }, trust: 1 },
    { title: 'Drink it all', deed: 'drank the spring dry', own: { mostHealth: 3 }, others: {}, trust: -1 } ] },
  bridge: { title: 'A burning bridge', text: 'A tinker is stranded in the middle, with a pack full of bottles.', choices: [
    { title: 'Go together', deed: 'led all three onto the burning bridge', own: { health: -3, healthPotions: 1 }, others: { health: -3, energyPotions: 1 }, trust: 0 },
    { title: 'Go alone', deed: 'crossed the burning bridge alone', own: { health: -9, glory: 3 }, others: {}, trust: 0, sequel: 'tinker-again' } ] },
  bard: { title: 'A wandering bard', text: 'She wants a hero for her next song, and asks who has done the most.', choices: [
    { title: 'Praise your friends', deed: 'praised the others to the bard', own: {}, others: { glory: 2 }, trust: 1 },
    { title: 'Take the credit', deed: 'took all the credit from the bard', own: { glory: 4 }, others: {}, trust: -1, sequel: 'song-again' } ] },
  chest: { title: 'A mossy chest', text: 'The others are still asleep. Something clinks inside.', choices: [
    { title: 'Wake them', deed: 'woke the others to share the chest', own: { energyPotions: 1 }, others: { energyPotions: 1 }, trust: 0 },
    { title: 'Pocket it', deed: 'emptied the chest while the others slept', own: { healthPotions: 1, mostHealth: 1 }, others: {}, trust: 0, sequel: 'chest-again' } ] },
  stone: { title: 'A standing stone', text: 'Its runes promise a great name to whoever feeds it.', choices: [
    { title: 'Camp in its shelter', deed: 'let the standing stone go hungry', own: { health: 4 }, others: { health: 4 }, trust: 0 },
    { title: 'Give it your friends’ blood', deed: 'fed the standing stone on friends’ blood', own: { glory: 6 }, others: { health: -4 }, trust: -2, sequel: 'stone-again' } ] },
  watch: { title: 'A long night', text: 'Something is circling the camp, and somebody must stay awake.', choices: [
    { title: 'Keep watch yourself', deed: 'kept watch all night', own: { health: -5 }, others: { health: 8 }, trust: 1 },
    { title: 'Pretend to sleep', deed: 'snored through the long night, on purpose', own: { health: 10, mostEnergy: 1 }, others: {}, trust: -1 } ] },
  cub: { title: 'A cub in a snare', text: 'It is all teeth and fright. Its white pelt would be known in any hall.', choices: [
    { title: 'Cut it loose', deed: 'freed a wolf cub, and was bitten', own: { health: -4 }, others: {}, trust: 0, sequel: 'cub-again' },
    { title: 'Take the pelt', deed: 'wore the white cub’s pelt', own: { glory: 4 }, others: {}, trust: -1 } ] },
  ferry: { title: 'A silent ferry', text: 'The water is black and very cold. The ferryman holds out a hand with too many fingers.', choices: [
    { title: 'Make everybody swim', deed: 'made everybody swim the black water', own: { health: -4 }, others: { health: -4 }, trust: 0 },
    { title: 'Promise to pay later', deed: 'crossed the black water on credit', own: { health: 6, glory: 2 }, others: { health: 6 }, trust: 0, sequel: 'ferry-again' } ] },
  squire: { title: 'A runaway boy', text: 'He wants to be a hero. He has a saucepan for a helmet, and eats like three men.', choices: [
    { title: 'Send him home', deed: 'sent a runaway home to his supper', own: { energyPotions: 1 }, others: { health: 4 }, trust: 0 },
    { title: 'Make him your squire', deed: 'took a squire, who ate the others’ bread', own: { mostEnergy: 1 }, others: { health: -3 }, trust: -1, sequel: 'squire-again' } ] },
  smith: { title: 'A cold forge', text: 'The smith has iron for three patches, or for one good coat.', choices: [
    { title: 'Patch everybody', deed: 'had everybody’s armour patched', own: { mostHealth: 1 }, others: { mostHealth: 1 }, trust: 0 },
    { title: 'Take the coat', deed: 'took the smith’s one good coat', own: { mostHealth: 4 }, others: {}, trust: -2 } ] },
  inn: { title: 'One bed', text: 'The inn has one feather bed, and a stable. The landlord asks which of you is the famous one.', choices: [
    { title: 'Sleep in the straw', deed: 'slept in the straw, so that the others need not', own: {}, others: { health: 9, glory: 1 }, trust: 1 },
    { title: 'Be the famous one', deed: 'took the only bed at the inn', own: { health: 12, glory: 2 }, others: {}, trust: -1 } ] },
  dice: { title: 'A stranger’s dice', text: 'He plays for reputations. You can see that his dice are loaded, and your friends cannot.', choices: [
    { title: 'Warn them', deed: 'unmasked a cheat', own: {}, others: {}, trust: 1 },
    { title: 'Bet against them', deed: 'bet against friends on loaded dice', own: { glory: 3 }, others: { glory: -2 }, trust: -3 } ] },
  shrine: { title: 'A nameless shrine', text: 'It heals whoever gives up a deed, and nobody remembers that deed again.', choices: [
    { title: 'Give up a deed', deed: 'gave up a deed to heal the party', own: { glory: -3, health: 12 }, others: { health: 12 }, trust: 1 },
    { title: 'Carve your name on it', deed: 'carved a name on the nameless shrine', own: { glory: 3 }, others: {}, trust: 0 } ] },
  scout: { title: 'A fork in the fog', text: 'You scouted ahead, and found a dry path wide enough for one. The rest is thorns.', choices: [
    { title: 'Cut a way for all', deed: 'cut a way through the thorns for all three', own: { health: -6 }, others: { mostEnergy: 1 }, trust: 1 },
    { title: 'Arrive first, and spotless', deed: 'kept the dry path secret', own: { glory: 4 }, others: { health: -3 }, trust: -1 } ] },
} satisfies Record<string, Tale<keyof typeof SEQUELS>>;

/** Stored journeys name tales by these. */
export type TaleId = keyof typeof FIRST_TOLD | keyof typeof SEQUELS;
export const TALES: Record<TaleId, Tale> = { ...FIRST_TOLD, ...SEQUELS };
export const TALE_IDS = Object.keys(TALES) as TaleId[];
/** Those that need no earlier choice. */
export const FIRST_TALE_IDS = Object.keys(FIRST_TOLD) as TaleId[];
