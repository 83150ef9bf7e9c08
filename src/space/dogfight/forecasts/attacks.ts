import { oddsOf } from '../../../dice/odds.ts';
import { percent } from '../../../dice/percent.ts';
import { targetOf } from '../../../rulesets/2d6/rules/check.ts';
import { damageRoll } from '../../../rulesets/2d6/rules/damage.ts';
import type { FightPlan, Forecast } from '../../prompt.ts';
import { aimCheck, CLEAN, type Launch } from '../checks.ts';
import type { Attack } from '../decisions/attacks.ts';
import type { Position } from '../events.ts';
import { stuntChance, volleyOdds } from '../odds.ts';
import { damageOf } from '../sheet.ts';
import type { Craft } from '../state.ts';
import { SCORCH } from '../tables.ts';
import { evasionOf, readyGuns } from '../weapons.ts';
import {
  damagesIn,
  gunForecast,
  harmText,
  missileForecast,
  missileOdds,
  stuntForecast,
  volleyForecasts,
} from './strikes.ts';

export function planOf(kind: string, brief: () => string, forecasts: () => Forecast[]): FightPlan {
  return { kind, brief, consequences: () => ({ forecasts: forecasts() }) };
}

/** His first working set of guns, to show what a position is worth. Nothing if he has none. */
export function sampleShot(
  title: string,
  craft: Craft,
  target: Craft,
  position: Position,
): Forecast[] {
  return readyGuns(craft)
    .slice(0, 1)
    .map((gun) =>
      gunForecast(
        `${title}: ${craft.name}’s ${gun.name.toLowerCase()}`,
        gun,
        aimCheck(craft, target, position),
        target,
      ),
    );
}

const SUPPOSING = { decoy: 'against a decoy', dodge: 'if it moves' } as const;

function missilePlan(launch: Launch): FightPlan {
  const { rack, target } = launch;
  const evasion = evasionOf(launch);
  const guided = rack.lock > 0 ? 'locked missile' : 'friend-or-foe missile';
  const harm = (): string => harmText(damagesIn(missileOdds(launch, evasion !== null)), target);
  return planOf(
    rack.number === null ? 'unguided missile' : guided,
    () => (evasion ? `${harm()}, ${SUPPOSING[evasion]}` : harm()),
    () => [
      ...(evasion ? [missileForecast(`${rack.name}, ${SUPPOSING[evasion]}`, launch, true)] : []),
      missileForecast(`${rack.name}, unopposed`, launch, false),
    ],
  );
}

export function attackPlan(
  craft: Craft,
  target: Craft,
  position: Position | null,
  attack: Attack,
): FightPlan {
  const held = position ?? CLEAN;
  const works = (): string => `${percent(stuntChance(craft, target, 'close'))}% to work`;
  switch (attack.kind) {
    case 'guns':
    case 'barrage': {
      const aim = aimCheck(craft, target, held);
      return planOf(
        attack.kind,
        () => harmText(volleyOdds(attack.guns, targetOf(aim)), target),
        () => volleyForecasts(attack.guns, aim, target),
      );
    }
    case 'missile':
      return missilePlan({ craft, target, position, rack: attack.rack });
    case 'close':
      return planOf('close in', works, () => [
        stuntForecast(craft, target, 'close'),
        ...sampleShot('If it works', craft, target, { ...held, edge: 'close' }),
        ...sampleShot('If not', craft, target, { ...held, edge: 'wide' }),
      ]);
    case 'scorch': {
      const brief = (): string => {
        const chance = stuntChance(craft, target, 'scorch');
        const burns = oddsOf(damageRoll, damageOf(SCORCH));
        return harmText(
          burns.map((each) => ({ ...each, chance: each.chance * chance })),
          target,
        );
      };
      return planOf('scorch', brief, () => [stuntForecast(craft, target, 'scorch')]);
    }
    case 'hold':
      return planOf(
        'hold fire',
        () => 'spends nothing',
        () => [],
      );
  }
}
