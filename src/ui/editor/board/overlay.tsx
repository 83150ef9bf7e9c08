import type { JSX } from 'preact';
import { allSquares } from '../../../grid/board.ts';
import type { Square } from '../../../grid/square.ts';
import type { Area } from '../../../scenario/schema.ts';
import { type Mark, marksOf } from '../draft/marks.ts';
import { brushOn, terrainOn } from '../draft/terrain.ts';
import { entriesOf, isSameThing } from '../draft/things.ts';
import { draggedArea, toolbox } from '../hand.ts';
import { CONDITIONS, titleOf } from '../names.ts';
import { draft, shown } from '../state.ts';
import { verdict } from '../verdict.ts';
import { cursor } from './camera.ts';

const CORNERS = allSquares({ width: 2, height: 2 });

function over({ x, y, width = 1, height = 1 }: Square & Partial<Area>): Record<string, number> {
  return { '--x': x, '--y': y, '--width': width, '--height': height };
}

function MarkBox({
  mark,
  isSelected,
}: {
  readonly mark: Mark;
  readonly isSelected: boolean;
}): JSX.Element | null {
  const { entry, area, shape } = mark;
  // A stencil can be lost under a wall, so it always shows where to take hold of it.
  if (shape === 'point' && !isSelected && entry.list !== 'stencils') return null;
  return (
    <div
      class="over-squares editor-mark"
      style={over(area)}
      data-list={entry.list}
      data-shape={shape}
      data-selected={isSelected}
      data-condition={
        entry.list === 'zones' ? CONDITIONS.find((name) => name in entry.item) : undefined
      }
    >
      {shape !== 'console' && <span>{titleOf(entry)}</span>}
      {isSelected &&
        shape === 'area' &&
        CORNERS.map(({ x, y }) => <i key={`${x}${y}`} data-corner-x={x} data-corner-y={y} />)}
    </div>
  );
}

/** Zones, switches, objectives and the selection. */
export function Marks(): JSX.Element {
  const { draft, selected } = shown.value;
  return (
    <>
      {entriesOf(draft)
        .flatMap(marksOf)
        .toReversed()
        .map((mark) => (
          <MarkBox
            key={[mark.entry.list, mark.entry.side, mark.entry.index, mark.shape].join()}
            mark={mark}
            isSelected={isSameThing(mark.entry, selected)}
          />
        ))}
    </>
  );
}

export function Flags(): JSX.Element {
  const { problems = [], warnings = [] } = verdict.value ?? {};
  const flags = new Map<string, { readonly at: Square; readonly isProblem: boolean }>();
  // A problem comes last, so that it takes the place of any warning on its square.
  for (const each of [...warnings, ...problems]) {
    const { at } = each;
    if (at) flags.set(`${at.x},${at.y}`, { at, isProblem: problems.includes(each) });
  }
  return (
    <>
      {[...flags].map(([key, { at, isProblem }]) => (
        <div
          key={key}
          class="over-squares editor-flag"
          style={over(at)}
          data-tone={isProblem ? 'severe' : 'suppression'}
        />
      ))}
    </>
  );
}

export function CursorBox(): JSX.Element | null {
  const { tool, breadth } = toolbox.value;
  const at = cursor.value;
  const area =
    draggedArea() ??
    (at && terrainOn(draft.value, at) && brushOn(at, tool === 'brush' ? breadth : 1));
  return area ? <div class="over-squares editor-cursor" style={over(area)} /> : null;
}
