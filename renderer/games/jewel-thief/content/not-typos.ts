/** English words that lie one slip of the finger from a verb, and must not be taken for a misspelling of it. */
export const NOT_TYPOS: ReadonlySet<string> = new Set(
  `abut amp apologies apt arise ascent bard beak blot boar boars bra brine brows cat cats chance char charge chick
  clued command commando commandos commends cone consul consuls crave craw crepe cue cues cures defections descent
  diff digestions dink directing direction directional directives directors discord dissections dose drip droop
  drunk dual easy eats escapee eta exist explode fat fed fee fees flew flung gab garb gibe goo got had hag hearth
  heath hell hep her hid hie hied hits hoop hunt hunts inert insect inset instigate instructing instruction
  instructional instructors interpolate interrelate interrogative interrogator inventor inventors invert
  investigative investigator investor investors item kindly lad leer lei levee liner linker listed lit loaf longer
  lost lust memories nites noes noted ops orb outsize overate pace packet parlay parsley pep per perk picket pock
  pocked prep preset prevent pride pries prose puck putt reap red remote retard retread reward rife riffle rile
  sale sallow sap saved scab scam seal shallow sherd shit shoe shrike sick side sift size slid smoother snitch
  sole sop sore starch stars stat states statue statues stays steak steep stiff stitch stock stride strife stripe
  strive stuck stud sty sue swatch tale tall throe tiptop tonics topic tropics tun twits unblock unite urn verb
  vie wall war warp weld were wet wets whimper whisker wild wiled wit`.split(/\s+/),
);
