import type { JSX } from 'preact';
import { type Character, nameOf, QUALITIES, SKILLS } from '../../../roster/character.ts';
import { LevelPips } from '../../parts/level-pips.tsx';
import { patched } from '../draft/draft.ts';
import { AddField } from './controls.tsx';

type Levels = Character['levels'];

/** Every quality, and the skills that he has. */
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
        {[...QUALITIES, ...SKILLS.filter((skill) => value[skill])].map((ability, row) => (
          <div key={ability} class="spread">
            <span class={row < QUALITIES.length ? undefined : 'dim'}>{nameOf(ability)}</span>
            <LevelPips
              name={nameOf(ability)}
              level={value[ability] ?? 0}
              onChange={(level) => set(ability, level)}
            />
          </div>
        ))}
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
