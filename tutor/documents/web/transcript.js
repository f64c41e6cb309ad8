// Steps through a proof. The address holds the place, as in #s12, #s12-end or #s12/list/3.7, where 3 and 7 are folded.

import { all, byId, isBrowsersKey } from "./page.js";

const SWIPE = 50; // pixels

/** @param {HTMLElement} frame */
const drawLate = (frame) =>
  frame.querySelectorAll("template").forEach((late) => late.replaceWith(late.content));

export function openTranscript() {
  const frames = all("article"), blocks = /** @type {HTMLDetailsElement[]} */ (all("details.block"));
  const chapters = /** @type {HTMLSelectElement} */ (byId("chapters"));
  let here = frames[0], isList = false;

  /** @param {string} id */
  function address(id) {
    const folded = blocks.flatMap((block, at) => (block.open ? [] : [at])).join(".");
    return `#${[id, isList && "list", isList && folded].filter(Boolean).join("/")}`;
  }

  /** @param {HTMLElement} frame */
  function show(frame, scrolling = true) {
    drawLate(frame);
    for (const block of blocks) block.open ||= block.contains(frame);
    here.classList.remove("here");
    (here = frame).classList.add("here");
    document.body.classList.toggle("player", !isList);
    byId("list").setAttribute("aria-pressed", `${isList}`);
    byId("place").textContent = frame.dataset.place ?? "";
    byId("spoken").textContent = frame.querySelector(".words")?.textContent ?? "";
    chapters.selectedIndex = Number(frame.dataset.chapter);
    if (scrolling && isList) frame.scrollIntoView({ block: frame.offsetHeight < innerHeight - 160 ? "center" : "start" });
    else if (scrolling) scrollTo(0, 0);
    if (location.hash !== address(frame.id)) history.replaceState(null, "", address(frame.id));
  }

  function follow() {
    const [id, view, folded = ""] = location.hash.slice(1).split("/");
    isList = view === "list";
    blocks.forEach((block, at) => (block.open = !folded.split(".").includes(`${at}`)));
    show(document.getElementById(id)?.closest("article") ?? frames[0]);
  }

  /** @param {HTMLElement} frame */
  const isShown = (frame) => !frame.closest("details.block:not([open])");

  /** @param {number} direction */
  function step(direction) {
    let at = frames.indexOf(here) + direction;
    while (frames[at] && !isShown(frames[at])) at += direction;
    if (frames[at]) show(frames[at]);
  }

  /** A reader whose step is folded away is left at that supposition's conclusion. */
  function folded() {
    const next = frames.slice(frames.indexOf(here)).find(isShown) ?? here;
    show(next, next !== here);
  }

  addEventListener("keydown", (event) => {
    if (isBrowsersKey(event)) return;
    /** @type {Record<string, string>} */
    const buttons = { ArrowRight: "next", ArrowLeft: "back", f: "wordy", F: "wordy", l: "list", L: "list" };
    if (!buttons[event.key]) return;
    event.preventDefault();
    byId(buttons[event.key]).click();
  });
  let start = { x: 0, y: 0 };
  addEventListener("pointerdown", (event) => (start = { x: event.clientX, y: event.clientY }));
  addEventListener("pointerup", (event) => {
    const across = event.clientX - start.x, isSideways = Math.abs(across) > SWIPE + Math.abs(event.clientY - start.y);
    if (isSideways && !isList && event.pointerType !== "mouse") step(-Math.sign(across));
  });
  addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target), link = target.closest("a[href]"), frame = target.closest("article");
    if (frame) show(frame, false);
    if (target.closest(".block > summary")) setTimeout(folded);
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    location.hash = address(link.getAttribute("href")?.slice(1) ?? "");
  });
  addEventListener("hashchange", follow);
  addEventListener("beforeprint", () => {
    frames.forEach(drawLate);
    all("details").forEach((block) => block.setAttribute("open", ""));
  });
  addEventListener("afterprint", follow);
  byId("back").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
  byId("wordy").onclick = () => byId("wordy").setAttribute("aria-pressed", `${document.body.classList.toggle("wordy")}`);
  byId("list").onclick = () => {
    isList = !isList;
    location.hash = address(here.id);
  };
  byId("fold").hidden = !blocks.length;
  byId("fold").onclick = () => {
    const folding = blocks.some((block) => block.open);
    blocks.forEach((block) => (block.open = !folding));
    folded();
  };
  chapters.onchange = () => (location.hash = address(chapters.value));

  const watcher = new IntersectionObserver(
    (seen) => seen.forEach((one) => one.isIntersecting && drawLate(/** @type {HTMLElement} */ (one.target))),
    { rootMargin: "150%" },
  );
  frames.filter((frame) => frame.querySelector("template")).forEach((frame) => watcher.observe(frame));
  history.scrollRestoration = "manual";
  follow();
}
