// Runs in the browser, on the manual's search page.
const MAX_RESULTS = 30;
const input = document.querySelector('input[name=q]');
const index = new window.MiniSearch({ fields: ['page', 'heading', 'text'] });
index.addAll(window.passages.map((passage, id) => ({ ...passage, id })));

function itemOf({ id, terms }) {
  const { href, page, heading, text } = window.passages[id];
  const link = document.createElement('a');
  link.href = href;
  link.textContent = heading === page ? page : `${page}: ${heading}`;
  const start = text.lastIndexOf(' ', text.toLowerCase().indexOf(terms[0]) - 60) + 1;
  const excerpt = document.createElement('p');
  excerpt.textContent = `${start > 1 ? '… ' : ''}${text.slice(start, start + 220)} …`;
  const item = document.createElement('li');
  item.append(link, excerpt);
  return item;
}

function show() {
  const query = input.value.trim();
  const options = { prefix: true, fuzzy: 0.15, combineWith: 'AND', boost: { heading: 4, page: 2 } };
  const found = index.search(query, options);
  document.querySelector('#results').replaceChildren(...found.slice(0, MAX_RESULTS).map(itemOf));
  document.querySelector('[role=status]').textContent = query
    ? `Sections that match “${query}”: ${found.length}`
    : 'Type a word in the box above.';
}

input.value = new URLSearchParams(location.search).get('q') ?? '';
input.addEventListener('input', show);
show();
