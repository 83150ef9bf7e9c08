import { HELP_KEY } from '../help/open.ts';
import {
  BOARDS,
  type Control,
  EVERYWHERE,
  IN_SPACE,
  ORDERING,
  REPLAYS,
  VIEWING,
} from './control.ts';

const CURSOR = { on: BOARDS, repeats: true, family: 'Move the cursor' };
const PAN = { on: VIEWING, repeats: true, family: 'Pan' };
const ZOOM = { on: BOARDS, repeats: true, family: 'Zoom in, out' };
const TARGET = { on: ORDERING, family: 'Next, previous target' };
const ACTION = { on: ORDERING, family: 'Previous, next action' };
const SOLDIER = { on: VIEWING, family: 'Next, previous soldier' };
const DECISION = {
  on: ['battle', 'replay'],
  repeats: true,
  family: 'The AI’s earlier, later decision',
} as const;
const STEP = { on: REPLAYS, repeats: true, family: 'Step back, on' };
const ENDS = { on: REPLAYS, family: 'The start, the end' };

export const BOARD_CONTROLS = {
  up: { name: 'Cursor up', key: 'ArrowUp', pad: 'Up', ...CURSOR },
  down: { name: 'Cursor down', key: 'ArrowDown', pad: 'Down', ...CURSOR },
  left: { name: 'Cursor left', key: 'ArrowLeft', pad: 'Left', ...CURSOR },
  right: { name: 'Cursor right', key: 'ArrowRight', pad: 'Right', ...CURSOR },
  confirm: { name: 'Confirm', key: 'Enter', pad: 'A', on: ORDERING },
  back: { name: 'Cancel', key: 'Escape', pad: 'B', on: [...BOARDS, ...IN_SPACE] },
  'next-target': { name: 'Next target', key: 'T', pad: 'X', ...TARGET },
  'previous-target': { name: 'Previous target', key: 'Shift+T', ...TARGET },
  'previous-action': { name: 'Previous action', key: '[', pad: 'LB', ...ACTION },
  'next-action': { name: 'Next action', key: ']', pad: 'RB', ...ACTION },
  undo: { name: 'Undo', key: 'Z', also: ['Ctrl+Z'], pad: 'L3', on: [...ORDERING, 'sandbox'] },
  home: { name: 'Cursor to the active soldier', key: 'Home', on: ORDERING },
  'next-soldier': { name: 'Cursor to the next soldier', key: 'PageDown', ...SOLDIER },
  'previous-soldier': { name: 'Cursor to the previous soldier', key: 'PageUp', ...SOLDIER },
  sheet: { name: 'Soldier’s sheet', key: ';', pad: 'R3', on: VIEWING },
  lab: { name: 'Open the previewed roll in the lab', key: '/', on: [...ORDERING, 'sandbox'] },
  skip: { name: 'Skip an animation', key: 'Space', pad: 'A', on: [...ORDERING, 'space'] },
  'give-order': { name: 'Give the order', key: 'Enter', pad: 'Y', on: ['space'] },
  menu: { name: 'Menu', pad: 'Start', on: [...VIEWING, ...IN_SPACE, 'sandbox'] },
  help: { name: 'List the controls', key: HELP_KEY, isFixed: true, on: EVERYWHERE },
} as const satisfies Record<string, Control>;

export const CAMERA_CONTROLS = {
  'pan-up': { name: 'Pan up', key: 'Shift+ArrowUp', ...PAN },
  'pan-down': { name: 'Pan down', key: 'Shift+ArrowDown', ...PAN },
  'pan-left': { name: 'Pan left', key: 'Shift+ArrowLeft', ...PAN },
  'pan-right': { name: 'Pan right', key: 'Shift+ArrowRight', ...PAN },
  'zoom-in': { name: 'Zoom in', key: '+', also: ['='], pad: 'RT', ...ZOOM },
  'zoom-out': { name: 'Zoom out', key: '-', pad: 'LT', ...ZOOM },
  fit: { name: 'Fit the map', key: 'F', on: BOARDS },
} as const satisfies Record<string, Control>;

/** Every letter is some action's key, so these have marks. */
export const ADVICE_CONTROLS = {
  hint: { name: 'Ask for a hint', key: '?', on: ['battle'] },
  threats: { name: 'Show the threats to each square', key: '!', on: ['battle'] },
  thinking: { name: 'Show the AI’s thinking', key: '*', on: ['battle', 'replay'] },
  'earlier-decision': { name: 'The AI’s earlier decision', key: '<', ...DECISION },
  'later-decision': { name: 'The AI’s later decision', key: '>', ...DECISION },
} as const satisfies Record<string, Control>;

export const PLAYBACK_CONTROLS = {
  play: { name: 'Play or pause', key: 'Space', pad: 'Y', on: REPLAYS },
  'step-back': { name: 'Step back', key: ',', pad: 'LB', ...STEP },
  'step-on': { name: 'Step on', key: '.', pad: 'RB', ...STEP },
  'to-start': { name: 'The start', key: 'Home', ...ENDS },
  'to-end': { name: 'The end', key: 'End', ...ENDS },
} as const satisfies Record<string, Control>;
