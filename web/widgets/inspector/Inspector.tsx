import { memo, type ReactNode, useEffect, useRef } from "react";
import { type Entry, limbCount } from "../../engine/catalogue";
import { hex } from "../../engine/notation";
import { useSession, useSessionState, useToldMoment } from "../session/context";
import { Phrases } from "../session/Marked";
import { hasBlock, type Moment, type OpenRun } from "../session/moment";
import { computed, whyIdle } from "../session/wording";
import { Powers } from "../ui/Powers";
import { prefersStillness } from "../ui/stillness";
import { Actions } from "./Actions";
import { Lineage } from "./Lineage";
import { Readout } from "./Readout";
import "./inspector.css";

export function Inspector(): ReactNode {
  const { machine } = useSession();
  const moment = useToldMoment();
  const select = useSessionState((state) => state.view.select) ?? machine.firstBlock;
  const remark = useSessionState((state) => state.remark);
  const panel = useRef<HTMLElement>(null);
  const shown = useRef(select);
  useEffect(() => {
    // Where the inspector lies below the picture, a click would otherwise seem to do nothing.
    const isNew = select !== shown.current && select !== machine.firstBlock;
    shown.current = select;
    if (!isNew) return;
    const top = panel.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight - 160) {
      scrollBy({ top: top - innerHeight / 2, behavior: prefersStillness() ? "auto" : "smooth" });
    }
  }, [select, machine]);
  if (!moment) return <aside className="inspector" />;
  const entry = moment.run.catalogue.find(select);
  const block = entry?.block ?? select;
  return (
    <aside ref={panel} className="inspector" aria-label="Inspector" data-tone={machine.blocks[block]?.tone}>
      <Picker signals={moment.run.signals} value={entry?.whole.name ?? block} />
      <p className="remark" role="status">
        {remark}
      </p>
      {entry ? <SignalView moment={moment} entry={entry} /> : <BlockView moment={moment} block={block} />}
    </aside>
  );
}

const Picker = memo(function Picker({ signals, value }: Pick<OpenRun, "signals"> & { value: string }): ReactNode {
  const session = useSession();
  return (
    <select
      aria-label="Block or signal to inspect"
      data-shortcut="inspect"
      value={value}
      onChange={({ target }) => session.change({ select: target.value })}
    >
      {Object.entries(session.machine.blocks)
        .filter(([id]) => hasBlock(session.machine, { signals }, id))
        .map(([id, { title }]) => (
          <optgroup key={id} label={title}>
            <option value={id}>{title}</option>
            {signals
              .filter(({ block }) => block === id)
              .map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
          </optgroup>
        ))}
    </select>
  );
});

function BlockView({ moment, block }: { moment: Moment; block: string }): ReactNode {
  const session = useSession();
  const { blocks, Detail } = session.machine;
  const { lanes } = moment.run.outline.blueprint;
  // Places and arrays of slices are easier to pick in the schematic.
  const signals = moment.run.signals.filter(({ block: owner, kind }) => owner === block && kind !== "memory");
  const shown = signals.filter(({ name }) => signals.length < 16 || !/\d+(_flag)?$/.test(name));
  return (
    <>
      <p className="about">
        <Powers>{blocks[block]?.about ?? ""}</Powers>
      </p>
      {lanes.map(({ name, block: owner }, lane) => {
        const task = moment.activities[lane]?.task;
        return (
          owner === block && (
            <p key={name} className="lane-state">
              <strong>{name}</strong>{" "}
              <Phrases
                phrases={task ? ["works on ", computed(task)] : ["waits: ", ...whyIdle(moment.idle[lane], moment.step)]}
              />
              .
            </p>
          )
        );
      })}
      <Detail moment={moment} block={block} entry={undefined} />
      <ul className="signal-list">
        {shown.map(({ name, width }) => {
          const digits = hex(moment.now(name), width);
          return (
            <li key={name}>
              <button type="button" onClick={() => session.change({ select: name })}>
                <span>{name}</span>
                <code>{digits.length > 13 ? `${digits.slice(0, 6)}…${digits.slice(-6)}` : digits}</code>
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function SignalView({ moment, entry }: { moment: Moment; entry: Entry }): ReactNode {
  const session = useSession();
  const { Detail } = session.machine;
  const { whole, limb } = entry;
  return (
    <>
      <p className="about">
        {limb !== undefined && (
          <>
            {whole.kind === "memory" ? "Word" : "Limb"} {limb} of the {limbCount(whole)} in{" "}
            <button type="button" className="link" onClick={() => session.change({ select: whole.name })}>
              {whole.name}
            </button>
            .{" "}
          </>
        )}
        <Powers>{`${entry.meaning}.`}</Powers>
      </p>
      <Readout moment={moment} entry={entry} />
      <Actions key={entry.name} name={entry.name} width={entry.width} stored={entry.kind !== "wire"} />
      <Lineage moment={moment} entry={entry} />
      <Detail moment={moment} block={entry.block} entry={entry} />
    </>
  );
}
