import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Character, pointsOf } from '../../../roster/character.ts';
import { loadOf } from '../../../roster/load.ts';
import { called, type Remark, squadFaults } from '../../../squad/faults.ts';
import { ROLE_IDS, ROLES, soldierIn } from '../../../squad/roles.ts';
import { blankSoldier, SQUAD_LIMITS } from '../../../squad/squad.ts';
import { squadTraps } from '../../../squad/traps.ts';
import { counted, dollars } from '../../../words/amounts.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Badge } from '../../parts/marks.tsx';
import { SoldierPortrait } from '../soldier-portrait.tsx';
import { describeGear } from '../words.ts';
import { joined, nextName } from './edits.ts';
import type { Bench } from './use-work.ts';

function priced(soldier: Character): string {
  return `${pointsOf(soldier)} points · ${dollars(loadOf(soldier).price)}`;
}

/** The seven roles and a blank sheet, to start a soldier from. */
export function Recruits({
  bench,
  onAdd,
}: {
  readonly bench: Bench;
  readonly onAdd?: () => void;
}): JSX.Element {
  const work = bench.history.value.present;
  const name = nextName(work.squad);
  const recruits = [
    ...ROLE_IDS.map((id) => ({ ...ROLES[id], soldier: soldierIn(id, name) })),
    {
      name: 'Blank',
      summary: 'An ordinary soldier, with no skills and no gear.',
      soldier: blankSoldier(name),
    },
  ];
  return (
    <ul class="recruits">
      {recruits.map(({ name: role, summary, soldier }) => (
        <li key={role}>
          <button
            type="button"
            class="soldier-tile"
            onClick={() => {
              bench.commit(joined(work, soldier));
              onAdd?.();
            }}
          >
            <SoldierPortrait soldier={soldier} />
            <span>
              <b class="heading">{role}</b>
              <span class="small">{summary}</span>
              <span class="dim small">
                {describeGear(soldier)} · {dollars(loadOf(soldier).price)}
              </span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Roster({ bench }: { readonly bench: Bench }): JSX.Element {
  const isRecruiting = useSignal(false);
  const { squad, chosen } = bench.history.value.present;
  const [faults, traps] = [squadFaults(squad), squadTraps(squad)];
  const isFull = squad.soldiers.length >= SQUAD_LIMITS.soldiers;
  const recruit = (isOn: boolean) => (): void => {
    isRecruiting.value = isOn;
  };
  return (
    <>
      <ol class="roster" aria-label="Soldiers">
        {squad.soldiers.map((soldier, place) => {
          const count = (remarks: readonly Remark[]): number =>
            remarks.filter((remark) => remark.soldier === place).length;
          return (
            <li key={place}>
              <button
                type="button"
                class="soldier-tile"
                aria-current={place === chosen}
                onClick={() => bench.choose(place)}
              >
                <SoldierPortrait soldier={soldier} />
                <span>
                  <span class="row">
                    <b class="heading">{called(soldier)}</b>
                    {soldier.hero && <Badge text="Hero" tone="good" />}
                    {count(faults) > 0 ? (
                      <Badge text="Illegal" tone="severe" />
                    ) : (
                      count(traps) > 0 && (
                        <Badge text={counted(count(traps), 'trap')} tone="suppression" />
                      )
                    )}
                  </span>
                  <span class="dim small">{describeGear(soldier)}</span>
                  <span class="dim small">{priced(soldier)}</span>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      {squad.soldiers.length > 0 && (
        <button type="button" class="button" disabled={isFull} onClick={recruit(true)}>
          {isFull ? `Full, at ${SQUAD_LIMITS.soldiers} soldiers` : 'Add a soldier'}
        </button>
      )}
      {isRecruiting.value && (
        <Dialog title="Add a soldier" wide onClose={recruit(false)}>
          <Recruits bench={bench} onAdd={recruit(false)} />
        </Dialog>
      )}
    </>
  );
}
