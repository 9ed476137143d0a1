import type { Place } from '../place';

// biome-ignore format: a table.
export const EMBASSY: Place = {
  kind: 'an embassy',
  names: ['The Carpathian Embassy', 'The Volgarian Legation', 'The Embassy of Upper Styx', 'The Marovian Mission', 'The Pannonian Embassy', 'The Legation of San Telmo', 'The Hyrcanian Residence', 'The Ostmark Embassy', 'The Trebizond Legation', 'The Embassy of Both Galatias'],
  ambience: 'night',
  floors: [{ name: 'State Floor', level: 0 }, { name: 'Residence', level: 1 }, { name: 'Cellars', level: -1 }],
  plans: [
    [`
v-r e c-v
| | | | |
S-r-h-c-S
| |   | |
r-r-h-c-c
    |
    e
`, `
v-u   u-v
| |   | |
T-u-u-u-T
  |   |
  u-u-u
`, `
d-v-d
|   |
K-d-d-d-K
    | | |
    d-v-d
`],
    [`
S-r-v   e
|   |   |
r-r-r-h-c-c
  | |   | |
  r-h-c-v-S
    |
    e
`, `
T-u-v
|   |
u-u-u-u-u-u
    |   | |
    u-u-v-T
`, `
K-v
| |
d-d-d-d-d-d
      | | |
      d-v-K
`],
  ],
  rooms: {
    e: [
      ['Carriage Sweep', 'The pavement is England and the gravel is abroad. It is raining on both.', ['landau', 'The state landau has been left out, with a bucket under the hood.', 'You take a back seat in the landau.']],
      ['Embassy Garden', 'The national flower has been planted in the shape of the national frontier, including the parts in dispute.', ['yew', 'A yew has been clipped into an eagle, or a hen.', 'You get under the wing of the yew.']],
      ['The Mews', 'The cigarette ends of five great powers lie under the lamp, where their agents stand to watch the house.', ['trough', 'A horse trough has run dry.', 'You lie in the trough, which has been kept warm for you.']],
      ['Flag Court', 'The halyard taps on the pole all night. Two governments have set men to decode it.', ['cannon', 'A cannon points tactfully at nothing.', 'You crouch at the safer end of the cannon.']],
    ],
    h: [
      ['Hall of Eagles', 'They are on the ceiling, the carpet and the fire irons. Each has two heads, so as to tell both stories.', ['standards', 'Regimental standards droop in a clump.', 'You join the standards, and droop.']],
      ['Anteroom', 'Callers are left here for a time that has been exactly calculated. Portugal once got through a whole novel.', ['stove', 'A tiled stove goes up to the cornice.', 'You wait behind the stove, like a minor power.']],
      ['Marble Hall', 'The floor is laid in black and white squares, and you find that you are crossing it like a knight.', ['sedan chair', 'A sedan chair has been kept from better days.', 'You get into the sedan chair, and draw the blind.']],
      ['Cloak Hall', 'There are pegs for hats, racks for swords, and a tray for grievances to be left in until after dinner.', ['greatcoats', 'The greatcoats are cut for a longer winter than ours.', 'You winter among the greatcoats.']],
    ],
    r: [
      ['Throne Room', 'The Emperor has never come, but his portrait is bowed to, and once a year it is given lunch.', ['canopy', 'A crimson canopy hangs behind his chair.', 'You back into the canopy, as is correct.']],
      ['State Dining Room', 'The seating plan took four months, and has already cost one province.', ['table', 'The table would do for a regatta.', 'You take your place under the table, below Belgium.']],
      ['Mirror Ballroom', 'Last night’s wax is still on the floor. Two alliances and an ankle were broken here.', ['gilt chairs', 'The gilt chairs have been stacked.', 'You make a wallflower behind the gilt chairs.']],
      ['Yellow Salon', 'The furniture is arranged in pairs, just too far apart for anything to be overheard, and just near enough to a ventilator.', ['sofa', 'One sofa stands across a corner.', 'You drop behind the sofa, where there is a stool and a pencil.']],
      ['Treaty Room', 'Perpetual peace has been signed here four times.', ['tapestry', 'A tapestry of Concord covers the damp.', 'You slip behind the tapestry, as a secret clause.']],
      ['Conservatory', 'Warm, wet and full of corners. More is settled among these orchids than ever gets into the newspapers.', ['tree fern', 'A tree fern has heard it all.', 'You seek asylum in the tree fern.']],
      ['Music Room', 'The anthem lies open at the nineteenth verse, in which the river is mentioned again.', ['harp', 'A harp stands in a baize bag.', 'You share the bag with the harp, and touch nothing.']],
      ['Trophy Room', 'His Excellency has shot one of everything, and has had a small plate put under the beater’s hat.', ['bear', 'A bear stands holding a tray for cards.', 'You get behind the bear, and take the same attitude.']],
      ['Chapel', 'It keeps the old calendar, so that in here it is thirteen days ago, and you have not yet done anything.', ['pew', 'The family pew has high sides.', 'You get down in the pew, and stay down.']],
    ],
    c: [
      ['Chancery', 'Three trays stand on every desk, marked Urgent, Most Urgent and Last Year.', ['pigeonholes', 'A bank of pigeonholes stands out from the wall.', 'You shelve yourself behind the pigeonholes.']],
      ['Passport Office', 'To get the form, one needs the stamp. The stamp is given on production of the form.', ['bench', 'The bench has been worn into hollows.', 'You lie under the bench, where you could stay for months.']],
      ['Cipher Room', 'A blackboard is covered in groups of five figures. So far they have come out as MANY HAPPY RETURNS.', ['waste sack', 'The waste sack is waiting to be burnt.', 'You get into the waste sack, and become 40417.']],
      ['Naval Attaché’s', 'The country has no coast, but it has hopes, and a very good barometer.', ['hammock', 'A hammock is slung across the corner.', 'You turn into the hammock, and lie doggo.']],
      ['Translators’ Room', 'A list on the wall gives sixteen ways of putting “never” so that it sounds like “shortly”.', ['lectern', 'The dictionary has a lectern built to bear it.', 'You are lost behind the lectern, as so much is.']],
      ['Bag Room', 'The diplomatic bag may not be opened by any power on earth. It smells strongly of sausage.', ['mailbags', 'Spare mailbags hang on hooks.', 'You get among the mailbags, and enjoy immunity.']],
      ['Press Bureau', 'Tomorrow’s denials are ready, and need only something to have happened.', ['newspapers', 'The newspapers are stacked shoulder high, full of holes.', 'You get behind the newspapers, and look out through a leading article.']],
    ],
    s: [
      ['Stair of Honour', 'It was built wide enough for two ambassadors to use at the same instant, after what happened in 1871.', ['vase', 'A malachite vase was the gift of somebody who had two.', 'You take up a post behind the vase.']],
      ['Secret Stair', 'It is the worst-kept in Europe, and has had to be recarpeted twice.', ['false wall', 'A piece of false wall has been left ajar.', 'You get behind the false wall, and officially nowhere.']],
      ['Couriers’ Stair', 'Bad news has been taken up and down it three steps at a time, and the other two are as good as new.', ['saddles', 'Saddles are heaped in the angle.', 'You get under the saddles, and know how the horse felt.']],
    ],
    v: [
      ['Secret Archive', 'Everything that did not happen is kept here, in order of date.', ['press', 'The press for 1848 is a walk-in one.', 'You shut yourself in the press, for fifty years if need be.']],
      ['Regalia Room', 'Velvet cushions are set out in rows, each with the dent of something glorious.', ['mantle', 'An ermine mantle stands up by itself.', 'You assume the mantle.']],
      ['Inner Cabinet', 'The walls are quilted, like a tea cosy. A shout would come out as a hint.', ['armchair', 'The armchair has ears.', 'You curl up in the armchair, and say nothing in four languages.']],
      ['Gift Room', 'Presents from foreign courts are rested here, until they can safely be given to other foreign courts.', ['howdah', 'The howdah has been round three times.', 'You climb into the howdah, with the compliments of Siam.']],
      ['Envoy’s Study', 'Two speeches lie on the blotter, one for if it is war. They differ by an adjective.', ['bureau', 'The bureau has a kneehole like a cave.', 'You are attached to the underside of the bureau.']],
      ['Iron Room', 'It came from home in one piece, by barge, and the air in it has never been changed. Exiles ask to be let in for a sniff.', ['war chest', 'The war chest is empty, which keeps the peace.', 'You get into the war chest, and double the reserves.']],
      ['Icon Room', 'Dark saints look out of silver jackets, by the light of one red lamp. They have seen your sort before.', ['hanging', 'A brocade hanging covers one wall.', 'You pass behind the hanging, unforgiven.']],
      ['Secret Fund', 'Envelopes are laid out for the quarter, addressed to most of Fleet Street.', ['counter', 'There is a counter with a curtain, so that neither side need look.', 'You go under the counter, like everything else here.']],
    ],
    t: [
      ['Emperors’ Landing', 'The portraits are hung on sliding hooks, so that they can be changed on receipt of a telegram.', ['canvas', 'The last ruler but one leans by the wall, on a very large canvas.', 'You go into exile behind the canvas.']],
      ['Minstrels’ Landing', 'From this rail one can look down on a reception, and see which of the hair is real.', ['double bass', 'The case of a double bass stands open.', 'You take the place of the double bass.']],
      ['Clock Landing', 'One dial gives the time in London. The other gives the time at home, where it is about 1640.', ['coffer', 'A painted coffer holds the spare quilts.', 'You sink into the coffer, among the geese of the fatherland.']],
    ],
    u: [
      ['State Bedroom', 'His Excellency is sent abroad to lie for his country, and this is where he does it until eleven.', ['bed', 'The bed has steps, and a fence.', 'You cross the frontier, and get under the bed.']],
      ['Madame’s Boudoir', 'Her diary has more in it than the Chancery’s files, and is in a better cipher.', ['cheval glass', 'A cheval glass is tilted to be kind.', 'You step behind the cheval glass, and see things from the other side.']],
      ['Uniform Room', 'He is a colonel in seven armies, and in the event of war will have to be very careful how he dresses.', ['dummy', 'A padded dummy keeps the shape that he would like.', 'You fall in behind the dummy.']],
      ['Schoolroom', 'The children have partitioned the rug. The youngest has been given a corridor to the fire.', ['doll’s house', 'The doll’s house is being held as a guarantee.', 'You occupy the ground behind the doll’s house.']],
      ['Breakfast Room', 'Marmalade is the one point on which the mission has gone over to the enemy.', ['sideboard', 'The sideboard is carved with a boar hunt.', 'You go to bay in the sideboard.']],
      ['Attachés’ Quarters', 'Three young men of good family are learning Europe here, one wife at a time. The florist’s bill would equip a battery.', ['laundry', 'The laundry has been left for somebody of lower birth.', 'You get under the laundry, which is all monograms.']],
      ['Steam Bath', 'A log hut has been built inside a Mayfair bedroom. The birch twigs come weekly, by special messenger.', ['tub', 'A wooden tub stands upside down.', 'You get under the tub, and glow.']],
      ['Long Gallery', 'Twenty battles hang in a row, all victories. The same twenty can be seen at the embassy over the road.', ['drum', 'A captured drum stands on its side.', 'You beat a retreat behind the drum.']],
      ['Balcony Room', 'It is kept for appearing to crowds from. The glazier calls on Mondays.', ['shutters', 'The shutters fold back into a deep recess.', 'You fold back with the shutters.']],
      ['Pretender’s Room', 'A spare king is kept here, in case of need. He has been doing the same jigsaw since 1902.', ['trunk', 'His trunk is always packed.', 'You get behind the trunk, and await the call.']],
      ['Library', 'The memoirs of statesmen fill three walls. Each of them saw it coming.', ['atlas stand', 'An atlas stand has been built to take the corrections.', 'You annex the space under the atlas stand.']],
      ['Governess’s Room', 'A narrow bed, a text and a hot-water bottle. The telescope is presumably for botany.', ['wardrobe', 'The wardrobe is deeper than it looks.', 'You get into the wardrobe, beside a major’s uniform.']],
      ['Pigeon Loft', 'The birds are for when the telegraph is cut. They have married locally, and would not go.', ['corn bin', 'There is a zinc corn bin.', 'You roost in the corn bin.']],
    ],
    k: [
      ['Cellar Steps', 'The whitewash is covered in tally marks. You hope that they are to do with the wine.', ['barrel', 'A barrel of lamp oil has been rolled aside.', 'You squat behind the barrel, and do not add to the tally.']],
      ['Informers’ Stair', 'There is a mat, a slot to speak through, and a smaller slot that pays.', ['curtain', 'A curtain saves them from meeting one another.', 'You wait your turn behind the curtain.']],
      ['Kitchen Stair', 'A smell of paprika comes to meet you, and takes you by the arm.', ['onions', 'Onions hang in ropes from top to bottom.', 'You part the onions, and are much moved.']],
    ],
    d: [
      ['Tokay Cellar', 'The bins are labelled by what they are good for: Loans, Treaties, and Apologies.', ['tun', 'A great tun was emptied over the Balkan question.', 'You crawl into the tun, and begin to see both sides.']],
      ['Black Chamber', 'Six kettles are kept on the boil, for other people’s letters.', ['drying rack', 'A drying rack is hung with the morning’s post.', 'You stoop behind the drying rack, and read a little.']],
      ['Guest Room', 'That is what it says on the plan. The chain on the wall is perhaps for a towel.', ['straw', 'The straw has been changed.', 'You get into the straw, as a day visitor.']],
      ['Pickle Store', 'Enough cabbage has been laid down to see the mission through a siege, or to bring one on.', ['crocks', 'The crocks come up to your chin.', 'You get among the crocks, with your eyes running.']],
      ['Burning Room', 'The state of Europe can be judged from this grate. Tonight it is only warm.', ['coal', 'Extra coal has been ordered for August.', 'You dig in behind the coal.']],
      ['Farm Machinery', 'So the stencils say. It is packed in dozens, with bayonets.', ['crates', 'The crates leave a gap at the back.', 'You lie fallow behind the crates.']],
      ['Printing Room', 'The press does the menus, and in slack hours the banknotes of a neighbouring state.', ['paper', 'The paper is stacked in reams.', 'You slip between the paper and the wall, and pass for genuine.']],
      ['Fencing Room', 'Honour is satisfied here on Tuesdays and Fridays. There is a drain.', ['mats', 'The mats have been rolled and stood on end.', 'You stand inside one of the mats, at the salute.']],
      ['Listening Post', 'Speaking tubes come down from every room in the house. One of them is snoring in French.', ['felt', 'Thick felt hangs round the walls.', 'You muffle yourself in the felt.']],
      ['Native Soil', 'Four tons of it were shipped over, so that heirs could be born on it. The cook grows rhubarb there.', ['forcing pots', 'The forcing pots are waist high.', 'You get down among the forcing pots, and are abroad.']],
    ],
  },
  guards: [
    ['Captain Zoltan', 'Captain Zoltan clicks his heels, and asks you to name your friends.', 'You are given satisfaction, with the flat of a sabre.'],
    ['Baron Ottokar', 'Baron Ottokar’s eyeglass drops the whole length of its ribbon.', 'You are declared persona non grata, and then sat upon.'],
    ['Hussar Miklos', 'Hussar Miklos sees you, and jingles all over.', 'You are ridden down, indoors.'],
    ['Secretary Pflug', '“This,” says Secretary Pflug, “will be viewed with grave concern.”', 'You become an incident.'],
    ['Agent Nine', 'Agent Nine murmurs that the geese fly early, and you do not know the answer.', 'You go home in the diplomatic bag, though not to your home.'],
    ['Madame Irma', '“But I know all the spies,” says Madame Irma, “and you are not one.”', 'You tell her everything. People do.'],
    ['Dragoman Yusuf', 'Dragoman Yusuf calls for help, in six languages.', 'Your sentence is translated for you.'],
    ['General Brandt', 'The points of General Brandt’s moustache swing round, and bear on you.', 'You are annexed.'],
    ['Father Grigor', 'Father Grigor sees you, and rolls up his sleeves to forgive you.', 'You are given a long time in which to repent.'],
    ['Little Egon', '“I shall scream,” says Little Egon, and is as good as his word.', 'You are exchanged, eventually, for a bicycle.'],
  ],
  sentries: [
    ['Grenadier Stumm', 'Grenadier Stumm says nothing. The bayonet is in English.', 'Your advance is halted along the whole front.'],
    ['Uhlan Kasimir', '“Papers,” says Uhlan Kasimir, who cannot read but likes to tear.', 'You are found not to be in order.'],
    ['Major-Domo Lenz', 'Major-Domo Lenz strikes the floor three times, and points.', 'You are received, in the cellar.'],
    ['Halberdier Wolk', 'Halberdier Wolk lowers eight feet of the fifteenth century.', 'Relations are broken off, and very nearly an ear.'],
  ],
  prizes: [
    ['Order of Clemency', 'First class, with diamonds and crossed whips.', 'The Ambassador was given the Order of Clemency for his handling of a bread queue. He wears it in the bath.'],
    ['Peace Casket', 'Gold, with doves. It is just the size for a pistol.', 'The Peace Casket is to be presented to a small neighbour on Friday, as a pledge of friendship. The invasion is on Saturday, and they expect to get it back.'],
    ['Archduke’s Sabre', 'So thick with rubies that it has never been got out.', 'The army marched through last winter in cardboard boots. The money for leather is on the hilt of the Archduke’s Sabre.'],
    ['Easter Egg', 'Enamel. Inside is a little gold prison, with a working gate.', 'The secret police give the Empress an Easter Egg every year, by subscription. They are very good at getting people to subscribe.'],
    ['Dowry Diadem', 'Pearls, and a good strong clip.', 'Princess Ilka is seventeen, and is to marry a margrave of seventy as soon as the Dowry Diadem is handed over. She has left a window unlatched every night for a month.'],
    ['Great Seal', 'A pound of topaz, with an eagle cut in it backwards.', 'Two hundred warrants are waiting for the Great Seal, mostly for poets. Without it they are only a list of people who can rhyme.'],
    ['Border Emerald', 'Flawed down the middle, like the arrangement.', 'A boundary commissioner was given the Border Emerald, and his pencil slipped. Nine thousand people woke up in the wrong country, owing back taxes.'],
    ['Minister’s Snuffbox', 'It has a portrait on the lid, and a different one inside.', 'The Minister ran over a coffee stall, and claimed immunity. He then claimed for the paint, and bought the snuffbox with the proceeds.'],
    ['Amber Madonna', 'Small, warm and rubbed pale by kissing.', 'The Amber Madonna was removed from a mountain village, to protect her from the shelling. The same officer arranged both.'],
    ['Marshal’s Baton', 'Blue velvet and gold bees. It has been chewed.', 'The Marshal lost forty thousand men in an afternoon, but saved his baton. He is over here to lecture on how it was done.'],
  ],
  greatPrize: ['Imperial Orb', 'The world in gold, with a handle on top for picking it up.', 'No Emperor can declare war unless he is holding the Imperial Orb, which is in London to have a dent taken out. It goes home tomorrow under the whole of the guard, and the declaration is already typed.'],
  loot: [
    ['tin of caviare', 'Four pounds of it, described to the Customs as boot polish.'],
    ['gold epaulettes', 'They look like two rich jellyfish.'],
    ['treaty pen', 'Used once, and not meant even then.'],
    ['bribe', 'In a plain envelope. You feel that you have earned it.'],
    ['duelling pistol', 'One of a pair, and much the luckier.'],
    ['jewelled fan', 'It has said some unforgivable things.'],
    ['silver spurs', 'Worn only for waltzing.'],
    ['code book', 'Any of five governments would pay for it, though all of them have it.'],
    ['meerschaum', 'Carved as Bismarck, who is colouring nicely.'],
    ['gold teaspoon', 'The other eleven left with the last peace conference.'],
  ],
  keys: [
    { item: ['chamberlain’s key', 'Gilt, with a tassel. It is worn on the seat of the coat.'], shut: 'The lock is shaped like an eagle, and has its beak shut. It needs the chamberlain’s key.', opened: 'The eagle swallows the chamberlain’s key, and gives way.' },
    { item: ['signet ring', 'The crest is a boar, being reasonable.'], shut: 'Where the keyhole should be is a small sunken crest. A signet ring would fit it.', opened: 'You press the ring home, and the door recognises you.' },
    { item: ['punched card', 'It is full of holes, like the official account.'], shut: 'The door has a patent Viennese lock, with a thin slit. It takes a punched card.', opened: 'The lock reads the card twice, and makes a concession.' },
  ],
  disguise: { item: ['diplomat’s sash', 'Watered silk. Nobody likes to ask which country.'], shut: 'An usher opens this door to the diplomatic corps alone. You would have to be wearing a diplomat’s sash.', opened: 'The usher bows to the sash, and you go through with it.' },
  darkness: { lever: { name: 'gas tap', sight: 'A gas tap is here, labelled in a language with no vowels.', pulled: 'The lamps are going out, though not yet all over Europe.' }, shut: 'A spy is sitting by a lamp, writing down everybody who uses the door. You cannot pass until the lights are put out, at the gas tap.', opened: 'The spy cannot see his notebook, and has gone home to make it up. The door is unwatched.' },
  timed: { lever: { name: 'sconce', sight: 'One sconce on the wall is bright with pulling.', pulled: 'The sconce tips, and somewhere a panel slides back. The offer will not stay open long.' }, shut: 'A sliding panel, with no handle. Pulling a certain sconce opens it, for a few turns only.', opened: 'The panel is open, pending further talks.', closed: 'The panel slides shut, and denies everything.' },
  obstacle: { kind: 'relief', brief: 'Taking the prize changes the guard, and every guard then walks his round the other way.', told: 'A bugle sounds, and there is a reversal of policy. Every guard turns about, and walks his round the other way.' },
  endings: {
    unseen: [
      'The embassy blames the Russians, who blame the French. The French, who have no idea, look modest.',
      'A statement says that nothing is missing, that it was of no value, and that its return is demanded.',
      'You step off the gravel, and are back in England. A policeman says good night, and you have nothing to declare.',
      'The Ambassador is recalled for consultations, and takes a boat going the other way. He is said to be doing well in Buenos Aires, as a head waiter.',
    ],
    seen: [
      'They chase you as far as the kerb, where their powers end, and stand along it in a row. You raise your hat.',
      'A stiff Note is sent to the Foreign Office, with your description. The Foreign Office regrets it deeply, and asks if you would be free in March.',
      'You are sentenced in your absence to ninety years in a salt mine. You make a point of keeping up the absence.',
    ],
  },
};
