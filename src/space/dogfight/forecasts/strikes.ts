import { type Legend, outcomesOf } from '../../../battle/prospect.ts';
import { callOf } from '../../../dice/call.ts';
import { chanceThat, mapOdds, type Odds, oddsOf } from '../../../dice/odds.ts';
import { percent } from '../../../dice/percent.ts';
import { checkLine } from '../../../rulesets/2d6/numbers.ts';
import { type Check, targetOf } from '../../../rulesets/2d6/rules/check.ts';
import { gunneryCheck, gunneryRoll, type Strike } from '../../../rulesets/2d6/rules/dogfight.ts';
import { stuntRoll } from '../../../rulesets/2d6/rules/dogfight-flying.ts';
import { chanceToHit, meanDamage } from '../../damage.ts';
import type { Forecast } from '../../prompt.ts';
import { gunneryOf, type Launch, stuntOf } from '../checks.ts';
import { volleyOdds } from '../odds.ts';
import { diceName, type Gun, type Warhead } from '../sheet.ts';
import type { Craft } from '../state.ts';
import { STUNTS, type Stunt } from '../tables.ts';
import { flightOf } from '../weapons.ts';

export const STRIKES: Legend<Exclude<Strike['hit'], 'fumble'> | 'critical'> = {
  miss: { label: 'Miss', tone: 'neutral' },
  dodged: { label: 'Dodged', tone: 'stopped' },
  decoyed: { label: 'Decoyed', tone: 'stopped' },
  glance: { label: 'Glance', tone: 'suppression' },
  solid: { label: 'Hit', tone: 'light' },
  excellent: { label: 'Maximum', tone: 'severe' },
  critical: { label: 'Critical', tone: 'mortal' },
};

export function readStrike({ hit, critical }: Strike): keyof typeof STRIKES {
  if (critical) return 'critical';
  return hit === 'fumble' ? 'miss' : hit;
}

const TOTALS: Legend<'none' | 'damaged' | 'destroyed'> = {
  none: { label: 'No hit', tone: 'neutral' },
  damaged: { label: 'Damaged', tone: 'light' },
  destroyed: { label: 'Destroyed', tone: 'mortal' },
};

/** Such as "62% to hit, mean 6.2, 8% to destroy". */
export function harmText(odds: Odds<number>, target: Craft): string {
  const kill = chanceThat(odds, (points) => points >= target.hull);
  const hit = percent(chanceToHit(odds));
  return `${hit}% to hit, mean ${meanDamage(odds).toFixed(1)}${kill > 0 ? `, ${percent(kill)}% to destroy` : ''}`;
}

export function damagesIn(odds: Odds<Strike>): Odds<number> {
  return mapOdds(odds, ({ damage }) => damage);
}

type Named = Warhead & Pick<Gun, 'name'>;

export function gunForecast(
  title: string,
  gun: Named,
  aim: Check,
  target: Craft,
  sets = 1,
): Forecast {
  const input = gunneryOf(aim, gun, sets);
  const odds = oddsOf(gunneryRoll, input);
  return {
    title: `${title} (${diceName(gun)})`,
    outcomes: outcomesOf(odds, STRIKES, readStrike),
    detail: harmText(damagesIn(odds), target),
    rolls: [checkLine('Hits', gunneryCheck(input), 'Gunnery', sets > 1 ? 'U25' : 'U26')],
    calls: [callOf(gunneryRoll, input)],
  };
}

/** A barrage as a whole, and then each of its sets. */
export function volleyForecasts(guns: readonly Named[], aim: Check, target: Craft): Forecast[] {
  const each = guns.map((gun) => gunForecast(gun.name, gun, aim, target, guns.length));
  if (guns.length === 1) return each;
  const odds = volleyOdds(guns, targetOf(aim));
  const read = (points: number): keyof typeof TOTALS => {
    if (points === 0) return 'none';
    return points < target.hull ? 'damaged' : 'destroyed';
  };
  const outcomes = outcomesOf(odds, TOTALS, read);
  return [
    { title: 'The whole barrage', outcomes, detail: harmText(odds, target), rolls: [], calls: [] },
    ...each,
  ];
}

export function missileOdds(launch: Launch, evades: boolean): Odds<Strike> {
  const { rule, input } = flightOf(launch, evades);
  return oddsOf(rule, input);
}

export function missileForecast(title: string, launch: Launch, evades: boolean): Forecast {
  const { rule, input } = flightOf(launch, evades);
  const odds = oddsOf(rule, input);
  const rolls =
    'missile' in input
      ? [
          checkLine('Homes', input.missile, 'Missile', 'U28'),
          input.ecm && checkLine('Decoyed by a greater pass, rolling', input.ecm, 'ECM', 'U28'),
        ]
      : [
          checkLine('Hits', input.gunnery, 'Gunnery', 'U27'),
          input.dodge &&
            checkLine('Dodged by an equal pass, rolling', input.dodge, 'Piloting', 'U27'),
        ];
  return {
    title,
    outcomes: outcomesOf(odds, STRIKES, readStrike),
    detail: harmText(damagesIn(odds), launch.target),
    rolls: rolls.filter((line) => line !== null),
    calls: [callOf(rule, input)],
  };
}

export const STUNT_RESULTS: Legend<'fails' | 'works'> = {
  fails: { label: 'Fails', tone: 'neutral' },
  works: { label: 'Works', tone: 'good' },
};

export function stuntForecast(craft: Craft, foe: Craft, stunt: Stunt): Forecast {
  const input = stuntOf(craft, foe, stunt);
  const { name, success, failure } = STUNTS[stunt];
  return {
    title: name,
    outcomes: outcomesOf(oddsOf(stuntRoll, input), STUNT_RESULTS, (won) =>
      won ? 'works' : 'fails',
    ),
    detail: `If it works, ${success}. If not, ${failure}.`,
    rolls: [checkLine(`${input.rolls} rolls, each`, input.piloting, 'Piloting', 'U29')],
    calls: [callOf(stuntRoll, input)],
  };
}
