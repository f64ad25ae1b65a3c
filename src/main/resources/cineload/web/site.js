// What every page does.

// A poster that does not load leaves its placeholder showing.
document.addEventListener('error', (event) => event.target.closest?.('.poster img')?.remove(), true);
for (const image of document.querySelectorAll('.poster img')) {
  if (image.complete && image.naturalWidth === 0) image.remove();
}

// A menu that is worked by keyboard changes with every arrow key, so then Enter or the button applies it.
const filters = document.getElementById('filters');
let byKeyboard = false;
filters?.addEventListener('pointerdown', () => (byKeyboard = false));
filters?.addEventListener('keydown', (event) => {
  byKeyboard = true;
  if (event.key === 'Enter' && event.target.matches('select')) filters.submit();
});
filters?.addEventListener('change', (event) => !byKeyboard && event.target.matches('select') && filters.submit());
filters?.addEventListener('formdata', ({ formData }) => {
  [...formData].forEach(([name, value]) => value || formData.delete(name));
});

// The second click of a double click would land on whatever the first one brought up.
document.addEventListener('click', (event) => {
  if (event.detail > 1 && event.target.closest('button, a')) event.preventDefault();
}, true);

let sent = false;
// Back may bring a page out of the browser's memory, as it was before a choice.
addEventListener('pageshow', (event) => event.persisted && location.reload());
document.addEventListener('submit', (event) => {
  if (event.target.method !== 'post') return;
  if (sent) event.preventDefault();
  sent = true;
});

/** A path on this server. A relative one would take on any credentials in the address, which fetch refuses. */
export const here = (path) => location.origin + path;

export async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), 'text/html');
}

/** Makes a node like another, touching only what differs, so that focus and clicks stay put. */
function update(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === 'open') continue; // What the user has unfolded stays so.
    if (!fresh.hasAttribute(name)) node.removeAttribute(name);
    else if (node.getAttribute(name) !== fresh.getAttribute(name)) node.setAttribute(name, fresh.getAttribute(name));
  }
  const unmatched = [...node.childNodes];
  for (const child of [...fresh.childNodes]) {
    const isIt = (old) => old.nodeName === child.nodeName && (old.id ?? '') === (child.id ?? '');
    const index = child.id ? unmatched.findIndex(isIt) : unmatched.slice(0, 1).findIndex(isIt);
    if (index < 0) {
      node.insertBefore(child, unmatched[0] ?? null);
    } else {
      unmatched.splice(0, index).forEach((gone) => gone.remove());
      update(unmatched.shift(), child);
    }
  }
  unmatched.forEach((gone) => gone.remove());
}

/** Brings the parts that are marked as live up to date. */
export async function refresh() {
  const page = await fetch(here(location.pathname + location.search)).then(parse).catch(() => null);
  const parts = [...document.querySelectorAll('[data-live]')].map((part) => [part, page?.getElementById(part.id)]);
  document.getElementById('offline').hidden = parts.every(([, fresh]) => fresh);
  parts.forEach(([part, fresh]) => fresh && update(part, fresh));
}

async function keepFresh() {
  if (!document.querySelector('[data-live]')) return;
  if (!document.hidden) await refresh();
  setTimeout(keepFresh, 1000);
}

setTimeout(keepFresh, 300);
