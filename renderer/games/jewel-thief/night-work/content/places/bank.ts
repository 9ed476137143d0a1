import type { Place } from '../place';

// biome-ignore format: a table.
export const BANK: Place = {
  kind: 'a bank',
  names: ['Grindle’s Bank', 'The Provident and General', 'Hoard and Nephew', 'The Anglo-Patagonian', 'The Three Counties Bank', 'Stoat, Mallory and Stoat', 'The Widows’ Mutual', 'The Levant Discount House', 'The Lombard Safe Deposit', 'The Old Consolidated'],
  ambience: 'rain',
  floors: [{ name: 'Banking Floor', level: 0 }, { name: 'Vaults', level: -1 }, { name: 'Partners’ Floor', level: 1 }],
  plans: [
    [`
S-o-v-p-e
| |   |
o-h-h-o-o
|   | | |
v-o-l-o-S
    |
    e
`, `
K-c-c
|   |
c-v-c-v-c
|   |   |
c-c-c-c-K
`, `
T-u-v
| | |
u-u-u-u-u
    | | |
    v-u-T
`],
    [`
e-l-o-S
  |   |
o-h-h-v
| | | |
v-o-h-p-e
  |   |
  S-o-o
`, `
  c-c-K
  |   |
c-c-v-c
|   | |
c-v-c-c
  | |
  K-c
`, `
  v-u-T
  | | |
  u-u-u
  |   |
  u-u-v
  | |
  T-u
`],
  ],
  rooms: {
    e: [
      ['Usurers’ Alley', 'The bank goes up on one side, without a window for thirty feet. Even the rain seems to be coming down on account.', ['buttress', 'A buttress keeps a yard of pavement dry.', 'You flatten yourself behind the buttress.']],
      ['St Mammon’s Yard', 'The church was pulled down to make room for the extension. Six graves remain, having long leases.', ['headstone', 'The widest headstone is an alderman’s.', 'You get behind the headstone, and are deeply regretted.']],
      ['Exchange Corner', 'By day this is the busiest spot on earth. Just now a cat is washing itself in the middle of the road.', ['pillar box', 'A pillar box has slots for Town, Country and Empire.', 'You keep the pillar box between yourself and all three.']],
      ['Bullion Lane', 'Two ruts have been worn in the granite. The one that leads in is a good deal the deeper.', ['dray', 'A dray has been left under a tarpaulin.', 'You load yourself on to the dray, and lie as heavily as you can.']],
    ],
    l: [
      ['Vestibule', 'Prudence and Thrift face each other in mosaic, like two aunts on a train.', ['hatstand', 'The hatstand has grown a winter’s worth of ulsters.', 'You put yourself up on the hatstand, as security.']],
      ['Porter’s Lobby', 'Callers are sorted here, by their boots, into those who may sit and those who may wait.', ['hooded chair', 'A hooded chair keeps its back to the draught.', 'You draw your feet up into the hooded chair.']],
    ],
    p: [
      ['Clerks’ Entrance', 'A red line is ruled across the attendance book at one minute past nine. Several careers lie just beneath it.', ['lockers', 'The lockers are as narrow as the salaries.', 'You breathe out, and fit one of the lockers.']],
      ['Messengers’ Lobby', 'A dozen hat pegs, a bell for each, and a bench that has never been allowed to get warm.', ['hamper', 'The post goes out in a wicker hamper.', 'You get into the hamper, insufficiently stamped.']],
    ],
    h: [
      ['Banking Hall', 'It is modelled on the Baths of Caracalla, and customers come out of it about as well cleaned.', ['column', 'Any column here would hide a horse.', 'You go round a column until there is only column.']],
      ['Paying In', 'The brass rail is low, the floor slopes gently towards it, and there is no queue.', ['counter', 'The counter is a single plank of mahogany.', 'You deposit yourself under the counter.']],
      ['Paying Out', 'There is one small window, set rather high, with a card in it that says POSITION CLOSED.', ['settle', 'A settle is provided for those who have become faint.', 'You withdraw behind the settle.']],
      ['Under the Dome', 'Far overhead, a painted Plenty is emptying her horn. None of it has ever reached the floor.', ['writing table', 'Blotters are set round a writing table.', 'You duck under the writing table, and leave no impression.']],
      ['Foreign Business', 'A board gives the price of the franc, the rouble and the yen, in a tone of regret.', ['booth', 'There is a booth for speaking French in.', 'You shut yourself in the booth, and are at a discount.']],
    ],
    o: [
      ['Counting House', 'Forty high stools stand in rows. A farthing went missing in March, and the room still has a hunted look.', ['desks', 'The desks slope like a hillside.', 'You go to ground under the desks.']],
      ['Manager’s Room', 'The visitor’s chair has had an inch taken off its front legs, so that he feels himself slipping.', ['fire screen', 'A fire screen saves all the warmth for the other side.', 'You crouch behind the fire screen, and are comfortable.']],
      ['Overdrafts', 'There is no carpet, and the only picture is The Wreck of the Hesperus.', ['couch', 'A horsehair couch is there for afterwards.', 'You go under the couch, further than was agreed.']],
      ['Ledger Room', 'Everybody in the district is written down here, in black or red. The red comes in the larger bottle.', ['trolley', 'The volumes travel by trolley.', 'You lie on the bottom of the trolley, and are carried forward.']],
      ['Tape Room', 'The machine has been talking to itself since six o’clock, chiefly about Argentine railways.', ['drift', 'Paper has piled up in a drift.', 'You sink into the drift, along with the railways.']],
      ['Wills and Trusts', 'Black tin boxes bear the names of the dead, who are the bank’s favourite kind of customer.', ['stack', 'One family has a stack to itself, and is still in Chancery.', 'You get behind the stack, where nothing has stirred since 1860.']],
      ['Signature Room', 'Twelve thousand autographs are kept in drawers, so that their owners can be told that they have got them wrong.', ['cabinet', 'The cabinet for Smith stands by itself.', 'You slip behind the cabinet, one Smith the more.']],
      ['Typewriting Room', 'The machines sit under their hoods like parrots. On every one, the letters of “regret” have worn away.', ['partition', 'A frosted partition keeps the sexes apart.', 'You become a blur behind the partition.']],
      ['Ladies’ Room', 'Here there are chintz and a fern, and money is referred to as “arrangements”.', ['curtain', 'A curtain allows for getting at a stocking.', 'You retire behind the curtain, on a small income.']],
    ],
    s: [
      ['Marble Stair', 'Each step cost a clerk’s wages for a year. The clerks are aware of it, and tread heavily.', ['alcove', 'An alcove awaits the next chairman’s bust.', 'You take the alcove, without a ballot.']],
      ['Iron Spiral', 'It winds round on itself as tightly as a mortgage, and rings at every step.', ['coal box', 'A coal box is tucked in at the side.', 'You get into the coal box, where there is plenty of room.']],
      ['Tube Landing', 'Brass pipes come in from all over the building, sighing. Now and then one of them swallows.', ['casing', 'A wooden casing has been left unscrewed.', 'You stand inside the casing, and hold on to your hat.']],
    ],
    v: [
      ['Number One Safe', 'The maker’s plate offers a thousand pounds to anybody who can get in. It does not say where to apply.', ['shelf', 'The bottom shelf is as deep as a bunk.', 'You put yourself away on the shelf.']],
      ['Safe Deposit', 'Nine hundred little steel drawers, and a marriage would end for every one that was opened.', ['cubicle', 'A cubicle is provided for gloating.', 'You use the cubicle.']],
      ['Plate Room', 'The county leaves its épergnes here when it goes abroad. They loom in green baize, like a hedge.', ['chest', 'An earl’s chest has been quietly emptied by his heir.', 'You get into the chest, and make up the weight.']],
      ['The Cage', 'Bars run up all four sides and across the top. Nothing in it has ever been known to sing.', ['sacks', 'Empty sacks are heaped in the corner.', 'You get the sack, and pull it over your head.']],
      ['Forfeits', 'Whatever was left as security, and proved it, ends here. The tickets are tied on with black thread.', ['rocking horse', 'They have even taken a rocking horse.', 'You get down behind the rocking horse, and hold it still.']],
      ['Partners’ Reserve', 'This room appears in no balance sheet. It is very nicely carpeted, for somewhere that does not exist.', ['panel', 'One panel is false, like the figures.', 'You step behind the panel, and are written off.']],
      ['Fireproof Room', 'The walls are a yard thick, and packed with alum. The partners hope to have it sent on after them.', ['blanket', 'A fire blanket hangs from a rail, for the doubters.', 'You wrap yourself in the blanket, and smoulder.']],
      ['Assay Room', 'The balance in here can weigh a pencilled comma. It has just noticed you.', ['furnace', 'The furnace is cold.', 'You crawl behind the furnace, about nine carats fine.']],
    ],
    k: [
      ['Bullion Lift', 'It is licensed to carry four tons, or one director.', ['counterweight', 'There is a gap behind the counterweight.', 'You stand behind the counterweight, and think light thoughts.']],
      ['Granite Steps', 'The air is cold and tastes of metal, as if you had been sucking a shilling.', ['recess', 'A recess was cut for a soldier, in the year of the Chartists.', 'You stand to attention in the recess.']],
      ['Hatchway', 'The ladder is bolted at both ends, and each of its rungs has been numbered against theft.', ['winch', 'A winch squats under a canvas cover.', 'You go into partnership with the winch.']],
    ],
    c: [
      ['Patrol Passage', 'Mirrors are set at the corners, so that a man can see the back of his own neck and suspect it.', ['pier', 'They all miss one brick pier.', 'You step behind the pier, and vanish from four mirrors at once.']],
      ['Copper Store', 'Nine tons of halfpence are kept here, unlocked. The bank would rather like to see somebody try.', ['kegs', 'The kegs are stacked three high.', 'You make yourself small change among the kegs.']],
      ['Note Furnace', 'Worn-out money is burned here on Fridays. The soot is the best in London.', ['ash bin', 'The ash bin held a million last week.', 'You climb into the ash bin, and are rolling in it.']],
      ['Dead Ledgers', 'Two centuries of arithmetic are going slowly back to mushroom.', ['shelving', 'A bay of shelving has slumped against its neighbour.', 'You creep under the shelving, and close your account.']],
      ['The Well', 'It was sunk so that the bank could stand a siege by its depositors. The water is charged for.', ['pump', 'The pump is boxed in against frost.', 'You get in with the pump, and your assets are frozen.']],
      ['Old Tunnel', 'Some colleagues of yours dug all summer in 1887, and came up in this passage, which was open to the public.', ['hole', 'Their hole has been kept, as a moral.', 'You back into the hole, with a feeling of tradition.']],
      ['Guardroom', 'Six blunderbusses are chained to the wall. They were loaded for the Gordon Riots, and nobody has liked to ask since.', ['cot', 'A cot has been made up very flat.', 'You slide under the cot, out of the line of fire.']],
      ['Weighing Room', 'A machine tries each piece of gold in turn, and drops the light ones down a hole. The partners call it Calvin.', ['hopper', 'Its hopper is empty for the night.', 'You climb into the hopper, and hope to be of the elect.']],
      ['Tramway', 'Little rails run along the floor, so that the money need never walk.', ['truck', 'A truck has been shunted to one side.', 'You ride in the truck, going nowhere.']],
      ['Directors’ Wine', 'The port is laid down by years, and is the only liquid asset that the board ever inspects.', ['cask', 'One cask has been gone into thoroughly.', 'You get into the cask, and try not to inhale.']],
      ['Roman Wall', 'The foundations rest on a temple of Mercury, god of bankers and of thieves. He never could see the difference.', ['arch', 'One low arch still stands.', 'You duck under the arch, as a member of the congregation.']],
      ['Bad Debts', 'Bundles of promises reach to the ceiling, sorted by excuse.', ['heap', 'The heap for “by Tuesday” has toppled.', 'You get under the heap, just until Tuesday.']],
      ['Battery Room', 'Rows of glass cells fizz quietly. They feed the electric alarm, which was disconnected for waking the manager.', ['carboys', 'The acid stands by in carboys.', 'You crouch behind the carboys, with your elbows in.']],
    ],
    t: [
      ['Portrait Landing', 'Five generations of chairmen hang in order, and the mouth can be seen closing.', ['clock', 'A tall clock gives nothing away.', 'You get behind the clock, and take an interest.']],
      ['Carpeted Stair', 'The linoleum ends at a brass strip. Nobody on less than eight hundred a year has seen the other side.', ['aspidistra', 'An aspidistra has done very well here.', 'You put the aspidistra between yourself and the world.']],
      ['Private Stair', 'It was put in during the panic of ’66, and is just wide enough for a partner and two bags.', ['window seat', 'The window seat lifts up.', 'You lie in the window seat, on a false beard.']],
    ],
    u: [
      ['Board Room', 'Twelve chairs, twelve blotters, and on each blotter a drawing of a horse.', ['table', 'The table came in before the roof went on.', 'You lie on the floor under the table, like most proposals.']],
      ['Partners’ Parlour', 'Nothing so coarse as work is done here. A fire is kept in, and now and then somebody says, “I think not.”', ['wing chair', 'A wing chair faces the grate.', 'You sink into the wing chair, a sleeping partner.']],
      ['Luncheon Room', 'The same saddle of mutton has been served since 1790, in the sense that it is the same bank.', ['sideboard', 'The sideboard is built like a mausoleum.', 'You lay yourself to rest in the sideboard.']],
      ['Chairman’s Room', 'A wind dial over the mantelpiece tells him when his ships will be late. There is no dial for anything else.', ['bureau', 'His bureau has a roll top and a kneehole.', 'You take up a position in the bureau.']],
      ['Auditors’ Room', 'It has the worst light in the building, and a decanter that is never allowed to get low.', ['daybed', 'A daybed has been thoughtfully provided.', 'You get under the daybed, and are overlooked with the rest.']],
      ['Washroom', 'The basins are porphyry, and the soap is on a chain.', ['towel', 'A roller towel comes down to the floor.', 'You stand behind the towel, and wash your hands of it all.']],
      ['Telephone Room', 'The instrument has a room of its own, like a relation who shouts.', ['padded box', 'One speaks from inside a padded box.', 'You get into the padded box, and hold the line.']],
      ['Law Library', 'Every book falls open at the same sort of place, where it says how far one can go.', ['steps', 'The library steps are boxed in with mahogany.', 'You curl up beneath the steps, just inside the law.']],
      ['Concessions', 'A map of Patagonia is stuck with flags. Two of the railways have been built, though not where they are shown.', ['model', 'A model of a harbour stands on trestles.', 'You get under the model, which is all the harbour that there is.']],
      ['Resident’s Bedroom', 'One junior must sleep on the premises, so that there will be somebody to blame.', ['wardrobe', 'His wardrobe holds the other collar.', 'You have the wardrobe almost to yourself.']],
    ],
  },
  guards: [
    ['Watchman Gault', '“Have you an account with us?” says Watchman Gault, who knows that you have not.', 'Your account is closed.'],
    ['Teller Tidmarsh', 'Teller Tidmarsh, who has stayed late to find a farthing, finds you.', 'You are entered on the credit side, and ruled off.'],
    ['Auditor Snell', '“A discrepancy,” says Auditor Snell, with real pleasure.', 'You are gone into, line by line.'],
    ['Constable Ibbs', 'Constable Ibbs sees you, and puts his sandwich somewhere safe.', 'You are taken into safe keeping.'],
    ['Porter Wragg', '“Oi,” says Porter Wragg. It is the whole of his training.', 'You are returned, marked REFER TO DRAWER.'],
    ['Old Quarles', 'Old Quarles looks at you as he would at a Scottish banknote.', 'You are held up to the light, and not accepted.'],
    ['Bailiff Corke', 'Bailiff Corke sees you, and has priced your boots before you can move them.', 'You are seized, with all fixtures and fittings.'],
    ['Miss Ormsby', '“I shall have to make a note of this,” says Miss Ormsby.', 'You are taken down at a hundred and twenty words a minute.'],
    ['Detective Lusk', 'Detective Lusk lowers a newspaper with two holes in it.', 'Detective Lusk gets a guinea, less bank charges.'],
    ['Young Mr Pounce', '“Father!” shouts Young Mr Pounce. “Somebody else is taking the money!”', 'You are put away for seven years, at no interest whatever.'],
  ],
  sentries: [
    ['Sergeant Bulmer', 'Sergeant Bulmer’s medals clink, as he fills his chest to shout.', 'You are held, as the Khyber was.'],
    ['Guardsman Eddy', '“Who goes there?” says Guardsman Eddy, from somewhere inside the bearskin.', 'You turn out not to be a friend.'],
    ['Turnkey Marl', 'Turnkey Marl smiles, and begins sorting through his ring.', 'You are put on a time lock, until Monday.'],
    ['Gateman Huxtable', '“Hours are ten to three,” says Gateman Huxtable.', 'Payment is stopped, and so are you.'],
  ],
  prizes: [
    ['Dowager’s Rivière', 'Forty diamonds, in order of precedence.', 'The Dowager’s Rivière was left for one night’s safe keeping, in 1894. The charges for keeping it now come to slightly more than it is worth, and the bank has kindly accepted it in settlement.'],
    ['Ballarat Nugget', 'It looks like something that a gold dog has been chewing.', 'The man who found the Ballarat Nugget came in to ask what he should do with it. He was given advice, and now sells matches on the steps.'],
    ['Orphans’ Emerald', 'Square, green and much too large for a child.', 'The Orphans’ Emerald is held in trust until the orphans are old enough to be sensible. The younger is sixty-one.'],
    ['Patagonian Bonds', 'Payable to bearer, which is a pleasant thing to be.', 'Nine thousand curates put their savings into the Patagonian railway. The only Patagonian Bonds that will ever pay were kept back for the directors.'],
    ['Black Pearl', 'It has the gleam of a well-kept hearse.', 'The chairman bought the Black Pearl on the day that he cut the clerks’ coal. He likes to hold it, and says that it is always warm.'],
    ['First Ingot', 'Stamped with a 1, and worn smooth by patting.', 'The First Ingot is shown to nervous customers as a sample of the reserves. It is the reserves.'],
    ['Rajah’s Aigrette', 'A spray of rubies, which trembles when you do.', 'The Rajah’s Aigrette was pledged against a loan for wells. The bank called in the loan on a day when it knew that the telegraph was down.'],
    ['Founder’s Chronometer', 'Gold, with a diamond at every hour.', 'The staff are paid by the Founder’s Chronometer. It gains in the morning and loses in the afternoon, and was very expensive to have made.'],
    ['Bankrupt’s Tiara', 'Light enough to be worn while leaving the country.', 'Sir Lucas Dree failed for a million, and paid his tradesmen twopence in the pound. The Bankrupt’s Tiara is waiting here under his cook’s name until the fuss dies down.'],
    ['Blue Mauritius', 'A square inch of paper, worth a street.', 'A schoolboy brought in his album, to ask if it was worth anything. The manager said no, gave him sixpence, and has insured the Blue Mauritius for two thousand pounds.'],
  ],
  greatPrize: ['Great Collateral', 'A diamond like a doorknob. Half the world has been lent on it.', 'The Great Collateral has been security for three wars, on both sides. The bank has pledged it to seven governments at once, and all will be well so long as none of them asks to see it.'],
  loot: [
    ['bag of sovereigns', 'The King, two hundred times, and looking better each time.'],
    ['new fivers', 'White, crisp and the size of table napkins.'],
    ['gold inkstand', 'Presented to the manager by a grateful manager.'],
    ['christening mug', 'Left as security for the christening.'],
    ['petty cash', 'There is nothing petty about it.'],
    ['silver shovel', 'For serving money, like peas.'],
    ['blank cheque', 'Signed, too. Somebody is going to be spoken to.'],
    ['cigar case', 'One side for good customers, and the other for customers.'],
    ['garnet bracelet', 'The ticket says “Mrs A., not to be mentioned to Mr A.”'],
    ['roll of napoleons', 'Put by for a rainy day in Boulogne.'],
  ],
  keys: [
    { item: ['cashier’s key', 'It has more teeth than the cashier.'], shut: 'The door is steel, painted to look like oak. It needs the cashier’s key.', opened: 'The cashier’s key goes round twice, to be sure of the total.' },
    { item: ['combination', 'Four numbers, on a slip headed DO NOT WRITE THIS DOWN.'], shut: 'The door has a numbered dial. Somebody is sure to have written down the combination.', opened: 'You dial the combination, and twelve bolts think better of it.' },
    { item: ['brass wheel', 'It is taken off at night, and put where nobody would look.'], shut: 'A bare spindle sticks out of the door. It needs its brass wheel.', opened: 'You fit the wheel and spin it. Two tons of door move off like a swan.' },
  ],
  disguise: { item: ['messenger’s coat', 'Pink, with silver buttons. Nobody would wear it who did not have to.'], shut: 'An eye at a peephole admits the bank’s messengers, and nobody else. You would have to be wearing a messenger’s coat.', opened: 'The eye gets as far as the coat, and the bolt is drawn.' },
  darkness: { lever: { name: 'gas cock', sight: 'A gas cock is here, under a notice about waste.', pulled: 'A row of lamps sinks and goes out, at a saving of fourpence an hour.' }, shut: 'A clerk is adding up by a lamp, facing the door. You cannot pass until the lights are put out, at the gas cock.', opened: 'The clerk has lost his place in the dark, and is weeping quietly. The door is unwatched.' },
  timed: { lever: { name: 'release', sight: 'The release for the time lock sticks out of the wall.', pulled: 'Clockwork starts up in the wall. A door has opened somewhere, on very short credit.' }, shut: 'The door is on a time lock. Pulling the release opens it, for a few turns only.', opened: 'The time lock is off, and counting.', closed: 'The time lock falls due, and the door shuts.' },
  obstacle: { kind: 'shutter', brief: 'Taking the prize drops a shutter across the street door that you came in by.', told: 'A spring clicks, and a steel shutter comes down across the street door that you came in by. You will have to leave by another.', shut: 'The steel shutter is down, and nothing will lift it tonight. You must go another way.' },
  endings: {
    unseen: [
      'The bank cannot admit to a loss without starting a run. It goes on counting the thing every quarter, and has lately put up the valuation.',
      'The partners look at the locks, which are perfect, and then for a long time at one another.',
      'You walk away through the empty City, with the rain on your face. It is the only withdrawal that the bank has ever allowed without a remark.',
      'The loss comes to light at the half-year, and is put under Sundries.',
    ],
    seen: [
      'The bell is still ringing when you reach the bridge. By ten there is a queue of depositors round the block, and you are tempted to sell them coffee.',
      'The bank offers a hundred pounds for you. On reading the conditions, you find that it comes to about eleven.',
      'You get clear, but your likeness goes to every branch. It is unlikely now that you will ever be given an overdraft.',
    ],
  },
};
