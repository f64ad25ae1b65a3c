name: IMDb
versions: replace
rating-scale: 10
layouts:
  - columns: [Const, [Your Rating, You rated]]
    roles:
      id: Const
      rating: [Your Rating, You rated]
      rated-on: [Date Rated, created]
  # A list with no ratings, or with translated headers.
  - columns: [Const]
    roles: {id: Const}
