import type { ClassId } from '../../../space/ship-duel/ships.ts';
import type { Shipwright } from './shipwright.ts';

export interface Design {
  /** From its middle to its nozzles, and to its bow. */
  readonly half: number;
  /** Where each nozzle is across its stern. */
  readonly nozzles: readonly number[];
  build(yard: Shipwright): void;
}

const PALE = '#8b9bab';

export const DESIGNS: Readonly<Record<ClassId, Design>> = {
  frigate: {
    half: 0.9,
    nozzles: [0],
    build(yard) {
      yard.radiator(-0.35, 0.06, 0.26, 0.46, 0.3);
      yard.nozzle(-0.9, 0, 0.12);
      yard.truss(-0.6, 0, 0.06);
      yard.plate([
        [-0.55, 0.08],
        [-0.6, 0.13],
        [-0.76, 0.11],
      ]);
      yard.tank(-0.27, 0.12, 0.36, 0.14);
      yard.barrel(0.35, 0, 0.62, 0.06);
      yard.cells(0.08, 0.23, 2, 1);
      yard.plate([
        [0.58, 0.05],
        [0.3, 0.16],
        [-0.02, 0.17],
        [-0.08, 0.1],
      ]);
      yard.paintwork([
        [0.58, 0.05],
        [0.42, 0.11],
      ]);
      yard.windows(0.33, 0.07);
      yard.badge(0.11, 0.07);
    },
  },
  destroyer: {
    half: 1.05,
    nozzles: [-0.14, 0.14],
    build(yard) {
      yard.radiator(-0.42, 0.22, 0.4, 0.28, 0.12);
      yard.nozzle(-1.05, 0.14, 0.11);
      yard.barrel(0.3, 0.21, 0.75, 0.11);
      yard.tank(-0.22, 0.22, 0.46, 0.16);
      yard.plate([
        [-0.45, 0.18],
        [-0.55, 0.27],
        [-0.9, 0.26],
      ]);
      yard.plate(
        [
          [0.8, 0.06],
          [0.6, 0.14],
          [-0.55, 0.16],
        ],
        PALE,
      );
      yard.plate([
        [0.55, 0.2],
        [0.42, 0.34],
        [0.1, 0.34],
        [0, 0.18],
      ]);
      yard.paintwork([
        [0.55, 0.2],
        [0.42, 0.34],
        [0.38, 0.34],
        [0.46, 0.1],
      ]);
      yard.paintwork([
        [-0.72, 0.265],
        [-0.8, 0.265],
      ]);
      yard.turret(0.22, 0, 0.075);
      yard.turret(0.2, 0.26, 0.035);
      yard.windows(0.64, 0.06);
      yard.badge(-0.25, 0.08);
    },
  },
  'light-cruiser': {
    half: 1.3,
    nozzles: [-0.2, 0, 0.2],
    build(yard) {
      yard.radiator(-0.5, 0.08, 0.24, 0.62, 0.1);
      yard.radiator(-0.8, 0.15, 0.24, 0.5, 0.22);
      yard.nozzle(-1.26, 0.2, 0.09);
      yard.nozzle(-1.3, 0, 0.12);
      yard.truss(-0.9, -0.1, 0.09);
      yard.tank(-0.45, 0.17, 0.52, 0.18);
      yard.plate([
        [-0.78, 0.14],
        [-0.88, 0.29],
        [-1.14, 0.29],
      ]);
      yard.plate([
        [1.32, 0.03],
        [0.95, 0.18],
        [0.55, 0.23],
        [0.42, 0.39],
        [-0.06, 0.39],
        [-0.2, 0.16],
      ]);
      yard.plate(
        [
          [0.95, 0.07],
          [0.6, 0.13],
          [-0.15, 0.14],
        ],
        PALE,
      );
      yard.paintwork([
        [1.32, 0.03],
        [1.06, 0.135],
      ]);
      yard.paintwork([
        [-0.97, 0.29],
        [-1.05, 0.29],
      ]);
      yard.cells(0.18, 0.27, 5, 2);
      yard.turret(0.68, 0, 0.09);
      yard.windows(0.4, 0.08);
      yard.badge(0.1, 0.085);
    },
  },
  'heavy-cruiser': {
    half: 1.55,
    nozzles: [-0.36, -0.13, 0.13, 0.36],
    build(yard) {
      yard.radiator(-0.62, 0.4, 0.62, 0.38, 0.1);
      yard.nozzle(-1.5, 0.36, 0.1);
      yard.nozzle(-1.55, 0.13, 0.12);
      yard.barrel(1.1, 0, 0.48, 0.11);
      yard.tank(-0.3, 0.37, 0.7, 0.24);
      yard.plate([
        [-0.6, 0.3],
        [-0.75, 0.47],
        [-1.3, 0.49],
        [-1.38, 0.4],
      ]);
      yard.plate([
        [1.38, 0.14],
        [1.15, 0.36],
        [0.75, 0.52],
        [0.15, 0.52],
        [0.02, 0.3],
        [-0.7, 0.3],
      ]);
      yard.paintwork([
        [1.38, 0.14],
        [1.15, 0.36],
        [1.06, 0.395],
        [1.22, 0.05],
      ]);
      yard.plate(
        [
          [1.0, 0.1],
          [0.8, 0.21],
          [-0.95, 0.21],
          [-1.1, 0.12],
        ],
        PALE,
      );
      yard.paintwork([
        [-1.14, 0.485],
        [-1.24, 0.49],
      ]);
      yard.turret(0.62, 0, 0.125);
      yard.turret(0.42, 0.37, 0.08);
      yard.turret(-0.92, 0.35, 0.04);
      yard.windows(0.2, 0.12);
      yard.plate(
        [
          [-0.4, 0.08],
          [-0.48, 0.14],
          [-0.85, 0.14],
        ],
        '#47535f',
      );
      yard.badge(-0.13, 0.11);
    },
  },
};
