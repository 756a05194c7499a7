import "./shell/base.css";
import { render } from "preact";
import { App } from "./shell/App";
import { ignoreDoubleTaps } from "./shell/doubleTap";
import { keepOffline } from "./shell/offline";

ignoreDoubleTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
keepOffline();
