import type { Direction } from '../world/directions';
import type { Stack } from '../world/model';
import type { Noun } from './nouns';
import type { State } from './state';

type Nothing = Record<never, never>;
type OfItem = { item: string };
type OfCharacter = { character: string };
type OfPuzzle = { puzzle: string };
type OfWay = { direction: Direction };
/** For what is described at length: things as they stood at that point of the turn. */
type AsThingsStood = { state: State };

/** The ways to shake off a guard. Each works once on each of them. */
export type Trick = 'hide' | 'door' | 'throw';
export type Cover = 'hidden' | 'dark' | 'disguise' | 'ally' | 'custody';
export type Seizure = 'lingered' | 'dodged' | 'cornered' | 'overtaken';

/** Why an action came to nothing. */
interface Refusals {
  'chosen-enough': { room: string };
  'game-over': { outcome: 'won' | 'dead' };
  'not-here': { name: string };
  'too-dark': Nothing;
  'already-held': OfItem;
  'not-held': OfItem;
  fixed: OfItem;
  'pack-full': OfItem;
  'not-a-weapon': OfItem;
  'alarm-silent': OfItem;
  already: OfItem & { is: 'open' | 'shut' | 'lit' | 'out' | 'worn' | 'off' | 'unlocked' };
  'will-not-light': OfItem;
  'container-locked': OfItem;
  'will-not-fit': OfItem & { container: string };
  'wrong-key': OfItem;
  'no-exit': OfWay;
  sealed: OfWay & { text: string };
  locked: OfWay & { room: string; keyHeld: string | null };
  'held-by-foe': OfCharacter;
  'barred-by-foe': OfCharacter;
  'nothing-to-flee': Nothing;
  'no-way-back': { suggestion: Direction };
  'already-there': Nothing;
  'no-known-way': { room: string };
  'stopped-short': Nothing;
  'too-rash': OfWay;
  'held-by-puzzle': Nothing;
  'no-puzzle': Nothing;
  'not-held-by-puzzle': Nothing;
  'foe-present': Nothing;
  'puzzle-failed': OfPuzzle;
  'puzzle-needs': OfPuzzle;
  'wrong-answer': { attemptsLeft: number; isNowHeld: boolean };
  harmless: OfCharacter;
  hostile: OfCharacter;
  'no-deal': OfCharacter & { offered: boolean };
  'short-of': OfCharacter & { wants: Stack; held: number };
  'nowhere-to-hide': Nothing;
  'not-hidden': Nothing;
  'no-brawling': OfCharacter;
  'no-time': OfCharacter;
  'no-getaway': OfCharacter;
  'no-door': OfCharacter;
  'stale-trick': OfCharacter & { trick: Trick };
}

/** What can happen in a turn. Only an author's own text is carried in words. */
export interface Happenings {
  refused: { refusal: Refusal };
  looked: AsThingsStood;
  arrived: AsThingsStood;
  'passed-through': { room: string };
  'listed-exits': AsThingsStood;
  'listed-pack': AsThingsStood;
  'inspected-item': AsThingsStood & OfItem;
  'inspected-character': AsThingsStood & OfCharacter;
  'inspected-door': AsThingsStood & OfWay;
  'inspected-detail': { name: string; text: string; isSpent: boolean };
  antic: { verb: string; nouns: Noun[] };
  responded: { text: string };
  scene: { text: string };
  'reached-checkpoint': Nothing;

  took: { stack: Stack; isPartial: boolean; isImplied: boolean };
  dropped: { stack: Stack };
  threw: OfItem & { direction: Direction | null; at: Noun | null };
  received: { stack: Stack };
  overflowed: { stack: Stack };
  lost: { stack: Stack };
  wielded: OfItem & { blow: number };
  consumed: OfItem & { healed: number; health: number };
  switched: OfItem & { to: 'lit' | 'out' | 'worn' | 'off' | 'shut' };
  'opened-container': OfItem & { key: string | null; contents: Stack[] };
  stowed: { stack: Stack; container: string };
  'opened-way': OfWay & { room: string; key: string | null };

  struck: OfCharacter & { blow: number; health: number };
  'beat-foe': OfCharacter;
  'was-struck': OfCharacter & { health: number };
  'was-hurt': { amount: number; health: number };
  'was-killed': OfCharacter;
  'run-ended': Nothing;
  fled: OfWay;
  'alarm-changed': { level: number; rose: boolean };
  summoned: OfCharacter;
  'raised-a-cry': OfCharacter;

  talked: AsThingsStood & OfCharacter;
  told: OfCharacter & { text: string };
  'had-nothing-to-say': AsThingsStood & OfCharacter & { shown: string | null };
  traded: { wants: Stack; text: string };

  posed: OfPuzzle & { attemptsLeft: number; holds: boolean };
  'puzzle-waits': OfPuzzle & { obstacle: Refusal | null };
  solved: OfPuzzle;
  failed: OfPuzzle;
  'left-puzzle': Nothing;

  waited: Nothing;
  hid: { text: string };
  'came-out': { place: string };
  peeked: OfWay & { room: string; isDark: boolean; characters: string[] };
  /** In a world with guards. `reports` are of those within earshot. */
  listened: AsThingsStood & { reports: GuardReport[] };
  'guard-gone': OfCharacter;
  'heard-nothing': Nothing;
  'guard-heard': OfCharacter & OfWay & { isFar: boolean; room: string; from: string };
  'guard-here': OfCharacter & { cover: Cover; text?: string };
  'guard-lured': OfCharacter;
  /** `escapes` are the ways to run from a guard who would take the thief. Null where guards fight. */
  spotted: OfCharacter & { escapes: Direction[] | null };
  chased: OfCharacter & { roomsLeft: number; tricks: Trick[] };
  tricked: OfCharacter & { trick: Trick };
  'lost-trail': OfCharacter;
  seized: OfCharacter & { how: Seizure };
  confiscated: { stock: Stack[] };
  'stood-down': OfCharacter;
  'learned-route': OfCharacter;
}

type Union<Kinds> = { [Type in keyof Kinds]: { type: Type } & Kinds[Type] }[keyof Kinds];
export type Refusal = Union<Refusals>;
export type GameEvent = Union<Happenings>;

export type GuardReport =
  ({ type: 'guard-heard' } & Happenings['guard-heard']) | ({ type: 'guard-here' } & Happenings['guard-here']);
