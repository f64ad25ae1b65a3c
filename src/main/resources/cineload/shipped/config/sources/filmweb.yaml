# Filmweb has no export of its own. These are the files of two tools that people use.
name: Filmweb
versions: replace
rating-scale: 10
layouts:
  # filmweb-export
  - columns: [pl_title, original_title]
    roles:
      title: original_title
      other-title: pl_title
      year: year
      rating: user_rating
      rated-on: date
    skip-if: {title_type: game}
  # FilmwebExporter
  - columns: [movieId, fullRate, userVote]
    roles: {title: title, year: year, rating: userVote, rated-on: voteDate}
