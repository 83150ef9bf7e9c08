import type { Situation } from '../battle/action.ts';
import { findSoldier, isOver } from '../battle/state.ts';
import type { Faces } from '../dice/generator.ts';
import { deliberationOf } from './normal/account.ts';
import { type Reading, read } from './normal/reading.ts';
import { ranked, type Scored } from './normal/search.ts';
import { level, type Player } from './player.ts';

/** The enemies that it can keep in mind at once. */
const ATTENTION = 2;
/** How much of a danger it takes seriously. */
const HEED = 0.3;
/** It slips in one decision of so many. */
const SLIPS_ONE_IN = 2;
/** No slip costs more than this, so it never throws a soldier away or off the map. */
const WORST_SLIP = 0.2;
const CHOICES_NOTICED = 8;

/** A newcomer's reading: only the nearest enemies in sight, as if they could not move. */
function narrowed(reading: Reading, { view }: Situation): Reading {
  const contacts = reading.contacts
    .filter(({ enemy }) => findSoldier(view, enemy.id))
    .slice(0, ATTENTION)
    .map((contact) => ({ ...contact, tempo: HEED, options: [], charges: [] }));
  return { ...reading, contacts };
}

/** The place of the turn that it plays: the best, or on a slip one that looks nearly as good. */
function pick({ turn }: Situation, scores: readonly Scored[], faces: Faces): number {
  if (faces(SLIPS_ONE_IN) > 1) return 0;
  const best = scores[0]?.score ?? 0;
  // A slip has to use something up, or the turn might never end.
  const isPlausible = ({ choice: { action, plan }, score }: Scored): boolean =>
    best - score < WORST_SLIP &&
    action.purpose !== 'pass' &&
    (plan.route !== undefined || plan.turn.actions < turn.actions || isOver(plan.turn));
  const slips = scores.slice(1, CHOICES_NOTICED).filter(isPlausible);
  const slip = slips.length > 0 && slips[faces(slips.length) - 1];
  return slip ? scores.indexOf(slip) : 0;
}

export const EASY: Player = level(
  {
    id: 'easy',
    name: 'Easy',
    description:
      'Makes a newcomer’s mistakes: forgets whom it cannot see, overlooks flanks and takes hasty shots.',
  },
  (ruleset, situation, faces) => {
    const reading = narrowed(read(ruleset, situation), situation);
    const scores = ranked(reading, situation);
    return deliberationOf(reading, situation, scores, pick(situation, scores, faces));
  },
);
