import { type ReactNode, useEffect, useState } from "react";
import type { About } from "../../engine/exercises/about";
import { Link } from "./Link";
import { goTo } from "./place";

/** The lesson's headings, beside its title on a wide screen. */
export function Outline({ lesson, isDrawn }: { lesson: About; isDrawn: boolean }): ReactNode {
  const [headings, setHeadings] = useState<Element[]>([]);
  useEffect(() => {
    if (isDrawn) setHeadings([...document.querySelectorAll(".flow > h2, .lesson-recap > h2")]);
  }, [isDrawn]);
  return (
    <nav className="lesson-outline" aria-label="In this lesson">
      <p className="lesson-label">In this lesson</p>
      <ol>
        {headings.map(({ id, textContent }) => (
          <li key={id}>
            <Link
              href={`#/lessons/${lesson.slug}?at=${id}`}
              onClick={({ currentTarget }) => currentTarget.hash === location.hash && goTo(id)}
            >
              {textContent}
            </Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}
