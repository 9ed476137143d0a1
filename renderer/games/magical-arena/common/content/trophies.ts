import { trophyTable } from '../../../../core/trophies';

export const GREAT_BLOW = 150;
/** Counted from 1, as the player sees it. */
export const HIGH_FLOOR = 5;
export const RARE_RELICS = 3;

// biome-ignore format: a table.
export const TROPHIES = trophyTable({
  horseshoe: ['Horseshoe', 'No thanks to the dice', 'Win a fight of the Ascent in which the dice were cruel.'],
  helm: ['Unscratched helm', 'Not a dent', `Beat a champion on floor ${HIGH_FLOOR} or above, short of the top, and be none the worse for it.`],
  hammer: ['Runed hammer', 'One great blow', `Deal ${GREAT_BLOW} in one exchange of the Ascent.`],
  sceptre: ['Sceptre', 'Crown hunter', `Hold ${RARE_RELICS} rare relics at once.`],
  rook: ['Ivory tower', 'The view from the top', 'Reach the top of the tower.'],
  banner: ['Three pennants', 'Three ways up', 'Reach the top with each of the three fighters.'],
  crown: ['Imperial crown', 'Dragonlord', 'Reach the top at the highest rank.'],
  scales: ['Dicer’s scales', 'Weighed to a grain', 'Earn three stars in the Gauntlet, against the fourth champion or a later one.'],
  gauntlet: ['Steel gauntlet', 'Run the Gauntlet', 'Beat all ten champions of the Gauntlet.'],
});
