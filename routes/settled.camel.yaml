# Yours to edit: the place for a second destination. docs/routes.md has recipes.
- route:
    id: row-settled
    description: Each row of each import once its outcome is stored, and again if that changes
    from:
      uri: direct:row-settled
      steps:
        # The body has importId, importName, correlationId, line, title, year, imdbId, cells,
        # status, reason and film, which is null unless the row is loaded: write
        # ${body?.film?.title}.
        # If a step fails, the row is sent again.
        # Replace this step with your own. While it is the only step, no row is sent here.
        - stop: {}
