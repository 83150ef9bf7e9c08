import type { JSX } from 'preact';
import { holderOf } from '../../battle/objectives.ts';
import type { View } from '../../battle/view.ts';
import { SideMark } from '../parts/marks.tsx';

export function MissionPanel({
  view,
  zeroG,
}: {
  readonly view: View;
  readonly zeroG: boolean;
}): JSX.Element {
  const { mission, round, progress } = view;
  return (
    <section class="panel mission" aria-label="Mission">
      <p class="eyebrow">
        Round {Math.max(1, round)} of {mission.roundLimit} · {zeroG ? 'zero g' : 'gravity'}
      </p>
      {mission.objectives.map((objective, index) => (
        <h2 key={objective.label}>
          {objective.label}
          {objective.sides.map((side) => (
            <span
              key={side}
              class={
                objective.kind === 'hold' && holderOf(view, objective) === side
                  ? 'score holding'
                  : 'score'
              }
            >
              <SideMark side={side} />
              {progress[index]?.[side]}/{objective.needed}
            </span>
          ))}
        </h2>
      ))}
      {mission.objectives.length === 0 && <h2>Rout the enemy</h2>}
    </section>
  );
}
