import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { FileError } from '../../files/error.ts';
import { expectWithinLimit } from './limits.ts';

type Data = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = (parent?.children ?? []).filter((node) => node instanceof XmlElement);
  return name ? elements.filter((element) => element.name === name) : elements;
}

function childOf(parent: XmlElement, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
}

/** What nearly every element has: attributes, custom properties, and perhaps a picture. */
function common(element: XmlElement): Data {
  const { source, width, height } = childOf(element, 'image')?.attributes ?? {};
  // A value of several lines is the element's text.
  const properties = childrenOf(childOf(element, 'properties'), 'property').map((property) => ({
    name: property.attributes.name,
    value: property.attributes.value ?? property.text,
  }));
  return {
    ...element.attributes,
    properties,
    image: source,
    imagewidth: width,
    imageheight: height,
  };
}

function tileset(element: XmlElement): Data {
  return { ...common(element), tiles: childrenOf(element, 'tile').map(common) };
}

function points(shape: XmlElement | undefined): Data[] | undefined {
  return shape?.attributes.points
    ?.trim()
    .split(/\s+/)
    .map((pair) => pair.split(','))
    .map(([x, y]) => ({ x, y }));
}

function object(element: XmlElement): Data {
  const text = childOf(element, 'text');
  return {
    ...common(element),
    ellipse: childOf(element, 'ellipse') && true,
    polygon: points(childOf(element, 'polygon')),
    polyline: points(childOf(element, 'polyline')),
    text: text && { text: text.text },
  };
}

function layer(element: XmlElement): Data {
  const data = childOf(element, 'data');
  const { encoding, compression } = data?.attributes ?? {};
  const cellsOf = (holder: XmlElement): unknown =>
    encoding ? holder.text : childrenOf(holder, 'tile').map((tile) => tile.attributes.gid ?? 0);
  const chunks = childrenOf(data, 'chunk');
  return {
    ...common(element),
    type: LAYER_TYPES.get(element.name),
    encoding,
    compression,
    ...(chunks.length > 0
      ? { chunks: chunks.map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk) })) }
      : { data: data && cellsOf(data) }),
    objects: childrenOf(element, 'object').map(object),
    layers: layersOf(element),
  };
}

function layersOf(parent: XmlElement): Data[] {
  return childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map(layer);
}

function document(root: XmlElement): Data {
  const tilesets = childrenOf(root, 'tileset').map(tileset);
  switch (root.name) {
    case 'map':
      return { ...common(root), tilesets, layers: layersOf(root) };
    case 'template':
      return { tileset: tilesets[0], object: childrenOf(root, 'object').map(object)[0] };
    default:
      return tileset(root);
  }
}

/** A million `<tile>` elements take seconds to parse, so a map is measured by its first tag. */
function measure(text: string): void {
  const [opening] = /^(<\?[^>]*>\s*)?<map\s[^<>]*"(?=>)/.exec(text) ?? [];
  const {
    width,
    height,
    infinite = '0',
  } = (opening && parseXml(`${opening}/>`).root?.attributes) || {};
  if (infinite === '0')
    expectWithinLimit({ width: Number(width ?? 1), height: Number(height ?? 1) });
}

/** A .tmx, .tsx or .tx file in the shape of its JSON twin, except that its numbers are still text. */
export function fromXml(text: string): Data {
  try {
    // The parser copies the whole text for each carriage return that it takes out.
    const xml = text.replace(/\r\n?/g, '\n').trimStart();
    measure(xml);
    const { root } = parseXml(xml);
    return root ? { ...document(root), type: root.name } : {};
  } catch (error) {
    if (error instanceof RangeError) throw new FileError('its XML is nested too deeply');
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(/ \(line \d+|\p{Cc}/u, 1)[0]?.slice(0, 120);
    throw new FileError(`line ${error.line}: not valid XML: ${cause}`);
  }
}
