import type { JSX } from 'preact';
import type { CraftId } from '../../space/events.ts';
import { craftOf } from '../../space/fight.ts';
import type { Card, FightState } from '../../space/game.ts';
import type { Arena } from '../../space/games.ts';
import { hullOf } from '../../space/refit.ts';
import { Stats, WoundTrack } from '../hud/gauges.tsx';
import { SideMark } from '../parts/marks.tsx';
import { RuleButton } from '../tips/rule-button.tsx';

interface Props {
  readonly arena: Arena;
  readonly view: FightState;
  readonly active?: CraftId;
}

export function failedIn({ systems }: Card): number {
  return systems.filter(({ state }) => state === 'failed').length;
}

/** Each craft's hull, crew and systems. */
export function Cards({ arena: { game, encounter }, view, active }: Props): JSX.Element {
  const cards = game.cards(view);
  return (
    <div class="craft-cards">
      {craftOf(encounter).map((craft, id) => {
        const card = cards[id];
        if (!card) return null;
        return (
          <section
            key={id}
            class="panel craft-card"
            aria-label={craft.name}
            aria-current={id === active}
            data-side={craft.side}
            data-out={card.isOut}
          >
            <h2>
              <SideMark side={craft.side} /> {craft.name}{' '}
              <span class="hull-left" title="Hull left">
                {card.track.boxes - card.track.filled} / {card.track.boxes}
              </span>
            </h2>
            <WoundTrack track={card.track} />
            <div class="tags">
              {card.tags.map(({ text, tone, rule }) => (
                <RuleButton key={text} rule={rule}>
                  <span data-tone={tone}>{text}</span>
                </RuleButton>
              ))}
            </div>
            <details open={cards.length <= 2 || id === active}>
              <summary class="dim small">
                {hullOf(game, craft)?.name}
                {failedIn(card) > 0 && <span class="problem"> · {failedIn(card)} failed</span>}
              </summary>
              <Stats stats={card.stats} />
              <ul class="systems">
                {card.systems.map(({ name, detail, state, rule }, place) => (
                  <li key={place} data-state={state}>
                    <RuleButton rule={rule}>{name}</RuleButton>
                    <span>{state === 'failed' ? 'failed' : detail}</span>
                  </li>
                ))}
              </ul>
            </details>
          </section>
        );
      })}
    </div>
  );
}
