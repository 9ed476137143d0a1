import type { Antics } from './replies';

export const WITH_THE_HANDS: Antics = {
  'push, press, shove, click, nudge, push on, press on': {
    thing: 'You push {it}, and nothing gives.',
    person: 'You keep your hands off {it}.',
  },
  'pull, tug, yank, pull on, pull out': {
    thing: 'You tug at {it}, and nothing comes away.',
    person: 'You think better of tugging at {it}.',
  },
  'turn, twist, rotate, spin, flip, turn over, turn * over, switch, crank': {
    alone: 'You turn round. There is nobody behind you.',
    thing: 'You try {it} this way and that, to no effect.',
    person: 'You will not turn {it} by hand.',
  },
  'lift, raise, lift up, lift * up, hoist': {
    thing: 'You find nothing under {it} but more of the same.',
    person: 'You would do your back, lifting {it}.',
  },
  lower: { thing: 'You can get {it} no lower.' },
  'touch, feel, finger, handle': {
    alone: 'You feel about, and feel foolish.',
    thing: 'You run your fingertips over {it}, and find no hidden catch.',
    person: 'You keep your fingers away from {it}.',
    self: 'You are all there, and a little damp.',
  },
  'pet, stroke, pat, tickle, cuddle': {
    thing: 'You give {it} a pat, for luck.',
    person: 'You would like to keep the hand, and do not offer it to {it}.',
  },
  'rub, polish, shine, scratch': {
    thing: 'You rub {it} with your cuff. No genie appears.',
    person: 'You have rubbed {it} up the wrong way already.',
  },
  'clean, wash, scrub, wipe, dust, sweep, brush, comb, mop, swab, sponge, dab': {
    alone: 'You will wash when you are rich.',
    thing: 'You did not break in to clean {it}.',
    person: 'You leave {it} to see to that.',
    self: 'You make do with your cuff.',
  },
  'knock, knock on, knock at, tap, tap on, rap, rap on, bang, bang on': {
    alone: 'Burglars do not knock.',
    thing: 'You tap softly on {it}. Nobody says “Come in”.',
    person: 'You do not tap {it} on the shoulder. That is done to you.',
  },
  'poke, prod': { thing: 'You prod {it}, and learn nothing.', person: 'You think better of prodding {it}.' },
  'shake, rattle, rock, jiggle': {
    thing: 'You give {it} a shake. Nothing falls out.',
    person: 'You will shake nothing out of {it}.',
  },
  'squeeze, pinch, crush': {
    thing: 'You squeeze {it}, and get nothing out.',
    person: 'You are not close enough to {it} for that.',
  },
  'hold, hold on to, catch, grip, clutch': {
    alone: 'You hold still.',
    thing: 'You take hold of {it} for a moment, and feel steadier.',
    person: 'You would only have to let {it} go again.',
  },
  'reach, reach for, reach in, reach into, reach under': {
    alone: 'You reach out, and touch air.',
    thing: 'You feel about {it} at arm’s length, and get a dusty sleeve.',
  },
  'release, let go, let go of, let * go, free, send, loose': {
    alone: 'You let go of one or two grudges.',
    thing: 'You have no hold on {it}.',
  },
  'wave, wave at, wave to, beckon, signal': {
    alone: 'You wave, to nobody.',
    thing: 'You make a pass in the air with {it} in mind. You were never a conjuror.',
    person: 'You lift a hand to {it}, and turn it into a scratch of the ear.',
  },
  'point, point at, point to, aim, aim at': {
    alone: 'You point. It is rude, even alone.',
    thing: 'You point at {it}, and nobody takes the hint.',
    person: 'It is rude to point at {it}.',
  },
  'swing, swing on, swing from': { thing: 'You will not get far by swinging {it}.' },
  'roll, bounce': {
    alone: 'You keep your feet, and your dignity.',
    thing: 'You would have {it} halfway across the room, and then what?',
  },
  'fold, unfold, bend': { thing: 'You decide to leave {it} the same shape.' },
  'peel, strip': { alone: 'It is no night for that.', thing: 'There is nothing under the surface of {it}.' },
  'wind, wind up, wind * up': {
    thing: 'You find nowhere on {it} to put a winder.',
    person: 'You had better not wind {it} up.',
  },
  'set, adjust, change, reset, tune': {
    thing: 'You can find nothing on {it} to adjust.',
    person: 'You will not change {it} at this time of life.',
  },
  'start, activate': { alone: 'You have started already.', thing: 'You find no way to set {it} going.' },
  'stop, halt, deactivate, disable, defuse, disarm, jam, block, wedge, bar': {
    alone: 'You stop, and then you go on.',
    thing: 'You find no way to put a stop to {it}.',
    person: 'You will not stop {it} so easily.',
  },
  'ring, toll, chime, sound': { thing: 'You nearly ring {it}, and then remember why you wore soft shoes.' },
  'play, play with, play on, strum, pluck, twang': {
    alone: 'This is work.',
    thing: 'You would get no tune out of {it} that you could afford to have heard.',
    person: 'You find {it} in no mood for games.',
  },
  'blow, breathe on, blow on, blow into, blow in, puff': {
    alone: 'You blow on your fingers.',
    thing: 'You blow on {it}, and raise a little dust.',
  },
  'count, measure, weigh': {
    alone: 'You count to ten, and feel calmer.',
    thing: 'You reckon up {it}. Whatever matters about the figure, a close look will tell you.',
    person: 'You make it one of {it}, which is plenty.',
  },
};
