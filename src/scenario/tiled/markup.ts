export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** What XML cannot hold in any form: most control characters, and halves of characters. */
const UNWRITABLE = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const ENTITIES: Readonly<Record<string, string>> = {
  '&': 'amp',
  '<': 'lt',
  '>': 'gt',
  '"': 'quot',
};

/** Line breaks and tabs are escaped too, since an attribute would turn them into spaces. */
export function escaped(text: string): string {
  return text
    .replace(UNWRITABLE, '\ufffd')
    .replace(/[&<>"\t\n\r]/g, (mark) => `&${ENTITIES[mark] ?? `#${mark.charCodeAt(0)}`};`);
}

function tag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}="${escaped(String(value))}"`,
  );
  return [name, ...pairs].join(' ');
}

/** An element as lines, with those of its children indented. */
export function element(
  name: string,
  attributes: Attributes,
  ...children: readonly string[][]
): string[] {
  const inside = children.flat().map((line) => ` ${line}`);
  const opening = tag(name, attributes);
  return inside.length > 0 ? [`<${opening}>`, ...inside, `</${name}>`] : [`<${opening}/>`];
}

/** An element around text that is already safe to write. */
export function around(name: string, attributes: Attributes, safeText: string): string[] {
  return [`<${tag(name, attributes)}>${safeText}</${name}>`];
}

export function xmlFile(root: readonly string[]): string {
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...root, ''].join('\n');
}
