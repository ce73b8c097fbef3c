import { pairs, sum } from "d3-array";
import type { Point } from "../schematic/parts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const PAD = 10;
const TRUNK = 26;
const CAPTION = 24;
const TILE_GAP = 10;
const ROW_GAP = 30;
const BLOCK_HEIGHT = 88;

/** The slow clock's blocks lie above the cores, so that a job goes round: down on the left, up on the right. */
export function layOut(width: number, cores: number) {
  const isWide = width >= 700;
  const gap = isWide ? 30 : 22;
  const inner = width - 2 * PAD;
  const block = (x: number, row: number, blockWidth: number): Box => ({
    x,
    y: CAPTION + row * (BLOCK_HEIGHT + gap),
    width: blockWidth,
    height: BLOCK_HEIGHT,
  });
  const unit = isWide ? (inner - 3 * gap) / 20 : (inner - gap) / 20;
  const dispatcher = isWide ? block(PAD, 0, 4.4 * unit) : block(PAD, 1, 8.5 * unit);
  const host = isWide ? block(PAD + 4.4 * unit + gap, 0, 3.8 * unit) : block(PAD, 0, 8.5 * unit);
  const dividers = block(host.x + host.width + gap, 0, (isWide ? 7 : 11.5) * unit);
  const queue = isWide ? block(dividers.x + dividers.width + gap, 0, 4.8 * unit) : block(dividers.x, 1, 11.5 * unit);
  const slow: Box = { x: 0, y: 0, width, height: queue.y + BLOCK_HEIGHT + PAD };

  const [left, right] = [TRUNK + 8, width - TRUNK - 8];
  const mostColumns = Math.max(2, Math.floor((right - left + TILE_GAP) / (cores > 12 ? 92 : 120)));
  const rows = Math.ceil(cores / mostColumns);
  const columns = Math.max(Math.ceil(cores / rows), Math.min(mostColumns, 4));
  const pitch = (right - left + TILE_GAP) / columns;
  const tileHeight = cores > 12 ? 50 : 78;
  const top = slow.height + 8 + CAPTION + 16;
  const tiles = Array.from({ length: cores }, (_, core): Box => {
    const y = top + Math.floor(core / columns) * (tileHeight + ROW_GAP);
    return { x: left + (core % columns) * pitch, y, width: pitch - TILE_GAP, height: tileHeight };
  });
  const height = top + rows * (tileHeight + ROW_GAP) - 6;
  const fast: Box = { x: 0, y: slow.height + 8, width, height: height - slow.height - 8 };

  const [down, up, foot] = [TRUNK - 6, width - TRUNK + 6, queue.y + BLOCK_HEIGHT];
  const loadBus = ({ x, y }: Box): Point[] => [
    [down, foot],
    [down, y - 12],
    [x + 18, y - 12],
    [x + 18, y],
  ];
  const resultBus = ({ x, y, width: tileWidth }: Box): Point[] => [
    [x + tileWidth - 18, y + tileHeight],
    [x + tileWidth - 18, y + tileHeight + 9],
    [up, y + tileHeight + 9],
    [up, foot],
  ];
  return { height, slow, fast, host, dispatcher, dividers, queue, tiles, loadBus, resultBus };
}

/** The straight wire between two neighbouring blocks. */
export function between(from: Box, to: Box): Point[] {
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  if (from.y === to.y) {
    return [
      [from.x, y],
      [to.x + to.width, y],
    ];
  }
  const downwards = from.y < to.y;
  return [
    [x, from.y + (downwards ? from.height : 0)],
    [x, to.y + (downwards ? 0 : to.height)],
  ];
}

/** The point that a share of a wire's length leads to. */
export function along(corners: Point[], share: number): Point {
  const legs = pairs(corners).map(([from, to]) => ({ from, to, length: Math.hypot(to[0] - from[0], to[1] - from[1]) }));
  let rest = share * sum(legs, ({ length }) => length);
  for (const { from, to, length } of legs) {
    if (rest < length)
      return [from[0] + ((to[0] - from[0]) * rest) / length, from[1] + ((to[1] - from[1]) * rest) / length];
    rest -= length;
  }
  return corners.at(-1) as Point;
}
