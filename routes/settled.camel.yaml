# Yours to edit: the place for a second destination. docs/routes.md has recipes.
- route:
    id: row-settled
    description: Each row of each import once its outcome is stored, and again if that changes
    from:
      uri: direct:row-settled
      steps:
        # The body has importId, importName, correlationId, line, title, year, imdbId, cells, status,
        # reason and film, which is null unless the row is loaded: write ${body?.film?.title}.
        # A row whose steps fail comes again.
        # Replace this step with your own. While it stands alone, no row is sent here.
        - stop: {}
