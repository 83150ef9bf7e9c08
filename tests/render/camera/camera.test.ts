import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { distance, type Square } from '../../../src/grid/square.ts';
import { type Camera, createCamera, DEFERENCE_TIME } from '../../../src/render/camera/camera.ts';
import { TOP_SPEED } from '../../../src/render/camera/glide.ts';
import { frameChoice } from '../../../src/render/camera/interest.ts';
import { clearArea, fitted, squareUnder, toScreen } from '../../../src/render/camera/view.ts';
import { consequencesOf } from '../../../src/ui/battle/overlay.ts';
import { at, PICTURE, SHOOTER } from '../pictures.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const PHONE = {
  width: 390,
  height: 844,
  ratio: 3,
  insets: { top: 80, right: 8, bottom: 310, left: 8 },
  board: { width: 23, height: 15 },
};
const DESK = { ...PHONE, width: 1440, height: 900, ratio: 1 };
const LEAD = at(3, 6);
const SQUARES = fc.record({ x: fc.nat(22), y: fc.nat(14) });
const FRAME = 16;

const opened = (viewport = PHONE, isTouched = true) =>
  createCamera(viewport, { lead: LEAD, isTouched }, () => {});

function shows(camera: Camera, square: Square) {
  const { x, y } = toScreen(camera.view(), square);
  const area = clearArea(camera.viewport());
  return x > area.x && x < area.x + area.width && y > area.y && y < area.y + area.height;
}

/** How far the board moves in each of the next frames. */
function paces(camera: Camera, frames: number) {
  return Array.from({ length: frames }, () => {
    const before = camera.view();
    vi.advanceTimersByTime(FRAME);
    camera.advance(performance.now());
    return distance(before, camera.view());
  });
}

test('a phone opens on the lead, with squares that a finger can tap', () => {
  expect(opened().view().scale).toBe(44);
  expect(shows(opened(), LEAD)).toBe(true);
});

test('with a mouse only a vast map opens close up', () => {
  expect(opened(DESK, false).view().scale).toBe(fitted(DESK).scale);
  const vast = opened({ ...DESK, board: { width: 128, height: 128 } }, false);
  expect(vast.view().scale).toBe(36);
  expect(shows(vast, LEAD)).toBe(true);
});

test('any shooter and target are framed together, and then the camera rests', () => {
  const framed = fc.property(SQUARES, SQUARES, (shooter, target) => {
    const camera = opened();
    camera.follow([target, shooter], true);
    paces(camera, 80);
    expect([shows(camera, shooter), shows(camera, target)]).toEqual([true, true]);
    expect(camera.follow([target, shooter], true)).toBe(0);
    expect(camera.advance(performance.now())).toBe(false);
  });
  fc.assert(framed, { seed: 1 });
});

test('a pan starts and ends gently, and keeps to the speed limit', () => {
  const camera = opened();
  const time = camera.follow([at(21, 6)], true);
  const steps = paces(camera, Math.ceil(time / FRAME));
  expect(Math.max(...steps)).toBeLessThan(TOP_SPEED * FRAME + 1);
  expect(Math.max(steps[0], steps.at(-1) ?? 0)).toBeLessThan(3);
});

test('a pan that is given a new goal does not stop and start', () => {
  const camera = opened();
  camera.follow([at(14, 6)], true);
  const before = paces(camera, 10).at(-1) ?? 0;
  camera.follow([at(21, 6)], true);
  expect(Math.abs(paces(camera, 1)[0] - before)).toBeLessThan(before / 4);
});

test('with no gliding it cuts, and takes no time', () => {
  const camera = opened();
  expect(camera.follow([at(21, 6)], false)).toBe(0);
  expect(shows(camera, at(21, 6))).toBe(true);
});

test('it leaves the player’s own pan alone for a while, and his zoom for good', () => {
  const camera = opened();
  camera.zoom(1.5);
  const chosen = camera.view();
  expect(camera.follow([at(21, 6)], true)).toBe(0);
  expect(camera.view()).toEqual(chosen);
  vi.advanceTimersByTime(DEFERENCE_TIME);
  camera.follow([LEAD, at(21, 6)], false);
  camera.attend(LEAD, false);
  expect(camera.view().scale).toBe(chosen.scale);
  expect(shows(camera, at(21, 6))).toBe(true);
});

test('it pulls back for a choice of targets, and comes in again for a move', () => {
  const camera = opened();
  const choosing = { choices: [at(20, 6)] };
  frameChoice(camera, PICTURE, [{ reach: [] }, choosing], false);
  expect([shows(camera, SHOOTER.at), shows(camera, at(20, 6))]).toEqual([true, true]);
  frameChoice(camera, PICTURE, [choosing, { reach: [] }], false);
  expect(camera.view().scale).toBe(44);
  expect(shows(camera, SHOOTER.at)).toBe(true);
});

test('it frames the shooter, the target and the ghost, clear of a sheet that then grows', () => {
  const camera = opened();
  const ghost = at(0, 13);
  const choosing = { choices: [at(9, 0)] };
  const framed = consequencesOf({
    shot: { shooter: SHOOTER.at, from: SHOOTER.at, to: at(9, 0) },
    ghost: { figure: SHOOTER, from: SHOOTER.at, to: ghost, danger: false },
  });
  frameChoice(camera, PICTURE, [choosing, { ...choosing, framed }], false);
  for (const square of [SHOOTER.at, at(9, 0), ghost]) expect(shows(camera, square)).toBe(true);
  camera.avoid({ top: 56, right: 0, bottom: 88, left: 0 }, false);
  expect(toScreen(camera.view(), at(9, 0)).y).toBeGreaterThan(80 + 56);
  expect(toScreen(camera.view(), ghost).y).toBeLessThan(844 - 310 - 88);
});

test('a ghost that a mouse has only pointed into being moves nothing', () => {
  const camera = opened();
  const before = camera.view();
  const choosing = { choices: [at(5)] };
  const ghost = { figure: SHOOTER, from: SHOOTER.at, to: at(22, 14), danger: false };
  frameChoice(camera, PICTURE, [choosing, { ...choosing, ghost }], false);
  expect(camera.view()).toEqual(before);
});

test('turning the phone keeps the soldier in view', () => {
  const camera = opened();
  camera.attend(at(20, 13), false);
  camera.reframe({ width: 844, height: 390, insets: { top: 50, right: 300, bottom: 90, left: 8 } });
  expect(shows(camera, at(20, 13))).toBe(true);
});

test('what the player has put in the middle stays there when the window is resized', () => {
  const camera = opened(DESK, false);
  camera.zoom(2);
  const middle = squareUnder(camera.view(), { x: 720, y: 450 });
  camera.reframe({ width: 1000, height: 700 });
  expect(squareUnder(camera.view(), { x: 500, y: 350 })).toEqual(middle);
});

test('a small map is twice as large at 4K as at 1920 x 1080', () => {
  const small = { ...DESK, board: { width: 8, height: 6 } };
  expect(fitted({ ...small, width: 1920, height: 1080 }).scale).toBe(88);
  expect(fitted({ ...small, width: 3840, height: 2160 }).scale).toBe(176);
});
