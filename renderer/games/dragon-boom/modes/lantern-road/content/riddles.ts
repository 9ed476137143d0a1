import type { ChosenBoard } from '../../../common/rules/deal';
import type { Idea } from './ideas';

export interface RiddleRow extends ChosenBoard {
  title: string;
  ideas: Idea[];
  /** The number of the board at which its path leaves the road. Clearing that board opens it. */
  fork: number;
  /** Where it lies on that chapter's map, as "x,y". */
  spot: string;
  /** For one that opens only when its whole chapter, or the whole road, is cleared. */
  rewards?: 'chapter' | 'road';
}

/** Stored progress goes by a riddle's place in this list, so a new one goes at the end. */
// biome-ignore format: a table.
export const RIDDLE_ROWS: RiddleRow[] = [
  { title: 'The Long Shot', ideas: ['far-side'], code: 'P-10FXYB-AQC3JC-7HZ7MF-P5TVVN-1AT', par: 5, fork: 6, spot: '760,440' },
  { title: 'The Weakest Link', ideas: ['broken-chain'], code: 'P-03F55F-G84CSR-DTGZ1T-H3FZ5C-1XE', par: 7, fork: 12, spot: '1600,280', rewards: 'chapter' },
  { title: 'The Wrong End of the Stick', ideas: ['corner'], code: 'P-20ZYKZ-353KPM-N4M9ZS-0S2X4E-VGW', par: 6, fork: 17, spot: '690,360' },
  { title: 'The Scenic Route', ideas: ['crossed-path'], code: 'P-T8QPPW-1HX4NP-WNA074-S34XNS-9VW', par: 5, fork: 24, spot: '1600,680', rewards: 'chapter' },
  { title: 'Who Takes the Coat?', ideas: ['coat'], code: 'P-18AN0J-XK5BJV-DK9E25-PK74D2-ET7', par: 5, fork: 27, spot: '400,470' },
  { title: 'Only Skin Deep', ideas: ['hidden-chain'], code: 'P-0M4SK2-AK8W54-2Q7KCG-ZY61GM-YE9', par: 6, fork: 34, spot: '1130,460' },
  { title: 'Divide and Conquer', ideas: ['broken-chain'], code: 'P-00004N-B84CNH-D92Q03-G8BJ8B-3DC', par: 6, fork: 36, spot: '1570,330', rewards: 'chapter' },
  { title: 'A Shot in the Dark', ideas: ['wasted-dart'], code: 'P-03S1FF-BXWNRB-8WD8QN-H', par: 5, fork: 38, spot: '320,500' },
  { title: 'Gilding the Lily', ideas: ['spent-lantern'], code: 'P-11KS2W-0QXB3P-R2MFEZ-RK9Z9T-F35', par: 5, fork: 40, spot: '720,440' },
  { title: 'Trading Places', ideas: ['last-of-its-colour'], code: 'P-000005-84R2M1-DCZPF6-CWEJ4Q-TZP', par: 6, fork: 43, spot: '1100,520' },
  { title: 'Thrift', ideas: ['two-lanterns'], code: 'P-20ZVWP-HSDNPH-9DYE3G-ZTJE59-E6K', par: 5, fork: 45, spot: '1220,110' },
  { title: 'So Near, and Yet', ideas: ['last-of-its-colour'], code: 'P-04FE1Z-GMVBYY-H52GAK-3H0M3B-XP5', par: 6, fork: 48, spot: '1590,290', rewards: 'chapter' },
  { title: 'Much Ado About Nothing', ideas: ['dud'], code: 'P-11KW63-W88Y8Z-632NJP-ZRSERG-4FB', par: 6, fork: 50, spot: '220,460' },
  { title: 'Dressed for the Blast', ideas: ['shield'], code: 'P-04F8PH-FV2GTT-4Z8J0A-1SQ7XP-QJF', par: 6, fork: 53, spot: '210,290' },
  { title: 'Miscast', ideas: ['last-of-its-colour'], code: 'P-004Y31-55669N-8CTH1F-8EVMR6-1MW', par: 6, fork: 55, spot: '880,470' },
  { title: 'Do It Yourself', ideas: ['by-hand'], code: 'P-506SX8-RX100J-FN948F-3ME1CE-635', par: 5, fork: 60, spot: '1560,190', rewards: 'chapter' },
  { title: 'One Step at a Time', ideas: ['gathering'], code: 'P-41W1DA-60KPQH-0QCD3G-AG2FB7-NJ7', par: 6, fork: 63, spot: '190,300' },
  { title: 'Between Floors', ideas: ['prop'], code: 'P-013Y7R-KFKNZD-42GENK-X85YET-9A8', par: 6, fork: 64, spot: '690,140' },
  { title: 'Leave Well Alone', ideas: ['early-stop'], code: 'P-235295-PDAAJM-894KJZ-S9HJ4X-BKK', par: 6, fork: 66, spot: '570,540' },
  { title: 'Special Delivery', ideas: ['delivery'], code: 'P-42W8WS-Z19N16-3WTMSS-SW0V3H-YPT', par: 5, fork: 68, spot: '850,230' },
  { title: 'Glass Ceiling', ideas: ['lid'], code: 'P-10FXYG-9JTKZE-GX8HJN-V3BBQM-6BH', par: 6, fork: 70, spot: '1200,620' },
  { title: 'Belt and Braces', ideas: ['shield', 'spent-lantern'], code: 'P-VCD3SJ-YP22W8-SR5KXS-336GBE-PZ4', par: 6, fork: 72, spot: '1650,690', rewards: 'chapter' },
  { title: 'A Breath of Air', ideas: ['spent-lantern', 'gathering'], code: 'P-03F986-V0NGJW-H9RP4B-0B5K6J-AN8', par: 6, fork: 72, spot: '1440,310', rewards: 'road' },
  { title: 'A Clean Sweep', ideas: ['two-lanterns', 'lid'], code: 'P-0TXQSZ-3X3KV8-VEBBJN-JB6F83-DA7', par: 6, fork: 72, spot: '1685,350', rewards: 'road' },
  { title: 'This Is My Stop', ideas: ['early-stop', 'delivery'], code: 'P-005278-GCJMSA-B0SF5Y-SYY9JA-NWH', par: 6, fork: 72, spot: '1570,240', rewards: 'road' },
];
