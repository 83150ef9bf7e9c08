import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { BOTH_SIDES, type Side, type Soldier } from '../../battle/state.ts';
import { sumTallies, type Tally, tallyOf } from '../../battle/tally.ts';
import { sentences } from '../access/sentences.ts';
import { FightOwner } from '../battle/owner.ts';
import type { Session } from '../battle/session.ts';
import { fight } from '../launch.ts';
import { showMenu, watchAgain } from '../navigation.ts';
import { Dialog } from '../parts/dialog.tsx';
import { SideMark } from '../parts/marks.tsx';
import { Press } from '../parts/press.tsx';
import { freshSeed } from '../skirmish.ts';
import { LeaveButton } from './battle-menu.tsx';
import { cause, fateOf, headline } from './result-words.ts';

function Figures({ tally }: { readonly tally: Tally }): JSX.Element {
  return (
    <>
      <td>{tally.attacks}</td>
      <td>{tally.hits}</td>
      <td>{tally.expectedHits.toFixed(1)}</td>
      <td>{tally.wounds}</td>
    </>
  );
}

function Luck({
  tally: { hits, expectedHits },
  most,
}: {
  readonly tally: Tally;
  readonly most: number;
}): JSX.Element {
  const bars = [
    ['Actual hits', hits, String(hits)],
    ['Expected hits', expectedHits, expectedHits.toFixed(1)],
  ] as const;
  return (
    <dl class="luck">
      {bars.map(([name, amount, shown]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <i style={{ width: `${(85 * amount) / most}%` }} /> {shown}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function WaysOn({ skirmish, saved }: Pick<Session, 'skirmish' | 'saved'>): JSX.Element {
  return (
    <>
      <Press
        name="Fight again"
        look="primary"
        autofocus
        act={() => fight({ ...skirmish, seed: freshSeed() })}
      />
      <Press name="Same seed" act={() => fight(skirmish)} />
      <Press
        name="New skirmish"
        act={() => showMenu({ name: 'setup', skirmish: { ...skirmish, seed: freshSeed() } })}
      />
      <Press name="Watch the replay" act={() => watchAgain(saved())} />
      <LeaveButton skirmish={skirmish} />
    </>
  );
}

export function ResultDialog({
  session: { match, skirmish, saved },
  onClose,
}: {
  readonly session: Session;
  readonly onClose: () => void;
}): JSX.Element | null {
  const owner = useContext(FightOwner);
  const view = match.view(null);
  const { result } = view;
  if (!result) return null;
  const squad = (side: Side): Soldier[] => view.soldiers.filter((soldier) => soldier.side === side);
  const totalOf = (side: Side): Tally =>
    sumTallies(squad(side).map(({ id }) => tallyOf(match.events(), id)));
  const most = Math.max(
    1,
    ...BOTH_SIDES.map(totalOf).flatMap(({ hits, expectedHits }) => [hits, expectedHits]),
  );
  const verdict = headline(skirmish.scenario.sides, skirmish.seats, result);
  return (
    <Dialog
      title="Result"
      summary={sentences([verdict, cause(skirmish, view, result)])}
      wide
      onClose={onClose}
    >
      <header class="verdict" data-side={result.winner}>
        <h1>{verdict}</h1>
        <p>{cause(skirmish, view, result)}</p>
      </header>
      <div class="two-columns">
        {BOTH_SIDES.map((side) => (
          <section key={side} class="stack" data-side={side}>
            <h3>
              <SideMark side={side} /> {skirmish.scenario.sides[side].name}
            </h3>
            <Luck tally={totalOf(side)} most={most} />
            <table class="tallies">
              <thead>
                <tr>
                  {['Soldier', 'Attacks', 'Hits', 'Expected', 'Wounds'].map((name) => (
                    <th key={name}>{name}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {squad(side).map((soldier) => (
                  <tr key={soldier.id}>
                    <td>
                      <b>{soldier.character.name}</b>
                      <span class="dim small">{fateOf(skirmish, soldier, result)}</span>
                    </td>
                    <Figures tally={tallyOf(match.events(), soldier.id)} />
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        ))}
      </div>
      <p class="dim small">
        Expected hits add up each attack’s exact chance of reaching its target’s body, whether or
        not armour then stopped it. Seed {skirmish.seed}.
      </p>
      <footer class="row ruled">
        {owner?.result() ?? <WaysOn skirmish={skirmish} saved={saved} />}
      </footer>
    </Dialog>
  );
}
