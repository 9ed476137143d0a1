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
  { title: 'The Grass Is Greener', ideas: ['far-side'], code: 'P-10FXYB-AQC3JC-7HZ7MF-P5TVVN-1AT', par: 5, fork: 6, spot: '760,440' },
  { title: 'The Weakest Link', ideas: ['broken-chain'], code: 'P-03BJP5-13ZV7K-3FQ19S-FEQHFZ-T55', par: 6, fork: 12, spot: '1600,280', rewards: 'chapter' },
  { title: 'The Wrong End of the Stick', ideas: ['corner'], code: 'P-0001EK-X6MY4T-H0RWKY-TGDSN3-NPM', par: 5, fork: 17, spot: '690,360' },
  { title: 'Haven’t We Met?', ideas: ['crossed-path'], code: 'P-T8QPPW-1HX4NP-WNA074-S34XNS-9VW', par: 5, fork: 19, spot: '1010,460' },
  { title: 'Divide and Conquer', ideas: ['broken-chain'], code: 'P-SCMKP2-CAA3BR-42ZH70-XDAKFT-TN3', par: 5, fork: 24, spot: '1600,680', rewards: 'chapter' },
  { title: 'Keep Your Coat On', ideas: ['coat'], code: 'P-2EDNQD-90VHH6-3AQF41-FN296N-EQE', par: 5, fork: 27, spot: '400,470' },
  { title: 'Musical Chairs', ideas: ['far-side'], code: 'P-0Q5X49-EQ1JPJ-E1V4RW-T', par: 5, fork: 31, spot: '440,240' },
  { title: 'Only Skin Deep', ideas: ['hidden-chain'], code: 'P-08YPVY-7ZNFZ0-6X7M7A-EYR735-TF9', par: 6, fork: 34, spot: '1130,460' },
  { title: 'Cross That Bridge', ideas: ['coat'], code: 'P-013VGV-X4JJNH-75ADV3-9DS8AM-01X', par: 6, fork: 36, spot: '1570,330', rewards: 'chapter' },
  { title: 'A Shot in the Dark', ideas: ['wasted-dart'], code: 'P-0DK1YZ-2KVD2J-1N80XP-5', par: 5, fork: 38, spot: '320,500' },
  { title: 'Gilding the Lily', ideas: ['spent-lantern'], code: 'P-237H7N-68B319-0AMCWB-Z6CF0M-DWD', par: 5, fork: 40, spot: '720,440' },
  { title: 'Turncoat', ideas: ['last-of-its-colour'], code: 'P-0V0HWT-1B2QAA-YNKPH3-02ESQJ-Z72', par: 5, fork: 43, spot: '1100,520' },
  { title: 'Two Birds, One Stone', ideas: ['two-lanterns'], code: 'P-10FXYB-8WQ103-X4YA07-8T0PYK-B37', par: 5, fork: 45, spot: '1220,110' },
  { title: 'Waste Not?', ideas: ['wasted-dart'], code: 'P-027Q0Z-NM6P5R-WA117J-P3H6W7-9WM', par: 6, fork: 48, spot: '1590,290', rewards: 'chapter' },
  { title: 'Do It Yourself', ideas: ['by-hand'], code: 'P-3ZPVYX-G07Z1P-CAWGV7-4WBNHV-XMS', par: 5, fork: 50, spot: '220,460' },
  { title: 'Much Ado About Nothing', ideas: ['dud'], code: 'P-46F1RR-E99MFZ-XJNCV3-GT4NSZ-S8M', par: 6, fork: 53, spot: '210,290' },
  { title: 'Dressed for the Weather', ideas: ['shield'], code: 'P-04F8N1-A30JZC-DP57ZF-0W5MA4-K4G', par: 6, fork: 55, spot: '880,470' },
  { title: 'Someone Else’s Job', ideas: ['last-of-its-colour'], code: 'P-0017GW-0XCWG4-7VYWTZ-YN9C9Q-2CJ', par: 6, fork: 60, spot: '1560,190', rewards: 'chapter' },
  { title: 'Room at the Top', ideas: ['gathering'], code: 'P-02A4ST-J8T8JD-00PTW3-YC607E-700', par: 5, fork: 63, spot: '190,300' },
  { title: 'Paperweight', ideas: ['prop'], code: 'P-34VDR9-W2DFK7-NA6GQV-SV3K2D-DM4', par: 5, fork: 64, spot: '690,140' },
  { title: 'Quit While You’re Ahead', ideas: ['early-stop'], code: 'P-03BEEP-GDEHRH-YGMYS3-SJYBAF-ECG', par: 5, fork: 66, spot: '570,540' },
  { title: 'Special Delivery', ideas: ['delivery'], code: 'P-21YXD5-3FFP9K-2Y3MWD-Z3T21M-EDW', par: 5, fork: 68, spot: '850,230' },
  { title: 'Raise the Roof', ideas: ['lid'], code: 'P-3ZK5CX-B3QAX6-D6YKGW-VCW8DJ-DW1', par: 5, fork: 70, spot: '1200,620' },
  { title: 'Snip and Snuff', ideas: ['broken-chain', 'wasted-dart'], code: 'P-04F8SR-FR2XYK-DAPXKA-MTE3QV-PSK', par: 6, fork: 72, spot: '1650,690', rewards: 'chapter' },
  { title: 'Sound and Fury', ideas: ['broken-chain', 'dud'], code: 'P-41VYG0-XRC6P7-WBW1VH-K5WG21-HTF', par: 6, fork: 72, spot: '1440,310', rewards: 'road' },
  { title: 'This Is My Stop', ideas: ['early-stop', 'delivery'], code: 'P-004ZK1-MTK3W2-8YZTJD-DC3Z86-P7W', par: 6, fork: 72, spot: '1685,350', rewards: 'road' },
  { title: 'Hold That Pose', ideas: ['gathering', 'early-stop'], code: 'P-016C0N-5114AG-YAG5TC-1DGMEV-NWJ', par: 7, fork: 72, spot: '1570,240', rewards: 'road' },
];
