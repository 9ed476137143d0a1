import type { Antics } from './replies';

export const WITH_TOOLS: Antics = {
  'pick, pick at, pick lock on, pick lock of, pick lock to, pick the lock on, pick the lock of, pick the lock to': {
    thing: 'You study {it} with a professional eye. Nothing that you have with you would pick it.',
    person: 'You will get nothing out of {it} but by talk or by force.',
  },
  'pickpocket, rob, frisk, mug': {
    thing: 'You find no pockets on {it}.',
    person: 'You are a burglar, and never had the fingers to rob {it} standing up.',
  },
  'lock, bolt, latch': { thing: 'You would only have to get {it} open again.' },
  'break, smash, destroy, shatter, snap, crack, bash, wreck, sabotage': {
    thing: 'Breaking {it} would be loud, and would get you nothing.',
    person: 'If you mean to attack {it}, say so.',
  },
  'kick, stamp, stamp on, stomp': {
    alone: 'You scuff a toe.',
    thing: 'You draw back a foot, consider {it}, and put the foot down again.',
    person: 'If you mean to attack {it}, say so.',
  },
  'cut, slice, chop, saw, slash, carve, sharpen': {
    thing: 'You would blunt something on {it}, and gain nothing.',
    person: 'You are no surgeon, and leave {it} whole.',
  },
  'tear, rip, shred, tear up, tear * up': { thing: 'You leave {it} in one piece.' },
  'burn, melt, set fire to, heat, cook': {
    thing: 'Setting a flame to {it} would be arson, which is another trade.',
    person: 'You are not going to set light to {it}.',
  },
  'shoot, fire, zap, shoot at, fire at': {
    alone: 'You never carry anything loaded. It doubles the sentence.',
    thing: 'You never carry anything loaded, even for the sake of {it}.',
  },
  'dig, dig in, dig up, bury': {
    alone: 'You did not bring a spade.',
    thing: 'You would want a spade for {it}, and the rest of the night.',
  },
  'tie, fasten, bind, knot, tie up, tie * up': {
    thing: 'You can see no good in tying {it}.',
    person: 'You would never get {it} to keep still for it.',
    pair: 'You can see no good in tying {it} to {other}.',
  },
  'untie, unfasten, loosen, detach, disconnect, unplug, unhook': { thing: 'You find nothing to undo about {it}.' },
  'attach, connect, join, link, combine, plug, plug in, assemble, tape, glue, mix': {
    thing: 'You find nothing that goes with {it}.',
    pair: 'You can find no way to join {it} and {other}.',
  },
  'screw, unscrew, tighten, dismantle': { thing: 'You find no screw on {it} that will turn.' },
  'wrap, cover, muffle, smother, pad': {
    thing: 'You can see no need to cover {it}.',
    pair: 'You try {it} with {other}, and it does no good.',
  },
  'fix, repair, mend, oil, grease': { thing: 'You did not break in to mend {it}.' },
  'make, build, craft, create, copy, forge': {
    alone: 'You only take things. Other people make them.',
    thing: 'You have not the tools to make anything of {it}.',
  },
  'fill, refill, inflate, pump': { thing: 'You have nothing to fill {it} with.' },
  'empty, drain, flush': { thing: 'You get nothing out of {it}.' },
  'pour, spill, spray, squirt, splash, water, sprinkle': {
    thing: 'You would only leave a puddle by {it}, and then footprints.',
    person: 'Wetting {it} would not improve matters.',
  },
  'plant, sow': { thing: 'You will not be here to see {it} come up.' },
  'write, write on, write in, note, record, sign, mark, erase': {
    alone: 'Your journal keeps whatever is worth writing down.',
    thing: 'You never leave your handwriting on anything, least of all {it}.',
  },
  'draw, paint, sketch, colour, color, photograph': {
    alone: 'Your only art is leaving.',
    thing: 'You take a good look at {it}. A picture would be evidence.',
  },
  'drive, steer, row, paddle, sail, launch': {
    alone: 'You go on foot, for now.',
    thing: 'You will not get {it} to take you anywhere.',
  },
  'ride, mount, ride on': {
    thing: 'You would cut a poor figure astride {it}, and get nowhere.',
    person: 'You would not stay on {it} for long.',
  },
  'fish, fish in': { alone: 'You have a bigger catch in mind.', thing: 'You get no bite from {it}.' },
};
