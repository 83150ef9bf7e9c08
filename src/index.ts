export { loadBattle, startBattle } from './library/battle.ts';
export { odds, roll } from './library/dice.ts';
export { InputError } from './library/input-error.ts';
export { list } from './library/list.ts';
export type * from './library/types.ts';
