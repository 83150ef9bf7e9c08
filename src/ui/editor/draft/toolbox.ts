import type { Side } from '../../../battle/state.ts';
import type { Conditions } from '../../../grid/board.ts';
import type { Terrain } from '../../../grid/terrain.ts';
import type { VehicleKind } from '../../../roster/vehicles.ts';
import type { TroopId } from '../../../scenario/troops.ts';
import type { ObjectiveKind, Trigger } from './missions.ts';

export type Tool =
  | 'brush'
  | 'rectangle'
  | 'room'
  | 'fill'
  | 'pick'
  | 'select'
  | 'soldier'
  | 'vehicle'
  | 'objective'
  | 'zone'
  | 'switch'
  | 'stencil';

export const PAINTING_TOOLS: readonly Tool[] = ['brush', 'rectangle', 'room', 'fill'];

/** The tool in hand, and what each tool would put down. */
export interface Toolbox {
  readonly tool: Tool;
  readonly terrain: Terrain;
  readonly breadth: number;
  readonly side: Side;
  readonly troop: TroopId;
  readonly vehicle: VehicleKind;
  readonly objective: Exclude<ObjectiveKind, 'survive'>;
  readonly conditions: Partial<Conditions>;
  readonly trigger: Trigger;
  readonly lettering: string;
}

export const USUAL_TOOLBOX: Toolbox = {
  tool: 'brush',
  terrain: 'wall',
  breadth: 1,
  side: 0,
  troop: 'rifleman',
  vehicle: 'rover',
  objective: 'hold',
  conditions: { gravity: false },
  trigger: 'round',
  lettering: 'BAY 01',
};

/** The change that takes up a terrain: with the brush, unless the tool in hand already paints. */
export function takingUp({ tool }: Toolbox, terrain: Terrain): Partial<Toolbox> {
  return { terrain, tool: PAINTING_TOOLS.includes(tool) ? tool : 'brush' };
}
