import type { JSX } from 'preact';
import { BOTH_SIDES, type Side } from '../../../battle/state.ts';
import { MOTIVATIONS } from '../../../roster/character.ts';
import { capitalised } from '../../../words/phrases.ts';
import { SelectField, TextField } from '../../editing/fields.tsx';
import { type Force, withForce } from '../draft/draft.ts';
import { draft, edit } from '../state.ts';
import { Group } from './controls.tsx';

function SideFields({ side }: { readonly side: Side }): JSX.Element {
  const { name, orders, motivation } = draft.value.sides[side];
  const change = (next: Partial<Force>): void => edit((now) => withForce(now, side, next));
  return (
    <div class="editor-side" data-side={side}>
      <Group title={`Side ${side + 1}`}>
        <div class="editor-columns">
          <TextField label="Name" value={name} onChange={(next) => change({ name: next })} />
          <SelectField
            label="Motivation"
            value={motivation}
            options={[undefined, ...MOTIVATIONS]}
            nameOf={(each) => capitalised(each ?? 'by Leadership')}
            onChange={(next) => change({ motivation: next })}
          />
        </div>
        <TextField
          rows={3}
          label="Orders"
          value={orders}
          onChange={(next) => change({ orders: next })}
        />
      </Group>
    </div>
  );
}

export function SidesForm(): JSX.Element {
  return (
    <>
      {BOTH_SIDES.map((side) => (
        <SideFields key={side} side={side} />
      ))}
    </>
  );
}
