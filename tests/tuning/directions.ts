/**
 * The ways in which tuning may move the weights, each by a step that changes the play noticeably.
 * Terms that rise and fall together share one, since each further direction takes more battles.
 */
export const DIRECTIONS = {
  caution: {
    directFire: -0.16,
    firePastFriends: -0.12,
    worstFire: -0.08,
    fireOfPinned: -0.12,
    flankingFire: -0.07,
  },
  sharingFire: { firePastFriends: -0.25, directFire: 0.15, flankingFire: 0.12 },
  flanks: { flankingFire: -0.13 },
  guardedFlanks: { flankUnderOurGuns: 0.1, flankByRecoil: 0.05 },
  turnOrder: { fireOfActed: 0.25 },
  pinnedGuns: { fireOfPinned: 0.2 },
  lostEnemies: { lostFire: -0.28, lostFlanking: -0.14 },
  unmetEnemies: { unmetFire: -0.22, unmetFlanking: -0.11 },
  nerves: { pinningFire: -0.06, pinningFireOnPost: -0.03 },
  cautionAhead: { fireWhenAhead: -0.35 },
  cautionWounded: { fireOnWounded: -0.5, fireNearRout: -0.3 },
  cautionOnGuard: { fireOnGuard: -0.35 },
  cautionWhenPressed: { fireWhenPressed: 0.3, fireOnPost: 0.15 },
  cautionWithoutNerves: { fireWithoutNerves: -0.3, nextShotWithoutNerves: -0.1 },
  cautionWithoutWatches: { fireWithoutWatches: -0.3, nextShotWithoutWatches: -0.1 },
  tolls: { angleToll: -0.4, angleTollAside: -0.1, lurkerToll: -0.12, coneToll: -0.3 },
  spacing: { crowding: -0.015, bunchedForGrenade: -0.04 },
  file: { fireInFile: -0.2, linedUpForCone: -0.015 },
  grenadeRange: { inGrenadeRange: -0.08 },

  pins: { firstPin: 0.07 },
  pinsAgain: { pinAgain: 0.06 },
  pinsInTime: { pinOfDue: 0.07, pinOfWatcher: 0.05, pinForFlank: 0.03 },
  dangerousTargets: { pinOfDangerous: 0.35, harmToDangerous: 0.7 },
  finishing: { takeDown: 0.25, cripples: 0.2, harmToWounded: 0.3, takeDownNearRout: 0.3 },
  targetsAtGoal: {
    harmNearGoal: 0.25,
    pinNearGoal: 0.04,
    pinOfHolder: 0.06,
    pinOfHolderTillDusk: 0.06,
  },
  anglesOnKnown: { angleOnKnown: 0.22, aimed: 0.1 },
  anglesInTime: { angleOnDue: 0.2, angleOnDucked: -0.15, angleOnPinned: -0.1 },
  anglesOnPaths: { angleOnPath: 0.2, angleOnGuess: 0.16 },
  cones: { cone: 0.035, coneOnDucked: 0.015 },
  conesOnPaths: { coneOnPath: 0.22, coneOnGuess: 0.15 },
  blasts: { blast: 0.08 },
  recovery: { relief: 0.06, reliefOfFriend: 0.06, staysPinned: -0.04 },

  nextShot: { nextShot: 0.2, nextShotFirst: 0.05 },
  lyingInWait: { nextShotAtGuess: 0.18, scouting: 0.02, scoutingInHunt: 0.02 },
  discovery: { discovery: 0.35 },
  patience: { waiting: 0.04, waitingOnSeen: 0.05, fireWhileWaiting: 0.1 },
  flanking: { flanksEnemy: 0.02, flanksPinned: 0.03, flankInReach: 0.015 },
  closing: { closeness: 0.15, closenessToPinned: 0.05, closenessWhenAhead: 0.1 },
  keepingAway: { closenessInSiege: -0.25 },
  cover: { besideCover: 0.018, fullCover: 0.012 },
  corners: { corner: 0.025 },
  lyingDown: { prone: 0.015 },
  cohesion: { isolation: -0.06, outInFront: -0.06 },
  footing: { floating: -0.035, stranded: -0.025 },

  errand: { errand: 0.35 },
  sharedGround: { pullToSharedGround: 0.1 },
  sharedConsole: { pullToSharedConsole: 0.12, progressInRace: 0.05 },
  assault: { pullToAssault: 0.15, pullToExit: 0.15, pullOfCharge: 0.15 },
  hunt: { pullOfHunt: 0.12 },
  guard: { pullToGuard: 0.08, pullOfLeash: 0.05, blockingPost: 0.03 },
  earlyPace: { pullBeforeContact: 0.12 },
  paceAhead: { pullWhenAhead: 0.12 },
  alarm: { pullOfAlarm: 0.3, inReachAtAlarm: 0.08 },
  scent: { pullOfScent: 0.4, progressNearEnd: 0.25 },
  deadline: { pullOfDeadline: 0.18, pullOfQuiet: 0.08 },
  paceWithoutNerves: { pullWithoutNerves: 0.12 },
  paceWithoutWatches: { pullWithoutWatches: 0.12 },
  console: { progress: 0.12, atConsole: 0.03 },
  holding: { holding: 0.07, contesting: 0.07, secondOnPost: 0.02 },
  overlook: { overlooking: 0.05, overlookingAtAlarm: 0.04 },
};

export const HEADINGS = Object.keys(DIRECTIONS);

/** Some weights, moved by so many steps in each direction. */
export function moved(weights, steps: readonly number[]) {
  const result = { ...weights };
  for (const [place, direction] of Object.values(DIRECTIONS).entries())
    for (const [term, step] of Object.entries(direction)) result[term] += step * steps[place];
  return result;
}
