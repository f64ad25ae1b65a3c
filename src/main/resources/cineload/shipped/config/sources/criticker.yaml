# Its members rate on scales of their own, up to 100, so the values have to show the scale.
name: Criticker
versions: replace
columns: [Score, Film Name, Date Rated]
roles:
  title: Film Name
  year: Year
  id: IMDB ID
  rating: Score
  rated-on: Date Rated
