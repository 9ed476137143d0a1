import type { Antics } from './replies';

/** Commands, on things with which the rules have nothing to do. */
export const IDLE_COMMANDS: Antics = {
  go: { thing: 'You are as near {it} as you need to be.', person: 'You are near enough to {it} already.' },
  enter: { thing: 'You can find no way into {it}.', person: 'You keep a civil distance from {it}.' },
  climb: {
    alone: 'There is nothing here worth climbing.',
    thing: 'You size up {it} for footholds, and stay on the floor.',
    person: 'You are not on such terms with {it}.',
  },
  move: {
    thing: 'You shift {it} an inch, find nothing behind, and put things back as they were.',
    person: 'You would have to ask {it} nicely.',
  },
  leave: { alone: 'There is no one way out. Name a direction.', thing: 'You leave {it} alone.' },
  sneak: { thing: 'You steal up on {it}, with complete success.', person: 'You are too near {it} for that.' },
  listen: { thing: 'You put an ear to {it}, and hear your own pulse.', person: 'You can hear {it} breathing.' },
  hide: {
    alone: 'There is nowhere here to hide.',
    thing: 'You would get no cover from {it}.',
    person: 'You would be noticed, behind {it}.',
  },
  inspect: { thing: 'You look closer at {it}, and find nothing more.' },
  take: {
    thing: 'You leave {it} alone. You came for something easier to sell.',
    person: 'You are a thief, and kidnapping {it} is another trade.',
    self: 'You are already in your own custody.',
  },
  drop: { thing: 'You are not holding {it}.', person: 'You are not holding {it}.' },
  use: {
    thing: 'You can think of no use for {it} here.',
    person: 'You might try talking to {it} first.',
    pair: 'You try {it} with {other}. Nothing happens.',
  },
  eat: {
    thing: 'You are not hungry enough to eat {it}.',
    person: 'You have your faults, but you draw the line at eating {it}.',
  },
  drink: { thing: 'You get nothing to drink out of {it}.', person: 'You are not that kind of night visitor.' },
  equip: { thing: 'You could not swing {it} at anybody.' },
  wear: { thing: 'You could not pass {it} off as clothing.', person: 'You could never pass for {it}.' },
  'take-off': {
    thing: 'You are not wearing {it}, and see no other way to remove anything.',
    person: 'You would have to ask {it} to go.',
  },
  light: {
    thing: 'Nothing happens. You will get no light out of {it}.',
    person: 'You are not going to set light to {it}.',
  },
  'put-out': {
    thing: 'There is nothing to put out about {it}.',
    person: 'You have put {it} out enough, by being here.',
  },
  open: { thing: 'You find no way to open {it}.', person: 'If you want {it} to open up, try talking.' },
  unlock: { thing: 'You find no keyhole in {it}.', person: 'If you want {it} to open up, try talking.' },
  force: {
    thing: 'You lean on {it}, and get nothing but a sore shoulder.',
    person: 'Leaning on {it} would only start a fight.',
    pair: 'You get no purchase on {it} with {other}.',
  },
  close: {
    thing: 'You leave {it} as you found things. It is the first rule of the trade.',
    person: 'There is no shutting {it} up.',
  },
  put: {
    thing: 'You find no good place for {it}.',
    person: 'You cannot put {it} anywhere.',
    pair: 'You try {it} against {other}, and nothing comes of it.',
  },
  throw: {
    thing: 'You could not lift {it}, let alone throw.',
    person: 'You are no wrestler, and leave {it} standing.',
  },
  attack: { thing: 'You have no quarrel with {it}.', self: 'You have enemies for that.' },
  talk: {
    alone: 'There is nobody here to talk to.',
    thing: 'You address {it}, and get the silence that you deserve.',
    self: 'You give yourself some good advice, and will not take it.',
  },
  show: { alone: 'There is nobody here to show it to.', thing: 'You get no opinion out of {it}.' },
  trade: { alone: 'There is nobody here to deal with.', thing: 'You can strike no bargain with {it}.' },
  answer: { alone: 'You say it under your breath. Nothing here was waiting to hear it.' },
};
