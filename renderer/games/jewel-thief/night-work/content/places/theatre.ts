import type { Place } from '../place';

// biome-ignore format: a table.
export const THEATRE: Place = {
  kind: 'a theatre',
  names: ['The Frivolity', 'The Theatre Royal', 'The Alcazar', 'The Duke of Clarence’s', 'The Orpheum', 'The Imperial Opera', 'The Pantheon of Varieties', 'The Folly', 'The Old Thespian', 'The Regency'],
  ambience: 'wind',
  floors: [{ name: 'Stage and Stalls', level: 0 }, { name: 'Circle and Flies', level: 1 }, { name: 'Cellars', level: -1 }],
  plans: [
    [`
  S-h-w-v
  | | | |
e-f-h-x-d-e
  |   | |
  v-h-w-P
      | |
      d-d
`, `
  T-g-y-y
  | | | |
  g-g y-v
  | | | |
  v-g-y-L
`, `
  K-m-v
  | | |
  m-m-m-m
    |   |
    v-m-K
`],
    [`
e-d-v-d-P
  |   | |
  w-x-w-d
  | | |
  h-h-h
  |   |
  S-f-v
    |
    e
`, `
  v-y-y-L
  |   |
  y-y-y
  |   |
  g-g-g
  | | |
  T-g-v
`, `
    v-m-K
    | |
  m-m-m
  | | |
  m-m-v
  |
  K
`],
  ],
  rooms: {
    e: [
      ['Playbill Alley', 'The posters say “A TRIUMPH”. The critic’s sentence went on, “of upholstery over art”.', ['sandwich boards', 'Sandwich boards are stacked against the wall.', 'You get between the sandwich boards, as the ham.']],
      ['Under the Canopy', 'Orange peel and trodden violets show where the queue was. The electric sign is cooling, with small ticks.', ['chestnut barrow', 'A chestnut barrow has been chained up for the night.', 'You crouch behind the chestnut barrow, which is still warm.']],
      ['Admirers’ Corner', 'The wall has been polished, at shoulder height, by the younger sons of the peerage.', ['hansom', 'A hansom has been told to wait, and has been waiting since Tuesday.', 'You slip into the hansom. The horse does not wake.']],
      ['Scenery Yard', 'Venice has been left out in the rain, and is running.', ['gondola', 'Half a gondola lies on its side.', 'You get into the half of the gondola that there is.']],
    ],
    f: [
      ['Foyer', 'Gilt, plush and mirrors, so that the audience can see what it came to see.', ['easel', 'The leading man’s photograph stands on an easel, aged thirty, as he has been for years.', 'You get behind the easel, and are upstaged.']],
      ['Box Office', 'The HOUSE FULL board is kept handy, for nights when it is not.', ['kiosk', 'The kiosk has a window like a rabbit hutch.', 'You duck into the kiosk, with a restricted view.']],
      ['Crush Bar', 'Four hundred people have ten minutes in which to reach one tap. Some of their buttons are still here.', ['counter', 'The counter is zinc, and dented.', 'You get behind the counter, which nobody has ever reached.']],
    ],
    h: [
      ['Stalls', 'Twenty rows of red plush sit under holland covers, giving you the best attention that they have paid all week.', ['seats', 'There is just room beneath the seats.', 'You lie under the seats, among the chocolate papers.']],
      ['Orchestra Pit', 'The parts are pencilled with cuts, cues and the time that it takes to reach the Coach and Horses.', ['kettledrum', 'The kettledrum has a quilted cover.', 'You get behind the kettledrum, and count ninety bars.']],
      ['The Pit', 'These are the shilling benches, where the play is really decided. The floor crunches.', ['pillar', 'Every place has been given its own pillar.', 'You sit behind a pillar, like everybody else.']],
      ['Promenade', 'People stroll here during the ballet, and the Watch Committee comes again and again to make sure.', ['lounge seat', 'A circular lounge seat has a palm growing out of it.', 'You keep the lounge seat between you and the Committee.']],
      ['Stage Box', 'It has the worst view of the play in the house, and the house has the best view of it.', ['drapes', 'The drapes can be drawn, for the dull parts.', 'You draw the drapes, and a rumour starts.']],
      ['Critics’ Row', 'The places are all on the aisle, and the carpet is worn in the direction of the exit.', ['overcoat', 'An enormous overcoat has been left to see the last act.', 'You get under the overcoat, and reserve judgement.']],
    ],
    x: [
      ['The Stage', 'One bare lamp burns on a pole, before two thousand empty places. You have a terrible wish to say something.', ['arbour', 'The arbour from Act Two is still set.', 'You hide in the arbour, where by tradition nobody can see you.']],
      ['Centre Stage', 'A circle is cut in the boards, forty feet across, and a drawing room is going slowly round on it.', ['screen', 'There is a screen, as there is in every comedy.', 'You get behind the screen, and hope that it is not that kind of play.']],
      ['The Footlights', 'The boards slope towards a row of tin shells. Many a career has rolled down here and dropped into the band.', ['tabs', 'The tabs hang in folds a yard deep.', 'You fumble your way into the tabs.']],
    ],
    w: [
      ['Prompt Corner', 'The book lies open under a blue bulb. Beside the great speech is written, “or words to that effect”.', ['desk', 'The desk has a black skirt.', 'You get under the desk, and dry.']],
      ['The Wings', 'Slices of forest stand one behind another, each stencilled on the back with the name of a different failure.', ['oak', 'The nearest oak is an inch thick.', 'You stand behind the oak, sideways.']],
      ['Quick-Change Room', 'A shepherdess has been stepped out of, and a hussar is laid ready to be jumped into.', ['sheet', 'A sheet on a string does for modesty.', 'You go behind the sheet, and come to no decision.']],
      ['Scene Dock', 'Elsinore, Mayfair and the bottom of the sea lean together in a stack, thirty feet high.', ['battlements', 'The battlements have slipped forward.', 'You walk behind the battlements, like the late king.']],
    ],
    d: [
      ['Green Room', 'It is brown. Every chair has been turned a little, to face the mirror.', ['chaise longue', 'The chaise longue has been died on in nineteen productions.', 'You expire behind the chaise longue.']],
      ['Chorus Room', 'Twenty-four places, one tap, and a haze of powder that has not settled since the old Queen died.', ['petticoats', 'Petticoats hang in a solid bank.', 'You join the back row of the petticoats.']],
      ['Property Room', 'A banquet is kept on a shelf, and is dusted for Macbeth. Yorick holds the string.', ['cow', 'The pantomime cow hangs from two pegs.', 'You get into the cow. It is the back half.']],
      ['Wardrobe', 'Kings hang next to beggars, by chest measurement.', ['skip', 'A wicker skip is marked ROMANS, ASSORTED.', 'You get into the skip, and lend it your ears.']],
      ['Wig Room', 'Thirty wooden heads look straight before them, with far more hair than is good for them.', ['beards', 'The beards hang from a line, down to the floor.', 'You stand among the beards, and age.']],
      ['Call Passage', 'The board says that the company is wanted at ten, and that the Second Gravedigger is not wanted at all.', ['fire buckets', 'Fire buckets are stacked in a pyramid.', 'You wait for your call behind the fire buckets.']],
    ],
    s: [
      ['Gilt Staircase', 'Plaster cherubs swarm up the rail. Those within reach have been used for striking matches.', ['muse', 'A muse stands at the turn, with a mask in each hand.', 'You get behind the muse, and make a third face.']],
      ['Patrons’ Stair', 'The carpet is crimson as far as it can be seen from the street.', ['portière', 'A portière marks the place where it stops.', 'You go behind the portière, on to bare boards.']],
    ],
    p: [
      ['Stone Stair', 'SILENCE is painted at every turn, and has been answered in greasepaint.', ['hamper', 'A hamper has stuck at the corner.', 'You get into the hamper, and go on tour.']],
      ['Spiral Stair', 'It was designed for a thin boy, and is used nightly by twelve Valkyries.', ['shields', 'Their shields have been left in a heap.', 'You come back under the shields.']],
    ],
    v: [
      ['Number One Room', 'Telegrams are stuck all round the mirror. The warmest are in the occupant’s own style.', ['baskets', 'Baskets of lilies take up the floor.', 'You lie among the baskets, as if it had all been too much.']],
      ['Manager’s Office', 'Unread plays hold up one end of the desk, and have been found very sound in construction.', ['couch', 'The couch has seen a good deal of talent.', 'You audition for the space behind the couch.']],
      ['Royal Anteroom', 'It has a sofa, an ashtray and a private way out, and has been of more service to the Crown than the Navy.', ['standard', 'The royal standard is draped over a clothes horse.', 'You go under the standard, and are not in residence.']],
      ['Treasury', 'The ghost walks here on Fridays, with the wages. Some weeks it only groans.', ['pay table', 'The pay table has a cloth to the floor.', 'You get under the pay table, on half salary.']],
      ['Magician’s Store', 'Nothing in here has only one bottom. A dove is walking about, looking for its hat.', ['cabinet', 'The vanishing cabinet stands open.', 'You step into the cabinet, and it works.']],
      ['Paste Room', 'The crown jewels of all Shakespeare blaze on nails, at ninepence a pound. Anything real would look shabby here.', ['robes', 'Coronation robes, of dyed rabbit, fill a rail.', 'You succeed to the robes.']],
      ['Relic Room', 'Here are Garrick’s glove, Kean’s corkscrew, and a board that Mrs Siddons is believed to have trodden.', ['waxwork', 'A waxwork of the founder is giving his Lear.', 'You stand behind the waxwork, as the Fool.']],
      ['Backers’ Room', 'It is furnished to make a soap manufacturer feel artistic. The pen is always full.', ['pianola', 'A pianola stands across the corner.', 'You get behind the pianola, and play no part.']],
    ],
    t: [
      ['Circle Landing', 'One arrow says Dress Circle, in gold. Another says Gallery, in a tone of voice.', ['jardinière', 'A jardinière is full of paper roses.', 'You bloom unseen behind the jardinière.']],
      ['Gallery Stair', 'Ninety stone steps and a pipe to hold on to, so that the poor shall arrive too winded to boo.', ['pay box', 'A pay box is let into the wall.', 'You squeeze into the pay box, standing room only.']],
    ],
    l: [
      ['Fly Ladder', 'It goes straight up the wall, and the wall is signed at intervals by those who stopped to think.', ['weights', 'The weights run in a wooden chute.', 'You tuck in beside the weights, and hope that there is no change of scene.']],
      ['The Perch', 'An iron shelf sticks out over nothing. The safety rail is at just the height to trip on.', ['masking', 'A strip of black masking hangs in front.', 'You get behind the masking, and become a noise off.']],
    ],
    g: [
      ['Dress Circle', 'The ledge is padded in velvet, and has two dents for each pair of elbows in Kensington.', ['front row', 'The front row is sheeted for the night.', 'You lie along the front row, not dressed.']],
      ['The Gods', 'From here the stage looks like a lit postage stamp. It is wonderful what can be hit at the distance.', ['benches', 'The benches go up like a ladder.', 'You lie between the benches, immortal.']],
      ['Box Five', 'It is never sold, on account of a story. There is a warm dent in the cushion.', ['hollow column', 'A hollow column rings when you brush it.', 'You get into the hollow column. Somebody has left a programme.']],
      ['Limelight Box', 'Two cylinders and a lens can make a woman of sixty into Juliet, or, if she has not tipped, into the Nurse.', ['gelatines', 'Sheets of coloured gelatines stand in a rack.', 'You get behind the gelatines, and go a flattering pink.']],
      ['Tea Saloon', 'Matinée trays are stacked to the ceiling, each with its slice of the same cake.', ['urn', 'The urn has a bay to itself.', 'You take an interval behind the urn.']],
      ['Chandelier Loft', 'A ton of crystal hangs from one bolt in this floor, directly over the guinea seats. The nut is finger tight.', ['windlass', 'It is wound up on a windlass.', 'You crouch by the windlass, and resist an idea.']],
      ['Upper Circle', 'It is for those who are too genteel for the gallery, and it is so steep that they dare not nod.', ['partition', 'A spiked partition keeps the classes apart.', 'You get down by the partition, on the respectable side.']],
    ],
    y: [
      ['Fly Floor', 'Eighty ropes are made fast along a rail, like a ship’s. One of them is the sky, and it is not labelled.', ['coils', 'Their ends lie in great coils.', 'You sit down inside the coils, and learn the ropes.']],
      ['The Grid', 'The floor is mostly gaps. Sixty feet below, between your boots, is a very small sofa.', ['drum', 'A wooden drum carries the act drop.', 'You lie behind the drum, and shut your eyes.']],
      ['Thunder Run', 'Cannonballs wait at the top of a wooden trough. They are the only members of the company who can be heard at the back.', ['wind machine', 'The wind machine is under a sack.', 'You get behind the wind machine, and there is a lull.']],
      ['Paint Frame', 'A sunset is drying, forty feet by thirty. It smells of boiled rabbit.', ['canvas', 'There is a foot of room behind the canvas.', 'You go behind the canvas, and set.']],
      ['Fairy Wires', 'The harnesses hang in a row, let out year by year.', ['cloud', 'A cloud is parked here, with a seat in it.', 'You take your seat in the cloud, and find somebody’s sandwiches.']],
      ['Snow Loft', 'The blizzard is swept up every night and used again. By February it has tacks in it.', ['sacks', 'It is kept in sacks.', 'You are snowed up among the sacks.']],
      ['Lighting Bridge', 'A plank sways among the hot tin battens. Dawn is on your left, and gives off a smell of scorched dust.', ['moon', 'The moon has been hauled up out of the way.', 'You go round to the far side of the moon.']],
      ['Rehearsal Room', 'A palace is marked out on the floor in chalk. You catch yourself going round by the gate.', ['piano', 'The piano has a ring for every glass.', 'You understudy the piano.']],
    ],
    k: [
      ['Demon’s Steps', 'They are scorched at the edges, and a card at the turn says MIND YOUR HORNS.', ['red cloak', 'A red cloak is airing on a nail.', 'You wrap yourself in the red cloak, and feel capable of anything.']],
      ['Band Stair', 'The plaster has been gouged all the way along, at the height of a tuba.', ['cello case', 'A cello case has been abandoned at the bend.', 'You take cover behind the cello case.']],
      ['Cellar Ladder', 'The air that comes to meet you was last used for a melodrama in 1860.', ['flats', 'Some rotten flats lean alongside.', 'You edge in behind the flats, and through part of one.']],
    ],
    m: [
      ['Star Trap', 'Six men and a counterweight can put a fairy through the ceiling in half a second. It is best if the flap is unbolted.', ['platform', 'The platform rests a little off the floor.', 'You slide under the platform, being careful not to get on it.']],
      ['Grave Trap', 'Ophelia comes down here eight times a week, and has left a novel and some peppermints.', ['mattress', 'A mattress breaks her fall.', 'You are laid to rest under the mattress.']],
      ['Revolve Pit', 'A cogwheel as wide as a bandstand grinds round overhead, dripping grease on the just and the unjust.', ['pivot', 'The pivot is a whole tree.', 'You hug the pivot, and go slowly round with it.']],
      ['Band Room', 'A game of nap has been going on here since 1896, with pauses for overtures.', ['music stands', 'Broken music stands have made a thicket.', 'You go tacet behind the music stands.']],
      ['Water Tank', 'It was dug for The Siege of Gibraltar, with real boats. Something has been living in it since.', ['galleon', 'A small galleon is aground at the edge.', 'You board the galleon, and something else gets off.']],
      ['Old Pantomimes', 'Giants’ heads sit along the wall, grinning, with mould on their teeth.', ['pumpkin', 'The pumpkin is in its coach stage.', 'You get into the pumpkin, although it is after twelve.']],
      ['Gas Table', 'Forty brass taps once worked the sun, the moon and hell. They have been kept, in case electricity is a fad.', ['meter', 'The meter is as big as a sentry box.', 'You get behind the meter, and do not register.']],
      ['Animal Acts', 'A row of stalls, a bucket of herring, and a ball that has been balanced on something wet.', ['tub', 'The elephant’s tub is upside down.', 'You get under the tub, without being asked twice.']],
      ['Script Store', 'Five thousand tragedies in verse are keeping the damp from the rest of the building.', ['bundles', 'The bundles have never been untied.', 'You lie among the bundles, and will not be looked at.']],
    ],
  },
  guards: [
    ['Fireman Potts', 'Fireman Potts has seen every play for twenty years, and knows that you are not in this one.', 'The safety curtain comes down, with you on the wrong side.'],
    ['Old Dalrymple', '“Hold, varlet!” cries Old Dalrymple, and is heard in the next street.', 'He detains you with his Richard III until the police come.'],
    ['Call Boy Sid', '“You’re on,” says Call Boy Sid, with an unpleasant smile.', 'You are taken off, after one night.'],
    ['Mrs Tibbs', 'Mrs Tibbs, the dresser, says something through a mouthful of pins.', 'You are taken in, by about two inches.'],
    ['Stagehand Alf', '“That’s not meant to be there,” says Stagehand Alf, of you.', 'You are struck, and stacked against the wall.'],
    ['The Great Zampa', '“Aha!” says the Great Zampa, who had been expecting a rabbit.', 'You are put in the handcuffs that do not have the trick.'],
    ['Understudy Finn', 'Understudy Finn sees you, and knows that his chance has come.', 'He gets wonderful notices.'],
    ['Ballet Mistress', 'The Ballet Mistress raps her cane. Your feet are all wrong.', 'You are held in fifth position until you confess.'],
    ['Harlequin Joe', '“Behind you!” calls Harlequin Joe, and so he is.', 'It is the first time that the policeman has been a real one.'],
    ['Watchman Crewe', '“No visitors behind,” says Watchman Crewe, lifting his lamp.', 'You are booked for a long run, at Pentonville.'],
  ],
  sentries: [
    ['Doorkeeper Gus', '“She’s not seeing anybody,” says Doorkeeper Gus, “and I’m seeing you.”', 'Your name is not on the list, and is soon on another.'],
    ['Strongman Ivan', 'Strongman Ivan sees you, and puts down the piano.', 'You are held over, at arm’s length.'],
    ['Chucker-Out Bly', 'Chucker-Out Bly measures the distance to the street.', 'You exit, pursued.'],
    ['Usher Lovell', '“May I see your ticket?” says Usher Lovell, and shines a torch on where it would be.', 'You are shown to a seat, in the dock.'],
  ],
  prizes: [
    ['Diva’s Tiara', 'It has been thrown at three conductors, and is none the worse.', 'Madame Orsini has her tiara stolen every season, for the newspapers, and a dresser is always dismissed. It will be interesting to see how she does it with feeling.'],
    ['Cleopatra’s Asp', 'Gold, with emerald eyes and a hinge.', 'The manager told the company that there was no money for the last six weeks’ wages. He then gave his Cleopatra a real asp, from Bond Street.'],
    ['Benefit Purse', 'Gold mesh, and as heavy as a conscience.', 'All London paid to give a blind old clown a comfortable end. After expenses, the clown got a signed photograph, and the Benefit Purse is the expenses.'],
    ['Cremona Violin', 'The colour of marmalade, and it hums when you speak.', 'The Cremona Violin was taken from a pupil in payment for lessons. The maestro cannot play it, but he likes to be painted holding it.'],
    ['Cinderella’s Slipper', 'Cut from one crystal, in a size that nobody is.', 'Lord Mountjoy promises Cinderella’s Slipper, and marriage, to whichever of the chorus it fits. He had it made solid.'],
    ['Tragedian’s Crown', 'Real gold. He says that he can feel the difference.', 'Sir Hector cuts any line that gets applause for somebody else, and has brought Hamlet down to ninety minutes. The Tragedian’s Crown was a tribute from his company, stopped out of their pay.'],
    ['Shakespeare Quarto', 'Sixpence when new, and somebody has done a sum on it.', 'The only copy of a lost comedy belongs to a man who will not let it be read. He has been putting it on for years, a scene at a time, as his own.'],
    ['Medium’s Moonstone', 'Cloudy, like the messages.', 'Professor Astral brings back the dead twice nightly, with muslin. He had the Medium’s Moonstone from a mother, on the advice of her little boy.'],
    ['Salome’s Girdle', 'Rubies, and not very many places to put them.', 'The censor banned the play, after seeing it eleven times. He has had Salome’s Girdle impounded on the premises, and calls on Thursdays to inspect it.'],
    ['Prodigy’s Locket', 'Diamonds, spelling BABY.', 'The Infant Prodigy is twenty-six, and is kept small on gin. Her father has put everything that she ever earned into one locket, and wears it on his watch chain.'],
  ],
  greatPrize: ['Nibelung’s Ring', 'Quite plain. You find that you do not want to put it down.', 'The man who owns every theatre in the West End has had the Nibelung’s Ring made in earnest, out of forty years of other people’s applause. He shows it tomorrow at a gala, after which he means to turn them all into warehouses.'],
  loot: [
    ['opera glasses', 'Mother-of-pearl, and focused on the box opposite.'],
    ['matinée takings', 'Mostly sixpences, and slightly sticky.'],
    ['ivory baton', 'One end has been bitten, during the horns.'],
    ['admirer’s bracelet', 'It came in a bouquet, and nobody looked.'],
    ['silver flute', 'In three pieces, like the flautist’s heart.'],
    ['ostrich fan', 'It is the whole of somebody’s costume.'],
    ['gold toothpick', 'The property of a critic, and still sharp.'],
    ['laurel wreath', 'Silver. It is handed up every night, and handed back.'],
    ['love letters', 'From a judge, who signs himself Bunny.'],
    ['diamond garter', 'It has been insured for more than the leg.'],
  ],
  keys: [
    { item: ['pass key', 'It lets one through from real life, and back.'], shut: 'An iron door, marked PRIVATE in letters a foot high. It needs the pass key.', opened: 'The pass key turns, and you make an entrance.' },
    { item: ['ivory ticket', 'It admits a subscriber for life, and has outlasted three.'], shut: 'A subscribers’ turnstile bars the way. Its slot takes an ivory ticket.', opened: 'The ticket goes in, and the turnstile is delighted that you could come.' },
    { item: ['claw hammer', 'It has had a hand in more productions than any author.'], shut: 'The door has been nailed up, to stop it wobbling in Act Two. A claw hammer would draw the nails.', opened: 'The nails come out with a squeal, a little flat.' },
  ],
  disguise: { item: ['pierrot costume', 'White, with pompoms. You have never felt so unhappy.'], shut: 'An assistant stage manager lets only the cast through here. You would have to be wearing a pierrot costume.', opened: 'The assistant stage manager hisses that you are late, and pushes you through.' },
  darkness: { lever: { name: 'master switch', sight: 'The master switch is on the wall, with BLACKOUT chalked over it.', pulled: 'A whole side of the house goes dark. It is the best effect of the season.' }, shut: 'An author is rewriting his last act by a lamp, and staring at the door. You cannot pass until the lights are put out, at the master switch.', opened: 'The author has taken the dark for a verdict, and gone. The door is unwatched.' },
  timed: { lever: { name: 'winch', sight: 'A winch on the wall has a label that says IRON.', pulled: 'Somewhere an iron curtain goes up, and at once begins to sink.' }, shut: 'An iron curtain is down across the way. The winch raises it, for a few turns only.', opened: 'The iron curtain is up, and on its way down.', closed: 'The iron curtain lands, to no applause.' },
  obstacle: { kind: 'revolve', brief: 'The revolve has been left running, and its scenery blocks two doors by turns, though not to the staff.', told: ['The scenery rumbles round.', 'The scenery rumbles back.'], shut: 'A piece of castle is across the door. Wait, and the revolve will carry it off.' },
  endings: {
    unseen: [
      'It is the finest performance ever given in the building, and there was nobody in. You take one small bow, in the alley.',
      'The newspapers have been had that way before, and refuse to print a word.',
      'The company puts it down to the ghost, who is given a line in the programme. Bookings are up.',
      'A copy is run up in the property room, out of a cocoa tin and some wine gums. Everybody says how much better it looks.',
    ],
    seen: [
      'You leave across the roofs, in the beam of a limelight. The Morning Post finds your exit hurried, but admires the legs.',
      'Fifteen actors describe you to the police, and each description is of himself. You are probably safe, but it was not art.',
      'You get away with the whole company in cry behind you. By Christmas it is a musical comedy, and you are played by a girl.',
    ],
  },
};
