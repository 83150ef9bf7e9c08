import { FileError, quoted, within } from '../../files/error.ts';
import { isRecord } from '../../files/tidy.ts';
import { type Point, plus } from '../../grid/square.ts';
import { checked, type LayerData, layerSchema, type Property } from './format.ts';
import { MOST } from './limits.ts';

/** A layer, with what the groups around it add. */
export interface Layer {
  readonly data: LayerData;
  /** What messages call it. */
  readonly place: string;
  /** In pixels. */
  readonly offset: Point;
  readonly isHidden: boolean;
  /** Those of its groups, then its own. */
  readonly properties: readonly Property[];
}

type Surroundings = Pick<Layer, 'offset' | 'isHidden' | 'properties'>;

function* walk(list: readonly unknown[], around: Surroundings, depth: number): Generator<Layer> {
  for (const [index, written] of list.entries()) {
    const place = `layer ${isRecord(written) && written.name ? quoted(written.name) : index + 1}`;
    if (depth > MOST.nesting)
      throw new FileError(`${place}: the limit is ${MOST.nesting} groups, one inside another`);
    const data = within(place, () => checked(layerSchema, written));
    const layer = {
      data,
      place,
      offset: plus(around.offset, { x: data.offsetx, y: data.offsety }),
      isHidden: around.isHidden || !data.visible,
      properties: [...around.properties, ...data.properties],
    };
    yield layer;
    yield* walk(data.layers, layer, depth + 1);
  }
}

/** A map's layers from the bottom up, with its groups opened out. */
export function layersOf(list: readonly unknown[]): Layer[] {
  const layers: Layer[] = [];
  for (const layer of walk(list, { offset: { x: 0, y: 0 }, isHidden: false, properties: [] }, 0)) {
    if (layers.push(layer) > MOST.layers) throw new FileError(`the limit is ${MOST.layers} layers`);
  }
  return layers;
}
