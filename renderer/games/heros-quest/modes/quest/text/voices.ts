import { at } from '../../../../../core/lists';
import type { HeroClass } from '../../../common/content/rule-sets';
import { MONSTERS } from '../content/monsters';
import type { Happening } from '../happenings';
import { isHeroClass } from '../rules/adventurer';
import { bearsAGrudge } from '../rules/trust';
import type { Seen } from '../schema';
import type { Entry } from './log';
import { nameIn } from './names';

/** In order of what most needs saying. `@` stands for the other hero's name. */
// biome-ignore format: a list.
const OCCASIONS = [
  'ambushed', 'neglected', 'robbed-again', 'robbed', 'saved-by-an-enemy', 'saved', 'shoved', 'wronged', 'pleased', 'imperilled',
  'beaten', 'given', 'helped', 'broke', 'kept', 'boasts',
] as const;
type Occasion = (typeof OCCASIONS)[number];

/** The Ranger is dry, the Mage keeps accounts, and the Barbarian says whatever he feels. */
// biome-ignore format: a table.
const LINES: Record<HeroClass, Record<Occasion, string[]>> = {
  ranger: {
    ambushed: ['In the back, @. Of course.', 'I wasn’t even aiming at you, @. Yet.'],
    neglected: ['You saw it coming, @. I saw you see.', 'Don’t mind me. I’ll just lie here.', 'I’d have covered you, @. Once.'],
    'robbed-again': ['Again, @. I’m saving an arrow.', 'Keep your back to a tree, @.', 'I’ve stopped counting. I haven’t stopped minding.'],
    robbed: ['That was mine, @.', 'I soften them, you pose. Lovely.', 'Crows wait longer than that, @.', 'Those are my arrows in it.'],
    'saved-by-an-enemy': ['You, @? What do you want for it?', 'That doesn’t make us even.'],
    saved: ['Close. Thanks, @.', 'I had it in hand. Mostly.', 'I owe you, @. Don’t spread it about.'],
    shoved: ['Neat trick, @. Once.'],
    wronged: ['I notice things, @. It’s my trade.', 'Hm.', 'Sleep lightly, @.'],
    pleased: ['Didn’t expect that of you, @.', 'Decent of you.', 'I’ve walked with worse.'],
    imperilled: ['Your glory, @. Our necks.', 'There was a perfectly good path.'],
    beaten: ['Should have shot you in the Thornwood, @.', 'Good hit, @. Hate it.'],
    given: ['Held still and everything. Thanks, @.', 'Couldn’t miss, @.', 'Half of that is yours, @. The small half.'],
    helped: ['Obliged, @.', 'Noticed that, @.', 'Good eye, @.', 'That would have stung.', 'One less hole in the cloak.', 'I’d have ducked, @. But thanks.', 'Keep that up, @, and I may smile.'],
    broke: ['The wind changed.', 'Nobody heard me say it.'],
    kept: ['As I said.', 'I don’t boast. I forecast.'],
    boasts: ['Watch.', 'Stay out of my line.', 'Call it a promise.'],
  },
  mage: {
    ambushed: ['And I had you down as an asset, @.', 'I am closing your account, @.'],
    neglected: ['I was plainly about to die, @, and you looked elsewhere.', 'One move, @. It would have cost you one move.', 'I shall recall this, @, at length.'],
    'robbed-again': ['You have your own page now, @.', 'The interest on this is compound, @.', 'Do go on, @. I am choosing a spell for you.'],
    robbed: ['I did the working, @. You wrote the answer.', 'That goes in the ledger, @.', 'Plagiarism, @. With a weapon.', 'I had very nearly finished that.'],
    'saved-by-an-enemy': ['How awkward, @. I had you down as a villain.', 'One credit, @, against a long column.'],
    saved: ['I am in your debt, @. I dislike it.', 'By my sums I was dead. Thank you, @.', 'You shall have a footnote, @.'],
    shoved: ['I am a scholar, @, not a fence!', 'That was addressed to you, @.'],
    wronged: ['Noted, @. Underlined, in fact.', 'How very instructive, @.', 'I shall need a second ledger.'],
    pleased: ['Generous, @. I must revise my theory.', 'That is entered to your credit, @.', 'Why, @. Manners.'],
    imperilled: ['I should like my objection minuted.', 'The odds, @, are not a dare.'],
    beaten: ['I demand a recount, @.', 'An error in my premises, @. Namely you.'],
    given: ['Elegantly prepared, @.', 'A joint paper, @. My name first.', 'Just where I wanted it, @.'],
    helped: ['Most considerate, @.', 'A small credit, @.', 'The robe thanks you, @.', 'I bruise like a pear, so thank you.', 'Timely, @. Almost punctual.', 'You may borrow a book, @. A small one.', 'Duly entered, @.'],
    broke: ['It was a hypothesis.', 'I was misquoted.'],
    kept: ['Which was to be shown.', 'Precisely as calculated.'],
    boasts: ['I have done the sums.', 'You may wish to take notes.', 'It is merely arithmetic.'],
  },
  barbarian: {
    ambushed: ['@! I shared my SOUP with you!', 'I was not looking, @! That is rude!'],
    neglected: ['@? I thought you were behind me.', 'I would have stood there for you, @.', 'The ground is cold, @. So are you.'],
    'robbed-again': ['AGAIN, @? My axe knows your name now.', 'I used to like you, @.', 'No more soup for you, @. Ever.'],
    robbed: ['I was EATING that, @!', 'Hey! I chopped, you clapped!', '@! Get your own!', 'That was going to be in my song, @.'],
    'saved-by-an-enemy': ['Now I do not know what to feel, @.', 'I am still angry, @. But alive and angry.'],
    saved: ['@! I will name a goat after you!', 'Ha! Not dead! Come here, @!', 'My mother will hear of this, @. She will knit.'],
    shoved: ['You could ASK, @!', 'I am not furniture, @.'],
    wronged: ['That was small, @.', 'I am slow, @. I am not blind.', 'Where I come from, we share.'],
    pleased: ['You have a big heart, @, for your size.', 'This is why I carry your pack, @!', 'Good! Now we are family.'],
    imperilled: ['I like a fight, @. I like being asked.', 'My feet hurt already, @.'],
    beaten: ['Good one, @. Ow.', 'Tell the goats I tried, @.'],
    given: ['You hold, I chop! Beautiful, @!', 'For me? Oh, @!', 'Like splitting logs, @!'],
    helped: ['Thank you, little @!', 'Ha! It tickles less now, @.', 'You are kind, @.', 'Nobody ever guards the big one. Sniff.', 'Extra soup for you, @!', 'I felt nothing! Good!', 'Like a warm goat, @. It is a compliment.'],
    broke: ['I meant next time.', 'The axe slipped.'],
    kept: ['SAID it! DID it!', 'Somebody sing about that!'],
    boasts: ['Everybody look at me!', 'Hold my soup.', 'I say it loudly, so it is true!'],
  },
};

