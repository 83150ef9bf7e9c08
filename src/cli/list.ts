import { Command } from 'commander';
import { PLAYERS } from '../ai/index.ts';
import { CAMPAIGN } from '../campaign/state.ts';
import { TALE } from '../campaign/tale/index.ts';
import { PUBLIC_RULES } from '../lab/index.ts';
import { list } from '../library/list.ts';
import { RULESETS } from '../rulesets/index.ts';
import { SCENARIOS } from '../scenario/built-in.ts';
import { hasZeroG } from '../scenario/deploy.ts';
import { ARENAS, SPACE_GAMES } from '../space/games.ts';
import { table } from './layout.ts';

function forPrograms(): string {
  const { scenarios, ...ids } = list();
  return JSON.stringify({
    scenarios: [
      ...scenarios.map((scenario) => ({ ...scenario, kind: 'battle' })),
      ...ARENAS.map(({ game, encounter }) => ({
        id: encounter.id,
        name: encounter.name,
        rulesets: [game.ruleset],
        zeroG: false,
        kind: 'space',
        game: game.id,
        players: game.players.map(({ id }) => id),
      })),
      { id: CAMPAIGN, name: TALE.name, rulesets: ids.rulesets, zeroG: false, kind: 'campaign' },
    ],
    ...ids,
  });
}

function forPeople(): string {
  const sections = {
    Scenarios: SCENARIOS.map((scenario) => [
      scenario.id,
      hasZeroG(scenario) ? 'zero g' : 'gravity',
      scenario.summary,
    ]),
    'Scenarios in space': ARENAS.map(({ encounter }) => [encounter.id, encounter.summary]),
    Campaign: [[CAMPAIGN, `${TALE.name}: one crew, from its first contract to an ending.`]],
    Rules: PUBLIC_RULES.map(({ id, summary }) => [id, summary]),
    Rulesets: RULESETS.map(({ id, name }) => [id, name]),
    'AI players': PLAYERS.map(({ id, description }) => [id, description]),
    ...Object.fromEntries(
      SPACE_GAMES.map(({ id, players }) => [
        `AI players for ${id}`,
        players.map((each) => [each.id, each.description]),
      ]),
    ),
  };
  return Object.entries(sections)
    .map(([heading, rows]) => `${heading}\n${table(rows)}`)
    .join('\n\n');
}

export function listCommand(): Command {
  return new Command('list')
    .description('list the scenarios, rules, rulesets and AI players')
    .option('--json', 'print JSON')
    .action(({ json }: { readonly json?: boolean }) =>
      console.log(json ? forPrograms() : forPeople()),
    );
}
