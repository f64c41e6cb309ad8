// Steps through a proof. The address holds the place, as in #picture4, #s12, #s12-end or #s12/list/3.7.
// There the fourth and the eighth unfolding are open if the page was made with them shut, or the other way round.
// It may end in /full, for the full text.

import { all, byId, isBrowsersKey } from "./page.js";

const SWIPE = 50; // pixels
const BETWEEN_ADDRESSES = 350; // milliseconds. Safari allows 100 changes in 30 seconds.

/** @param {Element} frame */
const drawLate = (frame) =>
  frame.querySelectorAll("template").forEach((late) => {
    late.closest("article")?.classList.remove("undrawn");
    late.replaceWith(late.content);
  });

/** @param {string[]} packed The markup of the templates that were compressed, in order. */
export function openTranscript(packed) {
  all("template[data-packed]").forEach((late, at) => (late.innerHTML = packed[at] ?? ""));
  const frames = all("article"), blocks = /** @type {HTMLDetailsElement[]} */ (all("details.block"));
  const contents = /** @type {HTMLSelectElement} */ (byId("contents")), wereOpen = blocks.map((block) => block.open);
  let here = frames[0], isList = false, addressed = -Infinity, waiting = 0, scrolledTo = 0, isWordy = false, openInSteps = wereOpen;
  /** @type {{from: HTMLElement, to: HTMLElement}[]} The references that have been followed. */
  let detours = [];
  const isOnDetour = () => detours.at(-1)?.to === here;
  // A quick try is one frame, and has no end of its own.
  const frameAt = (/** @type {string} */ id) =>
    (document.getElementById(id) ?? document.getElementById(id.replace(/-end$/, "")))?.closest("article") ?? frames[0];

  /** @param {string} id */
  function address(id) {
    const toggled = blocks.flatMap((block, at) => (block.open === wereOpen[at] ? [] : [at])).join(".");
    return `#${[id, isList && "list", isList && toggled, isWordy && "full"].filter(Boolean).join("/")}`;
  }

  /** @param {HTMLElement} frame */
  function show(frame, scrolling = true) {
    // Those above it in its unfolding too, or they would push it down as they are drawn.
    drawLate(frame.closest(".block") ?? frame);
    for (const block of blocks) block.open ||= block.contains(frame);
    for (const was of all(".here, .around")) was.classList.remove("here", "around");
    (here = frame).classList.add("here");
    for (const holder of [frame.closest("section"), frame.closest(".block")]) holder?.classList.add("around");
    byId("back").textContent = isOnDetour() ? "← Return" : "← Back";
    document.body.classList.toggle("wordy", isWordy);
    byId("wordy").setAttribute("aria-pressed", `${isWordy}`);
    document.body.classList.toggle("player", !isList);
    byId("list").setAttribute("aria-pressed", `${isList}`);
    byId("place").textContent = frame.dataset.place ?? "";
    byId("spoken").textContent = [...frame.querySelectorAll(".words")].map((it) => it.textContent).join(" ");
    contents.value = frame.dataset.entry ?? "";
    byId("fold").textContent = blocks.some((block) => block.open) ? "Fold" : "Unfold";
    if (scrolling && isList) scrollBy(0, frame.getBoundingClientRect().top - all("header")[0].offsetHeight);
    else if (scrolling) scrollTo(0, 0);
    scrolledTo = scrollY;
    keepPlace();
  }

  function keepPlace() {
    const wait = addressed + BETWEEN_ADDRESSES - performance.now();
    clearTimeout(waiting);
    // What a link to this place need not carry, and a reload should still keep.
    const view = JSON.stringify([blocks.map((block) => block.open), openInSteps, detours.map(({ from, to }) => [from.id, to.id])]);
    if (location.hash === address(here.id) && history.state === view) return;
    if (wait > 0) waiting = setTimeout(keepPlace, wait);
    else {
      addressed = performance.now();
      history.replaceState(view, "", address(here.id));
    }
  }

  /** In the list, the place is the first frame in view, once the last has been scrolled out of it. */
  function scrolled() {
    const top = all("header")[0].offsetHeight, box = here.getBoundingClientRect();
    if (!isList || scrollY === scrolledTo || (box.bottom > top + 40 && box.top < innerHeight - 100)) return;
    show(frames.find((frame) => isShown(frame) && frame.getBoundingClientRect().bottom > top + 40) ?? here, false);
  }

  /** Before the address is changed, so that going back returns here. @param {string} id */
  function goTo(id) {
    addressed = -Infinity;
    keepPlace();
    location.hash = address(id);
  }

  function follow() {
    const [id, ...terms] = location.hash.slice(1).split("/"), toggled = terms.find((it) => /^\d/.test(it)) ?? "";
    isList = terms.includes("list");
    isWordy = terms.includes("full");
    blocks.forEach((block, at) => (block.open = isList ? wereOpen[at] !== toggled.split(".").includes(`${at}`) : block.open));
    show(frameAt(id));
  }

  /** @param {HTMLElement} frame */
  const isShown = (frame) => !frame.closest("details.block:not([open])");

  /** @param {number} direction */
  function step(direction) {
    const origin = direction < 0 && isOnDetour() ? detours.pop()?.from : undefined;
    if (origin) return show(origin);
    let at = frames.indexOf(here) + direction;
    detours = [];
    while (frames[at] && !isShown(frames[at])) at += direction;
    if (frames[at]) show(frames[at]);
  }

  /** One that is folded or opened by its own heading stays where it is on the screen. @param {HTMLElement} heading */
  function toggle(heading) {
    const block = /** @type {HTMLDetailsElement} */ (heading.parentElement), { top } = heading.getBoundingClientRect();
    block.open = !block.open;
    show(/** @type {HTMLElement} */ (block.open ? block.querySelector("article") : block.previousElementSibling), !isList);
    if (isList) scrollBy(0, heading.getBoundingClientRect().top - top);
    scrolledTo = scrollY;
  }

  function toggleHere() {
    const heading = (here.closest(".block") ?? here.nextElementSibling)?.querySelector(":scope.block > summary");
    if (heading instanceof HTMLElement) toggle(heading);
  }

  addEventListener("keydown", (event) => {
    if (isBrowsersKey(event)) return;
    /** @type {Record<string, string>} */
    const buttons = { ArrowRight: "next", ArrowLeft: "back", f: "wordy", F: "wordy", l: "list", L: "list" };
    if (event.key.toLowerCase() === "u") toggleHere();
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
    const heading = target.closest(".block > summary");
    if (frame && !link) show(frame, false);
    if (heading) {
      event.preventDefault();
      toggle(/** @type {HTMLElement} */ (heading));
    }
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (frame) show(frame, false);
    const id = link.getAttribute("href")?.slice(1) ?? "";
    detours.push({ from: here, to: frameAt(id) });
    goTo(id);
  });
  addEventListener("hashchange", follow);
  addEventListener("scroll", scrolled, { passive: true });
  addEventListener("beforeprint", () => {
    frames.filter(isShown).forEach(drawLate);
    all("details.lemma").forEach((lemma) => lemma.setAttribute("open", ""));
  });
  byId("back").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
  byId("wordy").onclick = () => {
    isWordy = !isWordy;
    show(here, false);
    // The full text belongs to the steps, so a picture has to unfold for it.
    if (isWordy && here.matches(".picture") && !here.nextElementSibling?.matches(".block[open]")) toggleHere();
  };
  byId("list").onclick = () => {
    isList = !isList;
    // What is folded in the list, to get an overview, is not to be skipped when stepping.
    if (isList) openInSteps = blocks.map((block) => block.open);
    else blocks.forEach((block, at) => (block.open ||= openInSteps[at]));
    show(here);
  };
  byId("fold").hidden = !blocks.length;
  byId("fold").onclick = () => {
    const folding = blocks.some((block) => block.open);
    blocks.forEach((block) => (block.open = !folding));
    // A reader whose step is folded away is left at its picture.
    show(isShown(here) ? here : byId(here.dataset.entry ?? ""));
  };
  contents.onchange = () => goTo(contents.value);

  const watcher = new IntersectionObserver(
    (seen) => seen.forEach((one) => one.isIntersecting && drawLate(/** @type {HTMLElement} */ (one.target))),
    { rootMargin: "150%" },
  );
  for (const frame of frames.filter((it) => it.querySelector("template"))) {
    frame.classList.add("undrawn");
    watcher.observe(frame);
  }
  history.scrollRestoration = "manual";
  /** @type {[boolean[], boolean[], string[][]] | null} */
  const kept = JSON.parse(history.state);
  if (kept?.[0].length === blocks.length) {
    blocks.forEach((block, at) => (block.open = kept[0][at]));
    [openInSteps, detours] = [kept[1], kept[2].map(([from, to]) => ({ from: frameAt(from), to: frameAt(to) }))];
  }
  follow();
}
