import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Explanation, Reason } from '../../ai/explanation.ts';
import type { Side } from '../../battle/state.ts';
import { inBrief, inPoints, POINTS } from './points.ts';
import { litOption, type Spotlight } from './spotlight.ts';

function Reasons({
  reasons,
  weightiest,
}: {
  readonly reasons: readonly Reason[];
  readonly weightiest: number;
}): JSX.Element {
  const telling = inBrief(reasons);
  return (
    <>
      {telling.length === 0 && <li class="dim">It gains nothing, and loses nothing.</li>}
      {telling.map(({ text, worth }) => (
        <li key={text} data-sign={worth > 0 ? 'gain' : 'loss'}>
          <span>{text}</span>
          <i style={{ '--share': Math.min(1, Math.abs(worth) / weightiest) }} />
          <b>{inPoints(worth)}</b>
        </li>
      ))}
    </>
  );
}

interface Props {
  readonly explanation: Explanation;
  readonly side: Side;
  /** The word on the option that the AI chose. */
  readonly badge: string;
  readonly spotlight: Spotlight;
  readonly onPick: (option: number) => void;
}

/** The options that the AI weighed, and the reasons for the one in the spotlight. */
export function OptionList({ explanation, side, badge, spotlight, onPick }: Props): JSX.Element {
  const { alternatives, chosen } = explanation;
  const id = useId();
  const lit = litOption(spotlight, explanation);
  const weightiest = Math.max(
    ...alternatives.flatMap(({ reasons }) => reasons.map(({ worth }) => Math.abs(worth))),
  );
  const pointAt = (option: number | null) => (): void => {
    spotlight.pointed.value = option;
  };
  return (
    <>
      <ol class="options" data-side={side} aria-label="Options" onPointerLeave={pointAt(null)}>
        {alternatives.map(({ title, score }, place) => (
          <li key={place}>
            <button
              type="button"
              class={place === lit ? 'lit' : undefined}
              aria-pressed={place === (spotlight.picked.value ?? chosen)}
              aria-describedby={`${id}-${place}`}
              onPointerEnter={pointAt(place)}
              onFocus={pointAt(place)}
              onBlur={pointAt(null)}
              onClick={() => onPick(place)}
            >
              <span>
                {title} {place === chosen && <span class="taken">{badge}</span>}
              </span>
              <b>{inPoints(score)}</b>
            </button>
          </li>
        ))}
      </ol>
      <div class="reasons">
        {alternatives.map(({ reasons }, place) => (
          <ul key={place} id={`${id}-${place}`} class={place === lit ? 'lit' : undefined}>
            <Reasons reasons={reasons} weightiest={weightiest} />
          </ul>
        ))}
      </div>
      <p class="dim footnote">Gain over ending the turn. A soldier is {POINTS}.</p>
    </>
  );
}
