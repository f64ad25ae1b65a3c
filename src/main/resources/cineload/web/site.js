'use strict';

// A poster that does not load leaves its placeholder showing.
document.addEventListener('error', (event) => event.target.closest?.('.poster img')?.remove(), true);
for (const image of document.querySelectorAll('.poster img')) {
  if (image.complete && image.naturalWidth === 0) image.remove();
}

document.querySelector('select[name=sort]')?.addEventListener('change', (event) => event.target.form.submit());

const drop = document.getElementById('drop');

async function refresh() {
  let fresh = null;
  try {
    const page = await (await fetch(location.pathname + location.search)).text();
    fresh = new DOMParser().parseFromString(page, 'text/html').getElementById('live');
  } catch {
    // Shown as offline below.
  }
  document.getElementById('offline').hidden = fresh !== null;
  const live = document.getElementById('live');
  if (fresh && !fresh.isEqualNode(live)) live.replaceWith(fresh);
}

async function upload(file) {
  const message = document.getElementById('messages').appendChild(document.createElement('p'));
  message.className = 'notice good';
  message.textContent = `Sending ${file.name}…`;
  try {
    const response = await fetch(`/imports?name=${encodeURIComponent(file.name)}`, { method: 'POST', body: file });
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error);
    message.textContent = `${file.name} is accepted. ${answer.message ?? ''}`;
    setTimeout(() => message.remove(), 5000);
  } catch (error) {
    message.className = 'notice';
    message.textContent = `${file.name} was not loaded. ${error.message}`;
  }
  await refresh();
}

async function keepFresh() {
  if (!document.hidden) await refresh();
  setTimeout(keepFresh, 1000);
}

if (drop) {
  document.getElementById('file').addEventListener('change', (event) => {
    [...event.target.files].forEach(upload);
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
    [...event.dataTransfer.files].forEach(upload);
  });
  setTimeout(keepFresh, 1000);
}
