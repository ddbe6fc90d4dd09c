// Brings the page up to date card by card, leaving alone whatever someone is in the middle of.
const EVERY = 10_000;
const live = document.querySelector("#live");
let pressed = false;

const typedIn = (card) => [...card.querySelectorAll("textarea, input")].some((field) => field.value !== field.defaultValue);
const playing = (part) => [...part.querySelectorAll("audio")].some((audio) => !audio.paused || (audio.currentTime > 0 && !audio.ended));
const focused = (part) => part.contains(document.activeElement);
const inUse = (card) => typedIn(card) || playing(card) || focused(card) || card.querySelector("details[open]");

function update(card, fresh) {
  const facts = card.querySelector(".facts");
  card.className = fresh.className;
  if (!inUse(card)) card.replaceChildren(...fresh.childNodes);
  else if (facts && !playing(facts) && !focused(facts)) facts.replaceWith(fresh.querySelector(".facts"));
}

function merge(page) {
  const fresh = [...page.querySelector("#live").children];
  const wanted = new Set(fresh.map((card) => card.id));
  for (const card of [...live.children].filter(({ id }) => !wanted.has(id))) {
    if (typedIn(card)) card.classList.add("gone");
    else card.remove();
  }
  // Cards stay in place where they can, so that the browser keeps the reader's place too.
  // One that is in use is never moved, since that would take the cursor out of it.
  let previous = live.firstElementChild;
  for (const each of fresh) {
    const shown = document.getElementById(each.id);
    const card = shown ?? each;
    if (shown) update(shown, each);
    const inPlace = shown && (inUse(card) || [previous, previous.nextElementSibling].includes(card));
    if (!inPlace) previous.after(card);
    previous = card;
  }
  document.title = page.title;
}

async function refresh() {
  const stale = document.querySelector("#stale");
  try {
    const answer = await fetch(location.href, { signal: AbortSignal.timeout(EVERY) });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (!pressed) merge(page);
    stale.hidden = true;
  } catch {
    stale.hidden = false;
  }
}

// A button that is replaced between press and release would swallow the click.
addEventListener("pointerdown", () => { pressed = true; });
for (const end of ["pointerup", "pointercancel", "pointermove"]) addEventListener(end, ({ buttons }) => { pressed &&= buttons > 0; });
document.addEventListener("visibilitychange", () => document.hidden || refresh());
setInterval(refresh, EVERY);
