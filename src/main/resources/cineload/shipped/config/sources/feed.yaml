# RSS and Atom. A feed holds only its latest entries.
name: Feed
versions: add
layouts:
  - columns: [pubDate, [guid, link]]
  - columns: [updated, id, link]
