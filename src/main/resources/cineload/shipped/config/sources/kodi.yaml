# videodb.xml, the export of the video library as a single file.
name: Kodi
# It gives only the latest viewings, so the earlier versions still count.
versions: add
columns: [[top250, playcount], userrating]
roles:
  title: title
  other-title: originaltitle
  rating: userrating
  date: lastplayed
  seen: playcount
rating-scale: 10
