name: Simkl
columns: [SIMKL_ID, Watchlist]
roles:
  title: Title
  year: Year
  id: [IMDB, IMDB_ID]
  type: Type
  rating: Rating
  date: WatchedDate
  seen: Watchlist
rating-scale: 10
date-order: mdy
