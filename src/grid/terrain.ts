export type Terrain =
  | 'floor'
  | 'debris'
  | 'rail'
  | 'wall'
  | 'partition'
  | 'door'
  | 'open-door'
  | 'aperture'
  | 'crate'
  | 'cargo'
  | 'barrier'
  | 'console'
  | 'space';

export interface Cover {
  readonly extent: 'partial' | 'full';
  readonly soft: boolean;
}

export interface TerrainTraits {
  readonly glyph: string;
  /** What a step into it is multiplied by, or null when it cannot be entered. */
  readonly cost: number | null;
  /** Stops drift, and lends a handhold to its neighbours. */
  readonly solid: boolean;
  readonly opaque: boolean;
  /** Reaches the ceiling, so nothing is thrown over it and it stops a blast. */
  readonly tall: boolean;
  readonly cover: Cover | null;
  /** A blast turns it to debris. */
  readonly fragile: boolean;
}

const OPEN = { cost: 1, solid: false, opaque: false, tall: false, cover: null, fragile: false };
const LOW = { ...OPEN, cost: null, solid: true };
const TALL = { ...LOW, opaque: true, tall: true };

/** The table of B4. */
export const TERRAIN: Readonly<Record<Terrain, TerrainTraits>> = {
  floor: { ...OPEN, glyph: '.' },
  debris: { ...OPEN, glyph: ',', cost: 2 },
  rail: { ...OPEN, glyph: ':' },
  wall: { ...TALL, glyph: '#', cover: { extent: 'full', soft: false } },
  partition: { ...TALL, glyph: '%', cover: { extent: 'full', soft: true }, fragile: true },
  door: { ...TALL, glyph: '+', cost: 1, cover: { extent: 'full', soft: false } },
  'open-door': { ...OPEN, glyph: '+' },
  aperture: { ...TALL, glyph: 'O', opaque: false, cover: { extent: 'full', soft: false } },
  crate: { ...LOW, glyph: 'C', cover: { extent: 'full', soft: false } },
  cargo: { ...LOW, glyph: 'c', cover: { extent: 'full', soft: true }, fragile: true },
  barrier: { ...LOW, glyph: '=', cover: { extent: 'partial', soft: false } },
  console: { ...LOW, glyph: '-', cover: { extent: 'partial', soft: true }, fragile: true },
  space: { ...OPEN, glyph: '~' },
};

/** The terrain that a glyph of B4 stands for. A door starts shut. */
export function terrainOfGlyph(glyph: string): Terrain | undefined {
  return (Object.keys(TERRAIN) as Terrain[]).find((name) => TERRAIN[name].glyph === glyph);
}
