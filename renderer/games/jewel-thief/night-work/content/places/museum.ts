import type { Place } from '../place';

// biome-ignore format: a table.
export const MUSEUM: Place = {
  kind: 'a museum',
  names: ['The Pargeter Museum', 'The Ormerod Bequest', 'The Imperial Cabinet', 'The Thrale Collection', 'The Antiquaries’ Hall', 'The Gudgeon Institute', 'The Royal Albion Museum', 'The Wexcombe Galleries', 'The Sallow Foundation', 'The Blount Memorial'],
  ambience: 'clocks',
  floors: [{ name: 'Ground Floor', level: 0 }, { name: 'Upper Galleries', level: 1 }, { name: 'Basement', level: -1 }],
  plans: [
    [`
  S-g-g-v
  | |   |
e-h-h-g-o-e
  |   | |
  g-v-g-S
    | |
    g-g
`, `
  T-u-u-v
  |   | |
  u-u-u-u
  | |   |
  v-u-u-T
`, `
  K-c-v
  | | |
  c-c-c-c
    | | |
    v-c-K
`],
    [`
S-o-o-e
|   |
g-v-g-g-v
|   | | |
g-g-h-g-S
    |
    e
`, `
T-u-v-u
|   | |
u-u-u-u-u
  | |   |
  v-u-u-T
`, `
K-c-v
| | |
c-c-c-c
    | |
    v-c-K
`],
  ],
  rooms: {
    e: [
      ['Portico', 'Eight columns hold up a frieze of Commerce enlightening the Arts. The pigeons have added a commentary.', ['lion', 'A stone lion lies along the steps.', 'You get behind the lion, who has seen nothing since 1851.']],
      ['Carters’ Yard', 'The wonders of the world arrive over these cobbles, at fourpence a hundredweight.', ['van', 'A van stands with its shafts in the air.', 'You roll under the van, this side up.']],
      ['Museum Gardens', 'Wet gravel winds among beds where even the weeds have Latin names.', ['laurels', 'The laurels are overdue for cutting.', 'You back into the laurels, which empty themselves down your neck.']],
      ['Obelisk Court', 'It stood for three thousand years in the sun, and has had thirty of drizzle. It is not expected to see forty.', ['hoarding', 'A hoarding appeals for funds.', 'You slip behind the hoarding, and give nothing.']],
    ],
    h: [
      ['Turnstile Hall', 'The public is counted on its way in, and again, more anxiously, on its way out.', ['counter', 'A long counter is there to relieve it of umbrellas.', 'You hand yourself in under the counter.']],
      ['Rotunda', 'The dome takes every sound that you make, thinks it over, and repeats it.', ['urn', 'In the middle is a granite urn, as big as a cab.', 'You lower yourself into the urn, somewhat early.']],
      ['Founder’s Hall', 'Benefactors are listed on the wall in gold, in order of size.', ['statue', 'The founder’s statue has one hand out, as in life.', 'You stand in the shadow of the statue, as the family had to.']],
    ],
    g: [
      ['Egyptian Gallery', 'Thirty dynasties took great pains never to be disturbed. They are open daily, from ten until four.', ['sarcophagus', 'One sarcophagus is between tenants.', 'You lie down in the sarcophagus, and cross your arms.']],
      ['Whale Hall', 'Ninety feet of skeleton hang from the roof, smiling.', ['jawbone', 'A spare jawbone leans in the corner.', 'You get behind the jawbone, and think of Jonah.']],
      ['Greek Marbles', 'Gods line both walls, without an arm between them. It is hard to say who was winning.', ['plinth', 'The plinth of Apollo is hollow at the back.', 'You fold yourself into the plinth, and count your arms.']],
      ['Armoury', 'Pikes have been arranged in the shape of a sunflower, to show that there are no hard feelings.', ['armour', 'A suit of armour was made for somebody twice your width.', 'You stand behind the armour, with room to spare on both sides.']],
      ['Fossil Gallery', 'An iguanodon has been put together from the best advice, with its thumb on its nose.', ['slab', 'A slab of Dorset stands out from the wall.', 'You lie low behind the slab, for what feels like an epoch.']],
      ['Assyrian Saloon', 'A king kills lions along the whole length of the alabaster, and never disarranges his beard.', ['bull', 'A winged bull stands by, on five legs.', 'You crouch among the legs of the bull. Two more are not noticed.']],
      ['Roman Britain', 'Half a mosaic and a length of drain are all that four centuries left. The drain is much admired.', ['altar', 'There is an altar to a god of the second rank.', 'You kneel behind the altar, and it seems to work.']],
      ['Hall of Mammals', 'Two hundred glass eyes catch the light. The walrus was stuffed by guesswork, until it had no wrinkles left.', ['elephant', 'The elephant has a hatch underneath, for dusting.', 'You climb into the elephant, and hope that it forgets.']],
      ['Machinery Court', 'A beam engine that once drained half of Cornwall now goes round for school parties.', ['flywheel', 'Its flywheel is sunk in a pit.', 'You drop in beside the flywheel, and hope that it is not a school day.']],
      ['Polar Room', 'The ice is plaster and the aurora is gauze, but the cold is perfectly genuine.', ['tent', 'The tent is the only member of the expedition that came back.', 'You crawl into the tent. You may be some time.']],
    ],
    o: [
      ['Director’s Office', 'The best carpet in the collection has been withdrawn to this room, for its own safety.', ['desk', 'On it stands a desk that was Talleyrand’s.', 'You get under the desk, where much has been done before.']],
      ['Labelling Room', 'Here things find out what they are. The paste is still warm, and the word “ritual” has its own stencil.', ['plan chest', 'A plan chest stands clear of the wall.', 'You squeeze behind the plan chest, origin unknown.']],
      ['Warders’ Mess', 'It smells of kippers and wet serge. The tea stain on the ceiling is older than some of the exhibits.', ['capes', 'A row of capes hangs down to the floor.', 'You hang about among the capes.']],
    ],
    s: [
      ['Grand Staircase', 'It was designed to make the visitor feel small, and goes on making the point for sixty steps.', ['banner', 'A captured banner hangs the whole height of the wall.', 'You rally behind the banner.']],
      ['Totem Well', 'The pole would go nowhere else, so the building was wound round it. Each face is ruder than the last.', ['canoe', 'A war canoe has been stood on end beside it.', 'You embark in the canoe, vertically.']],
      ['Pendulum Stair', 'A brass weight swings on a long wire, proving that the earth goes round, even after closing time.', ['diagram', 'A large diagram on an easel makes it less clear.', 'You get behind the diagram, at the point marked B.']],
    ],
    v: [
      ['Gem Room', 'The walls are black velvet, and the lamps are aimed like a firing squad.', ['drapes', 'The drapes reach the floor.', 'You step into the drapes, and shut your eyes in case they glitter.']],
      ['Treasury', 'The trustees spent so much on the steel lining that they could buy nothing for six years.', ['coffer', 'An Armada coffer stands open, to show its lock.', 'You curl up in the coffer, taking care that it stays open.']],
      ['Gold Room', 'Even the radiator is gilt. After a minute the eye begins to long for a bit of brown.', ['throne', 'A throne is roped off against the wall.', 'You become the power behind the throne.']],
      ['Private Cabinet', 'What is shown here may be seen by scholars, on application, and by bishops at any time.', ['screen', 'A screen protects everybody else.', 'You go behind the screen, and learn something.']],
      ['Loan Exhibition', 'Everything in the room has been kindly lent, in some cases with the owner’s knowledge.', ['dais', 'The dais is only baize and battens.', 'You wriggle under the dais, on temporary loan.']],
      ['The Octagon', 'Eight mirrored walls show eight burglars, all of whom could do with a night’s sleep.', ['ottoman', 'A round ottoman has a lid.', 'All eight of you get into the ottoman.']],
      ['The Shrine', 'It was brought from a mountain top in numbered pieces, and has been rebuilt in very nearly the same order.', ['gong', 'A gong hangs in a frame, six feet across.', 'You edge behind the gong, with the greatest care of your life.']],
      ['Bequest Room', 'By the terms of the will, nothing here may be moved, dusted or disagreed with.', ['sofa', 'The testator’s sofa still has the dent.', 'You lie behind the sofa, contrary to clause nine.']],
    ],
    t: [
      ['Bust Landing', 'Twelve Caesars look over the banisters, each as if he had heard a noise behind him.', ['niche', 'There is a thirteenth niche.', 'You take the niche, and look as though you would not last.']],
      ['Giraffe Landing', 'The giraffe begins on another floor. This is where one meets it socially.', ['palm', 'A potted palm has been put just out of its reach.', 'You get behind the palm, and are looked at with envy.']],
      ['Skylight Stair', 'Moonlight comes through a quarter of an acre of dirty glass, and arrives the colour of tea.', ['blind', 'A fallen blind lies in a heap.', 'You draw the blind, and are not at home.']],
    ],
    u: [
      ['Bird Gallery', 'Every British bird is here, including several that were the last.', ['cliff', 'The gannets have a cliff of painted cork.', 'You nest behind the cliff.']],
      ['Dutch Room', 'Cheeses, cows and dead hares glow through the varnish. You wish that you had had supper.', ['bench', 'A leather bench faces the largest cheese.', 'You lie under the bench, a still life.']],
      ['Porcelain Room', 'Four thousand pieces stand on glass shelves, and every one of them tinkles when you breathe.', ['vase', 'One vase is taller than you are.', 'You get behind the vase, and take its shape.']],
      ['Horology', 'Three hundred clocks give their opinions. Midnight, in here, takes a quarter of an hour.', ['long case', 'One long case has had its works out.', 'You stand in the long case, and try not to tick.']],
      ['Insect Room', 'The beetles of the Empire are drawn up by regiments, each on its own pin.', ['anthill', 'An anthill has been sawn in half, and is said to be empty.', 'You get into the anthill, and begin at once to itch.']],
      ['Costume Gallery', 'Three centuries of gowns stand in a ring without their heads, and the conversation is much as it was.', ['crinoline', 'The largest crinoline would sleep four.', 'You beg the crinoline’s pardon, and go under.']],
      ['Map Room', 'The world gets pinker from left to right. In the early ones there is still room for dragons.', ['globe', 'A great globe fills one corner.', 'You go round the globe, and stop at New Zealand.']],
      ['Italian Primitives', 'Saints are being boiled, grilled and shot at on gold grounds, and are all taking it very well.', ['triptych', 'A triptych stands with its wings half open.', 'You shelter under the wing of the triptych.']],
      ['Ship Models', 'The whole Navy is here at a quarter of an inch to the foot, and has never looked so affordable.', ['figurehead', 'A figurehead leans out from the wall, at full size and over.', 'You get astern of the figurehead.']],
      ['Music Gallery', 'Serpents, sackbuts and viols have been put behind glass, where they can do no more harm.', ['harpsichord', 'A harpsichord has a cover down to its ankles.', 'You take several bars’ rest under the harpsichord.']],
      ['Reading Room', 'Books go up the walls to a height at which nobody can check them. The word SILENCE seems good advice.', ['catalogue', 'The catalogue has a bay to itself, and has got as far as M.', 'You file yourself behind the catalogue.']],
    ],
    k: [
      ['Hoist Bottom', 'Chains hang out of the dark over a dent in the floor, which is the shape of a Venus.', ['mattresses', 'Mattresses have since been provided.', 'You burrow among the mattresses, and hope that nothing is expected tonight.']],
      ['Service Stair', 'The marble stops here, and so does the Latin. The rest is brown paint.', ['cupboard', 'There is a cupboard for the mops.', 'You stand in the cupboard, with your hair on end like the others.']],
      ['Old Crypt', 'The builders struck a priory, and reported it to nobody, being on piecework.', ['tomb', 'A prior’s tomb has been used for mixing mortar.', 'You lie down beside the tomb, and keep the rule of silence.']],
    ],
    c: [
      ['Spirit Store', 'Pale things hang in ten thousand jars. The level in the nearer ones goes down every Christmas.', ['tank', 'The squid has a tank to itself.', 'You crouch behind the tank, eye to eye.']],
      ['Cast Store', 'Plaster feet, noses and torsos are shelved by kind, against a very orderly resurrection.', ['mould', 'The mould of a Hercules lies open.', 'You lie in the mould, and do not fill it.']],
      ['Boiler Room', 'It keeps the mummies at the heat to which they are accustomed, and eats a ton a day.', ['coke', 'The coke is heaped to the ceiling.', 'You settle in behind the coke, and begin to be preserved.']],
      ['Taxidermy', 'A tiger has got as far as the shoulders. From there on it is wire and good intentions.', ['bearskin', 'A bearskin is waiting its turn.', 'You pull the bearskin over you, and look fierce.']],
      ['Unpacking Room', 'The finds of 1874 are expected to be reached this year. Straw lies knee deep.', ['crate', 'An empty crate is marked IDOL, ONE.', 'You get into the crate, and wait to be discovered.']],
      ['Doubtful Pictures', 'Sixty Rembrandts are kept here until they can explain themselves.', ['rack', 'They slide out on a rack.', 'You slide in with the rack, attributed to nobody.']],
      ['Mending Room', 'A smell of fish glue hangs over half a pot, which is being made into a whole one, or possibly two.', ['dust sheet', 'A dust sheet covers something that went wrong.', 'You join it under the dust sheet.']],
      ['Duplicates', 'Every colonel who ever came home has given the nation a crocodile, and this is where the nation keeps them.', ['hippopotamus', 'One of them gave a hippopotamus, to be different.', 'You wallow behind the hippopotamus.']],
    ],
  },
  guards: [
    ['Attendant Bunce', '“Don’t touch,” says Attendant Bunce, from habit, and then sees how much he means it.', 'You are put back where you belong.'],
    ['Old Mossop', 'Old Mossop counts the statues, gets one too many, and raises his lamp.', 'Old Mossop has waited forty years for something to move.'],
    ['Dr Fenn', '“Modern,” says Dr Fenn, looking you over with distaste.', 'You are dated to about five years, with hard labour.'],
    ['Keeper Larch', '“You,” says Keeper Larch, “are not in the catalogue.”', 'You are acquired for the nation.'],
    ['Mrs Gammage', 'Mrs Gammage follows the footprints across her wet floor, and arrives at you.', 'You are wrung out, and left for the police.'],
    ['Fireman Judd', 'Fireman Judd sees you, and unhooks his axe in a hopeful way.', 'You are carried out over one shoulder.'],
    ['Professor Ames', '“Stay quite still,” breathes Professor Ames, feeling for his net.', 'You are pinned, and Professor Ames has you named after him.'],
    ['Warder Tuck', '“We closed at four,” says Warder Tuck.', 'You are shown the way out, and a van that is waiting there.'],
    ['Inspector Rudd', 'Inspector Rudd sees you, and shuts his guidebook on one finger.', 'You become Exhibit A.'],
    ['Young Nettle', '“It walks!” screams Young Nettle, who was told that it would.', 'Young Nettle faints, on top of you, until help comes.'],
  ],
  sentries: [
    ['Sergeant Hobday', 'Sergeant Hobday, whom you had taken for an exhibit, turns his head.', 'You are added to the permanent collection.'],
    ['Corporal Vane', '“Not this way, you don’t,” says Corporal Vane.', 'You are marched off through twenty centuries, without stopping to look.'],
    ['Beadle Crouch', 'Beadle Crouch sees you, and begins to swell.', 'The staff of office turns out to be weighted.'],
    ['Porter Dunnock', '“All parcels to be left with me,” says Porter Dunnock, meaning you.', 'You are given a number, and not called for.'],
  ],
  prizes: [
    ['Lapis Scarab', 'A blue beetle, the size of a bun.', 'Lord Pargeter dug up the Lapis Scarab in person, from a deckchair, and docked the diggers for the time that they spent cheering. It is said to carry a curse, and it is time that something happened to him.'],
    ['Amber Owl', 'There is a fly in it, which gives it a look of having dined.', 'The Amber Owl was lent by a widow for one summer, in 1889. She has written every week since, and the Director has had the letters bound.'],
    ['Saxon Torc', 'Two pounds of twisted gold, for a neck like a gatepost.', 'A ploughman turned up the Saxon Torc, and the squire got a knighthood for it. The ploughman was fined for the crooked furrow.'],
    ['Jade Cicada', 'So thin that the wings let the light through.', 'General Blount rescued the Jade Cicada from a burning palace. He was well placed to do so, having brought the matches.'],
    ['Medici Salt', 'Neptune, in gold, is offering you a very small helping.', 'The Medici Salt was bought with the warders’ pension fund. They are allowed to look at it.'],
    ['Moon Opal', 'Colours move about in it like fish under ice.', 'Alderman Thrale gave the Moon Opal to the nation, in place of nine years’ tax. He still has it sent round when he gives a dinner.'],
    ['Ivory Queen', 'A chess piece, with her chin in her hand. She has seen the next move.', 'The Ivory Queen was got from a crofter for a shilling and a tract. The label thanks the man who supplied the tract.'],
    ['Abbot’s Reliquary', 'Enamel and garnets, round one of the saint’s fourteen known fingers.', 'A village sent the Abbot’s Reliquary to London to be cleaned. It was sent back a photograph, and the bill.'],
    ['Scythian Comb', 'A battle is going on along the top of it, in gold.', 'The Scythian Comb made Professor Gudgeon’s name. It was found by his assistant, Miss Lowe, who appears in his book as “a stroke of luck”.'],
    ['Silver Nightingale', 'It sings when it is wound. You keep your thumb well clear.', 'The Silver Nightingale was made to amuse a sick child. The trustees have stopped its works with wax, because children were gathering.'],
  ],
  greatPrize: ['Crown of Ophir', 'Older than writing, and it still makes you stand up straight.', 'Three countries have asked for the Crown of Ophir back, and the trustees have told each that it could not be kept safe anywhere else. They have said so in The Times, with a list of the precautions.'],
  loot: [
    ['Roman cameo', 'An empress, with the chin left out by request.'],
    ['gold stater', 'Alexander on one side, and a tooth mark on the other.'],
    ['auk’s egg', 'There will not be any more, which is what collectors like in an egg.'],
    ['netsuke', 'A boxwood rat, asleep in a boxwood hat.'],
    ['Tudor miniature', 'A young man in flames, looking as if he had ordered them.'],
    ['astrolabe', 'It gives the time in Baghdad, in the year 1100.'],
    ['donations box', 'Mostly buttons, but the box is Georgian.'],
    ['jewelled dagger', 'Far too good to stick in anybody.'],
    ['psalter', 'In the margin, a snail is beating a knight.'],
    ['meteorite', 'It has come a long way, and may as well come a little further.'],
  ],
  keys: [
    { item: ['curator’s key', 'It has a label, with its date and provenance.'], shut: 'The door is marked CLOSED FOR REARRANGEMENT, and is locked. It needs the curator’s key.', opened: 'The curator’s key turns with a small, dry cough.' },
    { item: ['iron crank', 'Square at one end, and worn bright at the other.'], shut: 'A grille has been wound down across the way. It needs an iron crank to wind it up.', opened: 'You fit the crank, and the grille goes up a tooth at a time.' },
    { item: ['trustee’s medal', 'Bronze, with Wisdom on it, and notches round the edge.'], shut: 'The door has no keyhole, only a round slot. It takes a trustee’s medal.', opened: 'The medal drops through, and the door gives way as if you had endowed it.' },
  ],
  disguise: { item: ['warder’s tunic', 'Blue serge, shiny at the seat from thirty years of vigilance.'], shut: 'A timekeeper sits behind a wicket, and opens only to staff. You would have to be wearing a warder’s tunic.', opened: 'The timekeeper sees the tunic, says that it is a raw night, and lets you through.' },
  darkness: { lever: { name: 'main switch', sight: 'The main switch for one wing is on the wall, and is often mistaken for an exhibit.', pulled: 'Some lamps go out, and the Dark Ages spread to the neighbouring departments.' }, shut: 'A student is copying an inscription by a lamp, right beside the door. You cannot pass until the lights are put out, at the main switch.', opened: 'The student has gone to look for a candle, and the door is unwatched.' },
  timed: { lever: { name: 'fire lever', sight: 'A red fire lever is marked FOR DRILL ONLY.', pulled: 'Somewhere an iron door rolls open, and its weight begins to run down. It will not be long about it.' }, shut: 'An iron fire door, with no handle. The fire lever opens it, for a few turns only.', opened: 'The fire door stands open, and is ticking.', closed: 'The fire door rolls shut, with a boom like the end of a civilisation.' },
  obstacle: { kind: 'glass', brief: 'The prize is under glass: taking it breaks the case, and the noise is heard two rooms off.', told: 'The case goes with a crash, and the pieces go on falling for some time. That was heard two rooms off.' },
  endings: {
    unseen: [
      'In the morning a card is put in its place, saying REMOVED FOR STUDY. It is still there, and is thought to be one of the finest cards of its period.',
      'The trustees meet, and find that since nobody came in, nothing can have gone out. You read this over a kipper, with the thing itself propped against the teapot.',
      'Four thousand people queue on Saturday to see where it was. It is the best week that the museum has ever had.',
      'You catch the first tram, among the charwomen. One of them moves up for you, and says that you look as if you worked too hard.',
    ],
    seen: [
      'You get away over the railings, less part of your trousers. It is now in Case 40, with a label.',
      'The staff give the police a full description. It puts you in the late Victorian period, somewhat restored.',
      'Whistles follow you as far as the river. You have what you came for, but you will have to get your culture somewhere else.',
    ],
  },
};
