import { currentMission, endingOf, portOf } from '../campaign/lookup.ts';
import { LARGEST_FIRST_CREW, usualCrew, whyNotCrew } from '../campaign/start.ts';
import type { Campaign } from '../campaign/state.ts';
import { seededFaces } from '../dice/generator.ts';
import { InputError } from '../library/input-error.ts';
import { buySquad } from '../squad/buy.ts';
import type { Squad } from '../squad/squad.ts';
import { readSquads } from './sim/squads.ts';

/** The first crew that `--squads` asks for. One that is bought serves every campaign of the series. */
export async function readCrew(typed: string | undefined, seed: number): Promise<Squad> {
  const [entry, enemy] = await readSquads(typed ?? '');
  if (enemy !== null)
    throw new InputError('--squads gives a campaign only its crew: each mission has its own enemy');
  const crew =
    typeof entry === 'number'
      ? buySquad(entry, seededFaces(seed), { soldiers: LARGEST_FIRST_CREW })
      : (entry ?? usualCrew());
  const reason = whyNotCrew(crew);
  if (reason) throw new InputError(`--squads: ${reason}`);
  return crew;
}

function whereabouts(campaign: Campaign): string {
  const { stage } = campaign;
  if (stage.name === 'ended') return `ended in "${endingOf(stage.ending).name}"`;
  const mission = currentMission(campaign);
  return mission ? `at the ${stage.name} of "${mission.name}"` : `in port at ${portOf(campaign)}`;
}

/** Such as: "Patience", fused, day 12, a crew of 5, in port at Calypso. */
export function aboutCampaign(campaign: Campaign): string {
  const { ship, ruleset, day, crew } = campaign;
  return `"${ship}", ${ruleset}, day ${day}, a crew of ${crew.length}, ${whereabouts(campaign)}`;
}
