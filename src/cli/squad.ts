import { Command } from 'commander';
import { seededFaces } from '../dice/generator.ts';
import { ARMOUR } from '../roster/armour.ts';
import { armsOf, describeArm } from '../roster/arms.ts';
import {
  type Character,
  levelOf,
  nameOf,
  pointsOf,
  QUALITIES,
  SKILLS_BY_QUALITY,
} from '../roster/character.ts';
import { KIT } from '../roster/kit.ts';
import { capacityOf, loadOf } from '../roster/load.ts';
import { leadershipOf } from '../rulesets/quality/rules/nerves.ts';
import { buySquad } from '../squad/buy.ts';
import { writeSquad } from '../squad/file.ts';
import { priceOf, SQUAD_LIMITS, type Squad } from '../squad/squad.ts';
import { counted, dollars, withFraction } from '../words/amounts.ts';
import { readSeed, wholeNumber } from './arguments.ts';
import { table } from './layout.ts';

interface Options {
  readonly budget: number;
  readonly seed: number;
  readonly soldiers?: number;
  readonly suits: boolean;
  readonly json?: boolean;
}

function trainingRows(soldier: Character): string[][] {
  const { levels, specialities = [] } = soldier;
  return QUALITIES.filter((quality) => levelOf(soldier, quality) > 0).map((quality) => {
    const skills = SKILLS_BY_QUALITY[quality].flatMap((skill) => [
      ...(levels[skill] ? [`${nameOf(skill)} ${levels[skill]}`] : []),
      ...specialities
        .filter((each) => each.skill === skill)
        .map(({ name, level }) => `${nameOf(skill)} (${name}) ${level}`),
    ]);
    return [`${nameOf(quality)} ${levelOf(soldier, quality)}`, skills.join(', ')];
  });
}

function describeSoldier(soldier: Character): string {
  const { name, hero, grenades, armour, kit } = soldier;
  const { slots, price } = loadOf(soldier);
  const gear = [
    ...armsOf(soldier).map((arm) => `${describeArm(arm)} with ${arm.rounds} rounds`),
    ...(grenades > 0 ? [`${grenades} × Grenade`] : []),
    ARMOUR[armour].name,
    ...kit.map((id) => KIT[id].name),
  ];
  return [
    `${name}${hero ? ', hero' : ''}: ${pointsOf(soldier)} points, Leadership ${leadershipOf(soldier)}, ${withFraction(slots)} of ${capacityOf(soldier)} slots, ${dollars(price)}`,
    table([['Gear', gear.join('; ')], ...trainingRows(soldier)]),
  ].join('\n');
}

/** Such as: "Iron Watch", 5 soldiers, $9,800 of $10,000. */
export function aboutSquad(squad: Squad): string {
  return `"${squad.name}", ${counted(squad.soldiers.length, 'soldier')}, ${dollars(priceOf(squad))} of ${dollars(squad.budget)}`;
}

function buy({ budget, seed, soldiers, suits, json }: Options): void {
  const squad = buySquad(budget, seededFaces(seed), { soldiers, airtight: suits });
  if (json) process.stdout.write(writeSquad(squad));
  else console.log([aboutSquad(squad), ...squad.soldiers.map(describeSoldier)].join('\n\n'));
}

export function squadCommand(): Command {
  return new Command('squad')
    .description('have the AI buy a squad')
    .requiredOption(
      '--budget <n>',
      'the dollars to spend on gear',
      wholeNumber(0, SQUAD_LIMITS.budget),
    )
    .option('--seed <n>', 'another seed buys another squad', readSeed, 1)
    .option(
      '--soldiers <n>',
      'how many, if the budget allows (default: the AI chooses)',
      wholeNumber(1, SQUAD_LIMITS.soldiers),
    )
    .option('--no-suits', 'buy armour for a fight in air, and not spacesuits')
    .option('--json', 'print the squad’s file')
    .action(buy);
}
