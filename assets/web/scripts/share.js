/**
 * Offers the link to a seed's run. It also goes in the address bar, since plain HTTP allows neither
 * the share sheet nor the clipboard.
 * @param {string} seed
 */
export function shareSeed(seed) {
  const url = new URL(`?seed=${seed}`, location.href).href;
  history.replaceState(null, "", url);
  const offer = navigator.share ? navigator.share({ title: document.title, url }) : navigator.clipboard?.writeText(url);
  // The player may close the sheet or refuse the clipboard.
  offer?.catch(() => {});
}
