import type { Antics } from './replies';

export const WITH_THE_VOICE: Antics = {
  'kiss, hug, embrace, woo, propose to, flirt with': {
    thing: 'You are fond of {it}, but not in that way.',
    person: 'You have stolen many things, but will not steal that from {it}.',
    self: 'You are your own greatest admirer already.',
  },
  'apologise, apologize, sorry': {
    alone: 'You are sorry, but not enough to stop.',
    thing: 'You beg the pardon of {it}.',
  },
  'thank, thanks, thank you': {
    alone: 'Manners cost nothing, which is why you kept them.',
    thing: 'You are obliged to {it}.',
    person: 'You touch your cap to {it}.',
  },
  'bye, goodbye, farewell, goodnight': { alone: 'You never say goodbye. You just turn out to have gone.' },
  'threaten, insult, taunt, mock, scare, frighten, intimidate': {
    thing: 'You say something cutting to {it}, and feel small.',
    person: 'You have the words ready for {it}, and the sense to swallow them.',
  },
  'persuade, convince, beg, plead, order, distract, lure, attract': {
    thing: 'You waste your charm on {it}.',
    person: 'You will need more than charm for {it}: something to show, or to give, or to throw.',
  },
  'shout, yell, scream, call, call out, holler': {
    alone: 'You fill your lungs, remember your profession, and empty them quietly.',
  },
  'sing, hum, chant': { alone: 'You hum a few bars of something with a hanging in it.' },
  whistle: { alone: 'You purse your lips, and think better of it.' },
  'bark, meow, miaow, growl, squawk, hiss': { alone: 'It is a fair likeness, and has got you off two roofs.' },
  'clap, applaud, cheer': { alone: 'You will take your applause afterwards.' },
  'laugh, smile, grin, wink, nod, shrug': { alone: 'You allow yourself that much.' },
  'cry, weep, sob, sigh, panic': { alone: 'There will be time for that in the cells.' },
  'cough, sneeze, yawn': { alone: 'You smother it in your sleeve.' },
  'curse, swear, damn': { alone: 'You say it very quietly, and it helps.' },
  wish: {
    alone: 'If wishing did it, you would not need the pack.',
  },
  'comfort, console, reassure': {
    thing: 'You murmur something to {it}.',
    person: 'You say “There, there” to {it}, and it is kindly taken.',
  },
  'pray, worship, confess': { alone: 'You put in a word with the saint of thieves, who is out.' },
  'think, ponder, concentrate, focus, consider, think about, plan': {
    alone: 'You think. Your “journal” has what you know, and a “hint” has what you do not.',
  },
  'learn, memorize, memorise': { alone: 'Whatever is worth learning goes into your “journal” by itself.' },
  'cast, xyzzy, plugh, plover, abracadabra, spells, open sesame': {
    alone: 'Nothing happens. If magic words worked, everybody would be a burglar.',
  },
  surrender: { alone: 'You have come too far for that.' },
  'win, cheat': { alone: 'That is the idea, but it has to be done a step at a time.' },

  // Remarks to the game itself.
  'yes, y, ok, okay': { alone: 'That is the spirit.' },
  no: { alone: 'Just as you like.' },
  time: { alone: 'It is later than honest people are up.' },
  'whoami, who am i, me': { alone: 'You are a jewel thief, and between names.' },
  'what, who, why, how': { alone: 'There is nobody here to ask. Your “journal” may know, or you can have a “hint”.' },
  'left, right, forward, forwards, ahead, fore, aft, port, starboard': {
    alone: 'You steer by the compass: north, south, east and west.',
  },
  'verbose, brief, superbrief': { alone: 'Every room is described in full, each time that you come to it.' },
  'version, credits, author': {
    alone: 'This is Master Jewel Thief. The hall’s About page has the version and the credits.',
  },
};
