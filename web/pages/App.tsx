import { type ReactNode, useEffect } from "react";
import { MACHINES } from "../widgets/machines";
import { onDemand } from "../widgets/ui/on-demand";
import { Header } from "./Header";
import { Home } from "./Home";
import { MachinePage } from "./MachinePage";
import { usePage } from "./ready";
import { linkTo, usePath } from "./route";
import "./pages.css";

const later = (load: () => Promise<{ default: () => ReactNode }>) =>
  onDemand(async () => (await load()).default, <Header />, NotLoaded);

const PAGES = new Map([
  ["/lessons", later(() => import("./lessons/CoursePage"))],
  ["/multicore", later(() => import("./MulticorePage"))],
  ["/schedule", later(() => import("./SchedulePage"))],
  ["/side-channels", later(() => import("./SideChannelsPage"))],
  ["/compare", later(() => import("./ComparePage"))],
  ["/widgets", later(() => import("./gallery/GalleryPage"))],
]);

export function App(): ReactNode {
  const path = usePath();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page starts at its top
  useEffect(() => {
    scrollTo(0, 0);
  }, [path]);
  const machine = MACHINES.find(({ id }) => path === `/machine/${id}`);
  if (machine) return <MachinePage key={machine.id} machine={machine} />;
  const Page = PAGES.get(path.replace(/^(\/lessons|\/widgets)\/.*/, "$1"));
  if (Page) return <Page />;
  return path === "/" ? <Home /> : <NotFound path={path} />;
}

function NotLoaded(): ReactNode {
  return (
    <>
      <Header />
      <main className="page">
        <h1>This page could not be loaded</h1>
        <p className="lead">Check your connection. Your work is kept.</p>
        <button type="button" className="button primary" onClick={() => location.reload()}>
          Try again
        </button>
      </main>
    </>
  );
}

function NotFound({ path }: { path: string }): ReactNode {
  usePage("No such page · Ladderscope", true);
  return (
    <>
      <Header />
      <main className="page">
        <h1>There is no such page</h1>
        <p className="lead">
          Nothing lives at <code>{path.slice(0, 40)}</code>. The link may have been cut short or mistyped.
        </p>
        <a className="button primary" href={linkTo("/")}>
          Go to the home page
        </a>
      </main>
    </>
  );
}
