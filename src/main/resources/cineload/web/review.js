// The keys of the review page. Each works the control that names it, in the current row.

const current = () => document.querySelector('.row.current') ?? document.querySelector('.row');

function makeCurrent(row) {
  if (!row) return;
  document.querySelector('.row.current')?.classList.remove('current');
  row.classList.add('current');
}

function move(row, link) {
  if (!row?.matches('.row')) return document.querySelector(`a[rel=${link}]`)?.click();
  makeCurrent(row);
  location.replace(`#${row.id}`);
}

document.addEventListener('focusin', (event) => makeCurrent(event.target.closest('.row')));

document.addEventListener('keydown', (event) => {
  if (event.target.matches('input[type=search]')) {
    if (event.key === 'Escape') event.target.closest('.row')?.focus();
    return;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === 'j') return move(current()?.nextElementSibling, 'next');
  if (event.key === 'k') return move(current()?.previousElementSibling, 'prev');
  const named = `[data-key="${CSS.escape(event.key)}"]`;
  const control = current()?.querySelector(named) ?? document.querySelector(`#standing ${named}`);
  if (!control || event.repeat) return;
  event.preventDefault();
  if (control.type === 'search') control.focus();
  else control.click();
});

makeCurrent(document.getElementById(location.hash.slice(1))?.closest('.row') ?? current());
