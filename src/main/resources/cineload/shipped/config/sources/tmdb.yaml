name: TMDb
versions: replace
columns: [TMDb ID, Your Rating]
roles:
  title: Name
  id: IMDb ID
  type: Type
  season: Season Number
  episode: Episode Number
  rating: Your Rating
  rated-on: Date Rated
rating-scale: 10
time-zone: UTC
