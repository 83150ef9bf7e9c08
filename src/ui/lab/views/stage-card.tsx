import type { JSX } from 'preact';
import { signed } from '../../../dice/modifier.ts';
import type { Thrown } from '../../../lab/figures/figure.ts';
import type { Stage } from '../../../lab/stages.ts';
import { citation } from '../../../rulebook/index.ts';
import { BodyDiagram } from '../../hud/body-diagram.tsx';
import { Die } from '../../parts/die.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';

function ThrownDie({
  die: { name, sides, face, times = 1, verdict },
}: {
  readonly die: Thrown;
}): JSX.Element {
  const size = sides === 0 ? 'untrained' : sides && face && `d${sides}`;
  const caption = [name, size].filter(Boolean).join(' ');
  return (
    <figure class="thrown" data-verdict={verdict?.tone}>
      <div>
        {sides ? <Die sides={sides} face={face} /> : <b class="plain-face">{face}</b>}
        {times > 1 && <b>×{times}</b>}
      </div>
      <figcaption>
        {caption}
        {verdict && <b data-tone={verdict.tone}>{verdict.label}</b>}
      </figcaption>
    </figure>
  );
}

/** Every roll of the die, coloured by what it would do. */
function Strip({ stage: { strip, roll } }: { readonly stage: Stage }): JSX.Element {
  const runs = strip.filter(({ label }, place) => label !== strip[place - 1]?.label);
  const spanOf = (place: number): string => {
    const [from, to] = [
      runs[place]?.roll,
      (runs[place + 1]?.roll ?? (strip.at(-1)?.roll ?? 0) + 1) - 1,
    ];
    return from === to ? `${from}` : `${from}–${to}`;
  };
  return (
    <div class="every-face">
      <div class="strip" aria-hidden="true">
        {strip.map((each) => (
          <span
            key={each.roll}
            data-tone={each.tone}
            class={each.roll === roll ? 'fell' : undefined}
          >
            {each.roll}
          </span>
        ))}
      </div>
      <ul class="legend" aria-label="What each roll does">
        {runs.map(({ label, tone }, place) => (
          <li key={place} data-tone={tone}>
            {spanOf(place)}: {label}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function StageCard({ stage }: { readonly stage: Stage }): JSX.Element {
  const {
    number,
    title = citation(number)?.title,
    text,
    dice,
    modifiers = [],
    body,
    strip,
  } = stage;
  const sideOf = (opposing: boolean): JSX.Element[] =>
    dice.flatMap((die, place) =>
      Boolean(die.opposes) === opposing ? <ThrownDie key={place} die={die} /> : [],
    );
  const opposing = sideOf(true);
  return (
    <li class="roll-step">
      <div class="throw">
        {sideOf(false)}
        {opposing.length > 0 && <span class="dim small against">against</span>}
        {opposing}
      </div>
      <div class="telling">
        <h3>
          {title} <RuleTag number={number} />
        </h3>
        {modifiers.map(({ name, amount }, place) => (
          <span key={place} class="modifier" data-tone={amount > 0 ? 'good' : 'severe'}>
            <b>{signed(amount)}</b> {name}
          </span>
        ))}
        {text && <p class="small">{text}</p>}
      </div>
      {body && <BodyDiagram body={body.cover} side={1} hit={body} />}
      {strip.length > 0 && <Strip stage={stage} />}
    </li>
  );
}
