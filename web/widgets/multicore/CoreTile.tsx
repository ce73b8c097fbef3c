import { memo, type ReactNode } from "react";
import { count } from "../../engine/notation";
import { LINK_VERSION } from "../session/link";
import { sameProps } from "../ui/same-props";
import type { Box } from "./layout";
import { Bits, Block, Gauge } from "./parts";
import type { Scene } from "./plant";
import { TONES } from "./wording";

const KEY_BITS = 255;

interface Props {
  box: Box;
  index: number;
  snapshot: Scene["snapshot"];
}

/** One core. While it holds a job, it is a link to that job at that cycle in the workbench. */
export function CoreTile({ box, index, snapshot }: Props): ReactNode {
  const [core, inputs] = [snapshot.cores[index], snapshot.inputs[index]];
  const isSmall = box.height < 60;
  const title = isSmall ? String(index + 1) : `Core ${index + 1}`;
  if (!core || !inputs) return <Idle box={box} title={title} />;
  const { job, stage, point, keyBit, ticks } = core;
  const doing =
    stage === "queued"
      ? `no. ${snapshot.queue.indexOf(index) + 1} in line`
      : stage === "held"
        ? isSmall
          ? "held"
          : "held for X/Z"
        : keyBit
          ? `bit ${keyBit.index} is ${keyBit.value}`
          : "ladder done";
  const width = box.width - 18;
  // To the nearest half pixel, so that a short bar is not drawn again for every bit.
  const share = keyBit ? Math.round(2 * width * (1 - (keyBit.index + 1) / KEY_BITS)) / (2 * width) : 1;
  return (
    <Busy
      {...{ box, index, title, job, stage, ticks, doing, share }}
      scalar={inputs.scalar}
      base={inputs.point}
      point={isSmall ? undefined : point}
    />
  );
}

const Status = ({ box, text }: { box: Box; text: string }): ReactNode => (
  <text className="doing" x={9} y={box.height < 60 ? 32 : 33}>
    {text}
  </text>
);

const Idle = memo(function Idle({ box, title }: { box: Box; title: string }): ReactNode {
  return (
    <Block box={box} tone="control" active={false} title={title}>
      <Status box={box} text="idle: no job" />
    </Block>
  );
});

interface BusyProps
  extends Record<"index" | "job" | "ticks" | "share", number>,
    Record<"title" | "doing" | "scalar" | "base", string> {
  box: Box;
  stage: keyof typeof TONES;
  /** X and Z, where there is room for them. */
  point: string[] | undefined;
}

const Busy = memo(function Busy(props: BusyProps): ReactNode {
  const { box, index, title, job, stage, ticks, doing, share, scalar, base, point } = props;
  const width = box.width - 18;
  return (
    <a
      className="core"
      href={`#/machine/curve25519?v=${LINK_VERSION}&scalar=${scalar}&point=${base}&cycle=${ticks}`}
      aria-label={`Core ${index + 1}, job ${count(job + 1)}, ${doing}. Open in the workbench`}
      data-stage={stage}
    >
      <Block box={box} tone={TONES[stage]} active title={title} note={`job ${count(job + 1)}`}>
        <Status box={box} text={doing} />
        <Gauge share={share} x={9} y={38} width={width} height={5} />
        {point &&
          ["X", "Z"].map((name, row) => (
            <g key={name}>
              <text className="note mono small" x={9} y={57 + 12 * row}>
                {name}
              </text>
              <Bits hex={point[row] as string} x={20} y={49 + 12 * row} width={width - 11} height={9} />
            </g>
          ))}
      </Block>
    </a>
  );
}, sameProps);