export interface Line {
  who: HeroClass;
  text: string;
}

interface Cue {
  who: HeroClass;
  occasion: Occasion;
  to: HeroClass;
}

function cueIn({ party }: Seen, happening: Happening): Cue | [] {
  if (happening.type === 'fell' && isHeroClass(happening.who) && isHeroClass(happening.by))
    return { who: happening.who, occasion: 'beaten', to: happening.by };
  if (happening.type === 'boasted' || happening.type === 'kept' || happening.type === 'broke')
    return {
      who: happening.who,
      occasion: happening.type === 'boasted' ? 'boasts' : happening.type,
      to: happening.who,
    };
  if (happening.type !== 'trusted') return [];
  const { who, toward, by, why } = happening;
  const isSore = bearsAGrudge(party[who], toward);
  const occasions = {
    rescue: isSore ? 'saved-by-an-enemy' : 'saved',
    theft: isSore ? 'robbed-again' : 'robbed',
    tale: by < 0 || (by === 0 && isSore) ? 'wronged' : 'pleased',
    help: 'helped',
    gift: 'given',
    neglect: 'neglected',
    shove: 'shoved',
    ambush: 'ambushed',
    peril: 'imperilled',
  } as const;
  return { who, occasion: occasions[why], to: toward };
}

/** What the heroes say about some moves: one line each at most, on whatever matters most to them. */
export function linesAbout(journey: Seen, entries: Entry[]): Line[] {
  const cues = entries
    .flatMap(({ happenings, number }) =>
      happenings.flatMap((each) => cueIn(journey, each)).map((cue) => ({ ...cue, number })),
    )
    .sort((a, b) => OCCASIONS.indexOf(a.occasion) - OCCASIONS.indexOf(b.occasion));
  return cues
    .filter((cue) => cue === cues.find(({ who }) => who === cue.who))
    .map(({ who, occasion, to, number }) => {
      const lines = LINES[who][occasion];
      return { who, text: at(lines, number % lines.length).replace('@', () => nameIn(journey, to)) };
    });
}

/** `#` stands for the monster that a wrong is remembered by. */
// biome-ignore format: a table.
const CHALLENGES: Record<HeroClass, Record<'wronged' | 'bitter' | 'sorry', string>> = {
  ranger: { wronged: 'Remember the #, @? I do.', bitter: 'I kept an arrow for you, @.', sorry: 'Nothing personal, @. Well. Hardly anything.' },
  mage: { wronged: 'Item, @: one #. Now due.', bitter: 'Your account is now due, @.', sorry: 'I regret, @, that the figures point to you.' },
  barbarian: { wronged: '@! This is for the #!', bitter: '@! You first. You know why.', sorry: 'I will hit you, @, but with love.' },
};

/** What a companion says at the summit, to the rival whom it will turn on. */
export function challengeOf(journey: Seen, who: HeroClass, enemy: HeroClass): Line {
  const wrong = journey.memories.findLast(
    ({ happening: each }) =>
      each.type === 'trusted' && each.who === who && each.toward === enemy && ['theft', 'neglect'].includes(each.why),
  )?.foe;
  const mood = journey.party[who].trust[enemy] >= 0 ? 'sorry' : wrong ? 'wronged' : 'bitter';
  const text = CHALLENGES[who][mood].replace('#', wrong ? MONSTERS[wrong].name : '');
  return { who, text: text.replace('@', () => nameIn(journey, enemy)) };
}

export const spoken = (journey: Seen, { who, text }: Line): string => `${nameIn(journey, who)}: “${text}”`;
