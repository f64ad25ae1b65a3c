// The keys of the review page, and its selection of rows. Each key works a control of the current row.

const rows = () => [...document.querySelectorAll('.row')];
const current = () => document.querySelector('.row.current') ?? rows()[0];

function isInSight(row) {
  const box = row.getBoundingClientRect();
  const shown = Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
  return shown >= Math.min(box.height, innerHeight) / 3;
}

function makeCurrent(row) {
  if (!row) return;
  document.querySelector('.row.current')?.classList.remove('current');
  row.classList.add('current');
}

/** Past the first or the last row, it goes on to the nearest row of another page. */
function move(row, link) {
  if (row?.matches('.row')) {
    makeCurrent(row);
    location.replace(`#${row.id}`);
    return;
  }
  const page = document.querySelector(`a[rel=${link}]`);
  if (page) location.assign(page.dataset.row ?? page.href);
}

document.addEventListener('focusin', (event) => makeCurrent(event.target.closest('.row')));
addEventListener('scroll', () => current() && !isInSight(current()) && makeCurrent(rows().find(isInSight)));

document.addEventListener('keydown', (event) => {
  if (event.target.matches('input[type=search]')) {
    if (event.key === 'Escape') event.target.closest('.row')?.focus();
    return;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === 'j') return move(current()?.nextElementSibling, 'next');
  if (event.key === 'k') return move(current()?.previousElementSibling, 'prev');
  const named = `[data-key="${CSS.escape(event.key)}"]`;
  const inRow = current()?.querySelector(named);
  const control = inRow ?? document.querySelector(`#standing ${named}`);
  if (!control || event.repeat) return;
  event.preventDefault();
  if (inRow && !isInSight(current())) current().scrollIntoView();
  else if (control.type === 'search') control.focus();
  else control.click();
});

// "Only this row" belongs to another form than Find, and must stay ticked after a search.
document.addEventListener('formdata', ({ target, formData }) => {
  if (target.matches('.find') && target.closest('.row').querySelector('[name=only]:checked')) formData.set('only', 'on');
});

const bulk = document.getElementById('bulk');

function showSelection({ target }) {
  const boxes = [...document.querySelectorAll('[name=row]:enabled')];
  const wholePage = document.getElementById('whole-page');
  if (target === wholePage || target === bulk.elements.all) boxes.forEach((box) => (box.checked = target.checked));
  wholePage.checked = boxes.every((box) => box.checked);
  bulk.elements.all.checked &&= wholePage.checked;
  bulk.querySelectorAll('button').forEach((button) => (button.disabled = !boxes.some((box) => box.checked)));
}

if (bulk) {
  document.addEventListener('change', showSelection);
  showSelection({});
}

makeCurrent(document.getElementById(location.hash.slice(1))?.closest('.row') ?? current());
