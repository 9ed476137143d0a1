import type { Place } from '../place';

// biome-ignore format: a table.
export const HOTEL: Place = {
  kind: 'a hotel',
  names: ['The Hotel Splendide', 'The Grand Nineveh', 'The Marine Imperial', 'The Metropole', 'Pruitt’s Hotel', 'The Royal Hydro', 'The Hotel Majestic', 'The Belvedere', 'The Cosmopolitan', 'The Bellevue Palace'],
  ambience: 'sea',
  floors: [{ name: 'Ground Floor', level: 0 }, { name: 'Bedroom Floor', level: 1 }, { name: 'Attics', level: 2 }],
  plans: [
    [`
S-p-v-k-e
| |   |
p-l-l-k-k
  | |   |
e-l-p-v-S
`, `
T-b-v-b
|   | |
c-c-c-c-c
  | |   |
  b-v-b-T
`, `
R-a-v
|   |
a-a-a-a-a
    | | |
    v-a-R
`],
    [`
e-l-p
  | |
S-l-p-v
| |   |
p-l-k-k-e
| |   |
v-p-k-S
`, `
  b-v
  | |
T-c-c-b
| |   |
b-c-c-c
  | | |
  v-b-T
`, `
  a-v
  | |
R-a-a
  | |
  a-a-a
    | |
    v-R
`],
  ],
  rooms: {
    e: [
      ['Esplanade', 'The sea is out there somewhere, turning over in its sleep. It is charged as an extra.', ['shelter', 'An iron shelter faces four ways, all of them wet.', 'You sit in the shelter, like anybody on holiday.']],
      ['Motor Yard', 'It was the stables until last year. There is a puddle with a rainbow in it, and a smell of the future.', ['limousine', 'A limousine has been put to bed under a rug.', 'You lie under the limousine, as its owner so often does.']],
      ['Croquet Lawn', 'The hoops have been left out in the dew, along with a good deal of ill feeling.', ['roller', 'The roller is parked against the hedge.', 'You lie behind the roller, as flat as if it had been over you.']],
      ['Cliff Walk', 'The prospectus puts it at two minutes from the beach. That would be by falling.', ['tamarisk', 'A tamarisk leans away from the weather.', 'You lean with the tamarisk.']],
    ],
    l: [
      ['Reception', 'The register lies open. It has been another remarkable week for people called Smith.', ['desk', 'The desk is chest high, for looking down from.', 'You take a single under the desk, without bath.']],
      ['Palm Court', 'The trio has gone to bed, but something of the Merry Widow still clings to the upholstery.', ['tubs', 'The jungle grows out of brass tubs.', 'You strike into the interior, behind the tubs.']],
      ['Lounge', 'Armchairs are placed so that everybody can see who comes in, and say what she was before she married.', ['chesterfield', 'A chesterfield has its back to the wall, or nearly.', 'You drop behind the chesterfield, among the knitting needles.']],
      ['Luggage Hall', 'The labels say Biarritz, Cairo and Simla. They can be had at the bookstall, at sixpence a packet.', ['trunk', 'A cabin trunk stands open on its end.', 'You pack yourself in the trunk.']],
      ['Fountain Court', 'A bronze boy has been wringing out the same dolphin since the Jubilee.', ['rockery', 'Behind him rises a rockery.', 'You squat in the rockery, and are taken for a gnome.']],
    ],
    p: [
      ['Dining Room', 'Ninety tables are laid for breakfast, and at each the marmalade has a pencil mark to show how far it had got.', ['cloth', 'The cloth on the big table touches the floor.', 'You go under the cloth, and meet a bread roll.']],
      ['Ballroom', 'The floor is laid on springs, and passes your every step along to the chandelier.', ['bandstand', 'The bandstand is banked with hydrangeas.', 'You sit this one out behind the bandstand.']],
      ['Billiard Room', 'Six antlered heads look on from the walls, with the air of having backed the loser.', ['table', 'The table has legs like a bishop’s.', 'You pocket yourself under the table.']],
      ['American Bar', 'Two hundred bottles shine in front of a mirror. The one that gets used is the gin.', ['ice chest', 'The ice chest has been drained.', 'You get into the ice chest, shaken.']],
      ['Writing Room', 'Every blotter in the room says, backwards, that it wishes you were here.', ['bookcase', 'A revolving bookcase holds what guests have not thought worth stealing.', 'You get behind the bookcase, and revolve with it.']],
      ['Brine Baths', 'For half a guinea one can be hosed with the same sea that is outside for nothing.', ['cubicle', 'Each cubicle has a canvas flap.', 'You shut yourself in a cubicle, and feel the benefit at once.']],
    ],
    k: [
      ['Kitchen', 'One vast pot mutters on the range. Tomorrow it will be four soups and a gravy.', ['hot cupboard', 'The hot cupboard is down to blood heat.', 'You wait in the hot cupboard, getting tougher.']],
      ['Scullery', 'Two thousand plates are draining, and the floor has not been dry in living memory.', ['sink', 'The sink would float a dinghy.', 'You get under the sink, and are dripped on.']],
      ['Pastry Room', 'Windsor Castle has been built in sugar, and has been to so many banquets that it needs dusting.', ['flour bin', 'The flour bin is running low.', 'You get into the flour bin, and turn pale.']],
      ['Game Larder', 'Pheasants hang in order of seniority. Those at the far end could leave by themselves.', ['stag', 'A whole stag takes up one corner.', 'You stalk round behind the stag, breathing through your mouth.']],
      ['Still Room', 'The morning’s toast has been made, and is being left to mature.', ['dresser', 'A dresser holds two hundred teapots.', 'You get into the bottom of the dresser, and stand for five minutes to draw.']],
    ],
    s: [
      ['Grand Stair', 'It has a broad place halfway, where a dress can be stopped in until everybody has seen it.', ['nymph', 'A marble nymph holds up the lamp.', 'You get behind the nymph, who is hiding nothing else.']],
      ['Lift Hall', 'The lift is a gilt birdcage, and has been stopped for the night. The stairs go round it, and were always quicker.', ['bath chair', 'A bath chair waits with its hood up.', 'You sit in the bath chair, and look as if you had not long.']],
      ['Waiters’ Stair', 'A streak of gravy runs along the wall at shoulder height, and dips at the corner.', ['hatch', 'A serving hatch has been left up.', 'You serve yourself through the hatch.']],
    ],
    v: [
      ['Royal Suite', 'The King once sneezed here. The price has never recovered.', ['canopy', 'The canopy of the bed comes down in swags.', 'You go up into the canopy, incognito.']],
      ['Guests’ Safe Room', 'A notice says that the management accepts no responsibility. You are happy to take it yourself.', ['hatboxes', 'Hatboxes are piled to the ceiling.', 'You wall yourself in with hatboxes, at your own risk.']],
      ['Bridal Suite', 'Cupids swarm over the ceiling like greenfly. There is rice in the carpet that goes back to 1890.', ['bouquet', 'A bouquet has been sent that would do for a Derby winner.', 'You stand in the bouquet, and try not to sneeze.']],
      ['Manager’s Sanctum', 'Here the bills are composed. A thesaurus lies open at “sundries”.', ['portière', 'A plush portière deadens the cries.', 'You add yourself to the portière.']],
      ['Private Card Room', 'The lamp hangs low, and the looking glass is at a very helpful angle.', ['buffet', 'A cold buffet stands on a skirted trestle.', 'You pass, and go under the buffet.']],
      ['Chinese Suite', 'It was done by a firm in Tottenham Court Road, from a plate.', ['pagoda', 'The wardrobe is got up as a pagoda.', 'You enter the pagoda, and meditate.']],
      ['Millionaire’s Den', 'It is taken by the year, by cable, in case he should ever be passing. The flowers are changed daily.', ['piano', 'The piano has never been opened.', 'You get under the piano, and are the first to use it.']],
      ['Lady’s Boudoir', 'Everything is mauve, including the air.', ['furs', 'A rail of furs runs along one wall.', 'You push in among the furs. Several of them have faces.']],
    ],
    t: [
      ['First Landing', 'A barometer has been screwed to the wall at Set Fair, and so has its needle.', ['ottoman', 'There is an ottoman for getting one’s breath on.', 'You lose yours inside the ottoman.']],
      ['Window Landing', 'Neptune appears in stained glass, handing Britannia what seems to be the bill.', ['curtains', 'The curtains are lined against the gales.', 'You roll yourself up in the curtains, and find them bracing.']],
      ['Housemaids’ Turn', 'Forty brass cans are drawn up for the morning, when they will be carried a long way and called hot water.', ['slop cupboard', 'The slop cupboard is ajar.', 'You make the best of the slop cupboard.']],
    ],
    c: [
      ['Boot Corridor', 'Shoes stand in pairs all down the carpet. To anybody who can read them, it is as good as the Sunday papers.', ['basket', 'A basket has been left for the muddy ones.', 'You get into the basket, to be called at seven.']],
      ['Red Corridor', 'The carpet is so deep that you seem to be wading, and it closes again behind you.', ['tallboy', 'A tallboy has been put out for want of room.', 'You stand very straight behind the tallboy.']],
      ['Bachelors’ Passage', 'One board creaks, and the carpet is worn in a neat curve round it.', ['alcove', 'An alcove has been found useful before.', 'You step into the alcove, and on to a hairpin.']],
      ['Tray Corner', 'The ruins of several suppers have been put out. Number Twenty, who is here alone for his nerves, has used two glasses.', ['trolley', 'A trolley still wears its cloth.', 'You ride the lower deck of the trolley.']],
      ['Picture Passage', 'Highland cattle stand in water at intervals of nine feet.', ['settee', 'A settee is placed for admiring them.', 'You graze behind the settee.']],
      ['The Dog-Leg', 'Two houses were knocked into one here, and never agreed about the floor. The numbers go 31, 32, 58.', ['chimney breast', 'A chimney breast juts out of nowhere.', 'You tuck in beside the chimney breast, at about number 45.']],
      ['Bell Passage', 'Wires run along the cornice, twitching. Somebody has wanted something since half past ten.', ['linen press', 'The linen press is half empty.', 'You fold yourself in three, and get into the linen press.']],
      ['Sun Gallery', 'It is glazed all down one side, and on a fine day the invalids are set out along it like tomatoes.', ['deckchairs', 'Deckchairs lean in a stack.', 'You collapse among the deckchairs.']],
    ],
    b: [
      ['Number Twelve A', 'It comes between twelve and fourteen, and nothing has ever gone right in it.', ['bed', 'The bed has one leg on a Bible.', 'You get under the bed, touching wood.']],
      ['Colonel’s Room', 'The tiger on the floor has a surprised look, and a hole in the back of its head.', ['mosquito net', 'A mosquito net has been rigged, from habit.', 'You lie up behind the mosquito net.']],
      ['Sea View', 'There is one, too, if you stand on the fender and have somebody hold your belt.', ['washstand', 'The washstand has a frill round it.', 'You crouch under the washstand, inland.']],
      ['Bathroom', 'It serves thirty bedrooms. The geyser has instructions in three languages, and scorch marks.', ['bath', 'The bath has a mahogany hood.', 'You lie in the bath, without having booked.']],
      ['Night Nursery', 'The wallpaper has been picked off as high as a child can reach, and then, with a chair, higher.', ['fort', 'A fort has been made of the bolsters.', 'You hold the fort.']],
      ['Permanent Guest’s', 'She came for a fortnight in 1881. There are sixty photographs, and a path between them.', ['screen', 'A scrap screen keeps off the present day.', 'You go behind the screen, into the last century.']],
    ],
    r: [
      ['Attic Stair', 'The carpet gave up a flight ago, and now the banister is thinking of it.', ['cubbyhole', 'There is a cubbyhole under the slope.', 'You reverse into the cubbyhole.']],
      ['Lift Head', 'A greasy wheel holds up the whole of the first class. The rope has been mended with string.', ['housing', 'The motor has a tin housing.', 'You squeeze into the housing, and gather in your coat.']],
      ['Fire Ladder', 'In the event of fire, says the card, staff will remain here until the guests have finished.', ['hose', 'A canvas hose hangs in loops.', 'You get behind the hose, and remain there as instructed.']],
    ],
    a: [
      ['Maids’ Dormitory', 'Ten iron beds share one candle and the finest view in the hotel.', ['aprons', 'Tomorrow’s aprons hang on a line, stiff as boards.', 'You stand behind the aprons, and get no time off.']],
      ['Tank Room', 'The celebrated mineral spring rises here, out of a pipe from the town main.', ['cistern', 'The cistern stands on joists.', 'You crawl under the cistern, and feel no better.']],
      ['Box Room', 'This is luggage that was held against the bill. It mostly proved to contain bricks.', ['portmanteaux', 'The portmanteaux make a fair wall.', 'You leave yourself behind the portmanteaux.']],
      ['Behind the Sign', 'The name of the hotel goes past in letters eight feet high, backwards, with a gull’s nest in the first.', ['strut', 'A broad strut takes the weight.', 'You stand against the strut, like an apostrophe.']],
      ['Drying Loft', 'Four hundred sheets hang in the dark, and all lean the same way when you move.', ['mangle', 'The mangle takes two to turn it.', 'You press yourself behind the mangle.']],
      ['Valets’ Room', 'Here the servants go by their masters’ titles. The duke, to judge by the slate, owes the bishop ninepence.', ['dress suits', 'A rank of dress suits awaits the sponge.', 'You fall in among the dress suits.']],
      ['The Cupola', 'From the front it is the glory of the coast. From inside it is lath, and a bucket.', ['flag locker', 'The flag locker has something for every nation that tips.', 'You lie in the flag locker, under Paraguay.']],
      ['Lost Property', 'Thirty years of false teeth grin along a shelf. It is surprising how few have been missed.', ['umbrellas', 'The umbrellas have become a thicket.', 'You get lost among the umbrellas.']],
      ['Mattress Store', 'They are brought up here when they have become too hard even for the single rooms.', ['pile', 'The pile nearly reaches the rafters.', 'You insert yourself in the pile, like the pea.']],
      ['The Leads', 'A walk of wet metal runs between the chimneys, each of which smells of a different course.', ['parapet', 'The parapet throws a good black shadow.', 'You lie along the parapet, and do not look over.']],
    ],
  },
  guards: [
    ['Porter Alphonse', 'Porter Alphonse sees that you have no luggage, and draws the worst conclusion.', 'A room is found for you, at the police station.'],
    ['Detective Gribb', 'Detective Gribb straightens up from a keyhole, and there you are.', 'It is the first case that he has had with its clothes on.'],
    ['Mrs Hatchard', 'Mrs Hatchard, the housekeeper, looks at you as if you were on top of a wardrobe.', 'You are turned out, and thoroughly aired.'],
    ['Billy the Boots', '“I never blacked those,” says Billy the Boots, looking at your feet.', 'You are polished off.'],
    ['Chef Eugène', '“Who,” cries Chef Eugène, “has ordered this?”', 'You are trussed, and left to rest.'],
    ['General Tarrant', '“Dacoits!” roars General Tarrant, who has not slept since Burma.', 'You are sat on, and told about Burma.'],
    ['Nurse Wimbush', '“And why are we out of bed?” says Nurse Wimbush.', 'You are tucked in so firmly that the police have to cut you out.'],
    ['Waiter Fritz', 'You have caught Waiter Fritz’s eye. Nobody has ever done it before.', 'You are presented with the bill.'],
    ['Lady Ulverston', 'Lady Ulverston puts up her lorgnette, and wishes that she had not.', 'You are complained of, and removed.'],
    ['Old Jellicoe', '“Was it you that rang?” says Old Jellicoe, and then, slowly, “No.”', 'You are carried down with the heavy luggage.'],
  ],
  sentries: [
    ['Doorman Magog', 'Doorman Magog looks down over a great deal of braid.', 'He whistles you up a van.'],
    ['Monsieur Victor', '“Monsieur has a reservation?” says Monsieur Victor, who has several.', 'Your stay is extended, elsewhere.'],
    ['Footman Dacre', 'Footman Dacre sees you, and one of his calves twitches.', 'You are announced, to an inspector.'],
    ['Pinkerton Kell', '“Hold it right there, bub,” says Pinkerton Kell.', 'You learn how they do things in Chicago.'],
  ],
  prizes: [
    ['Chicago Sunburst', 'A brooch that could be used for signalling.', 'Mr Hiram Stagg has cornered wheat, and bread is up a halfpenny everywhere. The Chicago Sunburst is what he did with your halfpenny.'],
    ['Countess’s Choker', 'Nine rows of pearls, one for each chin.', 'The Countess has had three maids sent to prison for stealing her choker, and has found it each time in her other bag. It seems a pity that she should never be right.'],
    ['Baccarat Ruby', 'The colour of a young man’s face, on losing it.', 'Captain Deuce won the Baccarat Ruby from a boy of nineteen, with a nine. He has a number of other nines, in his cuff.'],
    ['Grand Duke’s Samovar', 'Solid gold, and travelling size.', 'A whole province went without a harvest to pay for the Grand Duke’s Samovar. He takes coffee.'],
    ['Widow’s Solitaire', 'It has been the token of four undying loves.', 'Mrs Lisle has buried four husbands, all of whom were fond of her mushrooms. The Widow’s Solitaire is about to be shown to a fifth, who is rather nice.'],
    ['Tonic Sapphire', 'The same blue as the bottle.', 'Dr Bellamy’s Infant Tonic is chalk, treacle and a little arsenic. He bought the Tonic Sapphire out of one bad winter.'],
    ['Tenor’s Studs', 'Three diamonds, which can be seen from the gallery.', 'Signor Bassi sang for the lifeboat fund, and sent in his expenses. The Tenor’s Studs were to have been a lifeboat.'],
    ['Regatta Cup', 'It holds a gallon, and has been made to prove it.', 'The Commodore won the Regatta Cup by running down the boat in front. The protest was heard by the Commodore.'],
    ['Heiress’s Pendant', 'A heart-shaped diamond, and the only heart in the business.', 'Lord Harry has given the Heiress’s Pendant to six heiresses, and got it back each time with a settlement. The seventh arrives on Thursday.'],
    ['Proprietor’s Pin', 'An emerald, as big as a sprout.', 'There is a box in the hall marked FOR THE STAFF, and guests are very generous. The proprietor has the only key, and this is his new pin.'],
  ],
  greatPrize: ['Star of Illyria', 'Sixteen points, and a small country’s entire revenue.', 'The ex-King left by the back of the palace, with the Star of Illyria in his sponge bag and the schools unpaid. He has taken a whole floor, and means to sell it on Monday and buy enough rifles to be loved again.'],
  loot: [
    ['gold hairbrush', 'The property of a perfectly bald man.'],
    ['odd earring', 'Found in a room where it had no business to be.'],
    ['magnum', 'The year on the label is excellent, and still damp.'],
    ['bridge winnings', 'Forty pounds, and the end of two friendships.'],
    ['sable muff', 'It is like shaking hands with a rich cat.'],
    ['travelling clock', 'It is about to do some more.'],
    ['asparagus tongs', 'Silver, for a difficulty that you have never had.'],
    ['scent bottle', 'The stopper is an amethyst, and cannot hold it in.'],
    ['lapdog’s collar', 'Turquoises, and a smell of chicken.'],
    ['cuff links', 'They have a crest, which came with them.'],
  ],
  keys: [
    { item: ['pass key', 'It is tied to a wooden pear, so that nobody can walk off with it.'], shut: 'The door is locked, and a card on it says DO NOT DISTURB. It needs the pass key.', opened: 'The pass key turns without a sound. It has been oiled by the curious.' },
    { item: ['china doorknob', 'White, with rosebuds. It came off in somebody’s hand.'], shut: 'The door has lost its handle, and the matter is being looked into. It needs a china doorknob.', opened: 'You fit the doorknob, and complete the first repair of the season.' },
    { item: ['bath token', 'A brass disc, good for one immersion.'], shut: 'The door has a slot on it, like everything else here. It takes a bath token.', opened: 'The token drops, and the door changes its mind to VACANT.' },
  ],
  disguise: { item: ['waiter’s tailcoat', 'In this you could stand in plain view for an hour, with people waving.'], shut: 'A page keeps this door, and opens it only for room service. You would have to be wearing a waiter’s tailcoat.', opened: 'The page sees the tailcoat, and holds the door with his foot.' },
  darkness: { lever: { name: 'fuse handle', sight: 'A fuse handle on the wall carries a wing’s electric light, and is warm.', pulled: 'One wing goes dark, and the people in it begin changing rooms.' }, shut: 'A chaperone is sitting up by a lamp, with her eye on the door. You cannot pass until the lights are put out, at the fuse handle.', opened: 'The chaperone has hurried off in the dark to count her nieces, and the door is unwatched.' },
  timed: { lever: { name: 'service cord', sight: 'A service cord hangs here, for opening a door ahead of a tray.', pulled: 'Some way off, a door swings wide, and begins to sigh shut.' }, shut: 'A baize door on a strong spring, with no handle. The service cord opens it, for a few turns only.', opened: 'The baize door is open, and closing by inches.', closed: 'The baize door shuts, with a discreet cough.' },
  obstacle: { kind: 'latches', brief: 'Some doors here are on spring latches, and open from one side only.', told: 'The latch clicks behind you. That door does not open from this side.' },
  endings: {
    unseen: [
      'The manager is desolated, and begs that nothing be said. The loss appears on the owner’s bill, under Removals, at seven and six.',
      'Every guest is asked where he was at two in the morning. After the first few answers, it is thought kinder to drop the inquiry.',
      'You stroll down the front as the sun comes up, and have a plate of whelks. The change of air has done you good.',
      'You leave a shilling under a saucer. The staff, when questioned, remember only that it was a very quiet night.',
    ],
    seen: [
      'Sixty people in dressing gowns watch you go down the drainpipe. Several of them book again for next year.',
      'You make the milk train with ten yards in hand. A week later the hotel, which can find anybody, sends you a bill for the night.',
      'The local paper prints your description among the Fashionable Departures.',
    ],
  },
};
