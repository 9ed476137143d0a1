import type { Place } from '../place';

// biome-ignore format: a table.
export const TRAIN: Place = {
  kind: 'a night train',
  names: ['The Bosphorus Express', 'The Night Scotsman', 'The Riviera Limited', 'The Alpine Mail', 'The Golden Meridian', 'The Brindisi Special', 'The Northern Comet', 'The Carlsbad Sleeper', 'The Midnight Continental', 'The Danube Flyer'],
  ambience: 'engines',
  floors: [{ name: 'Carriages', level: 0 }, { name: 'Roofs', level: 1 }, { name: 'Underframe', level: -1 }],
  plans: [
    [`
e-S-c-c-c-S
  | |   | |
  b-v-b-b-v
  |   | |
  f-f-f-f-e
`, `
r-T-r-r-r-T-r
  | |   | |
  r-v-r-v-r
`, `
  K-w-w-v-K
  | |   | |
  w-v-w-w-w
`],
    [`
S-b-v-b-d-e
|   | | |
c-c-c-c-d-S
    | | | |
    e g-v-g
`, `
T-r-v-r-r-r
|   | |   |
r-r-r-r-v-T
`, `
K-w-v-w-v
| |   | |
w-w-w-w-w-K
`],
  ],
  rooms: {
    e: [
      ['Open Platform', 'A brass rail, a red lamp, and a great deal of Europe going away in the dark.', ['awning', 'The awning has come down at one corner.', 'You wrap yourself in the awning, and flap.']],
      ['Boarding Step', 'The train slows here and there for a curve, to about the speed at which a leg breaks cleanly.', ['name board', 'A name board lists six capitals.', 'You cling behind the name board, between Vienna and Budapest.']],
      ['Carriage Truck', 'It is a bare deck, open to the stars, for the sort of luggage that has wheels of its own.', ['brougham', 'A brougham is chained down, going faster than it ever has.', 'You get into the brougham, and travel twice over.']],
      ['Slip Coupling', 'This part of the train is let go at junctions, without stopping. It is how you would wish to leave most parties.', ['buffer beam', 'The buffer beam makes a sort of ledge.', 'You sit below the buffer beam, with your feet drawn up.']],
    ],
    s: [
      ['Vestibule', 'Iron rungs run through a trap beside a notice that forbids it, in three languages, and in Italian merely advises against.', ['tip-up seat', 'There is a nook behind the tip-up seat.', 'You tip up with the seat.']],
      ['Concertina', 'Leather walls breathe in and out, and the floor is two plates having an argument. A ladder takes neither side.', ['folds', 'The folds are a foot deep.', 'You get into the folds, and are played a little.']],
      ['Lamp Room', 'Everything tastes of paraffin, including the ladder.', ['oilskins', 'Oilskins swing from a hook.', 'You swing with the oilskins.']],
      ['Brakesman’s Lobby', 'A ladder, a wheel and a shelf with a ring burnt in it, where nine years of cocoa have nearly fallen off.', ['sand bin', 'The sand bin is half full.', 'You get into the sand bin, for the first time since Margate.']],
    ],
    c: [
      ['First Corridor', 'It is panelled in seven rare woods, and you are thrown against each of them in turn.', ['curtain', 'A plush curtain keeps out the scenery.', 'You stand behind the curtain, with your nose on the glass.']],
      ['Second Corridor', 'The same as the first class, with the nap worn off and a smell of oranges.', ['suitcases', 'Suitcases have been piled where they will most be felt.', 'You get behind the suitcases, and are sworn at with them.']],
      ['Sleeper Corridor', 'A blue night light burns over a row of snores, all keeping time with the wheels.', ['linen locker', 'The linen locker has been left on the latch.', 'You take a lower berth in the linen locker.']],
      ['Samovar Corner', 'The urn has been on the boil since Calais, and has begun to say so.', ['coke box', 'It is fed from a coke box.', 'You crouch behind the coke box, and brew.']],
      ['Map Corridor', 'The route is shown as a straight red line. The mountains have been moved to either side, for clearness.', ['recess', 'There is a recess for letting stout people by.', 'You step into the recess, and let everything by.']],
      ['Draughty End', 'One window has stuck open, and a small drift of smuts is forming, from several countries.', ['rugs', 'Hired rugs are heaped on a stand.', 'You get under the rugs, without paying the shilling.']],
    ],
    b: [
      ['Ladies Only', 'It smells of eau de Cologne and hard-boiled egg. The hatpins in the cushion are all pointing outwards.', ['dust cloaks', 'Dust cloaks hang from the rack.', 'You become one more of the dust cloaks.']],
      ['Smoking Saloon', 'The ceiling was once white, and the air could be sent on separately as luggage.', ['club chair', 'A club chair is bolted to the floor.', 'You get behind the club chair, where the air is.']],
      ['Berth Seven', 'The bed turns into a sofa, the basin into a table, and the passenger, by morning, into a sort of hook.', ['upper bunk', 'The upper bunk shuts into the wall.', 'You get into the upper bunk, and are put away.']],
      ['Honeymoon Coupé', 'Confetti lies on both seats, and a guidebook has been placed exactly between them.', ['trousseau', 'The trousseau takes up most of the floor.', 'You go to ground in the trousseau, as something borrowed.']],
      ['Invalid Saloon', 'A couch hangs on straps, so as not to feel the bumps. It feels them a little later, all together.', ['screen', 'A screen is lashed upright beside it.', 'You take a turn for the worse behind the screen.']],
      ['Reserved', 'It has been reserved on every journey for six years, in a name that makes the ticket office stand up.', ['seat', 'The seat has a deep valance.', 'You travel under the seat, as in boyhood.']],
      ['Card Compartment', 'A rug is spread across where four pairs of knees would be. The fifth ace has slipped down by the heater.', ['rack', 'The rack is for light articles only.', 'You lie in the rack, and make light of yourself.']],
    ],
    d: [
      ['Dining Car', 'Pink lamps tremble on every table. The soup has left a record of the gradients on the cloth.', ['banquette', 'The end banquette is hollow.', 'You take the second sitting, inside the banquette.']],
      ['Galley', 'Seven courses for sixty are cooked in a space that would be thought cruel for a dog.', ['ice box', 'The ice box is down to its last turbot.', 'You move the turbot over, and get into the ice box.']],
      ['Buffet Car', 'Under a glass dome lies a sandwich that has crossed the Alps more often than any general.', ['bar', 'The bar has a flap.', 'You duck under the bar, where the sandwich’s parents are.']],
    ],
    g: [
      ['Luggage Van', 'Everything marked FRAGILE has been put at the bottom, where it cannot fall.', ['hamper', 'A theatrical hamper is on its way to the wrong town.', 'You get into the hamper, on top of a crown.']],
      ['Sorting Van', 'A net outside snatches the post from sleeping villages, and now and then a hen.', ['mailbags', 'Mailbags hang open along the wall.', 'You post yourself in one of the mailbags.']],
      ['Horse Box', 'It is padded, heated and swept every hour. The third class has asked if it might have the same.', ['hay', 'The hay is of the best.', 'You burrow into the hay, and have never travelled better.']],
    ],
    f: [
      ['Footboard', 'Nine inches of wet plank run along the outside of the carriage. Telegraph poles go by like blows.', ['shadow', 'Between two lit windows lies a strip of shadow.', 'You spread yourself in the shadow.']],
      ['Window Ledge', 'You pass along the outside of other people’s suppers.', ['sunblind', 'A sunblind has been left down.', 'You put your top half behind the sunblind, and trust to luck.']],
      ['Handrail', 'It was put here for cleaning the train, in a shed, while it was standing still.', ['bulge', 'The coachwork has a bulge, for the lavatory.', 'You tuck into the lee of the bulge.']],
      ['Company Crest', 'Two gilt lions hold up a monogram, and you hold on to the lions.', ['scrollwork', 'The scrollwork stands well out.', 'You get in among the scrollwork, rampant.']],
      ['Over the Gap', 'One carriage ends, and the next has not quite begun. It is a long step, and it varies.', ['end wall', 'The end wall is out of the wind.', 'You paste yourself to the end wall, like a bill.']],
      ['Mail Hook', 'An iron arm sticks out into the night, waiting to be handed something at sixty miles an hour.', ['net', 'Its net is folded against the side.', 'You get into the net, and hope not to be delivered.']],
    ],
    v: [
      ['Bullion Locker', 'It is riveted on like an afterthought, and is the reason that the train leans on corners.', ['boxes', 'Small, sullen boxes are roped along one side.', 'You lie behind the boxes, and are not signed for.']],
      ['Bonded Cage', 'Whatever is in here has not legally entered any country since Tuesday.', ['bales', 'Bales of tobacco dangle with lead seals.', 'You pass behind the bales, duty free.']],
      ['Smuggler’s Hole', 'The carriage is four feet bigger outside than in. Nobody has ever asked the builders why.', ['lace', 'Brussels lace has been stuffed in by the mile.', 'You sink into the lace, and feel pretty.']],
      ['Courier’s Cabin', 'A steel cell, with a staple in the wall for chaining a wrist to. It is thought a great honour.', ['cot', 'The cot lets down on chains.', 'You get under the cot, marked Confidential.']],
      ['Sealed Section', 'The windows are painted over, and it appears in the timetable as a small dagger.', ['tarpaulin', 'A tarpaulin covers most of the floor.', 'You get under the tarpaulin, Saturdays excepted.']],
      ['Strong Box', 'The company guarantees it against collision. They expect to find it afterwards, in a field, quite well.', ['padding', 'The padding has come away from one wall.', 'You get behind the padding, and feel safer than you have all night.']],
      ['Private Hutch', 'A nervous prince had it built on, where no anarchist would think of looking. It is quilted in lilac.', ['divan', 'A divan takes up half of it.', 'You abdicate under the divan.']],
      ['Registered Goods', 'Every article has a number, a seal and a form, and the forms have numbers too.', ['crate', 'One crate has only the form in it.', 'You get into the crate, at owner’s risk.']],
    ],
    t: [
      ['Roof Hatch', 'The wind takes hold of your ears, and tries to unscrew your head.', ['lid', 'The lid stands up on its stay.', 'You get into the lee of the lid.']],
      ['Ladder Head', 'Two iron hoops curl over the edge, polished by the grip of men who had changed their minds.', ['tool chest', 'A tool chest is bolted alongside.', 'You lie down by the tool chest, and hug it.']],
      ['Lookout', 'A little glass turret gives a view along the whole train, which bends in a way that you had rather not known about.', ['perch', 'It has a leather perch.', 'You fold up beneath the perch.']],
    ],
    r: [
      ['Sleeper Roof', 'It is curved, to throw off rain and other things that have no ticket.', ['ventilators', 'The ventilators stand in a row, like chessmen.', 'You lie among the ventilators, and listen to a bishop dream.']],
      ['Kitchen Roof', 'A warm gale of roast duck comes by, and is in the next parish before you can swallow.', ['chimney', 'The chimney is held on with wire.', 'You curl round the chimney, and are done on one side.']],
      ['Clerestory', 'Little panes of coloured glass run along at ankle height, and light your boots like a saint’s.', ['ridge', 'The ridge is just higher than a person lying down.', 'You lie along the ridge, glowing like a martyr.']],
      ['Water Tank', 'Tomorrow’s shaving water slops from end to end, a moment after the train does.', ['lagging', 'Its lagging has worked loose.', 'You get inside the lagging, and lag.']],
      ['Cinder Alley', 'Sparks come over in flocks. It would be very pretty, on somebody else’s coat.', ['baffle', 'An iron baffle takes the worst.', 'You crouch behind the baffle, putting yourself out.']],
      ['Roof Rack', 'This is where the luggage goes that was handed up without a tip.', ['trunks', 'The trunks are under a net, getting wet.', 'You work in among the trunks, not wanted on voyage.']],
      ['The Leap', 'It is only a yard from this roof to that. They do not, however, go up and down together.', ['hood', 'A canvas hood sags in between.', 'You drop into the hood, as into a hammock.']],
      ['Lamp Tops', 'The lamps are let down through the roof like corks. Each has a ring of warm, dead moths.', ['cowl', 'The biggest has a cowl.', 'You huddle behind the cowl, like one more moth.']],
      ['Icy Stretch', 'This carriage was put on at the frontier, and has brought its own weather.', ['snow', 'A foot of foreign snow lies along it.', 'You dig into the snow, and go on ice.']],
      ['Catwalk', 'Two planks run down the middle. No cat would consider it.', ['gutter', 'A deep gutter runs beside them.', 'You lie in the gutter, and look at the stars.']],
      ['Royal Roof', 'Even up here there is a crown painted, for the information of birds.', ['dome', 'A small dome marks the bathroom.', 'You kneel behind the dome, and are not knighted.']],
      ['Scraped Roof', 'Long bright scratches run from end to end. They are a guide to the height of the bridges.', ['dent', 'One bridge has left a considerable dent.', 'You fit yourself into the dent.']],
    ],
    k: [
      ['Floor Trap', 'The sleepers go by beneath you, too fast to count and too near to ignore.', ['step box', 'The step box hangs down like a drawer.', 'You get into the step box, and go over every joint in the line personally.']],
      ['Greaser’s Ladder', 'It has four rungs. There were five, until a level crossing near Dijon.', ['splash plate', 'A splash plate is caked with the mud of nations.', 'You get behind the splash plate, and receive some of Bavaria.']],
      ['Inspection Cradle', 'A plank hangs on two chains, for a man to lie on and hear if anything is coming loose. Everything is.', ['apron', 'A leather apron keeps off the stones.', 'You draw the apron across, and listen to the bolts.']],
    ],
    w: [
      ['Leading Bogie', 'Four wheels are saying the same thing over and over. It sounds like “ten years at least”.', ['bolster', 'The bolster is a beam as broad as a bed.', 'You lie on the bolster, which is nothing like one.']],
      ['Truss Rods', 'Tramps cross America on these, and are said to arrive shorter.', ['board', 'Somebody has wedged a board across.', 'You stretch out on the board, fourth class.']],
      ['Gas Cylinders', 'Enough gas to light a town is slung here, a few inches from the sparks.', ['straps', 'There is room behind the straps.', 'You get in behind the straps, and do not strike a light.']],
      ['Brake Gear', 'Rods and elbows lie about in the dark, waiting for somebody to pull the cord and pay five pounds.', ['reservoir', 'The air reservoir is as fat as a pig.', 'You snuggle up to the reservoir.']],
      ['Steam Pipe', 'All the heat that the passengers have been asking about is escaping here.', ['cloud', 'It makes a small, permanent cloud.', 'You step into the cloud, like a god in Homer.']],
      ['Dynamo Belt', 'A yard of leather whips round and round, making the reading lamps, and would like your scarf.', ['battery box', 'The battery box has a cell missing.', 'You go into the battery box, as a negative.']],
      ['Wine Locker', 'The claret is kept under the floor, and is shaken for nine hundred miles. The list calls it lively.', ['straw', 'Loose straw fills one end.', 'You lay yourself down in the straw.']],
      ['Dog Box', 'It has a grating, a tin dish, and tooth marks from the very best families.', ['blanket', 'A tartan blanket has been left in a knot.', 'You turn round three times, and get under the blanket.']],
      ['Hot Axle', 'It glows a dull cherry, and smells of frying. It has been reported, and the report is on a later train.', ['spring', 'A leaf spring arches over it.', 'You lie along the spring, and are bounced.']],
      ['Couplings', 'One hook is holding the second half of the train to the first. You find that you are being very polite to it.', ['hoses', 'The hoses hang in a bunch.', 'You dangle among the hoses.']],
    ],
  },
  guards: [
    ['Conductor Brun', '“Tickets,” says Conductor Brun, without much hope.', 'You are punched, in the corner.'],
    ['Guard McAlister', 'Guard McAlister looks at you, then at his watch, and finds you both wrong.', 'You are put off at the next stop, where you are met.'],
    ['Douanier Roux', '“Anything to declare?” says Douanier Roux, and you rather think that it shows.', 'You are opened, gone through and marked with chalk.'],
    ['Stoker Hobb', 'Two eyes open in the dark, and the rest turns out to be Stoker Hobb.', 'You finish the journey under half a ton of best Welsh.'],
    ['Inspector Javel', '“I had thought that it was everybody,” says Inspector Javel, “but it is only you.”', 'He gathers the passengers in the dining car, and takes three hours to say so.'],
    ['Attendant Luigi', '“The signore is not in his berth,” says Attendant Luigi. “The signore has no berth.”', 'You are folded up into the wall until Trieste.'],
    ['Miss Frobisher', 'Miss Frobisher sees you, and reaches for the cord. She has always wanted a reason.', 'It costs her five pounds, and you five years.'],
    ['Wheeltapper Ned', 'Wheeltapper Ned cocks his head. Something about you does not ring true.', 'You are tapped, once.'],
    ['Postman Ogg', '“You’re not addressed,” says Postman Ogg.', 'You are put in a bag, and hung out for collection.'],
    ['Brakesman Tull', 'Brakesman Tull sees you, and begins to show a red light.', 'You are brought to a complete stand.'],
  ],
  sentries: [
    ['Cossack Yermak', 'Cossack Yermak has been bored since Kiev, and is delighted.', 'You change here for Siberia.'],
    ['Gendarme Picot', '“Halte-là,” says Gendarme Picot, at sixty miles an hour.', 'You are forwarded to Paris, carriage paid.'],
    ['Courier Voss', 'Courier Voss does not look up, but his revolver does.', 'You have reached the end of the line.'],
    ['Escort Dunphy', '“Wrong carriage, chum,” says Escort Dunphy.', 'You go on in the van, with a label round your neck.'],
  ],
  prizes: [
    ['Golden Spike', 'It has been hit once, by a duke, on the third attempt.', 'Four hundred navvies died in making the line, and the Golden Spike was struck to honour the directors. It is on its way to another dinner.'],
    ['Absconder’s Diamonds', 'A burial club, in a wash-leather bag.', 'The treasurer of the Oldham Burial Club is going abroad for his health. The Absconder’s Diamonds are what six thousand people had put by to be decent in.'],
    ['Ballerina’s Emeralds', 'Still faintly sticky with champagne.', 'A Minister of Marine gave the Ballerina’s Emeralds instead of building a cruiser. The cruiser has since been in two battles, and has a crew drawing pay.'],
    ['Sultan’s Nargileh', 'Rock crystal, with a ruby to bite on.', 'An arms traveller is taking the Sultan’s Nargileh east, as a little something to go with an order for shells. He has another in his sample case for the other side.'],
    ['Casino Necklace', 'Red stones and black, alternately, and one green.', 'The Casino Necklace is made from things left on the tables by people who then went out on the terrace. The proprietor’s wife finds it a little heavy.'],
    ['Stolen Giorgione', 'A small picture of a storm, with nobody minding.', 'A dealer has told some nuns that their Giorgione was a copy, and given them a nice new one. It is crossing the frontier under a painting of a spaniel.'],
    ['Chairman’s Hunter', 'A gold watch, which chimes the dividends.', 'The chairman keeps his signalmen on for eighteen hours, and prosecutes them when they yawn. The shareholders have given him the hunter, for economy.'],
    ['Cardinal’s Amethyst', 'As big as a plum, and worn on top of the glove.', 'The collection was for the earthquake. The Cardinal has been to look at the earthquake, and is coming home with an amethyst.'],
    ['Siberian Crystal', 'Green by day, and red by lamplight.', 'The convict who dug out the Siberian Crystal was promised his freedom. The governor is taking it to Monte Carlo, and has the matter under review.'],
    ['Silver Locomotive', 'A foot long, with garnets in the firebox.', 'The Silver Locomotive is shown to investors in the Trans-Sahara Railway. It is the company’s entire rolling stock.'],
  ],
  greatPrize: ['Eastern Question', 'A diamond with so many sides that nobody has seen them all.', 'Six powers have agreed to carve up a seventh, and the Eastern Question is the fee of the man who will open the gates. It is crossing Europe tonight with a guard from each of them, and none will sleep while the others are awake.'],
  loot: [
    ['dressing case', 'Fourteen silver bottles, for one face.'],
    ['brandy flask', 'For emergencies, of which there have been several.'],
    ['registered packet', 'It rattles expensively.'],
    ['pearl hatpin', 'Nine inches long, for tunnels.'],
    ['dining-car takings', 'In five currencies, all rounded up.'],
    ['astrakhan hat', 'You wait a moment, to be sure that it is a hat.'],
    ['field glasses', 'Somebody has been admiring the fortifications.'],
    ['truffle', 'It has had a seat to itself since Périgueux.'],
    ['gold pencil', 'It has been working out a system for roulette.'],
    ['letter of credit', 'It asks all bankers to be nice to you.'],
  ],
  keys: [
    { item: ['carriage key', 'A square iron peg, which opens every railway in Europe.'], shut: 'The way is locked, and the keyhole is square. It needs a carriage key.', opened: 'The carriage key gives a quarter turn, and that is all that there is to it.' },
    { item: ['customs pliers', 'For putting on lead seals, and for second thoughts.'], shut: 'The way is wired shut, under a lead seal. A pair of customs pliers would undo it.', opened: 'The pliers bite, and you have entered the country.' },
    { item: ['spanner', 'Two feet long, and the answer to most things.'], shut: 'An iron plate has been bolted across the way. It needs a spanner.', opened: 'The spanner shifts four nuts, and the plate swings aside.' },
  ],
  disguise: { item: ['attendant’s cap', 'Brown, with a badge. People hand you their boots.'], shut: 'A railwayman keeps this way for the company’s servants. You would have to be wearing an attendant’s cap.', opened: 'The railwayman nods to the cap, and moves his knees.' },
  darkness: { lever: { name: 'dimmer', sight: 'A brass dimmer is marked JOUR and NUIT.', pulled: 'It is NUIT, for a carriage or so.' }, shut: 'A lampman is trimming a lamp, right in the way. You cannot pass until the lights are put out, at the dimmer.', opened: 'The lampman has groped off to find the fault, and the way is clear.' },
  timed: { lever: { name: 'air valve', sight: 'An air valve is marked NOT TO BE USED WHILE THE TRAIN IS IN MOTION.', pulled: 'There is a long hiss, and somewhere a gate folds back. The pressure is already building again.' }, shut: 'A folding gate is held shut by compressed air. The air valve opens it, for a few turns only.', opened: 'The gate is folded back, and hissing.', closed: 'The gate sneezes, and shuts.' },
  obstacle: { kind: 'tunnels', brief: 'Every few turns the train enters a tunnel, and many rooms are dark until it comes out.', told: ['A shriek, and a tunnel.', 'Out into moonlight.'] },
  endings: {
    unseen: [
      'You step off on a gradient, into a haystack, and watch the lit windows go on without you. It was stolen in one of four countries, and each is sure that it was the next.',
      'A famous detective happens to be aboard, and proves that it was the colonel. The colonel, who has other things on his conscience, goes quietly.',
      'The owner is told to apply at the Lost Property Office, between ten and four. You hear that he was offered an umbrella.',
      'Dawn finds you at a country halt, with coffee and a roll. The train was on time, which is what the company chiefly remembers.',
    ],
    seen: [
      'You leave by way of a viaduct and a river, with heads out of every window. It is a long walk, and you squelch for most of it.',
      'They wire ahead to every station on the line. You are obliged to go home by canal.',
      'You roll down the embankment with whistles going behind you. The company is pressing two charges, of which the graver is travelling without a ticket.',
    ],
  },
};
