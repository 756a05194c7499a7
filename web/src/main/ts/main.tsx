import "./shell/base.css";
import { render } from "preact";
import { App } from "./shell/App";
import { keepOffline } from "./shell/offline";

const root = document.getElementById("app");
if (root) render(<App />, root);
keepOffline();
