import {
  BEAM_BAND,
  MISSILE_ROUNDS,
  MISSILE_SPEED,
  SALVO_REACH,
  TORPEDO_REACH,
} from '../../rulesets/quality/rules/ship-ranges.ts';
import type { SpaceGame } from '../game.ts';
import { PLAYERS } from './ai/players.ts';
import { apply, viewOf } from './apply.ts';
import { cards, HULLS, headline } from './cards.ts';
import { MATCHUPS, start } from './encounters.ts';
import { type DuelEvent, eventSchema, sheetSchema } from './events.ts';
import { prompt } from './orders.ts';
import { plan } from './plan.ts';
import { open, perform } from './round.ts';
import { CREW_SKILLS, type Sheet, sheetOf } from './ships.ts';
import type { Duel } from './state.ts';

export const SHIP_DUEL: SpaceGame<Duel, DuelEvent, Sheet> = {
  id: 'ship-duel',
  name: 'Ship duel',
  description: 'Two warships guess each other’s thrust, then trade beams, torpedoes and missiles.',
  ruleset: 'quality',
  primer: [
    {
      title: 'Choose your range',
      text: 'Both ships order their thrust in secret. A ship that opens the range turns its bow away, and can launch no torpedo or salvo that round.',
      rule: 'Q35',
    },
    {
      title: 'Guns like it close',
      text: `A beam loses a die for every ${BEAM_BAND} of range after the first, and a screen weakens it. Torpedoes reach ${TORPEDO_REACH} and ignore screens, but run out.`,
      rule: 'Q32',
    },
    {
      title: 'Land missiles together',
      text: `A missile flies ${MISSILE_SPEED} a round for ${MISSILE_ROUNDS} rounds, and a salvo strikes at once within ${SALVO_REACH}. Point defence has only so many dice a round, unless the beam guards instead of firing.`,
      rule: 'Q34',
    },
    {
      title: 'Systems fail',
      text: 'Each quarter of the hull that goes tests every system. The crew works on one a round, most easily while coasting.',
      rule: 'Q35',
    },
  ],
  encounters: MATCHUPS,
  hulls: HULLS,
  skills: CREW_SKILLS,
  shots: ['beamFired', 'torpedoFired', 'missileLaunched', 'salvoLaunched'],
  players: PLAYERS,
  sheetSchema,
  eventSchema,
  sheetOf,
  start,
  apply,
  viewOf,
  open,
  prompt,
  plan,
  perform,
  headline,
  cards,
};
