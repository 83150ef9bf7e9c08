import type { JSX } from 'preact';
import type { Plan, Situation } from '../../battle/action.ts';
import { findSoldier, type Objective } from '../../battle/state.ts';
import { percent } from '../../dice/percent.ts';
import type { Point } from '../../grid/square.ts';
import { chanceOfHarm, planOf } from '../battle/preview.ts';
import type { Session } from '../battle/session.ts';
import { lengthOf } from './consequences.tsx';

interface Label {
  readonly at: Point;
  readonly text: string;
  readonly kind: string;
}

function placeLabel({ squares, place, kind }: Objective): Label {
  const x = squares.reduce((sum, square) => sum + square.x, 0) / squares.length;
  const y = Math.max(...squares.map((square) => square.y));
  return { at: { x, y: kind === 'hold' ? y + 0.25 : y + 0.75 }, text: place, kind: 'place' };
}

function planLabels({ view }: Situation, { prospects = [], kick, route }: Plan): Label[] {
  const labels = prospects.flatMap((prospect): Label[] => {
    const at = findSoldier(view, prospect.soldier)?.at;
    const chance = chanceOfHarm(prospect);
    return at && chance > 0 ? [{ at, text: `${percent(chance)}% wound`, kind: 'chance' }] : [];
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
  if (route)
    labels.push({
      at: route.to,
      text: route.push ? `Push off · ${route.cost}` : `Cost ${route.cost}`,
      kind: 'cost',
    });
  return labels;
}

/** The words that lie over the board. The style sheet keeps them on their squares. */
export function BoardLabels({
  session: { projector, orders },
}: {
  readonly session: Session;
}): JSX.Element {
  const situation = orders.situation.value;
  const plan = planOf(orders.preview.value);
  const labels = [
    ...projector.view.value.mission.objectives.map(placeLabel),
    ...(situation && plan ? planLabels(situation, plan) : []),
  ];
  return (
    <>
      {labels.map(({ at, text, kind }) => (
        <span
          key={`${kind} ${at.x} ${at.y}`}
          class={`board-label ${kind}`}
          style={{ '--x': at.x, '--y': at.y }}
        >
          {text}
        </span>
      ))}
      {projector.callouts.value.map(({ index, at, text, tone, row }) => (
        <span
          key={index}
          class="board-label callout"
          data-tone={tone}
          style={{ '--x': at.x, '--y': at.y, '--row': row }}
        >
          {text}
        </span>
      ))}
    </>
  );
}
