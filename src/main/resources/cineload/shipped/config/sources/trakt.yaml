name: Trakt
parts:
  has:
    - watched/watched-*.json
    - watched/history*.json
    - hidden/*.json
    - lists/lists.json
    - hidden-*.json
    - lists-lists.json
    - user-profile.json
  lists:
    - "*watched-history*.json"
    - "*watched/history*.json"
    - "*watched-movies*.json"
    - "*watched-shows*.json"
    - "*ratings-*.json"
    - "*collection-*.json"
    - "*watchlist*.json"
    - "*favorites*.json"
    - "*lists-list-*.json"
    - "*lists/list-*.json"
  except: [notes-*, notes/*, hidden-*, hidden/*]
rating-scale: 10
time-zone: UTC
layouts:
  - columns: [[movie.ids.trakt, show.ids.trakt]]
    roles:
      title: [movie.title, show.title]
      year: [movie.year, show.year]
      id: [movie.ids.imdb, show.ids.imdb]
      season: [episode.season, season.number]
      episode: episode.number
      rating: [rating, my_rating]
      rated-on: rated_at
      date: [watched_at, last_watched_at]
      seen: plays
  # The CSV files that its paying members can download.
  - columns: [trakt_id]
