import type { JSX } from 'preact';
import type { Character } from '../../../roster/character.ts';
import { squadFaults } from '../../../squad/faults.ts';
import { SQUAD_LIMITS } from '../../../squad/squad.ts';
import { trapsOf } from '../../../squad/traps.ts';
import { RuleTag } from '../../parts/rule-tag.tsx';
import { NameField } from '../fields.tsx';
import { Remarks } from '../remarks.tsx';
import { SoldierPortrait } from '../soldier-portrait.tsx';
import { copied, dismissed, moved, withChosen, withHero } from './edits.ts';
import type { Bench } from './use-work.ts';

interface Props {
  readonly bench: Bench;
  readonly soldier: Character;
}

/** Its height is fixed, so that nothing moves under the pointer as warnings come and go. */
function Warnings({ bench, soldier }: Props): JSX.Element {
  const { squad, chosen } = bench.history.value.present;
  const faults = squadFaults(squad).filter((fault) => fault.soldier === chosen);
  const traps = trapsOf(soldier);
  return (
    <section class="soldier-remarks" aria-label="Faults and traps">
      {faults.length + traps.length === 0 && (
        <p data-tone="good">He is ready to fight: within the rules, and with nothing to warn of.</p>
      )}
      <Remarks faults={faults} traps={traps} />
    </section>
  );
}

export function Heading({ bench, soldier }: Props): JSX.Element {
  const { history, commit } = bench;
  const work = history.value.present;
  const { length } = work.squad.soldiers;
  const orders = [
    ['Move up', work.chosen === 0 && 'He is first', moved(work, -1)],
    ['Move down', work.chosen === length - 1 && 'He is last', moved(work, 1)],
    ['Copy', length >= SQUAD_LIMITS.soldiers && 'The squad is full', copied(work)],
    ['Remove', false, dismissed(work)],
  ] as const;
  return (
    <header class="panel soldier-heading">
      <SoldierPortrait soldier={soldier} />
      <div class="row soldier-orders">
        <NameField
          key={work.chosen}
          label="Soldier’s name"
          value={soldier.name}
          onChange={(name) => commit(withChosen(work, { name }))}
        />
        <p class="row">
          <label class="row hero-check">
            <input
              type="checkbox"
              checked={soldier.hero}
              onChange={() => commit(withHero(work, !soldier.hero))}
            />
            The squad’s hero
          </label>
          <RuleTag number="B21" />
        </p>
        <div class="row">
          {orders.map(([name, refusal, next]) => (
            <button
              key={name}
              type="button"
              class="button small"
              disabled={refusal !== false}
              title={refusal || undefined}
              onClick={() => commit(next)}
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      <Warnings bench={bench} soldier={soldier} />
    </header>
  );
}
