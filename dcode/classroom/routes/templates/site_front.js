// Choosing a lesson takes a while, in which Python can be on its way.

import { fetchAhead } from "./fetch_ahead.js";

const { python } = document.currentScript.dataset;
if (!navigator.connection?.saveData) window.addEventListener("load", () => fetchAhead(python));
