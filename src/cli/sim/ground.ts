import { existsSync } from 'node:fs';
import { CAMPAIGN } from '../../campaign/state.ts';
import { spelt, unknownWord } from '../../files/words.ts';
import { idsOf } from '../../library/choices.ts';
import { InputError } from '../../library/input-error.ts';
import { findScenario, RANDOM, SCENARIOS } from '../../scenario/built-in.ts';
import { GRAVITIES, MAP_KINDS, MAP_SIZES } from '../../scenario/generate/index.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { ARENAS, type Arena, findArena } from '../../space/games.ts';
import { checkFile } from '../files.ts';
import { printable } from '../terminal.ts';
import { GRAVITY_CYCLE, HALF_ZERO_G, type Maps } from './request.ts';

const GRAVITY_WORDS = [...GRAVITIES, HALF_ZERO_G] as const;
export const MAP_WORDS: readonly string[] = [...MAP_KINDS, ...MAP_SIZES, ...GRAVITY_WORDS];

function readMaps(typed: string | undefined, battles: number): Maps {
  const words = typed?.split(',') ?? [];
  const stray = words.find((word) => !spelt(word, MAP_WORDS));
  if (stray !== undefined) throw new InputError(`--map: ${unknownWord('word', stray, MAP_WORDS)}`);
  const among = <Word extends string>(known: readonly Word[]): Word | undefined => {
    const [word, second] = words.flatMap((each) => spelt(each, known) ?? []);
    if (second) throw new InputError(`--map takes one of ${known.join(', ')}, not two`);
    return word;
  };
  const gravity = among(GRAVITY_WORDS);
  if (gravity === HALF_ZERO_G && battles % GRAVITY_CYCLE.length !== 0) {
    throw new InputError(
      `--map ${HALF_ZERO_G} needs --battles to be a multiple of ${GRAVITY_CYCLE.length}, not ${battles}`,
    );
  }
  return { kind: among(MAP_KINDS), size: among(MAP_SIZES), gravity };
}

/** What `--scenario` and `--map` ask for: generated maps, a built-in scenario, or the one in a file. */
export async function loadGround(
  typed: string,
  map: string | undefined,
  battles: number,
): Promise<Scenario | Maps | Arena | typeof CAMPAIGN> {
  const id = typed.trim().toLowerCase();
  if (id === RANDOM) return readMaps(map, battles);
  if (map !== undefined) throw new InputError(`--map goes with --scenario ${RANDOM}`);
  if (id === CAMPAIGN) return CAMPAIGN;
  const builtIn = findScenario(id) ?? findArena(id);
  if (builtIn) return builtIn;
  if (!existsSync(typed)) {
    throw new InputError(
      `there is no scenario or file "${typed}": the scenarios are ${idsOf([...SCENARIOS, ...ARENAS.map(({ encounter }) => encounter)])}, ${CAMPAIGN} and ${RANDOM}`,
    );
  }
  const checked = await checkFile(typed);
  if (checked.kind === 'squad') {
    throw new InputError(
      `${typed} is a squad, not a scenario: field it in one, as in --scenario ${RANDOM} --squads ${typed},stock`,
    );
  }
  if (checked.kind === 'campaign') {
    throw new InputError(
      `${typed} is a campaign, not a scenario: --scenario ${CAMPAIGN} plays new ones`,
    );
  }
  const { ground, warnings } = checked;
  for (const warning of warnings) console.error(printable(`warning: ${typed}: ${warning}`));
  return ground;
}
