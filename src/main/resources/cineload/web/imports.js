// Uploads and their previews.
import { here, parse, refresh } from './site.js';

const drop = document.getElementById('drop');

function send(path, file, columns, accept) {
  const query = new URLSearchParams([['name', file.name], ...columns]);
  return fetch(here(`${path}?${query}`), { method: 'POST', body: file, headers: { Accept: accept } });
}

/** Runs work on a file, with a message that stays only if it fails or has something to say. */
async function attempt(file, work) {
  const message = document.getElementById('messages').appendChild(document.createElement('p'));
  message.className = 'notice good';
  message.textContent = `Sending ${file.name}…`;
  try {
    message.textContent = await work() ?? '';
    setTimeout(() => message.remove(), message.textContent ? 5000 : 0);
  } catch (error) {
    message.className = 'notice';
    message.textContent = `${file.name} was not loaded. ${error.message}`;
  }
}

const load = (file, columns = []) => attempt(file, async () => {
  const response = await send('/imports', file, columns, 'application/json');
  const answer = await response.json();
  await refresh();
  // A file that is refused is now listed with its cause.
  if (response.status === 422) return null;
  if (!response.ok) throw new Error(answer.error);
  return `${file.name} is accepted. ${answer.message ?? ''}`;
});

const preview = (file, former) => attempt(file, async () => {
  const page = await parse(await send('/previews', file, former ? new FormData(former) : [], 'text/html'));
  const form = page.querySelector('form.preview');
  if (!form) throw new Error(page.querySelector('main p')?.textContent);
  const focused = former?.contains(document.activeElement) && document.activeElement.name;
  if (former) former.replaceWith(form);
  else document.getElementById('previews').append(form);
  (form.elements[focused] ?? form.querySelector('button')).focus({ preventScroll: true });
  const again = () => {
    // What it shows no longer holds for the columns that are chosen.
    form.querySelector('[name=load]')?.setAttribute('disabled', '');
    preview(file, form);
  };
  form.addEventListener('change', (event) => (event.target.matches('select') || form.elements.load) && again());
  form.addEventListener('reset', () => form.remove());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (event.submitter.name === 'again') return again();
    load(file, new FormData(form));
    form.remove();
  });
});

function take(files) {
  [...files].forEach((file) => (document.getElementById('ask-first').checked ? preview(file) : load(file)));
}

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
