// The save in localStorage. Any of these throws when storage is blocked or full.

const KEY = "nightglint.save";

let changed = false;

addEventListener("storage", (event) => {
  changed ||= event.key === KEY;
});
// A page that comes back from the back-forward cache has missed those events.
addEventListener("pageshow", () => {
  changed = true;
});

export const read = () => localStorage.getItem(KEY);

/** @param {string} text */
export const write = (text) => localStorage.setItem(KEY, text);

export function setAside() {
  let number = 1;
  while (localStorage.getItem(`${KEY}.set-aside-${number}`) !== null) number += 1;
  localStorage.setItem(`${KEY}.set-aside-${number}`, read() ?? "");
  localStorage.removeItem(KEY);
}

/** Whether another tab has written since this was last asked. */
export function takeChanged() {
  const answer = changed;
  changed = false;
  return answer;
}
