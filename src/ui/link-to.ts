import type { Skirmish } from '../match/skirmish.ts';
import type { Sortie } from '../match/sortie.ts';
import { isBuiltIn } from '../scenario/built-in.ts';
import { packScenario } from '../scenario/share.ts';
import type { Entrant } from '../space/encounter.ts';
import { craftOf } from '../space/fight.ts';
import { findArena } from '../space/games.ts';
import { crewOf } from '../space/refit.ts';
import { SHARED_ROUTE } from './routes.ts';
import { usualFog } from './skirmish.ts';

/** The end of the address that starts this very battle. It holds any scenario that is not built in. */
export function linkTo({ scenario, ruleset, options, seed, seats, fog }: Skirmish): string {
  const optional = options.length > 0 ? `&options=${options.join()}` : '';
  const unusualFog = fog === usualFog(scenario, seats) ? '' : `&fog=${fog ? 'on' : 'off'}`;
  const rest = `ruleset=${ruleset.id}${optional}&seed=${seed}&sides=${seats.join()}${unusualFog}`;
  return isBuiltIn(scenario)
    ? `?scenario=${scenario.id}&${rest}`
    : `?${rest}${SHARED_ROUTE}${packScenario(scenario)}`;
}

/** The same for a fight in space. It lists only the hulls and crews that are not the usual ones. */
export function linkToSortie({ game, encounter, seed, seats }: Sortie): string {
  const usual = craftOf(findArena(encounter.id)?.encounter ?? encounter);
  const changed = (key: string, read: (entrant: Entrant) => unknown): string => {
    const listed = craftOf(encounter).map((each, id) =>
      read(each) === read(usual[id] ?? each) ? '' : read(each),
    );
    return listed.some(Boolean) ? `&${key}=${listed.join()}` : '';
  };
  const refits =
    changed('craft', ({ hull }) => hull) + changed('crews', (each) => crewOf(game, each));
  return `?scenario=${encounter.id}${refits}&seed=${seed}&sides=${seats.join()}`;
}
