import "../styles/base.css";
import "../styles/fonts.css";
import { createRoot } from "react-dom/client";
import { App } from "../pages/App";
import { openPages } from "../pages/ready";

openPages(() => createRoot(document.getElementById("root") as HTMLElement).render(<App />));
