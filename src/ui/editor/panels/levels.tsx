import type { JSX } from 'preact';
import { type Character, nameOf, QUALITIES, SKILLS } from '../../../roster/character.ts';
import { patched, soldierSchema } from '../draft/draft.ts';
import { AddField } from './controls.tsx';

type Levels = Character['levels'];

const PIPS = Array.from(
  { length: soldierSchema.shape.levels.valueType.maxValue ?? 0 },
  (_, index) => index + 1,
);

/** Every quality, and the skills that he has. A click on his level takes one off. */
export function LevelFields({
  value,
  onChange,
}: {
  readonly value: Levels;
  readonly onChange: (levels: Levels) => void;
}): JSX.Element {
  const set = (ability: keyof Levels, level: number): void =>
    onChange(patched(value, { [ability]: level || undefined }));
  return (
    <>
      <div class="editor-levels">
        {[...QUALITIES, ...SKILLS.filter((skill) => value[skill])].map((ability, row) => {
          const level = value[ability] ?? 0;
          return (
            <fieldset key={ability} aria-label={nameOf(ability)}>
              <span class={row < QUALITIES.length ? undefined : 'dim'}>{nameOf(ability)}</span>
              {PIPS.map((pip) => (
                <button
                  key={pip}
                  type="button"
                  aria-label={`${nameOf(ability)} ${pip}`}
                  aria-pressed={pip === level}
                  data-filled={pip <= level}
                  onClick={() => set(ability, pip === level ? pip - 1 : pip)}
                >
                  {pip}
                </button>
              ))}
            </fieldset>
          );
        })}
      </div>
      <AddField
        label="Add a skill"
        options={SKILLS.filter((skill) => !value[skill])}
        nameOf={nameOf}
        onAdd={(skill) => set(skill, 1)}
      />
    </>
  );
}
