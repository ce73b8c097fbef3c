// The tags of a lesson. See docs/writing-lessons.md.
import { type ReactNode, useId, useRef, useState } from "react";
import { ExerciseCard } from "../../widgets/exercise/ExerciseCard";
import { Html } from "../../widgets/exercise/Html";
import { InTurn } from "../../widgets/ui/turns";
import { Cue } from "./Cue";
import { Figure } from "./Figure";
import { Link } from "./Link";
import { useWanted } from "./reading";
import { useSeed } from "./student";
import { Term } from "./Term";

interface Props {
  children?: ReactNode;
}

function Section({ name, title, children }: Props & { name: string; title: string }): ReactNode {
  return (
    <section className={`lesson-${name}`}>
      <h2 id={name}>{title}</h2>
      {children}
    </section>
  );
}

function Answer({ children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  return (
    <div className="reveal" data-open={isOpen}>
      <button type="button" aria-expanded={isOpen} aria-controls={id} onClick={() => setOpen(!isOpen)}>
        {isOpen ? "Hide" : "Show"} the answer
      </button>
      <div id={id}>{children}</div>
    </div>
  );
}

function Exercise({ id, name, number, title }: Record<"id" | "name" | "number" | "title", string>): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const seed = useSeed();
  return (
    <div className="lesson-exercise" id={`exercise-${name}`} ref={place}>
      <ExerciseCard
        key={seed}
        id={id}
        seed={seed}
        name={`Exercise ${number}`}
        title={title}
        wanted={useWanted(place)}
      />
    </div>
  );
}

/** What is too wide for a phone scrolls, so the keyboard must reach it. */
const SCROLLS = { tabIndex: 0 };

export const BLOCKS = {
  Goals: (props: Props) => <Section name="goals" title="After this lesson you can" {...props} />,
  Recap: (props: Props) => <Section name="recap" title="Recap" {...props} />,
  Sources: (props: Props) => <Section name="sources" title="Sources" {...props} />,
  Aside: ({ title, children }: Props & { title?: string }) => (
    <div className="lesson-aside" role="note">
      {title && <p className="lesson-label">{title}</p>}
      {children}
    </div>
  ),
  Question: ({ children }: Props) => (
    <div className="lesson-question">
      <p className="lesson-label">Think first</p>
      {children}
    </div>
  ),
  InTurn,
  Answer,
  Figure,
  Cue,
  Term,
  Exercise,
  Maths: Html,
  Equation: ({ html }: { html: string }) => <Html as="div" className="scrolls equation" html={html} {...SCROLLS} />,
  a: Link,
  pre: (props: Props) => <pre {...props} {...SCROLLS} />,
  table: (props: Props) => (
    <div className="scrolls" {...SCROLLS}>
      <table {...props} />
    </div>
  ),
};
