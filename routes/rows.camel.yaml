# Yours to edit: the place for a filter that saves requests. docs/routes.md has recipes.
- route:
    id: row
    description: Each row of a new list, before any request
    from:
      uri: direct:row
      steps:
        # The body has line, title, year, imdbId and cells, as in ${body.cells[Rating]}.
        # Put this step inside a filter. A row that does not get here is skipped.
        - to: direct:record
