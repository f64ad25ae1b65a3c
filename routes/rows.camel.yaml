# Yours to edit: the place for a filter that saves requests. docs/routes.md has recipes.
- route:
    id: row
    description: Each row of a new list, before any request
    from:
      uri: direct:row
      steps:
        # The body has line, title, year, imdbId and cells, as in ${body.cells[Rating]}.
        # To drop rows, put this step inside a filter. They get the status "skipped".
        - to: direct:record
