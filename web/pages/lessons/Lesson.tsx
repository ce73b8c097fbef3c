import type { MDXContent } from "mdx/types";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { type About, LESSONS } from "../../engine/exercises/about";
import { useIsDrawn } from "../../widgets/ui/turns";
import { usePage } from "../ready";
import { BLOCKS } from "./blocks";
import { Link } from "./Link";
import { Notices } from "./Notices";
import { Outline } from "./Outline";
import { usePlace } from "./place";
import { printLesson, usePrintable } from "./printing";
import { cue, useDismissal, useReading } from "./reading";
import { useSeed } from "./student";
import { Tally } from "./Tally";
import { OpenLesson } from "./Term";

const files = import.meta.glob<MDXContent>("../../../lessons/*.mdx", { import: "default" });

const dropCue = (): void => cue(undefined);

export function Lesson({ lesson }: { lesson: About }): ReactNode {
  const [loaded, setLoaded] = useState<{ Text?: MDXContent }>();
  useEffect(() => {
    const [, load] =
      Object.entries(files).find(([path]) => path.replace(/^.*\/\d+-/, "") === `${lesson.slug}.mdx`) ?? [];
    load?.().then(
      (Text) => setLoaded({ Text }),
      () => setLoaded({}),
    );
  }, [lesson]);
  usePrintable();
  const isDrawn = useIsDrawn(loaded !== undefined);
  usePlace(isDrawn);
  usePage(`${lesson.title} · Ladderscope`, loaded !== undefined);
  useDismissal(
    useReading(({ cued }) => cued !== undefined),
    ".cue, .figure-panel",
    dropCue,
  );
  const text = useMemo(() => loaded?.Text && <loaded.Text components={BLOCKS} />, [loaded]);
  const place = LESSONS.indexOf(lesson);
  return (
    <main className="course reading">
      <article className="lesson prose">
        <div className="lesson-opening">
          <header>
            <div className="lesson-head">
              <p className="lesson-label">
                <Link href="#/lessons">Lesson {lesson.number}</Link> · {lesson.minutes} minutes
              </p>
              <p className="lesson-tools">
                <Link className="button quiet" href="#/lessons/glossary">
                  Glossary
                </Link>
                <button type="button" className="quiet" onClick={printLesson}>
                  Print
                </button>
              </p>
            </div>
            <h1>{lesson.title}</h1>
            <p className="lesson-summary">{lesson.summary}</p>
          </header>
          {text && <Outline lesson={lesson} isDrawn={isDrawn} />}
        </div>
        <Notices />
        <OpenLesson value={lesson}>{text}</OpenLesson>
        {loaded && !text && (
          <p className="flow" role="alert">
            This lesson could not be loaded. Check your connection.{" "}
            <button type="button" className="link" onClick={() => location.reload()}>
              Try again
            </button>
          </p>
        )}
      </article>
      {isDrawn && <Standing lesson={lesson} />}
      {isDrawn && (
        <nav className="lesson-turn" aria-label="Other lessons">
          <Turn rel="prev" lesson={LESSONS[place - 1]} />
          <Turn rel="next" lesson={LESSONS[place + 1]} />
        </nav>
      )}
    </main>
  );
}

function Standing({ lesson }: { lesson: About }): ReactNode {
  const seed = useSeed();
  return (
    <p className="lesson-standing">
      <Tally exercises={lesson.exercises} />
      {seed && `Your numbers come from the seed “${seed}”. `}
      <Link href="#/lessons?at=your-work">Save your answers, or get other numbers</Link>.
    </p>
  );
}

function Turn({ rel, lesson }: { rel: "prev" | "next"; lesson: About | undefined }): ReactNode {
  const name = lesson ? `Lesson ${lesson.number}` : "Contents";
  return (
    <Link rel={rel} href={`#/lessons${lesson ? `/${lesson.slug}` : ""}`}>
      <small>{rel === "prev" ? `← ${name}` : `${name} →`}</small>
      {lesson?.title ?? "All lessons, and your answers"}
    </Link>
  );
}
