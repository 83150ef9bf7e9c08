export { type FindFile, isTiledMap } from './documents.ts';
export { readTiled, type TiledMap } from './read.ts';
export { type Answers, scenarioFromTiled } from './scenario.ts';
export type { UsedTile } from './tilesets.ts';
export { writeTiled } from './write.ts';
export { TILESET_IMAGE } from './write-tileset.ts';
