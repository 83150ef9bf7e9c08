import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { BOTH_SIDES, otherSide, type Side } from '../../battle/state.ts';
import type { Sortie } from '../../match/sortie.ts';
import { craftOf } from '../../space/fight.ts';
import type { SpaceGame } from '../../space/game.ts';
import { hullOf } from '../../space/refit.ts';
import { FightOwner } from '../battle/owner.ts';
import { Cover } from '../hud/hand-over.tsx';
import { headline } from '../hud/result-words.ts';
import { fly } from '../launch.ts';
import { showMenu, watchAgain } from '../navigation.ts';
import { Dialog } from '../parts/dialog.tsx';
import { SideMark, SideName } from '../parts/marks.tsx';
import { Press } from '../parts/press.tsx';
import { RulePoint } from '../parts/rule-point.tsx';
import { SettingsForm } from '../parts/settings-form.tsx';
import { freshSeed } from '../skirmish.ts';
import { failedIn } from './cards.tsx';
import type { LiveFlight } from './director.ts';

export function SpacePrimer({ game }: { readonly game: SpaceGame }): JSX.Element {
  return (
    <ul class="primer">
      {game.primer.map(({ title, text, rule }) => (
        <li key={title}>
          <RulePoint title={title} rule={rule}>
            <span class="dim">{text}</span>
          </RulePoint>
        </li>
      ))}
    </ul>
  );
}

interface MenuProps {
  readonly sortie: Sortie;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** The terms, rules and settings, over a row of buttons. */
export function FightMenu({
  sortie: { game, encounter, seed },
  onClose,
  children,
}: MenuProps): JSX.Element {
  return (
    <Dialog title={`${encounter.name} · seed ${seed}`} wide onClose={onClose}>
      <ul class="terms">
        {BOTH_SIDES.map((side) => (
          <li key={side}>
            <SideName name={encounter.sides[side].name} side={side} />{' '}
            {encounter.sides[side].orders}
          </li>
        ))}
      </ul>
      <SpacePrimer game={game} />
      <div class="ruled">
        <SettingsForm />
      </div>
      <footer class="row ruled">
        {children}
        <Press name="Title screen" act={() => showMenu({ name: 'title' })} />
      </footer>
    </Dialog>
  );
}

export function SpaceHandOver({
  flight,
  side,
}: {
  readonly flight: LiveFlight;
  readonly side: Side | null;
}): JSX.Element {
  const { sides } = flight.sortie.encounter;
  if (side === null)
    return (
      <Cover note="The orders are in." onReady={flight.resume}>
        Both may look now
      </Cover>
    );
  return (
    <Cover
      side={side}
      note={`${sides[otherSide(side)].name} must look away: these orders are secret.`}
      onReady={flight.resume}
    >
      Pass the screen to <SideName name={sides[side].name} side={side} />
    </Cover>
  );
}

export function FightResult({
  flight,
  onClose,
}: {
  readonly flight: LiveFlight;
  readonly onClose: () => void;
}): JSX.Element | null {
  const owner = useContext(FightOwner);
  const { sortie } = flight;
  const { game, encounter, seats } = sortie;
  const view = flight.view.value;
  if (!view.result) return null;
  const cards = game.cards(view);
  const fresh = { game, encounter, seats, seed: freshSeed() };
  const verdict = headline(encounter.sides, seats, view.result);
  return (
    <Dialog title="Result" summary={verdict} wide onClose={onClose}>
      <header class="verdict" data-side={view.result.winner}>
        <h1>{verdict}</h1>
        <p>{flight.log.value.at(-1)?.text}</p>
      </header>
      <table class="tallies">
        <thead>
          <tr>
            {['Craft', 'Damage taken', 'Systems failed'].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {craftOf(encounter).map((craft, id) => (
            <tr key={id}>
              <td>
                <b>
                  <SideMark side={craft.side} /> {craft.name}
                </b>
                <span class="dim small">
                  {hullOf(game, craft)?.name}
                  {cards[id]?.isOut && ', out of the fight'}
                </span>
              </td>
              <td>
                {cards[id]?.track.filled} of {cards[id]?.track.boxes}
              </td>
              <td>{cards[id] && failedIn(cards[id])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="dim small">
        It ended in round {view.round}. Seed {sortie.seed}.
      </p>
      <footer class="row ruled">
        {owner?.result() ?? (
          <>
            <Press name="Fight again" look="primary" autofocus act={() => fly(fresh)} />
            <Press name="Same seed" act={() => fly(sortie)} />
            <Press name="New fight" act={() => showMenu({ name: 'hangar', sortie: fresh })} />
            <Press name="Watch the replay" act={() => watchAgain(flight.saved())} />
            <Press name="Title screen" act={() => showMenu({ name: 'title' })} />
          </>
        )}
      </footer>
    </Dialog>
  );
}
