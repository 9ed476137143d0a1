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
  { title: 'The Long Shot', ideas: ['far-side'], code: 'P-10FXYB-AQC3JC-7HZ7MF-P5TVVN-1AT', par: 5, fork: 12, spot: '1600,280', rewards: 'chapter' },
  { title: 'What Goes Up', ideas: ['broken-chain'], code: 'P-072K2G-YBEXFA-4T9MBR-61RWY3-BGP4H4-8VDVV6-EW', par: 5, fork: 17, spot: '690,360' },
  { title: 'The Scenic Route', ideas: ['crossed-path'], code: 'P-T8QPPW-1HX4NP-WNA074-S34XNS-9VW', par: 5, fork: 24, spot: '1600,680', rewards: 'chapter' },
  { title: 'Up Through the Middle', ideas: ['broken-chain'], code: 'P-323J6Q-PB7CQB-1KTS38-KEWECA-96J', par: 6, fork: 27, spot: '400,470' },
  { title: 'Hook, Line and Sinker', ideas: ['corner'], code: 'P-003PJA-97GNE3-7T3MDY-AR62MS-G4V', par: 4, fork: 34, spot: '1130,460' },
  { title: 'Spoil the Top Row', ideas: ['broken-chain'], code: 'P-19EGH2-RCBJ3R-044AQM-J6XV99-WZ0', par: 7, fork: 36, spot: '1570,330', rewards: 'chapter' },
  { title: 'A Shot in the Dark', ideas: ['wasted-dart'], code: 'P-03S1FF-BXWNRB-8WD8QN-H', par: 5, fork: 38, spot: '320,500' },
  { title: 'Two Hearts as One', ideas: ['hidden-chain'], code: 'P-02S6HS-GECY9W-YGG0WN-0NCJM2-NWHK49-4X45FP-TZ', par: 5, fork: 40, spot: '720,440' },
  { title: 'All the Way Down', ideas: ['far-side'], code: 'P-04FE86-JCVBVT-4JAKXK-ZTWTZX-A96', par: 5, fork: 43, spot: '1100,520' },
  { title: 'Thrift', ideas: ['two-lanterns'], code: 'P-20ZVWP-HSDNPH-9DYE3G-ZTJE59-E6K', par: 5, fork: 45, spot: '1220,110' },
  { title: 'One Blue Dart Too Many', ideas: ['last-of-its-colour'], code: 'P-04FE1Z-GMVBYY-H52GAK-3H0M3B-XP5', par: 6, fork: 48, spot: '1590,290', rewards: 'chapter' },
  { title: 'Pass the Torch', ideas: ['long-fuse'], code: 'P-VFRG62-6581D2-EN7R0B-MDDQ73-F65', par: 5, fork: 50, spot: '220,460' },
  { title: 'Keep Your Coat On', ideas: ['shield'], code: 'P-41ZQSD-3JV6WW-G7SBY5-YTEZ0T-0D5', par: 6, fork: 53, spot: '210,290' },
  { title: 'Red for Blue, Blue for Red', ideas: ['last-of-its-colour'], code: 'P-32DGTH-8TKD00-1R56CE-C5SBY8-X52', par: 6, fork: 55, spot: '880,470' },
  { title: 'Red Herring', ideas: ['long-fuse'], code: 'P-07VRD6-PE6P4C-8MKVRT-823C5K-YYVCWY-5NWHHF-5T', par: 5, fork: 60, spot: '1560,190', rewards: 'chapter' },
  { title: 'Room at the Top', ideas: ['gathering'], code: 'P-03A9N5-87G3VB-Q3ET86-W3G7SY-S1S', par: 6, fork: 63, spot: '190,300' },
  { title: 'Up, and Out of the Way', ideas: ['prop'], code: 'P-003TV6-XPDW1M-R7X5D1-SYAKKD-ZM7', par: 6, fork: 64, spot: '690,140' },
  { title: 'In by the Cellar Door', ideas: ['early-stop'], code: 'P-31C7BQ-BSSHTC-2D9GK4-EN235R-956', par: 6, fork: 66, spot: '570,540' },
  { title: 'Going Up with a Bang', ideas: ['delivery'], code: 'P-0014WG-5ZA9G2-45TD6Q-ZM3D25-PAD', par: 6, fork: 68, spot: '850,230' },
  { title: 'Red Through Red', ideas: ['spent-lantern'], code: 'P-10J22X-1TBJEA-EPS0KM-SDP69C-D48', par: 6, fork: 69, spot: '1290,130' },
  { title: 'Glass Ceiling', ideas: ['lid'], code: 'P-10FXYG-9JTKZE-GX8HJN-V3BBQM-6BH', par: 6, fork: 70, spot: '1200,620' },
  { title: 'The Fan Is in the Way', ideas: ['corner', 'gathering'], code: 'P-04GNJX-89NQA0-9R5F44-QBKMQT-X4E', par: 6, fork: 72, spot: '1650,690', rewards: 'chapter' },
  { title: 'A Narrow Escape', ideas: ['prop', 'far-side'], code: 'P-000YHH-B36KBS-C3WXCD-E4MN87-VJDZ8E-H6FS2C-DM', par: 6, fork: 72, spot: '1440,310', rewards: 'road' },
  { title: 'Raise the Roof', ideas: ['lid', 'far-side'], code: 'P-12KVNY-TFBTMH-K7HQB1-7WXQ1Y-FW1', par: 6, fork: 72, spot: '1685,350', rewards: 'road' },
  { title: 'This Is My Stop', ideas: ['early-stop', 'delivery'], code: 'P-005278-GCJMSA-B0SF5Y-SYY9JA-NWH', par: 6, fork: 72, spot: '1570,240', rewards: 'road' },
];
