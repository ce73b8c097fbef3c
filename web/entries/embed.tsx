import "../styles/base.css";
import { createRoot } from "react-dom/client";
import { EmbedPage } from "../pages/embed/EmbedPage";
import { afterFirstFrame } from "../pages/first-frame";
import { openPages } from "../pages/ready";

// The fonts weigh as much as a machine, and the system's will do until then, or for good if they fail to load.
afterFirstFrame()
  .then(() => import("../styles/fonts.css"))
  .catch(() => {});

openPages(() => createRoot(document.getElementById("root") as HTMLElement).render(<EmbedPage />));
