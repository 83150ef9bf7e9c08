export { paintBackdrop } from './backdrop.ts';
export { paintDoor } from './door.ts';
export { DECK_SPILL, paintDeck } from './layers.ts';
export { doorRunsAcross } from './survey.ts';
