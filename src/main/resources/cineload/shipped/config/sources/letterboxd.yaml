name: Letterboxd
versions: replace
parts:
  has: [profile.csv, deleted/*, orphaned/*]
  except: [profile.csv, comments.csv, deleted/*, orphaned/*, likes/lists.csv, likes/reviews.csv]
no-series: true
rating-scale: 5
layouts:
  - columns: [Letterboxd URI]
    file-names: [watched.csv, watched (*).csv, "watched?.csv", "watched??.csv"]
    roles: {title: Name, year: Year, rated-on: Date}
    all-seen: true
  - columns: [[Letterboxd URI, Letterboxd URL]]
    roles: {title: Name, year: Year}
  # A member's RSS feed.
  - columns: [filmTitle, [memberRating, watchedDate]]
    roles: {title: filmTitle, year: filmYear, rating: memberRating, date: watchedDate}
    versions: add
  # The format that it imports, which other tools write.
  - columns: [Rating10]
    roles: {rating: Rating10}
    rating-scale: 10
    no-series: false
    versions: null
  # One of its lists, or any table of links to it.
  - links: ["https://boxd.it/", "https://letterboxd.com/"]
    rating-scale: null
    versions: null
