import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { BOTH_SIDES } from '../../battle/state.ts';
import { humanSides } from '../../match/skirmish.ts';
import type { Sortie } from '../../match/sortie.ts';
import type { Entrant } from '../../space/encounter.ts';
import { craftOf } from '../../space/fight.ts';
import type { SpaceGame } from '../../space/game.ts';
import { findArena } from '../../space/games.ts';
import { CREWS, crewAt, crewOf, hullOf, hullsFor, refitted } from '../../space/refit.ts';
import { fly } from '../launch.ts';
import { lessonLink } from '../lessons/link.ts';
import { Frame } from '../menus/frame.tsx';
import { SeatField } from '../menus/seat-field.tsx';
import { SeedField } from '../menus/seed-field.tsx';
import { showMenu } from '../navigation.ts';
import { Choice } from '../parts/choice.tsx';
import { Press } from '../parts/press.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { HOT_SEAT, SOLO, WATCH } from '../skirmish.ts';
import { readSeed } from '../typed-seed.ts';
import { SpacePrimer } from './dialogs.tsx';
import { SKY } from './sortie.ts';
import './hangar.css';

/** By the number of people playing. */
const WAYS = ['watch', 'solo', 'hotSeat'] as const;
const SEATINGS = { watch: WATCH, solo: SOLO, hotSeat: HOT_SEAT };

interface CraftProps {
  readonly game: SpaceGame;
  readonly craft: Entrant;
  /** As the encounter has it. */
  readonly usual: Entrant;
  onChange(change: Partial<Entrant>): void;
}

function CraftFields({ game, craft, usual, onChange }: CraftProps): JSX.Element {
  const hull = hullOf(game, craft);
  const hulls = hullsFor(game, usual);
  return (
    <fieldset class="hangar-craft ruled">
      <div class="row bottom">
        <label class="field">
          <span class="eyebrow">{craft.name}</span>
          <select
            value={craft.hull}
            disabled={hulls.length < 2}
            onChange={({ currentTarget }) => onChange({ hull: currentTarget.value })}
          >
            {hulls.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          <span class="eyebrow">{craft.name}’s crew</span>
          <select
            value={crewOf(game, craft) ?? ''}
            onChange={({ currentTarget: { value } }) =>
              onChange({ levels: value ? crewAt(game, Number(value)) : usual.levels })
            }
          >
            {crewOf(game, usual) === null && <option value="">Its own</option>}
            {CREWS.map((name, place) => (
              <option key={name} value={place + 1}>
                {name}, level {place + 1}
              </option>
            ))}
          </select>
        </label>
      </div>
      <details open>
        <summary class="dim small">{hull?.summary}</summary>
        <Sheet lines={hull?.sheet ?? []} />
      </details>
    </fieldset>
  );
}

/** Sets up a fight in space. */
export function HangarScreen({ initial }: { readonly initial: Sortie }): JSX.Element {
  const draft = useSignal(initial);
  const typedSeed = useSignal(String(initial.seed));
  const sortie = draft.value;
  const { game, encounter, seats } = sortie;
  const seed = readSeed(typedSeed.value);
  const usual = craftOf(findArena(encounter.id)?.encounter ?? encounter);
  const change = (next: Partial<Sortie>): void => {
    draft.value = { ...sortie, ...next };
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (seed !== null) fly({ ...sortie, seed });
  };
  return (
    <Frame name="hangar" setting={SKY}>
      <form class="sheet-of-menu" onSubmit={submit}>
        <header>
          <div>
            <h1>{game.name}</h1>
            <p>
              {game.description} <a href={lessonLink(game.id)}>Take the lesson</a>
            </p>
          </div>
          <Choice
            legend="Players"
            value={WAYS[humanSides(seats).length] ?? null}
            names={{ solo: 'Against the AI', hotSeat: 'Hot-seat', watch: 'Watch' }}
            onChange={(way) => change({ seats: SEATINGS[way] })}
          />
        </header>
        <fieldset class="encounters" aria-label="Encounter">
          {game.encounters.map((each) => (
            <label key={each.id} class="panel">
              <input
                type="radio"
                name="encounter"
                checked={each.id === encounter.id}
                onChange={() => change({ encounter: each })}
              />
              <b class="heading">{each.name}</b>
              <span class="dim small">{each.summary}</span>
            </label>
          ))}
        </fieldset>
        <div class="hangar-sides">
          {BOTH_SIDES.map((side) => (
            <section key={side} class="panel stack tight" aria-label={encounter.sides[side].name}>
              <SeatField
                seats={seats}
                sides={encounter.sides}
                players={game.players}
                side={side}
                onChange={(next) => change({ seats: next })}
              />
              {craftOf(encounter).map(
                (craft, id) =>
                  craft.side === side && (
                    <CraftFields
                      key={id}
                      game={game}
                      craft={craft}
                      usual={usual[id] ?? craft}
                      onChange={(refit) => change({ encounter: refitted(encounter, id, refit) })}
                    />
                  ),
              )}
            </section>
          ))}
        </div>
        <div class="panel hangar-notes">
          <SpacePrimer game={game} />
          <SeedField typed={typedSeed} />
        </div>
        <footer class="spread">
          <Press name="Title screen" act={() => showMenu({ name: 'title' })} />
          <button type="submit" class="button primary large" disabled={seed === null}>
            Launch
          </button>
        </footer>
      </form>
    </Frame>
  );
}
