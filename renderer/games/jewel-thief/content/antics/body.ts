import type { Antics } from './replies';

export const WITH_THE_BODY: Antics = {
  'smell, sniff, inhale, breathe': {
    alone: 'You breathe in: dust, cold air and other people’s money.',
    thing: 'You sniff {it}. Your nose has nothing to add to your eyes.',
    person: 'You get a whiff of {it}, who has had a long day.',
    self: 'You smell of fog and honest fear.',
  },
  'taste, lick': {
    thing: 'You touch your tongue to {it}, and wish that you had not.',
    person: 'You do not know {it} nearly well enough.',
  },
  'bite, chew, gnaw': {
    thing: 'You have too few good teeth to risk one on {it}.',
    person: 'Biting {it} would be a last resort.',
  },
  'watch, stare, stare at, appreciate': {
    alone: 'You watch. To let time go by, “wait”.',
    thing: 'You keep an eye on {it} for a while. Nothing changes.',
    person: 'You watch {it}, and learn the habits of a lifetime in a minute.',
  },
  'sit, sit on, sit in, sit down, sit at, sit down on, sit down in, perch': {
    alone: 'You sit on your heels for a moment, and get up again.',
    thing: 'You try {it} for a seat, and are up again before you can get comfortable.',
    person: 'You are not going to sit on {it}.',
  },
  'stand, stand up, get up, stand on, stand in, rise': {
    alone: 'You are on your feet.',
    thing: 'You would see no more from the top of {it}.',
    person: 'You stay off the toes of {it}.',
  },
  'lie, lie down, lie on, lie in, lie down on, recline, repose': {
    alone: 'If you lay down now, they would find you here at breakfast.',
    thing: 'If you lay on {it}, they would find you there at breakfast.',
  },
  'sleep, nap, doze, sleep in, sleep on, dream': {
    alone: 'You sleep by day, like all the best people.',
    thing: 'You would never wake in time, on {it}.',
  },
  'rest, relax, heal, meditate': { alone: 'You get your breath. Only food or a safe room will mend you.' },
  'wake, wake up, wake * up, rouse, awaken': {
    alone: 'You have never been more awake.',
    thing: 'You get no stir out of {it}.',
    person: 'You find {it} quite awake enough.',
  },
  'lean, lean on, lean against': {
    alone: 'You lounge for a moment, as if you lived here.',
    thing: 'You lean on {it}, and nothing swings open.',
  },
  'kneel, crouch, duck, stoop, dodge, parry': {
    alone: 'You get your head down, and then, as nothing comes, up again.',
  },
  'bow, bow to, salute, curtsy, congratulate, compliment, flatter, praise, shake hands with, pay respects, pay my respects':
    {
      alone: 'You bow. It is as well to keep in practice.',
      thing: 'You pay your respects to {it}.',
      person: 'You pay your respects to {it}. They are the one thing that you always pay.',
    },
  'warm, dry': { alone: 'You chafe your hands. Cold fingers have hanged better thieves.' },
  'jump, leap, hop, jump on, jump over, jump in, jump into, leap in, leap into, hop in, hop into, jump off': {
    alone: 'You leave the ground by an inch, and land like a cat.',
    thing: 'You measure {it} against your ankles, and decide for the ankles.',
    person: 'If you mean to attack {it}, say so.',
  },
  'swim, dive, wade, swim in, bathe': {
    alone: 'You sink, as a rule, even with empty pockets.',
    thing: 'You were never a swimmer, and will not start with {it}.',
  },
  'fly, float, levitate': { alone: 'You have often been said to vanish, but never to fly.' },
  'dance, waltz, dance with': {
    alone: 'You do a few steps, very softly.',
    thing: 'You would have to lead, with {it}.',
    person: 'You are not on the card of {it}.',
  },
  'undress, disrobe': { alone: 'You have been caught in several ways, and do not mean to add that one.' },
  'disguise, impersonate, mimic, act, pretend': {
    alone: 'A disguise is something to wear. Find one, and put it on.',
    thing: 'You would need the right clothes to make anything of {it}.',
  },
  smoke: { alone: 'The smell would hang you.', thing: 'You are not going to smoke {it}.' },
  'spit, spit on, spit at, vomit, pee': { alone: 'You were better brought up.' },
  'follow, chase, pursue, track, trace': {
    thing: 'You follow {it} with your eye. To go further, name a direction.',
    person: 'To keep up with {it}, name a direction.',
  },
  "find, seek, look for, search for, locate, where, where is, where are, where’s, where's, which way is, which way to, how do i get to":
    {
      alone: 'Things are found by inspecting other things, and the map shows what you have left behind.',
      thing: 'You have {it} in front of you.',
      person: 'You have {it} in front of you.',
    },
};
