import { percent } from '../../../dice/percent.ts';
import { targetOf } from '../../../rulesets/2d6/rules/check.ts';
import type { FightPlan } from '../../prompt.ts';
import { aimCheck, CLEAN, type Launch } from '../checks.ts';
import type { Position } from '../events.ts';
import { stuntChance, volleyOdds } from '../odds.ts';
import type { Craft } from '../state.ts';
import { evasionOf, readyGuns } from '../weapons.ts';
import { planOf, sampleShot } from './attacks.ts';
import { damagesIn, harmText, missileForecast, missileOdds, stuntForecast } from './strikes.ts';

export function reversalPlan(
  craft: Craft,
  hunter: Craft,
  position: Position,
  tries: boolean,
): FightPlan {
  if (tries)
    return planOf(
      'reversal',
      () => `${percent(stuntChance(craft, hunter, 'reversal'))}% to swap places`,
      () => [
        stuntForecast(craft, hunter, 'reversal'),
        ...sampleShot('If it works', craft, hunter, CLEAN),
        ...sampleShot('If not', hunter, craft, { ...position, edge: 'botched' }),
      ],
    );
  const brief = (): string => {
    const [gun] = readyGuns(hunter);
    if (!gun) return 'he has no guns to fire';
    const odds = volleyOdds([gun], targetOf(aimCheck(hunter, craft, position)));
    return `his ${gun.name.toLowerCase()}: ${harmText(odds, craft)}`;
  };
  return planOf('ride it out', brief, () => sampleShot('As it stands', hunter, craft, position));
}

export function evasionPlan(launch: Launch, evades: boolean): FightPlan {
  const { craft, target, rack } = launch;
  return planOf(
    `${evades ? '' : 'no '}${evasionOf(launch)}`,
    () => harmText(damagesIn(missileOdds(launch, evades)), target),
    () => [missileForecast(`${craft.name}’s ${rack.name}`, launch, evades)],
  );
}
