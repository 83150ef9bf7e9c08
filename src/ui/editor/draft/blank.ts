import { RULESETS } from '../../../rulesets/index.ts';
import {
  SCENARIO_FORMAT,
  SCENARIO_VERSION,
  type WrittenScenario,
} from '../../../scenario/schema.ts';
import { type Draft, draftSchema } from './draft.ts';
import { mapOf, type Size, withRoom } from './terrain.ts';

export const USUAL_SIZE: Size = { width: 24, height: 16 };

/** One empty room, with nobody in it. */
export function blankDraft(size: Size = USUAL_SIZE): Draft {
  const orders = 'Beat the other side.';
  const written: WrittenScenario = {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: 'new-scenario',
    name: 'New scenario',
    summary: 'Two squads meet.',
    rulesets: RULESETS.map(({ id }) => id),
    gravity: true,
    map: mapOf(size, () => 'floor'),
    roundLimit: 14,
    winnerAtLimit: 1,
    sides: [
      { name: 'Attackers', orders, soldiers: [] },
      { name: 'Defenders', orders, soldiers: [] },
    ],
  };
  return withRoom(draftSchema.parse(written), { x: 0, y: 0, ...size }, 'wall');
}
