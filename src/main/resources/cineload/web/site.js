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
  if (event.key === 'Enter' && event.target.matches('select')) filters.requestSubmit();
});
filters?.addEventListener('change', (event) => !byKeyboard && event.target.matches('select') && filters.requestSubmit());
filters?.addEventListener('formdata', ({ formData }) => {
  const filled = [...formData].filter(([, value]) => value);
  [...formData.keys()].forEach((name) => formData.delete(name));
  filled.forEach(([name, value]) => formData.append(name, value));
});

// The keyboard's place is kept through filtering, and through following a link and coming back.
filters?.addEventListener('submit', () => {
  const focus = document.activeElement.id ? `#${CSS.escape(document.activeElement.id)}` : '#q';
  history.replaceState({ focus }, '');
  sessionStorage.setItem('focus', focus);
});
document.addEventListener('click', (event) => {
  const link = event.target.closest('main a[href]');
  if (link) history.replaceState({ focus: `main a[href="${CSS.escape(link.getAttribute('href'))}"]` }, '');
});
addEventListener('pageshow', () => {
  filters?.reset();
  const focus = sessionStorage.getItem('focus') ?? history.state?.focus;
  sessionStorage.removeItem('focus');
  if (focus) document.querySelector(focus)?.focus({ preventScroll: true });
});

// The second click of a double click would land on whatever the first one brought up.
document.addEventListener('click', (event) => {
  if (event.detail > 1 && event.target.closest('button, a')) event.preventDefault();
}, true);

let sent = false;
// Back may bring a page out of the browser's memory, as it was before a choice.
addEventListener('pageshow', (event) => event.persisted && location.reload());
document.addEventListener('submit', (event) => {
  if (event.target.matches('[data-stay]')) {
    event.preventDefault();
    sendAndStay(event.target, event.submitter);
  } else if (event.target.method === 'post') {
    if (sent) event.preventDefault();
    sent = true;
  }
});

/** Sends a form without leaving the page, which would cancel uploads and previews. */
async function sendAndStay(form, button) {
  if (form.ariaBusy) return;
  form.ariaBusy = 'true';
  const body = new URLSearchParams(new FormData(form, button));
  const cause = await fetch(here(form.getAttribute('action')), { method: 'POST', body })
    .then(async (response) => (response.ok ? '' : (await response.json()).error))
    .catch(() => 'cineload is not answering.');
  form.ariaBusy = null;
  if (!cause) form.reset();
  const place = form.querySelector('.error');
  if (place) place.textContent = cause;
  else if (cause) say(cause, 'notice');
  if (!cause && form.dataset.stay) say(form.dataset.stay, 'notice good');
  await refresh();
  if (!form.isConnected) focusOnUpload();
}

/** For when the control that had the keyboard's focus has gone. */
export const focusOnUpload = () => document.getElementById('file').focus({ preventScroll: true });

/** Adds a message above the imports, and returns it. */
export function say(text, className) {
  return document.getElementById('messages').appendChild(Object.assign(document.createElement('p'), { textContent: text, className }));
}

/** A path on this server. A relative one would take on any credentials in the address, which fetch refuses. */
export const here = (path) => location.origin + path;

export async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), 'text/html');
}

/** Makes a node like another, touching only what differs, so that focus and clicks stay put. */
function update(node, fresh) {
  if (node.isEqualNode(fresh) || node.matches?.('[data-own], [aria-busy]')) return;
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
