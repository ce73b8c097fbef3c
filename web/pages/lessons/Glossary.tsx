import { type ReactNode, useState } from "react";
import { LESSONS } from "../../engine/exercises/about";
import { plural } from "../../engine/notation";
import { Html } from "../../widgets/exercise/Html";
import { usePage } from "../ready";
import { Link } from "./Link";

const TERMS = LESSONS.flatMap((lesson) =>
  Object.entries(lesson.terms).map(([term, html]) => ({
    term,
    html,
    lesson,
    searched: `${term} ${html.replace(/<[^>]*>/g, "")}`.toLowerCase(),
  })),
);

export function Glossary(): ReactNode {
  usePage("Glossary · Ladderscope", true);
  const [sought, setSought] = useState("");
  const words = sought.toLowerCase().split(/\s+/);
  const found = TERMS.filter(({ searched }) => words.every((word) => searched.includes(word))).sort((one, other) =>
    one.term.localeCompare(other.term, "en"),
  );
  return (
    <main className="course glossary">
      <header>
        <p className="lesson-label">
          <Link href="#/lessons">Lessons</Link>
        </p>
        <h1>Glossary</h1>
        <p className="contents-actions">
          <input
            type="search"
            aria-label="Find a term"
            placeholder="Find a term"
            value={sought}
            onChange={({ target }) => setSought(target.value)}
          />
          <span role="status">{plural(found.length, "term")}</span>
        </p>
      </header>
      <dl className="prose">
        {found.map(({ term, html, lesson }) => (
          <div key={`${lesson.slug} ${term}`}>
            <dt>{term}</dt>
            <dd>
              <Html html={html} /> <Link href={`#/lessons/${lesson.slug}`}>Lesson {lesson.number}</Link>
            </dd>
          </div>
        ))}
      </dl>
    </main>
  );
}
