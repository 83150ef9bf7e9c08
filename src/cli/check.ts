import { Command } from 'commander';
import { FileError } from '../files/error.ts';
import type { Checked } from '../library/checked.ts';
import { RULESETS } from '../rulesets/index.ts';
import { rulesetsOffered, whyNotOffered } from '../scenario/rulesets.ts';
import type { Scenario } from '../scenario/schema.ts';
import { aboutCampaign } from './campaign.ts';
import { checkFile } from './files.ts';
import { aboutSquad } from './squad.ts';
import { BAD_INPUT, printable } from './terminal.ts';

const KINDS = {
  scenario: 'a scenario',
  tiled: 'a Tiled map',
  save: 'a save',
  squad: 'a squad',
  campaign: 'a campaign',
} as const;

function about(checked: Checked): string {
  if (checked.kind === 'squad') return aboutSquad(checked.squad);
  if (checked.kind === 'campaign') return aboutCampaign(checked.saved.campaign);
  const { ground } = checked;
  if ('game' in ground) {
    const { name, sides } = ground.encounter;
    return `"${name}", ${sides.map(({ craft }) => craft.length).join(' v ')} in space`;
  }
  const { name, map, sides } = ground;
  const squads = sides.map(({ soldiers }) => soldiers.length).join(' v ');
  return `"${name}", ${map[0]?.length} x ${map.length}, ${squads}`;
}

/** The scenario that a file holds, if it has a map. A campaign has one only in mid-boarding. */
function scenarioIn(checked: Checked): Scenario | undefined {
  if ('ground' in checked) return 'map' in checked.ground ? checked.ground : undefined;
  const fight = checked.kind === 'campaign' ? checked.saved.fight : null;
  return fight && 'skirmish' in fight ? fight.skirmish.scenario : undefined;
}

function forPeople(file: string, checked: Checked): string[] {
  const { kind, warnings } = checked;
  return [
    `${file}: ${KINDS[kind]}, ${about(checked)}`,
    ...warnings.map((warning) => `  warning: ${warning}`),
  ];
}

/** Goes on past a bad file, so that one run reports on them all. */
async function check(
  files: readonly string[],
  { json }: { readonly json?: boolean },
): Promise<void> {
  for (const file of files) {
    try {
      const checked = await checkFile(file);
      const { kind, warnings } = checked;
      const scenario = scenarioIn(checked);
      if (scenario && rulesetsOffered(scenario, RULESETS).length === 0)
        throw new FileError(`${file}: ${whyNotOffered(scenario, undefined, RULESETS)}`);
      if (json) console.log(JSON.stringify({ file, kind, warnings, terrain: scenario?.map }));
      else console.log(forPeople(file, checked).map(printable).join('\n'));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      console.error(`error: ${printable(error.message)}`);
      process.exitCode = BAD_INPUT;
    }
  }
}

export function checkCommand(): Command {
  return new Command('check')
    .description('validate scenarios, Tiled maps, squads, saves and campaigns')
    .argument('<file...>', 'the files to check')
    .option('--json', 'print a line of JSON for each file')
    .action(check);
}
