/** What the riddles are built round, each in the words of its first hint. `scripts/riddles/ideas.ts` knows their moves. */
export const IDEAS = {
  'broken-chain': 'A chain must be broken in the middle, though one dart could take it whole.',
  'far-side': 'A dart must pass up the balloon that it faces, and later fly right across the board.',
  corner: 'A chain must be burst from its other end, round the mirror.',
  'crossed-path': 'A dart must fly across its own path.',
  'hidden-chain': 'Two inner balloons must be burst as one chain.',
  'wasted-dart': 'A dart must be thrown away, only to put out a lantern.',
  'spent-lantern': 'A lantern must be spent on a dart that has no use for its colour.',
  'two-lanterns': 'One dart must use up two lanterns.',
  'last-of-its-colour': 'The last dart of a colour is not meant for the balloons of that colour.',
  'long-fuse': 'A dart must pass up the balloons that it faces, to set off the firecracker behind them.',
  shield: 'A double balloon must keep its coat, as a shield against the blast.',
  'early-stop': 'A fan must be stopped while it still has balloons to lift.',
  prop: 'A balloon must be left in place, to hold down the one below.',
  gathering: 'The fan must lift a balloon into a chain that is not there yet.',
  delivery: 'The fan must carry a balloon to the firecracker.',
  lid: 'Something is a lid on the fan’s draught. Take it off, and the balloons rise further.',
};

export type Idea = keyof typeof IDEAS;
