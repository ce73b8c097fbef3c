import type { ReactNode } from "react";
import { ZYNQ_RESOURCES } from "../../../engine/facts/multicore";
import { count, listed } from "../../../engine/notation";
import { type FigureProps, figureWidget } from "../../exhibit/figure-widget";
import { Told } from "../../exhibit/parts";
import { Sketch } from "../sketch/Sketch";

const KINDS = [
  { name: "Logic slices", title: "logic slices", part: "logic", tone: "control", each: 25 },
  { name: "DSP slices", title: "DSP slices", part: "dsp", tone: "multiplier", each: 1 },
  { name: "Block RAMs", title: "block RAMs", part: "bram", tone: "memory", each: 1 },
].flatMap((kind) => ZYNQ_RESOURCES.filter(({ name }) => name === kind.name).map((row) => ({ ...kind, ...row })));

function Figure({ width }: FigureProps<Record<string, never>>): ReactNode {
  const across = width < 480 ? 40 : 60;
  const pitch = (width - 8) / across;
  const squares = (from: number, to: number, top: number): string =>
    Array.from({ length: to - from }, (_, index) => {
      const [x, y] = [4 + ((from + index) % across) * pitch, top + Math.floor((from + index) / across) * pitch];
      return `M${x} ${y}h${pitch - 2}v${pitch - 2}h${2 - pitch}z`;
    }).join("");
  let bottom = 0;
  const bands = KINDS.map((kind) => {
    const [top, all] = [bottom + 26, Math.round(kind.available / kind.each)];
    bottom = top + Math.ceil(all / across) * pitch + 6;
    return { ...kind, top, all, used: Math.round(kind.single / kind.each) };
  });
  return (
    <>
      <Sketch size={[width, bottom]} label="The parts of a Zynq-7020, with those that the core uses filled in">
        {bands.map(({ title, part, tone, each, available, single, top, all, used }) => (
          <g key={part} data-part={part} data-tone={tone}>
            <text className="name" x={4} y={top - 7}>
              {count(single)} of {count(available)} {title}
            </text>
            <text className="aside end" x={width - 6} y={top - 7}>
              {each > 1 && `${each} to a square`}
            </text>
            <path className="filled" d={squares(0, used, top)} />
            <path className="tinted" opacity={0.45} d={squares(used, all, top)} />
          </g>
        ))}
      </Sketch>
      <Told>
        The Curve25519 core uses{" "}
        {listed(
          KINDS.map(({ title, single, available }) => `${((100 * single) / available).toFixed(1)}% of the ${title}`),
        )}{" "}
        of a Zynq-7020. The parts are sorted here by kind, not laid out as on the chip.
      </Told>
    </>
  );
}

export default figureWidget({
  title: "What an FPGA holds",
  about: "The logic slices, DSP slices and block RAMs of a Zynq-7020, and the share that one Curve25519 core takes.",
  height: 362,
  parameters: {},
  parts: KINDS.map(({ part }) => part),
  fullPage: () => "/multicore",
  Figure,
});
