import type { Conditions } from '../../grid/board.ts';
import { TERRAIN, type Terrain } from '../../grid/terrain.ts';
import { capitalised } from '../../words/phrases.ts';
import type { IconName } from '../parts/icon.tsx';
import type { ObjectiveKind } from './draft/missions.ts';
import type { Entry, ListName } from './draft/things.ts';
import type { Tool } from './draft/toolbox.ts';

interface ToolLook {
  readonly icon: IconName;
  readonly hint: string;
}

export const TOOLS: Readonly<Record<Tool, ToolLook>> = {
  brush: {
    icon: 'paint-brush',
    hint: 'Click a square to paint it, or drag.',
  },
  rectangle: { icon: 'plain-square', hint: 'Drag from corner to corner.' },
  room: { icon: 'square', hint: 'Drag an outline. Space inside it becomes floor.' },
  fill: { icon: 'paint-bucket', hint: 'Click to change a whole patch of one terrain.' },
  pick: { icon: 'eyedropper', hint: 'Click a square to paint with its terrain.' },
  select: {
    icon: 'arrow-cursor',
    hint: 'Click to select, and drag to move. Click again for what lies beneath.',
  },
  soldier: {
    icon: 'person',
    hint: 'Click to place a soldier. On a vehicle, he starts aboard.',
  },
  vehicle: {
    icon: 'apc',
    hint: 'Click to place a vehicle. Put its crew on the same square.',
  },
  objective: { icon: 'flying-flag', hint: 'Drag the objective’s area.' },
  zone: { icon: 'select', hint: 'Drag an area with its own gravity, air or light.' },
  switch: { icon: 'lever', hint: 'Drag an area that will change in mid-battle.' },
  stencil: { icon: 'spray', hint: 'Click to paint lettering on the deck.' },
};

export const OBJECTIVE_NAMES: Readonly<Record<ObjectiveKind, string>> = {
  hold: 'Hold an area',
  console: 'Work a console',
  exit: 'Reach an exit',
  rescue: 'Rescue a soldier',
  survive: 'Survive',
};

export const ONE_OF: Readonly<Record<ListName, string>> = {
  soldiers: 'Soldier',
  vehicles: 'Vehicle',
  objectives: 'Objective',
  switches: 'Switch',
  zones: 'Zone',
  stencils: 'Stencil',
};

export const CONDITION_NAMES: Readonly<
  Record<keyof Conditions, readonly [off: string, on: string]>
> = {
  gravity: ['Zero g', 'Gravity'],
  air: ['Vacuum', 'Air'],
  light: ['Dark', 'Lit'],
};

export const CONDITIONS = Object.keys(CONDITION_NAMES) as (keyof Conditions)[];

export function describeConditions(change: Partial<Conditions>): string {
  return CONDITIONS.flatMap((name) =>
    change[name] === undefined ? [] : CONDITION_NAMES[name][change[name] ? 1 : 0],
  ).join(', ');
}

export function describeTerrain(terrain: Terrain): string {
  const { cost, cover, opaque } = TERRAIN[terrain];
  const traits = [
    terrain === 'rail' && 'a handhold in zero g',
    terrain === 'space' && 'vacuum, entered only in zero g',
    cover && `${cover.extent} ${cover.soft ? 'soft' : 'hard'} cover`,
    opaque && 'blocks sight',
    cover && cost !== null && 'opens',
    cost !== null && cost > 1 && `costs ${cost} a step`,
  ].filter(Boolean);
  return `${capitalised(terrain)}: ${traits.join(', ') || 'open ground'}.`;
}

export function titleOf(entry: Entry): string {
  switch (entry.list) {
    case 'soldiers':
    case 'vehicles':
      return entry.item.name;
    case 'objectives':
    case 'switches':
      return entry.item.label;
    case 'stencils':
      return entry.item.text;
    case 'zones':
      return describeConditions(entry.item) || 'No change';
  }
}
