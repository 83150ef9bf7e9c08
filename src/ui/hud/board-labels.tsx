import type { JSX } from 'preact';
import type { Plan, Situation } from '../../battle/action.ts';
import type { Objective } from '../../battle/mission.ts';
import { findSoldier, isFighting, isVehicle } from '../../battle/state.ts';
import { pendingSwitches } from '../../battle/switches.ts';
import type { View } from '../../battle/view.ts';
import { mapOdds } from '../../dice/odds.ts';
import { percent } from '../../dice/percent.ts';
import { sumOf } from '../../numbers/sum.ts';
import { outlookOf } from '../battle/outlook.ts';
import { chanceOfHarm, planOf } from '../battle/preview.ts';
import type { Session } from '../battle/session.ts';
import { moveCue } from '../input/wording.ts';
import { CalloutLabel } from './callout-label.tsx';
import { lengthOf } from './flight-words.ts';
import { type Label, LabelLayer } from './label-layer.tsx';

function placeLabel({ squares, place, kind }: Objective): Label[] {
  if (squares.length === 0) return [];
  const x = sumOf(squares, (square) => square.x) / squares.length;
  const y = Math.max(...squares.map((square) => square.y));
  return [{ at: { x, y: kind === 'console' ? y + 0.75 : y + 0.25 }, text: place, kind: 'place' }];
}

/** Marks whoever must be brought out, wherever he is known to be. */
function rescueLabel(view: View, objective: Objective): Label[] {
  const charge = objective.kind === 'rescue' && findSoldier(view, objective.soldier);
  if (!charge || !isFighting(charge)) return [];
  const at = { x: charge.at.x, y: charge.at.y + 0.75 };
  return [{ at, text: charge.character.name, kind: 'place' }];
}

export function planLabels(
  { view }: Situation,
  { prospects = [], kick, route, stops }: Plan,
): Label[] {
  const labels = prospects.flatMap((prospect): Label[] => {
    const target = findSoldier(view, prospect.soldier);
    const chance = chanceOfHarm(prospect);
    if (!target || chance === 0) return [];
    return [
      {
        at: target.at,
        text: `${percent(chance)}% ${isVehicle(target) ? 'wreck' : 'wound'}`,
        kind: 'chance',
      },
    ];
  });
  const flight = kick?.flight;
  if (flight?.steps.length) {
    const isLost = flight.end === 'adrift';
    labels.push({
      at: flight.landing,
      text: isLost ? 'Adrift' : `Recoil ${lengthOf(flight)}`,
      kind: isLost ? 'recoil danger' : 'recoil',
    });
  }
  if (stops) {
    const ends = mapOdds(stops(), ({ at }) => at);
    labels.push(
      ...ends.map(({ outcome: at, chance }) => ({ at, text: `${percent(chance)}%`, kind: 'stop' })),
    );
  } else if (route)
    labels.push({
      at: route.to,
      text: route.push ? `Push off · ${route.cost}` : `Cost ${route.cost}`,
      kind: 'cost',
    });
  return labels;
}

/** The words that lie over the board. */
export function BoardLabels({
  projector,
  orders,
  skirmish,
  more = [],
}: Pick<Session, 'projector'> &
  Partial<Pick<Session, 'orders' | 'skirmish'> & { more: readonly Label[] }>): JSX.Element {
  const situation = orders?.situation.value;
  const plan = planOf(orders?.preview.value ?? null);
  const slide = skirmish && situation && plan && outlookOf(skirmish.ruleset, situation, plan).slide;
  const cue = moveCue();
  const labels = [
    ...projector.view.value.mission.objectives.flatMap((objective) => [
      ...placeLabel(objective),
      ...rescueLabel(projector.view.value, objective),
    ]),
    ...pendingSwitches(projector.view.value).flatMap(({ label, console }) =>
      console
        ? { at: { x: console.at.x, y: console.at.y + 0.75 }, text: label, kind: 'place switch' }
        : [],
    ),
    ...(situation && plan ? planLabels(situation, plan) : []).map((label) =>
      label.kind === 'cost' ? { ...label, cue } : label,
    ),
    ...more,
  ];
  return (
    <>
      <LabelLayer
        labels={labels}
        view={projector.view.value}
        marks={slide ? [slide.landing] : []}
      />
      {projector.callouts.value.map((callout) => (
        <CalloutLabel key={callout.index} {...callout} />
      ))}
    </>
  );
}
