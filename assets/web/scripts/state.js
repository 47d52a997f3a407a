/**
 * Chooses what the page shows: the game, or one of the messages in `index.html`.
 * @param {"playing" | "no-webgl" | "no-download" | "stopped"} state
 */
export function showState(state) {
  if (document.body.dataset.state !== state) document.body.dataset.state = state;
}
