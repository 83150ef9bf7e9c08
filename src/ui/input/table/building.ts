import { BUILDING, type Control } from './control.ts';

const DRAG = { on: BUILDING, isFixed: true, repeats: true, family: 'Drag, until Shift is let go' };
const SELECT = { on: ['sandbox'], family: 'Select the next, previous soldier' } as const;
const TERRAIN = { on: ['editor'], family: 'Previous, next terrain' } as const;
const EDIT = { on: ['editor', 'squads'], isFixed: true } as const;

const tool = (key: string, name: string, on: Control['on'] = ['editor']): Control => ({
  name: `${name} tool`,
  key,
  on,
});

const overlay = (place: number): Control => ({
  name: `Overlay ${place}`,
  key: String(place % 10),
  on: ['sandbox'],
  family: 'Choose an overlay',
});

export const BUILDING_CONTROLS = {
  click: { name: 'Click the square', key: 'Enter', also: ['Space'], pad: 'A', on: BUILDING },
  grab: { name: 'Take hold, or let go', key: 'M', pad: 'X', on: BUILDING },
  'drag-up': { name: 'Drag up', key: 'Shift+ArrowUp', ...DRAG },
  'drag-down': { name: 'Drag down', key: 'Shift+ArrowDown', ...DRAG },
  'drag-left': { name: 'Drag left', key: 'Shift+ArrowLeft', ...DRAG },
  'drag-right': { name: 'Drag right', key: 'Shift+ArrowRight', ...DRAG },
  remove: { name: 'Remove what is selected', key: 'Delete', also: ['Backspace'], on: BUILDING },
  'hold-aim': { name: 'Hold the aim, or let it go', key: 'H', pad: 'Y', on: ['sandbox'] },
  'select-next': { name: 'Select the next soldier', key: 'T', pad: 'RB', ...SELECT },
  'select-previous': { name: 'Select the previous soldier', key: 'Shift+T', pad: 'LB', ...SELECT },
  'next-round': { name: 'Next round', key: 'N', on: ['sandbox'] },
  redo: {
    name: 'Redo',
    key: 'Y',
    also: ['Shift+Z', 'Ctrl+Y', 'Ctrl+Shift+Z'],
    pad: 'R3',
    on: ['sandbox'],
  },
  'overlay-1': overlay(1),
  'overlay-2': overlay(2),
  'overlay-3': overlay(3),
  'overlay-4': overlay(4),
  'overlay-5': overlay(5),
  'overlay-6': overlay(6),
  'overlay-7': overlay(7),
  'overlay-8': overlay(8),
  'overlay-9': overlay(9),
  'overlay-10': overlay(10),
  'tool-select': tool('V', 'Select', BUILDING),
  'tool-brush': tool('B', 'Brush', BUILDING),
  'tool-soldier': tool('S', 'Soldier', BUILDING),
  'tool-rectangle': tool('R', 'Rectangle'),
  'tool-room': tool('O', 'Room'),
  'tool-fill': tool('G', 'Fill'),
  'tool-pick': tool('I', 'Pick'),
  'tool-vehicle': tool('C', 'Vehicle'),
  'tool-objective': tool('J', 'Objective'),
  'tool-zone': tool('Z', 'Zone'),
  'tool-switch': tool('W', 'Switch'),
  'tool-stencil': tool('T', 'Stencil'),
  'previous-terrain': { name: 'Previous terrain', key: '[', pad: 'LB', ...TERRAIN },
  'next-terrain': { name: 'Next terrain', key: ']', pad: 'RB', ...TERRAIN },
  'undo-edit': { name: 'Undo', key: 'Ctrl+Z', pad: 'L3', repeats: true, ...EDIT },
  'redo-edit': {
    name: 'Redo',
    key: 'Ctrl+Shift+Z',
    also: ['Ctrl+Y'],
    pad: 'R3',
    repeats: true,
    ...EDIT,
  },
  duplicate: { name: 'Duplicate', key: 'Ctrl+D', isFixed: true, on: ['editor'] },
  save: { name: 'Save', key: 'Ctrl+S', isFixed: true, on: ['editor'] },
} as const satisfies Record<string, Control>;
