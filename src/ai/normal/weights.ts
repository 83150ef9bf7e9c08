import type { Effect } from '../../battle/prospect.ts';
import type { SoldierId } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';

/** What the normal AI values. The unit is one unhurt soldier. */
export const WEIGHTS = {
  /** Pinning an enemy who is not yet pinned, and pinning him further. */
  pin: 0.14,
  pinAgain: 0.045,
  /** Pinning an enemy off ground that he is holding. */
  pinHolder: 0.1,
  /** Each step by which he or a friend recovers. */
  relief: 0.12,
  /** A harm to a friend, or a friend's life saved, against the same to an enemy. */
  friend: 1.2,
  mercy: 0.35,
  /** Harm to a wounded enemy counts for more, since only the fallen count toward a rout. */
  finishing: 0.6,
  /** A step of a console. */
  progress: 0.25,

  /** How much of the fire that a square is open to he expects to take. */
  caution: 0.8,
  /** The share of an enemy's threat that remains when he is pinned, only marked, or only guessed at. */
  pinnedThreat: 0.3,
  markedThreat: 0.75,
  guessedThreat: 0.75,
  /** The weight of an enemy who has had his turn this round, and may not get another first. */
  hasActed: 0.65,
  /** The share of a threat that remains while darkness hides him from it. */
  unseen: 0.4,
  /** The share of a threat that an enemy must first move for. */
  flankThreat: 0.58,
  /** The share of a threat that counts when a friend is already as open to it. */
  secondTarget: 0.3,
  /** Each further enemy is less likely to pick him. */
  crossfire: 0.7,
  /** The share of next turn's best shot that a square is credited with. */
  promise: 0.3,
  /** The chance that an Aim, or a watch on a known enemy or on his way here, gets its shot. */
  aimed: 0.37,
  watched: 0.6,
  ambush: 0.38,
  coneAmbush: 0.3,
  /** Each ducked enemy whom a cone goes on covering. */
  raked: 0.05,

  /** Each move point nearer the goal, and holding it. */
  pull: 0.011,
  holding: 0.07,
  /** Getting out by an exit, and how many soldiers the one who must be brought out is worth. */
  leaving: 0.3,
  charge: 2.5,
  /** How fast quiet rounds, the enemy's progress, his own side's and the round limit raise the pull. */
  impatience: 0.4,
  alarm: 2,
  scent: 0.7,
  deadline: 3,
  /** The further pull on an attacker, whom waiting cannot help. */
  assault: 0.9,
  /** How near a defender keeps to what he guards, in move points. */
  leash: 5,

  /** Lying down, which he must pay to get up from. */
  lyingDown: 0.015,
  floating: 0.035,
  /** Ending a turn without air, or leaving someone else to. */
  choking: 0.25,
  /** Standing on a dark square, when a switch would change that. */
  inTheDark: 0.05,
  /** Bringing an empty vehicle into action, and putting a soldier down near what he must take. */
  crewing: 0.3,
  landing: 0.15,
  besideCover: 0.015,
  crowding: 0.015,
  /** A full magazine, and what a cone or a grenade uses up. */
  loaded: 0.12,
  /** Having a loaded gun in hand, when swapping to one is free. */
  inHand: 0.01,
  coneCost: 0.03,
  blastCost: 0.035,
  /** What any action, and a second move in one turn, has to earn, so that he never dithers. */
  effort: 0.002,
  secondThoughts: 0.02,
};

export function weightOf({ harm, pin }: Pick<Effect, 'harm' | 'pin'>): number {
  return harm + WEIGHTS.pin * pin;
}

/** How many soldiers this one's life is worth, to either side. */
export function stakeIn({ mission }: View, id: SoldierId): number {
  const isCharge = mission.objectives.some((each) => each.kind === 'rescue' && each.soldier === id);
  return isCharge ? WEIGHTS.charge : 1;
}
