import { BOTH_SIDES } from '../../battle/state.ts';
import { TERRAIN } from '../../grid/terrain.ts';
import type { Scenario } from '../schema.ts';
import { around, element, xmlFile } from './markup.ts';
import { headingProperty } from './settings.ts';
import { TILE_TERRAINS } from './tilesets.ts';
import {
  type Draft,
  numbered,
  objectiveDraft,
  properties,
  soldierDraft,
  stencilDraft,
  switchDrafts,
  type Values,
  vehicleDraft,
  zoneDraft,
} from './write-objects.ts';
import { TILE_PIXELS, TILESET_FILE, TMX_VERSION, tilesetText } from './write-tileset.ts';

interface ObjectLayer {
  readonly name: string;
  readonly color: string;
  readonly values?: Values;
  readonly drafts: readonly Draft[];
}

const SIDE_COLOURS = ['#46c2ff', '#ff8a3d'] as const;

function mapValues(scenario: Scenario): Values {
  const { format, map, zones, switches, objectives, stencils, sides, briefing, ...general } =
    scenario;
  const headings = BOTH_SIDES.flatMap((side) => {
    const { soldiers, vehicles, ...heading } = sides[side];
    return Object.entries(heading).map(([field, value]) => [headingProperty(side, field), value]);
  });
  return {
    ...general,
    winnerAtLimit: general.winnerAtLimit + 1,
    ...numbered('briefing', briefing),
    ...Object.fromEntries(headings),
  };
}

function objectLayers({ stencils, zones, switches, objectives, sides }: Scenario): ObjectLayer[] {
  return [
    { name: 'Stencils', color: '#8aa2b8', drafts: stencils.map(stencilDraft) },
    { name: 'Zones', color: '#c9a6ff', drafts: zones.map(zoneDraft) },
    { name: 'Switches', color: '#ffd24a', drafts: switches.flatMap(switchDrafts) },
    { name: 'Objectives', color: '#6fe3a5', drafts: objectives.map(objectiveDraft) },
    ...BOTH_SIDES.map((side) => ({
      name: `Side ${side + 1}`,
      color: SIDE_COLOURS[side],
      values: { side: side + 1 },
      drafts: [
        ...sides[side].vehicles.map(vehicleDraft),
        ...sides[side].soldiers.map(soldierDraft),
      ],
    })),
  ];
}

function csvOf(rows: readonly string[]): string {
  const glyphs = TILE_TERRAINS.map((terrain) => TERRAIN[terrain].glyph);
  const lines = rows.map((row) => [...row].map((glyph) => glyphs.indexOf(glyph) + 1).join(','));
  return `\n${lines.join(',\n')}\n`;
}

function mapText(scenario: Scenario): string {
  const size = { width: scenario.map[0]?.length, height: scenario.map.length };
  const data = around('data', { encoding: 'csv' }, csvOf(scenario.map));
  const layers = [element('layer', { id: 1, name: 'Terrain', ...size }, data)];
  let nextobjectid = 1;
  for (const { values = {}, drafts, ...look } of objectLayers(scenario)) {
    const objects = drafts.map((draft, index) => draft(nextobjectid + index));
    nextobjectid += drafts.length;
    layers.push(
      element('objectgroup', { id: layers.length + 1, ...look }, properties(values), ...objects),
    );
  }
  const map = {
    version: TMX_VERSION,
    orientation: 'orthogonal',
    renderorder: 'right-down',
    ...size,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    infinite: 0,
    backgroundcolor: '#0c131c',
    nextlayerid: layers.length + 1,
    nextobjectid,
  };
  const tileset = element('tileset', { firstgid: 1, source: TILESET_FILE });
  return xmlFile(element('map', map, properties(mapValues(scenario)), tileset, ...layers));
}

/** A scenario as a Tiled map, then the tileset that the map refers to. They go in one folder. */
export function writeTiled(scenario: Scenario): { name: string; text: string }[] {
  return [
    { name: `${scenario.id}.tmx`, text: mapText(scenario) },
    { name: TILESET_FILE, text: tilesetText() },
  ];
}
