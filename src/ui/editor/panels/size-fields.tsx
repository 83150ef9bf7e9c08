import type { JSX } from 'preact';
import { LIMITS } from '../../../scenario/schema.ts';
import { NumberField } from '../../editing/fields.tsx';
import type { Size } from '../draft/terrain.ts';

export function isMapSize({ width, height }: Size): boolean {
  return [width, height].every(
    (side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.mapSide,
  );
}

export function SizeFields({
  value,
  onChange,
}: {
  readonly value: Size;
  readonly onChange: (size: Size) => void;
}): JSX.Element {
  return (
    <>
      <div class="editor-columns">
        <NumberField
          label="Width"
          value={value.width}
          onChange={(width) => onChange({ ...value, width })}
        />
        <NumberField
          label="Height"
          value={value.height}
          onChange={(height) => onChange({ ...value, height })}
        />
      </div>
      {!isMapSize(value) && (
        <p class="problem small">A map has from 1 to {LIMITS.mapSide} squares each way.</p>
      )}
    </>
  );
}
