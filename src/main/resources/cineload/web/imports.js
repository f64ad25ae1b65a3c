// Uploads, typed titles and previews.
import { focusOnUpload, here, parse, refresh, say } from './site.js';

const drop = document.getElementById('drop');

function send(path, file, options, accept, signal) {
  const query = new URLSearchParams([['name', file.name], ...options]);
  return fetch(here(`${path}?${query}`), { method: 'POST', body: file, headers: { Accept: accept }, signal });
}

const stem = (file) => file.name.replace(/\.[^.]*$/, '');

/** Runs work on a file. Its message stays only if it fails, until that file is tried again. */
async function attempt(file, failure, work) {
  [...document.querySelectorAll('#messages [data-failed]')].filter((old) => old.dataset.failed === stem(file)).forEach((old) => old.remove());
  const message = say(`Sending ${file.name}…`, 'notice good');
  const cancelled = new AbortController();
  try {
    message.textContent = await work(message, cancelled) ?? '';
    setTimeout(() => message.remove(), message.textContent ? 5000 : 0);
  } catch (error) {
    if (cancelled.signal.aborted) return message.remove();
    message.className = 'notice';
    message.dataset.failed = stem(file);
    message.textContent = `${file.name} ${failure}. ${error.message}`;
  }
}

const load = (file, options = [], whenAccepted = () => {}) => attempt(file, 'was not loaded', async () => {
  const response = await send('/imports', file, options, 'application/json');
  const answer = await response.json();
  await refresh();
  // A file that is refused is now listed with its cause.
  if (response.status === 422) return null;
  if (!response.ok) throw new Error(answer.error);
  whenAccepted();
  return `${file.name} is accepted. ${answer.message ?? ''}`;
});

/** The server takes only a few previews at once, so the page sends one after the other. */
let previews = Promise.resolve();

function inTurn(work) {
  const done = previews.then(work);
  previews = done.catch(() => {});
  return done;
}

/** An empty field takes back an earlier choice. */
const optionsOf = (form) => [...new FormData(form)].map(([name, value]) => [name, value || 'auto']);

const preview = (file, former) => attempt(file, 'cannot be previewed', (message, cancelled) => inTurn(async () => {
  const cancel = Object.assign(document.createElement('button'), { textContent: 'Cancel', className: 'link' });
  cancel.addEventListener('click', () => cancelled.abort());
  message.replaceChildren(`Reading ${file.name}… `, cancel);
  if (former && !former.isConnected) return;
  const options = former ? optionsOf(former) : [];
  const page = await parse(await send('/previews', file, options, 'text/html', cancelled.signal));
  const form = page.querySelector('form.preview');
  if (!form) throw new Error(page.getElementById('cause').textContent);
  // If the user has chosen something else meanwhile, the answer to that is still to come.
  if (former && String(optionsOf(former)) !== String(options)) return;
  show(file, form, former);
}));

function show(file, form, former) {
  const focused = former?.contains(document.activeElement) && document.activeElement.name;
  if (former) {
    form.querySelector('details').open = former.querySelector('details').open;
    former.replaceWith(form);
  } else {
    document.getElementById('previews').append(form);
  }
  (form.elements[focused] ?? form.querySelector('button')).focus({ preventScroll: true });
  const again = () => {
    // What it shows no longer holds for the options that are chosen.
    form.querySelector('[name=load]')?.setAttribute('disabled', '');
    preview(file, form);
  };
  form.addEventListener('change', (event) => (event.target.matches('select') || form.elements.load) && again());
  const close = () => {
    form.remove();
    focusOnUpload();
  };
  form.addEventListener('reset', close);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (event.submitter.name === 'again') return again();
    load(file, optionsOf(form));
    close();
  });
}

function take(files) {
  [...files].forEach((file) => (document.getElementById('ask-first').checked ? preview(file) : load(file)));
}

document.getElementById('typed').addEventListener('submit', (event) => {
  event.preventDefault();
  const titles = event.target.elements.titles.value;
  const start = titles.trim().split('\n')[0].replace(/[^\p{L}\p{N}]+/gu, ' ').slice(0, 30).trim();
  load(new File([titles], `Typed - ${start}.txt`), [['versions', 'add']], () => event.target.reset());
});
document.getElementById('file').addEventListener('change', (event) => {
  take(event.target.files);
  event.target.value = '';
});
document.addEventListener('dragover', (event) => {
  event.preventDefault();
  drop.classList.add('over');
});
document.addEventListener('dragleave', () => drop.classList.remove('over'));
document.addEventListener('drop', (event) => {
  event.preventDefault();
  drop.classList.remove('over');
  take(event.dataTransfer.files);
});
